#!/bin/sh
# An author's commands.
#
#   lesson.sh new 26-count-free     writes a lesson from the templates
#   lesson.sh test 26               says what is missing or wrong in it
set -u
cd "$(dirname "$0")/../.." || exit 2
. tools/make/files.sh
export LC_ALL=C
templates=tools/upkeep/author/templates

# Turns count-free into Count-free.
capitalise() {
    echo "$1" | awk '{ print toupper(substr($0, 1, 1)) substr($0, 2) }'
}

refuse_bad_name() {
    printf '%s\n' "$folder" | paste -s - | grep -qxE '([0-9][0-9]|x[1-9][0-9]|x[0-9])-[a-z][a-z0-9]*(-[a-z0-9]+)*' ||
        fail "Name the lesson with two digits (or x and a number, for an extra) and small words:" \
            "    make lesson NAME=26-count-free"
    [ ${#words} -le 30 ] || fail "After its number, a lesson's name has at most 30 characters."
    case $words in all | x[0-9] | x[0-9][0-9]) fail "LESSONS=$words means something else. Choose another name." ;; esac
    for other in tests/lessons/"$number"-* lessons/"$number"-* solutions/"$number"-*; do
        if grep -qs '^gives_way' "tests/lessons/${other##*/}/lesson.ini" && [ "${other##*/}" != "$folder" ]; then
            replaced=${other##*/}
        elif [ -e "$other" ]; then
            fail "The number $number is taken, by $other."
        fi
    done
    other=$(find lessons engine firmware tools tests/rig tests/support tests/lessons \
        -name "$name.h" -o -name "$name.h.in" 2>/dev/null | sed 1q)
    [ -z "$other" ] || fail "The name $words is taken, by $other."
    # shellcheck disable=SC2046 # Each flag is to be an argument of its own.
    ! echo "#include <$name.h>" | ${CC:-cc} $(pkg-config --cflags check) -E - >/dev/null 2>&1 ||
        fail "The name $words is taken, by this system's $name.h."
    set -- tests/lessons/[0-9x][0-9]*-*
    [ $# -lt 64 ] || fail "A course has at most 64 lessons."
}

# No word of C or its library has a capital after a small letter. The texts of later lessons are
# compiled with this one's header, so their names are taken too.
is_free() {
    case $1 in *[A-Z]*) ;; *) return 1 ;; esac
    {
        find lessons engine firmware tools tests/support -name '*.h' -o -name '*.in'
        find lessons solutions -name '*.md' | awk -F / -v own="$folder" '$2 > own'
    } 2>/dev/null | tr '\n' '\0' | xargs -0 cat | { ! grep -qw "$1"; }
}

name_function() {
    function=$(echo "$words" | awk -F - '{ printf "%s", $1
        for (i = 2; i <= NF; i++) printf "%s%s", toupper(substr($i, 1, 1)), substr($i, 2) }')
    is_free "$function" || function=solve$(capitalise "$function")
    until is_free "$function"; do function=$function$number; done
}

write_file() {
    mkdir -p "$(dirname "$2")"
    sed -e "s/@FOLDER@/$folder/g; s/@NUMBER@/$number/g; s/@NAME@/$name/g; s/@TITLE@/$title/g" \
        -e "s/@FUNCTION@/$function/g; s/@GUARD@/$guard/g" "$templates/$1.in" >"$2" ||
        fail "$2 could not be written."
    echo "  $2"
}

write_lesson() {
    folder=$1
    number=${folder%%-*}
    words=${folder#*-}
    name=$(echo "$words" | tr - _)
    refuse_bad_name
    name_function
    title=$(capitalise "$words" | tr - ' ')
    guard=$(echo "${name}_H" | tr '[:lower:]' '[:upper:]')
    tests=tests/lessons/$folder
    write_file text.md "lessons/$folder/README.md"
    write_file hints.md "lessons/$folder/hints.md"
    write_file header.h "lessons/$folder/$name.h"
    write_file stub.c "lessons/$folder/$name.c"
    write_file GNUmakefile "lessons/$folder/GNUmakefile"
    write_file reference.c "solutions/$folder/$name.c"
    write_file discussion.md "solutions/$folder/README.md"
    for file in stub.c suite.c lesson.ini wrong/edits.txt right/by_columns.c right/by_stones.c; do
        write_file "${file#*/}" "$tests/$file"
    done
    [ -z "${replaced:-}" ] || echo "It takes the place of the course's $replaced. To keep both, choose a free number."
    printf '\n%s\n%s\n' "So far the task is $function, which counts the empty cells." \
        "docs/adding-a-lesson.md says how to make it yours. Then: make test LESSON=$number"
}

test_lesson() {
    # What breaks the build is often a missing file, and an earlier build can still name them all.
    sh tools/make/build.sh author || [ -x build/author ] || exit 2
    exec build/author "$1"
}

! grep -qs handout .course ||
    fail "This copy is for learning, and make check tests your code." \
        "Lessons are written in a teacher's copy, which inarow init makes."
case ${1:-} in
new) write_lesson "${2:-}" ;;
test) test_lesson "${2:-}" ;;
*) fail "Usage: sh tools/make/lesson.sh new NAME | test LESSON" ;;
esac
