#!/bin/sh
# Installs dist/*.deb in a minimal Debian that has no Python and no Qt, and self-tests it there.
# Run it as root on Debian, with debootstrap installed, after ./run build.
set -eu
root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"
release=$(. /etc/os-release && echo "$VERSION_CODENAME")
# shellcheck disable=SC2016
source=$(apt-get indextargets --format '$(REPO_URI)' "Release: $release" | head -n 1)
debootstrap --variant=minbase "$release" "$root" "$source" >/dev/null
cp "$(dirname "$0")"/../dist/cal24_*.deb "$root/tmp/cal24.deb"

# The screen is served from outside, so that Xvfb's libraries cannot stand in for missing ones.
# The mounts end with their namespace.
# shellcheck disable=SC2016
xvfb-run -a -s "-ac -screen 0 1280x800x24" unshare -m sh -ec '
    mount -t proc proc "$0/proc"
    mount --rbind /dev "$0/dev"
    chroot "$0" sh -ec "
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
            /tmp/cal24.deb >/dev/null
        if dpkg-query -W | grep -iE \"^(python|libpython|libqt)\"; then exit 1; fi
        test -f /usr/share/applications/cal24.desktop
        test -s /usr/share/doc/cal24/copyright
        LANG=C.UTF-8 QT_QPA_PLATFORM=xcb cal24 --self-test
    "' "$root"
