#!/bin/sh
# What make translation does: starts the language $1, or brings its files up to date, and checks them.
set -eu
cd "$(dirname "$0")/../.."
. tools/make/words.sh

case $1 in
en) false ;;
[a-z][a-z] | [a-z][a-z][a-z] | [a-z][a-z]_[A-Z][A-Z]) ;;
*) false ;;
esac || fail "$(say "Name the language by its code, as in: make translation NAME=es")"
[ -f po/lessons.txt ] || fail "$(say "This copy is for learning. A translation needs the whole course.")"
sh tools/setup.sh install translation
cmake --build build --target phrases >build/log
sh tools/make/templates.sh build/po

mkdir -p "po/$1"
status=0
for name in messages texts solutions; do
    file=po/$1/$name.po
    if [ -f "$file" ]; then
        msgmerge --quiet --previous --update --backup=none "$file" "build/po/$name.pot"
    else
        msginit --no-translator --locale="$1.UTF-8" -i "build/po/$name.pot" -o - >"$file"
    fi
    printf '%s: ' "$file"
    msgfmt --statistics -o /dev/null "$file" 2>&1 && sh tools/make/proofread.sh "$file" || status=1
done
exit $status
