"""Builds and self-tests this platform's downloads, into dist/.

Run it in an environment that holds pins-build.txt and nothing else. `./run build` makes one.
"""

import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PLATFORMS = {"linux": "linux", "darwin": "macos", "win32": "windows"}


def main() -> None:
    shutil.rmtree(ROOT / "build", ignore_errors=True)  # or files since deleted would be packed
    install = ["install", "-q", "--disable-pip-version-check", "--no-deps", "--force-reinstall"]
    subprocess.run([sys.executable, "-m", "pip", *install, ROOT], check=True)
    # These import the app, so they have to wait until it is installed.
    from bundle import ICONS
    from icons import make_icons

    make_icons(ROOT / "resources/icon.svg", ICONS)
    import_module(PLATFORMS[sys.platform]).build()


if __name__ == "__main__":
    main()
