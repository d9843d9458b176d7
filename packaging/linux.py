"""The Linux downloads: the frozen folder as an archive, and as a Debian package."""

import os
import platform
import shutil
import subprocess
from pathlib import Path

import glibc
from bundle import BUILD, DIST, HERE, ICONS, NAME, NOTICES, ROOT, SUMMARY, VERSION, freeze, run

FOLDER = DIST / "cal24"
MAX_MEGABYTES = 150

# The graphics libraries must match the system's drivers. bundle.py leaves it the others.
_CONTROL = """\
Package: cal24
Version: {version}
Architecture: {architecture}
Maintainer: The Cal24 maintainers
Installed-Size: {kilobytes}
Depends: libc6 (>= {libc}), libegl1, libgl1, libxcb1, libx11-6, libx11-xcb1, libxkbcommon-x11-0,
 libfontconfig1, libfreetype6, libglib2.0-0, libdbus-1-3, libcups2, libzstd1, libstdc++6,
 libgssapi-krb5-2
Recommends: fonts-noto-cjk | fonts-wqy-microhei
Section: games
Priority: optional
Description: {summary}
"""


def build() -> None:
    freeze("linux.spec")
    size = sum(path.lstat().st_size for path in FOLDER.rglob("*"))
    print(f"{FOLDER.relative_to(ROOT)}: {size / 1e6:.0f} MB")
    if size > MAX_MEGABYTES * 1e6:
        raise SystemExit(f"That is over the limit of {MAX_MEGABYTES} MB.")
    libc = _oldest_glibc()
    os.environ["QT_QPA_PLATFORM"] = "xcb"  # offscreen would hide a broken xcb plugin
    run("xvfb-run", "-a", FOLDER / "cal24", "--self-test")
    archive = DIST / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.gz"
    run("tar", "-czf", archive, "--owner=0", "--group=0", "-C", DIST, FOLDER.name)
    if shutil.which("dpkg-deb"):
        _debian_package(size, libc)


def _oldest_glibc() -> str:
    """A release names its promise in CAL24_GLIBC, and fails if a binary would break it."""
    needs = glibc.needs(FOLDER)
    oldest = glibc.spell(max(needs.values()))
    print(f"It runs on glibc {oldest} or newer.")
    if promise := os.environ.get("CAL24_GLIBC"):
        limit = tuple(map(int, promise.split(".")))
        if too_new := sorted(path.name for path, version in needs.items() if version > limit):
            raise SystemExit(f"These need a newer glibc than {promise}: {', '.join(too_new)}")
    return oldest


def _debian_package(size: int, libc: str) -> None:
    root = BUILD / "debian"

    def place(name: str) -> Path:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        return root / name

    os.umask(0o022)
    shutil.copytree(FOLDER, place("opt/cal24"), symlinks=True)
    place("usr/bin/cal24").symlink_to("/opt/cal24/cal24")
    place("usr/share/doc/cal24/copyright").write_bytes(_copyright())
    shutil.copy(HERE / "cal24.desktop", place("usr/share/applications/cal24.desktop"))
    shutil.copy(
        ROOT / "resources/icon.svg", place("usr/share/icons/hicolor/scalable/apps/cal24.svg")
    )
    shutil.copy(ICONS / "48.png", place("usr/share/icons/hicolor/48x48/apps/cal24.png"))
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = _CONTROL.format(
        version=VERSION,
        architecture=architecture,
        kilobytes=size // 1024,
        libc=libc,
        summary=SUMMARY,
    )
    place("DEBIAN/control").write_text(control)
    package = DIST / f"cal24_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", root, package)


def _copyright() -> bytes:
    parts = [b"Cal24 is copyright the Cal24 maintainers. The notices of what it bundles follow.\n"]
    for notice in sorted(NOTICES.glob("*.txt")):
        parts += [f"======== {notice.name} ========\n".encode(), notice.read_bytes()]
    return b"\n".join(parts)
