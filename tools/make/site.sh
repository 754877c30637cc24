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

if [ "$1" = docs ]; then
    sh tools/setup.sh install docs
    build_pages "${2:-}"
    exit
fi
[ -d web ] || fail "This copy is for learning. Your teacher's copy can build the browser edition."
# A site that is there already is served as it was built, with its solutions.
if [ "$1" = web ] || [ -n "${2:-}" ] || [ ! -f build/web/index.html ]; then
    sh tools/setup.sh install docs web
    build_pages "${2:-}" web
    sh web/run.sh build/main.ts
fi
[ "$1" = web ] || exec sh web/run.sh build/serve.ts
