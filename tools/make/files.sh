# shellcheck shell=sh
# What build.sh and originals.sh share.
. tools/make/words.sh

# Gives a checksum, a size and a name for each file of the kit: all that a verdict depends on, apart
# from the student's own files. Dates would not do, since copying and unpacking change them.
sum_kit() {
    cksum CMakeLists.txt GNUmakefile cmake/*.cmake lessons/*/*.h solutions/*/*.c \
        firmware/*.txt firmware/*/*.[ch] firmware/*/*/*.* \
        engine/*.txt engine/*/*.[ch] engine/*/*/*.[ch] \
        tools/*.* tools/*/*.* tools/*/*/*.[ch] tools/*/*/*/*.[ch] tests/support/*/*.[ch] \
        tools/programs/*/*.ini tests/lessons/*/*.[ch] tests/lessons/*/*.ini 2>/dev/null
}

# Takes such lines, and names the files whose line is not in the file $1.
name_others() {
    awk -v known="$1" 'BEGIN { while ((getline line <known) > 0) seen[line] }
        !($0 in seen) && sub(/^[0-9]+ [0-9]+ /, "")'
}

# A build is out of date, too, if the folder has moved, or the AVR packages have come or gone.
describe_kit() {
    pwd -P
    command -v avr-gcc && pkg-config --exists simavr 2>/dev/null && echo simavr
    sum_kit
}

is_built() {
    [ -x build/inarow ] && [ -f "build/kit/$1.ready" ] && [ ! -f build/running ] &&
        describe_kit | cmp -s - build/stamp
}

# These two are a student's way out of any trouble, so they run even if the kit is broken.
is_way_out() {
    [ "$1" = reset ] || [ "$1" = submit ]
}
