#!/bin/sh
# Finishes the job when a handout has been unpacked, perhaps over an earlier one.
#
#   update.sh mark     lists the kit's files in .update, which goes out with the handout
#   update.sh finish   clears away what is not on that list, and sees to the student's files
set -u
cd "$(dirname "$0")/../.." || exit 2
. tools/make/files.sh

list_files() {
    { find cmake engine tools -type f && find tests/lessons -name given.bin; } | LC_ALL=C sort
}

# CMake would take an earlier release's files for part of this one.
clear_leftovers() {
    list_files | grep -vxFf .update | while IFS= read -r file; do
        number=1
        while [ -e "backups/course/$file.$number" ]; do number=$((number + 1)); done
        mkdir -p "backups/course/${file%/*}" && mv "$file" "backups/course/$file.$number" || exit
    done
}

lay_out_lessons() {
    for stub in tests/lessons/*/stub.c; do
        folder=${stub%/*} && folder=${folder##*/}
        own=lessons/$folder/$(echo "${folder#*-}" | tr - _).c
        if [ ! -s "$stub" ]; then
            continue # The teacher has withheld this lesson.
        elif [ -f "build/work/$folder.c" ] && cmp -s "$stub" "$own"; then
            cp "build/work/$folder.c" "$own" || return
            say "Unpacking had emptied %s. It is back as you last checked it." "$own" >&2
        elif [ ! -e "$own" ] || cmp -s "build/originals/$stub" "$own"; then
            # One that is still the earlier stub, to the byte, follows it into another language.
            cp "$stub" "$own" || return
        fi
    done
}

case ${1:-} in
mark) list_files >.update ;;
finish) { clear_leftovers && lay_out_lessons && rm .update; } || fail "$(say "The update could not be finished.")" ;;
*) fail "Usage: sh tools/make/update.sh mark | finish" ;;
esac
