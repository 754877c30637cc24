#!/bin/sh
# Runs a TypeScript file of this folder, from the course's root: run.sh FILE [ARGUMENT...]
# Without a file, it only installs the packages of package-lock.json.
set -eu
cd "$(dirname "$0")"
if ! cmp -s package-lock.json node_modules/.installed; then
    echo "Fetching the browser's compiler and editor with npm, about 60 MB." >&2
    npm ci --loglevel=error >&2
    cp package-lock.json node_modules/.installed
fi
[ $# -gt 0 ] || exit 0
script=web/node_modules/.scripts/${1%.ts}.mjs
node_modules/.bin/esbuild "$1" --bundle --platform=node --format=esm --packages=external \
    --sourcemap=inline --log-level=warning --outfile="../$script"
shift
cd ..
# Else esbuild keeps a helper running, and CTest waits for ever if that outlives the test.
export ESBUILD_WORKER_THREADS=0
exec node --enable-source-maps "$script" "$@"
