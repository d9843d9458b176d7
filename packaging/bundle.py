"""The one description of the app, which the spec of every platform uses."""

import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from notices import collect_notices
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from cal24_gui import __version__

NAME = "Cal24"
VERSION = __version__
SUMMARY = "The 24 game: play it, see every solution, print worksheets"
HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICONS = BUILD / "icons"
NOTICES = BUILD / "licenses"

_UNUSED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtOpenGL"),
    *("ssl", "_hashlib", "tkinter", "readline", "unittest", "pydoc", "lzma", "bz2"),
    *("multiprocessing", "pdb"),
]
_UNUSED_FILES = re.compile(
    r"""
    plugins/(egldeviceintegrations|generic|tls|networkinformation|xcbglintegrations|styles|wayland-)
    | plugins/imageformats/(?!(lib)?q(svg|ico)\.)
    | plugins/platforms/(lib)?q(vnc|eglfs|linuxfb|minimal|vkkhr|wayland|direct2d)
    | qgtk3 | virtualkeyboard | opengl32sw
    | Qt6?(OpenGL|Qml|Quick|Pdf|EglF[Ss]|Wayland|WlShell)
    | translations/(?!qtbase_zh_CN)
    | libmvec  # part of glibc, whose libraries must all be of one version
    | api-ms-win- | ucrtbase  # part of every Windows that Qt 6 runs on
    """,
    re.X,
)
# Copies of these would tie a Linux build to the glibc of the machine that made it.
_ON_EVERY_DESKTOP = re.compile(
    r"lib(stdc\+\+|gcc_s|X11|xkbcommon|fontconfig|freetype|glib-|gthread-|dbus-|cups|zstd|gssapi)"
)


def analyse() -> Any:
    """What goes into the bundle. The notices of all of it are gathered in NOTICES."""
    app = Analysis(
        [str(HERE / "launch.py")],
        datas=[
            *collect_data_files("cal24_gui.docs"),
            *collect_data_files("cal24_gui.resources"),
        ],
        hiddenimports=[
            *collect_submodules("cal24_gui"),
            "cal24_gui.docs",
            "cal24_gui.resources",
            "_cffi_backend",  # Only miniaudio's compiled half imports it.
        ],
        excludes=_UNUSED_MODULES,
        # It opens its templates as parts/../templates, so that folder must exist.
        module_collection_mode={"docx.parts": "pyz+py"},
    )
    app.datas, app.binaries = _used(app.datas), _used(app.binaries)
    if sys.platform == "linux":
        app.binaries = _linked([_prefer_pythons_copy(*entry) for entry in app.binaries])
    collect_notices([Path(source) for _, source, _ in app.binaries], HERE / "licenses", NOTICES)
    app.datas += [(f"licenses/{path.name}", str(path), "DATA") for path in NOTICES.iterdir()]
    return app


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True, timeout=1800)


def freeze(spec: str) -> None:
    # -P keeps the checkout off the path, so that the installed package is frozen.
    run(sys.executable, "-P", "-m", "PyInstaller", "-y", "--log-level=WARN", HERE / spec)


def _used(entries: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    return [entry for entry in entries if not _UNUSED_FILES.search(Path(entry[0]).as_posix())]


def _prefer_pythons_copy(name: str, source: str, kind: str) -> tuple[str, str, str]:
    """Conda's Python brings libraries, such as expat, of which the system has other versions."""
    copy = Path(sys.base_prefix, "lib", name)
    if kind == "BINARY" and copy.is_file():
        return name, str(copy), kind
    return name, source, kind


def _linked(binaries: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """Drops the libraries that a desktop has, and those that only they or dropped plugins need."""
    sources = {name: source for name, source, _ in binaries}
    waiting = [
        name
        for name, _, kind in binaries
        if kind == "EXTENSION" or "/" in name or "libpython" in name
    ]
    kept = set(waiting)
    while waiting:
        headers = subprocess.check_output(["objdump", "-p", sources[waiting.pop()]], text=True)
        for name in re.findall(r"NEEDED\s+(\S+)", headers):
            if name in sources and name not in kept and not _ON_EVERY_DESKTOP.match(name):
                kept.add(name)
                waiting.append(name)
    return [entry for entry in binaries if entry[0] in kept]
