"""Gathers the licence notices of everything in a bundle."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, version
from pathlib import Path

from PySide6.QtCore import qVersion

# PyInstaller's own code is in the bundle too: it starts the app.
_PACKAGES = (
    *("charset-normalizer", "click", "et_xmlfile", "lxml", "openpyxl", "pyinstaller"),
    *("python-calamine", "python-docx", "typing_extensions"),
    *("cffi", "miniaudio"),  # The latter's file covers the C library and stb_vorbis too.
)


def collect_notices(binaries: list[Path], own: Path, folder: Path) -> None:
    """Fails if a notice cannot be found, since the bundle must not go out without it."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(own, folder)
    name_versions(folder)
    for name in _PACKAGES:
        files = [
            f for f in distribution(name).files or [] if re.match("LICEN[CS]E|COPYING", f.name)
        ]
        if not files:
            raise SystemExit(f"{name} has no licence file")
        (folder / f"{name}.txt").write_bytes(b"\n".join(file.read_binary() for file in files))
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = next(path for place in places for path in place.glob("LICENSE*.txt"))
    shutil.copy(python, folder / "Python.txt")
    _conda_notices(binaries, folder)
    if shutil.which("dpkg-query"):
        for package in _debian_packages(binaries):
            shutil.copy(f"/usr/share/doc/{package}/copyright", folder / f"{package}.txt")
        shutil.copytree("/usr/share/common-licenses", folder, dirs_exist_ok=True)  # they cite these


def name_versions(folder: Path) -> None:
    """The LGPL asks for the source of the very version that is shipped."""
    versions = {
        "qt": qVersion(),
        "series": qVersion().rpartition(".")[0],
        "pyside": version("PySide6_Essentials"),
        "lxml": version("lxml"),
    }
    for notice in (folder / "Qt.txt", folder / "libiconv.txt"):
        notice.write_text(notice.read_text("utf-8").format(**versions), "utf-8")


def _conda_notices(binaries: list[Path], folder: Path) -> None:
    """Conda's Python, unlike python.org's, leaves its libraries out of its own licence file."""
    names = {path.name.lower() for path in binaries}
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] == "python" or names.isdisjoint(
            Path(file).name.lower() for file in package["files"]
        ):
            continue
        files = Path(package["extracted_package_dir"], "info/licenses").rglob("*")
        texts = [f.read_bytes() for f in sorted(files) if f.suffix.lower() in ("", ".txt")]
        if package["license"] == "blessing":
            texts.append(b"SQLite is in the public domain: https://sqlite.org/copyright.html\n")
        if not texts:
            raise SystemExit(f"{package['name']} has no licence file")
        (folder / f"{package['name']}.txt").write_bytes(b"\n".join(texts))


def _debian_packages(binaries: list[Path]) -> set[str]:
    names = [f"*/{path.name}" for path in binaries if re.match("(/usr)?/lib/", str(path))]
    found = subprocess.run(["dpkg-query", "-S", *names], capture_output=True, text=True, check=True)
    return {line.split(":")[0] for line in found.stdout.splitlines()}
