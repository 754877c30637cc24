#!/bin/sh
# What make docs, web and serve do: site.sh docs|web|serve [SOLUTIONS]
set -eu
cd "$(dirname "$0")/../.."
. tools/make/files.sh

build_pages() {
    [ -x build/site ] || cmake -S . -B build >/dev/null
    cmake --build build --parallel "$(getconf _NPROCESSORS_ONLN)" --target site >build/log
    build/site "$@"
}

# The references' games and demos, with the panel's options.
build_hex_files() {
    sh tools/make/build.sh nano
    mkdir -p build/web-parts/hex
    for program in firmware/programs/*; do
        name=${program##*/}
        case $name in
        nano-*) choice="BOARD=${name#nano-}" ;;
        *) choice="LESSON=$name" ;;
        esac
        env -u LESSON -u BOARD "$choice" FROM=solutions build/inarow firmware --make-variables >build/log
        cp "build/firmware/$name.hex" build/web-parts/hex
    done
}

if [ "$1" = docs ]; then
    sh tools/setup.sh install docs
    build_pages "${2:-}"
    exit
fi
[ -d web ] || fail "$(say "This copy is for learning. Your teacher's copy can build the browser edition.")"
# A site that is there already is served as it was built, with its solutions.
if [ "$1" = web ] || [ -n "${2:-}${ANSWERS:-}${COURSE:-}" ] || [ ! -f build/web/index.html ]; then
    sh tools/setup.sh install docs web nano teacher
    build_pages "${2:-}" web
    build_hex_files
    sh web/run.sh build/main.ts
fi
[ "$1" = web ] || exec sh web/run.sh build/serve.ts
