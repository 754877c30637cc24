#!/bin/sh
# Takes bare systems through the README's commands, each in a fresh root made by debootstrap. It
# needs root and the network, and uses the latest commit.
#
#   run.sh [SUITE...]   by default bookworm and trixie, which are Debian 12 and 13
set -eu
cd "$(dirname "$0")/../.."
[ "$(id -u)" = 0 ] || { echo "This makes and enters whole systems, so run it as root." >&2 && exit 2; }
sh tools/setup.sh install systems
[ $# -gt 0 ] || set -- bookworm trixie
steps=${STEPS:-'sh tools/setup.sh && make start && make check FROM=solutions && make test'}
place=$(mktemp -d "${TMPDIR:-/var/tmp}/inarow-XXXXXX")
trap 'rm -rf --one-file-system "$place"' EXIT
trap 'exit 2' INT TERM

for suite; do
    root=$place/$suite
    echo "== $suite: $steps"
    debootstrap --variant=minbase "$suite" "$root" >"$place/log" || { tail "$place/log" && exit 1; }
    # It reaches the network as this machine does, which may be through a proxy with a certificate.
    cp /etc/hosts "$root/etc"
    [ ! -d /usr/local/share/ca-certificates ] || cp -r --parents /usr/local/share/ca-certificates "$root"
    mkdir "$root/checkout"
    git archive HEAD | tar -xf - -C "$root/checkout"
    # The mounts end with the namespace. It is no chroot, since bubblewrap does not work in one.
    # shellcheck disable=SC2016 # The inner shell gets the root and the steps as $0 and $1.
    unshare --mount sh -ec 'mount --bind "$0" "$0" && cd "$0"
        mount --rbind /dev dev && mount -t proc proc proc
        pivot_root . mnt && cd /checkout && umount -l /mnt
        exec env -i HOME=/root TERM=xterm PATH=/usr/sbin:/usr/bin:/sbin:/bin \
            NODE_OPTIONS=--use-openssl-ca sh -c "$1"' \
        "$root" "$steps" </dev/null
    echo "== $suite passes."
    rm -rf --one-file-system "$root"
done
