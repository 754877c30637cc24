#!/bin/sh
# Sees to it that a part of the kit is built: checker, games, nano, teacher, author or everything.
#
#   build.sh PART [COMMAND]     COMMAND is the one that is about to run
#
# This runs before every verdict. Even an idle CMake takes longer than that, and so starts only if
# something has changed.
set -u
case $0 in tools/*) ;; *) cd "$(dirname "$0")/../.." || exit 2 ;; esac
. tools/make/files.sh

# A USB stick or a zip loses the mark that lets a program run.
for program in build/inarow build/inarow-teacher build/site build/author \
    build/kit/nano/case_runner build/kit/nano/simulator; do
    [ -x $program ] || [ ! -f $program ] || { chmod +x $program && [ -x $program ]; } ||
        fail "$(say "Programs cannot run from this drive. Copy the course to your home folder.")"
done
[ ! -f .update ] || sh tools/make/update.sh finish || exit 2
is_built "$1" && [ ! -s build/changed ] && exit

sh tools/setup.sh require student || fail "$(say "make start does that for you.")"
mkdir -p build || fail "$(say "The course needs a folder that you may write to.")"
INAROW_TERMINAL=$([ -t 2 ] && echo yes) INAROW_PART=$1 INAROW_COMMAND=${2:-} \
    cmake -P tools/make/lock.cmake
is_built "$1" || { is_way_out "${2:-}" && [ -x build/inarow ]; } || exit 2
