#!/bin/sh
# The GNUmakefile's own refusals: refuse.sh command WORDS | maintainer
. tools/make/words.sh

case $1 in
command) fail "$(say "There is no command \"%s\". make help lists them." "$2")" ;;
*) fail "$(say "This copy is for learning, and lacks the tests of the kit itself. make check tests your code, and make test LESSON=26 a lesson that you wrote.")" ;;
esac
