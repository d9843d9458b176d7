"""Measures the oldest glibc that a Linux build runs on."""

import re
import subprocess
from pathlib import Path

Version = tuple[int, ...]


def needs(folder: Path) -> dict[Path, Version]:
    """Gives the newest version of glibc that each binary in the folder asks for."""
    found = {}
    for path in folder.rglob("*"):
        if path.is_file() and not path.is_symlink() and path.read_bytes().startswith(b"\x7fELF"):
            headers = subprocess.check_output(["objdump", "-p", path], text=True)
            found[path] = newest_in(headers)
    return found


def newest_in(headers: str) -> Version:
    names = re.findall(r"\bGLIBC_([\d.]+)", headers)
    return max((tuple(map(int, name.split("."))) for name in names), default=())


def spell(version: Version) -> str:
    return ".".join(map(str, version))
