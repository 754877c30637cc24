#!/bin/sh
# Runs CMake for build.sh, which passes on its arguments, and explains a failure.
set -u
. tools/make/files.sh
unset MAKEFLAGS MFLAGS
part=$1
here=$(pwd -P)

show_progress() {
    shown=0
    step=25
    [ -z "$INAROW_TERMINAL" ] || { step=1 && printf '[-------------------------] 0 %%\r'; }
    while IFS= read -r line; do
        case $line in \[???%\]*) ;; *) continue ;; esac
        percent=${line%%%*}
        percent=$((${percent#?}))
        [ "$percent" -ge $((shown + step)) ] || continue
        shown=$((percent - percent % step))
        printf "[%.$((shown / 4))s%.$((25 - shown / 4))s] %d %%" '#########################' \
            ------------------------- "$shown"
        if [ -n "$INAROW_TERMINAL" ]; then printf '\r'; else echo; fi
    done
    [ -z "$INAROW_TERMINAL" ] || printf '\033[K'
}

# Empties the build folder, but for what is still of use and for the entry $1.
start_afresh() {
    for entry in build/*; do
        case ${entry#build/} in lock | changed | originals | sums | hints | work | "$1") ;; *) rm -rf "$entry" ;; esac
    done
}

# Builds the target $2 from the folder $1.
run_cmake() {
    grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$1" build/CMakeCache.txt 2>/dev/null || start_afresh ''
    touch build/running || return
    {
        { [ -f build/stamp ] || cmake -S "$1" -B "$here/build"; } &&
            cmake --build build --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$2"
        echo $? >build/running
    } 2>&1 | tee build/log | show_progress >&2
    read -r status <build/running
    # A build that was killed may leave half-written files, which the next one must not trust.
    [ "${status:-128}" -lt 128 ] && rm build/running && return "$status"
}

# CMake goes by dates, so each changed file gets the present one, as does any from the future.
mend_dates() {
    describe_kit >build/sums.new
    if [ -f build/running ] || [ -n "$(find build -name '*.o' -newer build/sums.new)" ]; then
        start_afresh CMakeCache.txt
    fi
    describe_kit >build/sums.new
    [ ! -f build/CMakeCache.txt ] ||
        name_others build/sums <build/sums.new | tr '\n' '\0' | xargs -0 touch -c build/sums
    touch build/sums.new
    find . -name build -prune -o -name .git -prune -o -newer build/sums.new -exec touch -c {} +
    mv build/sums.new build/sums
}

offer_originals() {
    say "These files belong to the course, and have been changed or are missing:"
    sed -e 's/^/    /' -e 8q build/changed
    say "Only your lessons' .c files are handed in, so all of your code belongs in those."
    say "make restore puts the originals back, and keeps your versions under backups/."
}

# CMake and make take some characters in a path for their own. Names those among $1 that it has.
find_odd() {
    printf %s "$here" | LC_ALL=C tr -cd "$1"
}

ask_to_rename() {
    say "The checker cannot be built in a folder with %s in its name, or in one above it:" "$1"
    printf '    %s\n' "$here"
    say "Rename this folder, or move the course. Letters, digits and spaces are safe."
}

explain_failure() {
    odd=$(find_odd "\$\"'\`\\\\*?&|<>()=")
    header=$(sed -n 's|.*\(lessons/[^/:]*/[^/:]*\.h\):[0-9:]* .*error.*|\1|p' build/log | sed 1q)
    if grep -q -e 'No space left' -e 'quota exceeded' build/log ||
        [ "$(df -Pk build | awk 'NR == 2 { print $4 }')" -lt 4096 ]; then
        say "The checker could not be built, since the disk is full. It needs up to 100 MB."
    elif [ -n "$odd" ] && [ -z "$header" ]; then
        ask_to_rename "$odd"
    else
        grep -m 1 -A 4 -E 'error[: ]|Error' build/log || tail -n 5 build/log
        echo
        say "The checker could not be built; build/log has the whole story."
        if [ -s build/changed ]; then
            offer_originals
        elif [ -n "$header" ]; then
            say "The mistake is in %s, which is part of the checker." "$header"
        fi
    fi
}

build_part() {
    case $part in
    checker | author | everything) say "Building the checker. The first time, this takes a moment." ;;
    *) say "Building the checker's part \"%s\". This happens once." "$part" ;;
    esac >&2
    if [ -f build/running ] || ! describe_kit | cmp -s - build/stamp; then
        rm -f build/stamp build/kit/*.ready
        mend_dates 2>/dev/null
    elif [ "$part" = teacher ] && [ ! -f build/inarow-teacher ]; then
        rm build/stamp # Its packages may have come since CMake last looked.
    fi
    run_cmake "$here" "part-$part" && [ -f "build/kit/$part.ready" ] && cp build/sums build/stamp
}

odd=$(find_odd '#%;:[')
[ -z "$odd" ] || fail "$(ask_to_rename "$odd")"
sh tools/make/originals.sh list >build/changed
# The teacher grades with the originals, so in a handout nothing else may give a verdict.
if [ -s build/changed ] && grep -qs handout .course; then
    echo "refused" >>build/stamp
    is_way_out "$2" || fail "$(offer_originals)"
    [ -x build/inarow ] && [ -f build/kit/checker.ready ] && exit
elif is_built "$part"; then
    exit
elif build_part; then
    [ -e compile_commands.json ] || ln -sf build/compile_commands.json . 2>/dev/null
    # A teacher's own lesson may lack the file that lets make work in its folder.
    for folder in lessons/*/; do
        [ -e "$folder/GNUmakefile" ] || echo 'include ../GNUmakefile' >"$folder/GNUmakefile"
    done 2>/dev/null
    exit
else
    is_way_out "$2" || fail "$(explain_failure)"
fi
rm -f build/stamp
{ [ -s build/changed ] && run_cmake "$here/build/originals" part-checker; } ||
    run_cmake "$here" inarow || [ -x build/inarow ] || fail "$(explain_failure)"
