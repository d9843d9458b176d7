#!/bin/sh
# Makes the Windows downloads under Wine. Run it as root on Debian, with micromamba on the PATH.
#   packaging/wine.sh                    builds and self-tests them, into dist/
#   packaging/wine.sh test [ARGUMENTS]   the tests; arguments go on to pytest
#   packaging/wine.sh run COMMAND        any command where Wine is, such as: wine dist/NAME.exe
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
cache=${CAL24_WINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/cal24-wine}
debian=$cache/debian

say() { echo "cal24:" "$@" >&2; }

# inside COMMAND: runs it in the Debian folder, with the checkout as /src. Mounts and processes
# end with it, and it has a time limit because Wine meets a crash by waiting in its debugger.
inside() {
    timeout --foreground -s KILL 3600 unshare --mount --pid --kill-child sh -ec '
        mkdir -p "$1/src"
        mount -t proc proc "$1/proc"
        mount --rbind /dev "$1/dev"
        mount --bind "$0" "$1/src"
        exec chroot "$@"' "$root" "$debian" \
        env -i -C /src HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 \
        WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= sh -c '"$@"; exit' sh "$@"
}

# windows COMMAND: the same, with a display. With no network, its number cannot clash with those
# of this machine. Wine saves its registry as its server ends.
windows() {
    inside unshare --net xvfb-run -a -s "-screen 0 1280x900x24" \
        sh -c '"$@"; status=$?; wineserver -k; wineserver -w; exit $status' sh "$@"
}

# Debian 12's Wine is too old, so Debian 13 goes into a folder.
set_up_wine() {
    [ ! -e "$debian/ready-32" ] || return 0
    say "setting up Wine in $debian"
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends debootstrap
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    rm -rf --one-file-system "$debian"
    mkdir -p "$debian"
    unshare --mount debootstrap --variant=minbase trixie "$debian" "$mirror"
    inside dpkg --add-architecture i386 # The installer is a 32-bit program.
    inside apt-get update -qq
    inside env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        wine wine64 wine32:i386 xvfb xauth nsis fonts-wine fonts-dejavu-core fonts-wqy-microhei
    windows wineboot -i
    touch "$debian/ready-32"
}

# set_up_python PINS: makes a Windows Python, or renews it if the pins have changed.
set_up_python() {
    folder=$debian/opt/$1
    # pip would judge the markers by this machine, so they go, with the pins of newer Pythons.
    pins=$(cat "$root/packaging/pins-app.txt" "$root/packaging/pins-$1.txt" |
        sed -E '/^(-r|#)/d; /python_version (==|>)/d; s/ *;.*//')
    [ "$(cat "$folder/pins" 2>/dev/null)" != "$pins" ] || return 0
    say "setting up $folder"
    python3 -m pip --version >/dev/null || apt-get install -y -qq python3-pip
    rm -rf "$folder"
    CONDA_OVERRIDE_WIN=10 micromamba create -q -y -r "$debian/opt/mamba" -p "$folder" \
        --platform win-64 --override-channels -c conda-forge python=3.11
    rm -rf "$folder/lib" # to Windows it is the same folder as Lib
    # The licence notices are found through these paths, so they must hold inside.
    sed -i "s|$debian/opt/|/opt/|" "$folder"/conda-meta/*.json
    python3 -m pip install -q --no-deps --no-compile --only-binary :all: --platform win_amd64 \
        --python-version 3.11 --target "$folder/Lib/site-packages" pip setuptools $pins
    echo "$pins" >"$folder/pins"
}

# python PINS ARGUMENTS. Its pip works offline, and reads each 0 below as "no".
python() {
    home=Z:/opt/$1
    shift
    windows env WINEPATH="$home;$home/Library/bin" PIP_NO_BUILD_ISOLATION=0 CAL24_WINE=1 \
        PIP_NO_WARN_SCRIPT_LOCATION=0 wine "$home/python.exe" "$@"
}

[ "$(id -u)" = 0 ] || { say "run this as root: it needs chroot."; exit 2; }
command -v micromamba >/dev/null || { say "micromamba is needed, for a Windows Python."; exit 2; }
mkdir -p "$cache"
exec 9>"$cache/lock"
flock 9 # each run has a Wine server of its own, so they take turns
case ${1:-build} in
build)
    set_up_wine
    set_up_python build
    python build packaging/build.py
    inside makensis -V2 -WX -INPUTCHARSET UTF8 packaging/installer.nsi
    windows sh -ec 'setup=$(ls -t dist/*-windows-setup.exe | head -n 1)
        wine winecfg -v win81
        status=0
        wine "$setup" /S || status=$?
        wine winecfg -v win10
        test $status = 2
        wine "$setup" /S
        cd ~/.wine/drive_c/users/root/AppData/Local/Programs
        timeout 180 wine Cal24/Cal24.exe --self-test
        wine Cal24/Uninstall.exe /S
        wineserver -w
        test ! -e Cal24'
    say "the installer refuses Windows 8.1, and on Windows 10 installs, self-tests and uninstalls"
    ;;
test)
    shift
    set_up_wine
    set_up_python dev
    python dev -m pip install -qq --disable-pip-version-check --no-deps -e .
    # Qt asks for the monitor's name through a call that Wine lacks.
    python dev -m pytest -o "qt_log_ignore=Unable to open monitor interface" "$@"
    ;;
run)
    shift
    set_up_wine
    windows "$@"
    ;;
*)
    say "usage: wine.sh [test [ARGUMENTS] | run COMMAND]"
    exit 2
    ;;
esac
