#!/bin/sh
# Fails if a translation in the PO file $1 has other gaps, marks or links than its English.
set -eu
export LC_ALL=C.UTF-8

msgfmt --check-format -o /dev/null "$1"
msgattrib --translated --no-fuzzy --no-obsolete --no-wrap --force-po "$1" | awk -v file="$1" '
function count(text, pattern, step) {
    for (; match(text, pattern); text = substr(text, RSTART + RLENGTH))
        counts[substr(text, RSTART, RLENGTH)] += step
}

# msgfmt knows the gaps of printf in C, but not those of the shell, the advice or the pages.
function tally(text, step) {
    gsub(/%[0-9]+\$/, "%", text)
    count(text, "%[sd]|[$][1-9]|[{][{][^}]*[}][}]|[]][(][^)]*[)]|<!--|-->|/[*]|[*]/", step)
}

function finish(    mark) {
    split("", counts)
    tally(english, 1)
    tally(words, -1)
    for (mark in counts)
        if (counts[mark] != 0 && english != "") {
            printf "%s: %s must be as often in the translation as in:\n    %.200s\n", file, mark, english
            hasFailed = 1
        }
    english = words = ""
}

/^$/ { finish() }
/^msg/ { part = $1 }
/^(msg|")/ {
    sub(/^[^"]*"/, ""); sub(/"$/, "")
    if (part == "msgid") english = english $0
    if (part == "msgstr" || part == "msgstr[0]") words = words $0
}
END { finish(); exit hasFailed }' >&2
