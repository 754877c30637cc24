#!/bin/sh
# Gradescope runs this once, as root, to build its image.
set -eu
cd "$(dirname "$0")"
# shellcheck disable=SC2046 # Each group is to be an argument of its own.
sh course/tools/setup.sh install $(cat packages) </dev/null
sh course/tools/setup.sh build
# This builds the suites, which each submission would otherwise wait for.
LESSONS=$(cat lessons) course/build/inarow check --from solutions --make-variables >/dev/null
