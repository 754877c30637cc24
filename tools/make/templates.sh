#!/bin/sh
# Gathers all that is to be translated, as messages.pot, texts.pot and solutions.pot in the folder $1.
set -eu
cd "$(dirname "$0")/../.."
export LC_ALL=C.UTF-8
out=$1
mkdir -p "$out"

# A teacher's own lessons need no translation, so only those of po/lessons.txt count.
in_lessons() {
    while read -r lesson; do
        for pattern; do
            # shellcheck disable=SC2086 # The pattern is to be expanded.
            ls ${pattern%%@*}$lesson${pattern#*@}
        done
    done <po/lessons.txt
}

# Each of these three writes the part $1 of a template.
extract() {
    part=$out/$1.part.pot
    shift
    xgettext --from-code=UTF-8 --add-comments=Translators: --force-po -o "$part" -f - "$@" 2>"$out/log" ||
        { cat "$out/log" >&2 && false; }
}

add_header() {
    { printf '%s\n' 'msgid ""' 'msgstr "Content-Type: text/plain; charset=UTF-8\n"' '' && cat; } |
        msguniq --force-po -o "$out/$1.part.pot"
}

list_phrases() {
    xargs "${BUILD:-build}/phrases" >"$out/phrases"
    add_header "$1" <"$out/phrases"
}

# Keeps the ids of the part $1 that msggrep's further arguments choose.
sift() {
    part=$out/$1.part.pot
    shift
    sed 's/charset=CHARSET/charset=UTF-8/' "$part" >"$out/unsifted"
    msggrep --force-po --msgid -E "$@" -o "$part" "$out/unsifted"
}

# Joins the parts into the template $1, without what the templates after it have already.
join_parts() {
    template=$out/$1.pot
    shift
    msgcat --use-first --add-location=file -o "$template" "$out"/*.part.pot
    rm "$out"/*.part.pot
    for other; do
        msgcomm --more-than=1 --force-po -o "$out/shared.pot" "$template" "$out/$other.pot"
        msgcomm --unique -o "$template" "$template" "$out/shared.pot"
    done
}

rm -f "$out"/*.pot
set -- -kN_ -ktranslate -ktranslatePlural:1,2
printf '%s\n' web/page/*.ts web/engine/*.ts web/build/*.ts |
    extract 5 -L JavaScript "$@" -ktranslateAround
printf '%s\n' tools/setup.sh tools/make/*.sh | extract 4 -L Shell -ksay
find engine tools web/judge web/programs -name '*.[ch]' ! -path 'tools/*/templates/*' \
    ! -path 'tools/upkeep/[abfpr]*' | sort >"$out/sources"
{ in_lessons 'tests/lessons/@/*.[ch]' && ls engine/patterns/*/*.[ch]; } | grep -v stub.c >"$out/suites"
cat "$out/sources" "$out/suites" |
    extract 1 "$@" -kcomplain -kprintIn:3 -kprintWrapped:3 -kmakeMessage -kmakePlainMessage -kadvise:3 \
        -kdrawText:4 -kaddNote:2 -kADVISE
# A suite's sentences need no mark, so there every string of several words is one, but for inputs.
extract 2 --extract-all <"$out/suites"
sift 2 -e '[A-Za-z][a-z][.,:;?]? [A-Za-z%][A-Za-z ]|[a-z]{2}:? [%$]|%[a-z]+ [a-z]{2}'
sift 2 -v -e '^[0-9]+,? [a-z0-9]|^four |^create [AB]|^[a-zA-Z]+[(][^)]*[)]$'
extract forms -k -kwriteAnswer -kwriteExampleText:2 -kNOTE_CASE:2 <"$out/suites"
sift forms -e '[a-z]{3}'
{
    xargs sed -n '/^START_TEST(/ { s/^START_TEST(\([^)]*\)).*/\1/; y/_/ /; p; }' <"$out/suites" |
        awk '{ printf "#. The name of a test.\nmsgid \"%s\"\nmsgstr \"\"\n\n", $0 }'
    xargs sed -n 's/.*[.]answerName = \("[^"]*"\).*/\1/p' <"$out/suites" | sort -u |
        awk '{ printf "#. What is compared, in \"%%s gave the wrong %%s\" or \"After %%s, %%s is %%s\".\nmsgid %s\nmsgstr \"\"\n\n", $0 }'
    in_lessons 'lessons/@/README.md' | xargs head -qn 1 |
        awk '{ printf "#. The title of a lesson.\nmsgid \"%s\"\nmsgstr \"\"\n\n", substr($0, 3) }'
} | add_header 3
find docs/site tools/teacher/templates web/page -name '*.html' -o -name '*.ini' -o -name '*.xsl' \
    -o -name GNUmakefile | sort | list_phrases 6
echo docs/help.txt | list_phrases 7
join_parts messages

{
    echo lessons/README.md
    in_lessons 'lessons/@/README.md' 'lessons/@/*.h' 'tests/lessons/@/stub.c' 'lessons/@/hints.md'
    ls firmware/gadget/gadget.h firmware/programs/2*/main.c tools/inarow/templates/*.c \
        tools/inarow/templates/*/* tools/teacher/templates/exam/README.md README.md \
        tools/teacher/templates/exam/include/exam.h tools/teacher/templates/exam/examples/run/main.c \
        docs/site/*.md web/page/*.md docs/images/*.svg docs/*.md
} | list_phrases 1
join_parts texts messages

in_lessons 'solutions/@/README.md' 'solutions/@/*.c' | list_phrases 1
join_parts solutions messages texts
