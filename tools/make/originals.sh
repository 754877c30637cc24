#!/bin/sh
# The kit's files as the course brought them: in .originals, or else in git's latest commit.
#
#   originals.sh pack      takes the files, as they are now, for the originals
#   originals.sh list      unpacks the originals in build/originals, and names the files that differ
#   originals.sh restore   puts those back, and keeps what was there under backups/
set -u
cd "$(dirname "$0")/../.." || exit 2
. tools/make/files.sh

pack() {
    sum_kit | name_others /dev/null >.originals.names
    LC_ALL=C.UTF-8 cmake -E tar cjf .originals.new --mtime=2000-01-01UTC \
        --files-from=.originals.names && rm .originals.names && mv .originals.new .originals
}

unpack() {
    rm -rf build/originals && mkdir -p build/originals || return
    [ -f .originals ] || [ -e .git ] || pack
    if [ -f .originals ]; then
        (cd build/originals && LC_ALL=C.UTF-8 cmake -E tar xf ../../.originals)
    else
        git archive HEAD | tar -xf - -C build/originals
    fi
}

# An editor may change line ends and spacing, or add a byte-order mark, just by saving.
sum_content() {
    LC_ALL=C tr -d ' \t\r\n\357\273\277' <"$1" | cksum
}

list() {
    unpack >/dev/null 2>&1
    sum_kit >build/originals/sums
    (cd build/originals && sum_kit | name_others sums) | while IFS= read -r file; do
        if [ -f "$file" ]; then
            [ "$(sum_content "$file")" = "$(sum_content "build/originals/$file")" ] || echo "$file"
        else
            # The course works without solutions.
            case $file in solutions/*) ;; *) echo "$file" ;; esac
        fi
    done
}

restore_file() {
    if [ -e "$1" ]; then
        number=1
        while [ -e "backups/course/$1.$number" ]; do number=$((number + 1)); done
        mkdir -p "$(dirname "backups/course/$1")" && mv "$1" "backups/course/$1.$number" || return
        say "Your version is kept as %s" "backups/course/$1.$number"
    fi
    mkdir -p "$(dirname "$1")" && cp "build/originals/$1" "$1" && say "%s is the original again." "$1"
}

restore() {
    files=$(list)
    [ -f build/originals/CMakeLists.txt ] ||
        fail "$(say "This folder has no record of the originals. Take them from a fresh copy of the course.")"
    [ -n "$files" ] || { say "All of the course's own files are as they came." && return; }
    echo "$files" | while IFS= read -r file; do
        restore_file "$file" || fail "$(say "%s could not be restored." "$file")"
    done
}

case ${1:-} in
pack) pack ;;
list) list ;;
restore) restore ;;
*) fail "Usage: sh tools/make/originals.sh pack | list | restore" ;;
esac
