"""The Windows downloads: a single portable .exe, and an installer of the frozen folder."""

import os
import shutil
import subprocess
from pathlib import Path

from bundle import BUILD, DIST, HERE, NAME, SUMMARY, VERSION, freeze, run

FOLDER = DIST / "windows"
PORTABLE = DIST / f"{NAME}-{VERSION}-windows-portable.exe"
PUBLISHER = "The Cal24 maintainers"
NUMBERS = (*map(int, VERSION.split(".")), 0)  # Windows wants four


def build() -> None:
    freeze("windows.spec")
    for program in (FOLDER / f"{NAME}.exe", PORTABLE):
        # A windowed program that fails waits in a message box.
        subprocess.run([program, "--self-test"], check=True, timeout=180)
        print(f"{program.name}: self-test passed")
    defines = {
        "NAME": NAME,
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, NUMBERS)),
        "SUMMARY": SUMMARY,
        "PUBLISHER": PUBLISHER,
    }
    lines = (f'!define {name} "{value}"\n' for name, value in defines.items())
    (BUILD / "defines.nsh").write_text("".join(lines), "utf-8")
    if "CAL24_WINE" not in os.environ:  # there, wine.sh runs Debian's makensis
        run(_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", HERE / "installer.nsi")


def _makensis() -> str:
    usual = Path(os.environ["PROGRAMFILES(X86)"], "NSIS", "makensis.exe")
    found = shutil.which("makensis") or shutil.which(str(usual))
    if not found:
        raise SystemExit("The installer needs NSIS 3: install it, or put makensis on the PATH.")
    return found
