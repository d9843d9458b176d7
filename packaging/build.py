"""Freezes the app into dist/ and runs its self-test. `./run build` makes the environment for it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def main() -> None:
    shutil.rmtree(ROOT / "build", ignore_errors=True)  # or files since deleted would be packed
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--disable-pip-version-check",
        "--no-deps",
        "--force-reinstall",
        ROOT,
    )
    run(sys.executable, "-P", "-m", "PyInstaller", "-y", "--log-level=WARN", "packaging/cal24.spec")
    # The offscreen platform would hide a broken xcb plugin.
    os.environ["QT_QPA_PLATFORM"] = "xcb"
    run("xvfb-run", "-a", ROOT / "dist/cal24/cal24", "--self-test")


if __name__ == "__main__":
    main()
