#!/bin/sh
# Prints the words of a translation that Hunspell does not know: spelling.sh de de_DE
#
# Words that its English has too are passed over, since those are names and code. po/LANGUAGE/words.txt
# has the right ones that the dictionary lacks.
set -eu
export LC_ALL=C.UTF-8

# shellcheck disable=SC1112 # These quotes are what it looks for.
for file in po/"$1"/*.po; do
    msgattrib --translated --no-obsolete --no-wrap "$file" | sed 1,/^$/d && echo
done | sed 's/\\[nt]/ /g; s/%[0-9$.*-]*l*[a-z]/ /g; s/[„“”‚‘’–—…·×→←]/ /g' | awk '
/^msg/ { isEnglish = /^msgid/; if (/^msgid /) split("", english); $1 = "" }
/^#/ { next }
{
    gsub(/[ -@[-`{-~]+/, " ")
    for (i = 1; i <= NF; i++)
        if (isEnglish) english[tolower($i)]; else if (!(tolower($i) in english)) print $i
}' | sort -u | { grep -vxFf "po/$1/words.txt" || :; } | hunspell -i UTF-8 -d "$2" -l
