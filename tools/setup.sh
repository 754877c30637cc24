#!/bin/sh
# Finds out what is missing on this machine, installs it, and builds the kit.
#
#   setup.sh [install [GROUP...]]   installs what the groups lack; by default, a student's needs
#   setup.sh require GROUP...       installs nothing: fails with the line that would
#   setup.sh doctor                 lists everything
#   setup.sh extras                 names the complete groups that change what is built
#   setup.sh debian GROUP...        names the groups' packages, for the .deb
#   setup.sh build                  builds all of the kit in build/
set -u

# group|what|test|apt|dnf|pacman|brew. A name after aur: is one that pacman itself cannot install.
needs() {
    cat <<'END'
student|C compiler|has_compiler|gcc libc6-dev|gcc libasan libubsan|gcc|gcc
student|make|has make|make|make|make|make
student|CMake|has cmake|cmake|cmake|cmake|cmake
student|pkg-config|has pkg-config|pkg-config|pkgconf-pkg-config|pkgconf|pkgconf
student|Check|has_library check|check|check-devel|check|check
student|ncurses|has_library ncursesw ncurses|libncurses-dev|ncurses-devel|ncurses|ncurses
debug|gdb or lldb|has gdb lldb|gdb|gdb|gdb|llvm
nano|avr-gcc|has_avr_compiler|gcc-avr avr-libc|avr-gcc avr-libc|avr-gcc avr-libc|osx-cross/avr/avr-gcc
nano|simavr|has_library simavr|libsimavr-dev libelf-dev|simavr-devel elfutils-libelf-devel|aur:simavr|osx-cross/avr/simavr
flash|avrdude|has avrdude|avrdude|avrdude|avrdude|avrdude
teacher|libarchive|has_library libarchive|libarchive-dev|libarchive-devel|libarchive|libarchive
teacher|Jansson|has_library jansson|libjansson-dev|jansson-devel|jansson|jansson
teacher|libcsv|has_header csv.h|libcsv-dev|libcsv-devel|aur:libcsv|libcsv
copies|SIM|has sim_c|similarity-tester|||
sandbox|bubblewrap|has bwrap|bubblewrap|bubblewrap|bubblewrap|
docs|Doxygen|has doxygen|doxygen|doxygen|doxygen|doxygen
docs|cmark-gfm|has_library libcmark-gfm|libcmark-gfm-dev libcmark-gfm-extensions-dev|cmark-gfm-devel|cmark-gfm|cmark-gfm
docs|xsltproc|has xsltproc|xsltproc|libxslt|libxslt|libxslt
web|Node.js and npm|has npm|nodejs npm|nodejs npm|nodejs npm|node
web|libdeflate|has libdeflate-gzip|libdeflate-tools|libdeflate-utils|libdeflate|libdeflate
translation|gettext|has xgettext|gettext|gettext|gettext|gettext
maintainer|Hunspell, with German|has_german|hunspell hunspell-de-de|hunspell hunspell-de|hunspell hunspell-de|
maintainer|a bootloader|has_bootloader|arduino-core-avr|arduino-core|arduino-avr-core|
maintainer|xmllint|has xmllint|libxml2-utils|libxml2|libxml2|libxml2
maintainer|git|has git|git|git|git|git
maintainer|tmux|has tmux|tmux|tmux|tmux|tmux
maintainer|ps|has ps|procps|procps-ng|procps-ng|
maintainer|gcc|has gcc|gcc|gcc|gcc|gcc
maintainer|clang|has clang|clang|clang|clang|llvm
maintainer|clang-format|has clang-format|clang-format|clang-tools-extra|clang|clang-format
maintainer|clang-tidy|has clang-tidy|clang-tidy|clang-tools-extra|clang|llvm
maintainer|Chromium|has chromium chromium-browser|chromium|chromium|chromium|
maintainer|Firefox|has firefox-esr firefox|firefox-esr|firefox|firefox|
maintainer|WebKit|has WebKitWebDriver|webkit2gtk-driver|webkitgtk6.0|webkitgtk-6.0|
maintainer|Xvfb|has xvfb-run|xvfb xauth|xorg-x11-server-Xvfb|xorg-server-xvfb|
maintainer|ShellCheck|has shellcheck|shellcheck|ShellCheck|shellcheck|shellcheck
systems|debootstrap|has debootstrap|debootstrap|debootstrap|debootstrap|
systems|git|has git|git|git|git|git
END
}

has() {
    for program; do
        command -v "$program" >/dev/null 2>&1 && return 0
    done
    return 1
}

has_library() {
    for library; do
        pkg-config --exists "$library" 2>/dev/null && return 0
    done
    return 1
}

# A compiler can be installed without the C library's headers.
has_compiler() {
    for compiler in "${CC:-cc}" gcc clang; do
        echo '#include <stdio.h>' | $compiler -E - >/dev/null 2>&1 && return 0
    done
    return 1
}

has_header() {
    echo "#include <$1>" | ${CC:-cc} -E - >/dev/null 2>&1
}

has_avr_compiler() {
    CC='avr-gcc -mmcu=atmega328p' has_header avr/io.h
}

has_bootloader() {
    find /usr/share/arduino -name ATmegaBOOT_168_atmega328.hex 2>/dev/null | grep -q .
}

has_german() {
    hunspell -d de_DE -l </dev/null >/dev/null 2>&1
}

# Grading does without SIM, so a system that has no package for it is not held up.
offers_sim() {
    [ "$manager" = apt-get ] && ! grep -qs CODENAME=trixie /etc/os-release
}

find_manager() {
    for manager in apt-get dnf pacman brew; do
        has "$manager" && return
    done
    manager=none
}

# Sets `missing` to the names, and `packages` to the packages, of what the groups lack.
find_missing() {
    missing=
    packages=
    from_aur=
    while IFS='|' read -r group what test apt dnf pacman brew; do
        case " $* " in *" $group "*) ;; *) continue ;; esac
        $test </dev/null && continue
        [ "$group" != copies ] || offers_sim || continue
        case "$missing," in *" $what,"*) continue ;; esac
        missing="$missing${missing:+,} $what"
        case $manager in
        apt-get) packages="$packages $apt" ;;
        dnf) packages="$packages $dnf" ;;
        pacman) case $pacman in
            aur:*) from_aur="$from_aur ${pacman#aur:}" ;;
            *) packages="$packages $pacman" ;;
            esac ;;
        brew) packages="$packages $brew" ;;
        esac
    done <<END
$(needs)
END
}

# Sets `line` to the one command that installs `packages`.
find_line() {
    sudo='sudo '
    [ "$(id -u)" = 0 ] && sudo=
    case $manager in
    apt-get) line="${sudo}sh -c 'apt-get update; apt-get install -y$packages'" ;;
    dnf) line="${sudo}dnf install -y$packages" ;;
    pacman) line="${sudo}pacman -S --needed --noconfirm$packages" ;;
    brew) line="brew install$packages" sudo= ;;
    *) line= ;;
    esac
}

# Returns 0 if nothing is missing, and otherwise says what is.
is_complete() {
    find_missing "$@"
    [ -z "$missing" ] && return 0
    find_line
    [ -n "$line" ] || fail "$(say "Missing:%s." "$missing")" \
        "$(say "This script knows apt, dnf, pacman and Homebrew, and found none. Install them your way.")"
    if [ -n "$packages" ]; then
        say "Missing:%s. This command installs it:" "$missing"
        printf '\n    %s\n\n' "$line"
    else
        say "Missing:%s. %s has no package for that." "$missing" "$manager"
    fi >&2
    [ -z "$from_aur" ] || say "Install these from the AUR, with makepkg or a helper:%s" "$from_aur" >&2
    return 1
}

install() {
    case " $* " in *" copies "*)
        has sim_c || offers_sim ||
            say "This system has no package of SIM, so grading finds only exact copies. docs/grading.md says how to get it." >&2
        ;;
    esac
    is_complete "$@" && return
    [ -n "$packages" ] || exit 2
    if [ -n "$sudo" ] && ! has sudo; then
        fail "$(say "There is no sudo here. Ask whoever looks after this machine to run it as root.")"
    fi
    if [ -t 0 ]; then
        printf '%s ' "$(say "Run it now? [Y/n]")" >&2
        read -r answer || answer=n
        case $answer in '' | [YyJjSsOo]*) ;; *) fail "$(say "Nothing was installed.")" ;; esac
    else
        export DEBIAN_FRONTEND=noninteractive
    fi
    sh -c "$line" >&2 || fail "$(say "That command failed; its messages are above.")"
    find_missing "$@"
    [ -z "$missing" ] || fail "$(say "Still missing:%s. The messages above may say why." "$missing")"
}

doctor() {
    needs | while IFS='|' read -r group what test _; do
        [ "$group" = "${shown:-}" ] || case $group in
        student) say "For the lessons" ;;
        debug) say "For make debug" ;;
        nano) say "For make firmware and sim, and to check the Nano's lessons on a simulated one" ;;
        flash) say "For make flash" ;;
        teacher) say "For make grade, handout and gradescope" ;;
        copies) say "For make grade to find copies with other names in them" ;;
        sandbox) say "For the sandbox of make grade" ;;
        docs) say "For make docs and web" ;;
        web) say "For make web and serve" ;;
        translation) say "For make translation" ;;
        maintainer) say "For make test, lint and bench" ;;
        systems) say "For make test-systems" ;;
        esac
        shown=$group
        if $test </dev/null; then say "  ok       %s" "$what"; else say "  MISSING  %s" "$what"; fi
    done
    sanitizers=$(sed -n 's/^INAROW_SANITIZERS:[A-Z]*=//p' build/CMakeCache.txt 2>/dev/null)
    say "Sanitizers in use: %s" "${sanitizers:-$(say "not known before make start")}"
    echo
    is_complete student 2>&1 || exit 2
    say "You have all that the lessons need."
    is_complete debug nano flash 2>&1 || say "The lessons work without that."
}

# Names the groups that the build depends on and that are complete.
extras() {
    for extra in nano teacher; do
        find_missing $extra
        [ -n "$missing" ] || echo $extra
    done
}

cd "$(dirname "$0")/.." || exit 2
. tools/make/words.sh
find_manager
# Homebrew keeps some libraries where neither pkg-config nor the compiler looks. CMakeLists.txt
# adds the same.
if [ "$manager" = brew ]; then
    prefix=${HOMEBREW_PREFIX:-$(dirname "$(dirname "$(command -v brew)")")}
    export PKG_CONFIG_PATH="${PKG_CONFIG_PATH:-}:$prefix/opt/libarchive/lib/pkgconfig:$prefix/opt/ncurses/lib/pkgconfig"
    export CPATH="${CPATH:+$CPATH:}$prefix/include"
fi
action=${1:-install}
[ $# -gt 0 ] && shift
[ $# -gt 0 ] || set -- student
groups=$(needs | cut -d '|' -f 1 | uniq | tr '\n' ' ')
# shellcheck disable=SC2086 # Each group is to be an argument of its own.
[ "$1" != all ] || set -- ${groups%systems }
for group; do
    needs | grep -q "^$group|" || fail "The groups are: ${groups}all"
done
case $action in
install) install "$@" ;;
require) is_complete "$@" || exit 2 ;;
doctor) doctor ;;
extras) extras ;;
debian) for group; do needs | grep "^$group|" | cut -d '|' -f 4; done ;;
build) sh tools/make/build.sh everything ;;
*) fail "Usage: sh tools/setup.sh [install | require] [GROUP...] | doctor | build" ;;
esac
