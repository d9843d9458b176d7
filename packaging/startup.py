"""Times the frozen app's start beside that of a frozen empty window.

After `./run build`:  .venv-build/bin/python packaging/startup.py

It watches the pixels of a virtual screen, so neither program knows that it is being timed.
"""

import mmap
import os
import struct
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from cal24_gui.ui.theme import CARD

RUNS = 21
EMPTY = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1120, 740)
window.show()
app.exec()
"""
_EMPTY_GREY = "#efefef"
_WIDTH, _HEIGHT = 1120, 740


def main(folder: Path) -> None:
    (folder / "empty.py").write_text(EMPTY)
    freeze = [sys.executable, "-m", "PyInstaller", "--log-level=ERROR", "--strip", "empty.py"]
    subprocess.run(freeze, cwd=folder, check=True)
    programs = {
        folder / "dist/empty/empty": _EMPTY_GREY,
        Path(__file__).resolve().parents[1] / "dist/cal24/cal24": CARD,
    }
    (folder / "Cal24").mkdir()  # With rules chosen, the window deals and asks no question first.
    (folder / "Cal24/settings.ini").write_text("[General]\ngame={}\n")
    size = f"{_WIDTH}x{_HEIGHT}x24"
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size, "-fbdir", str(folder)]
    with subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as xvfb:
        assert xvfb.stdout
        os.environ.update(DISPLAY=f":{xvfb.stdout.readline().strip()}", XDG_DATA_HOME=str(folder))
        try:
            with (folder / "Xvfb_screen0").open("rb") as file:
                screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
            runs = [[_time(*each, screen) for each in programs.items()] for _ in range(RUNS)]
        finally:
            xvfb.terminate()
    empty, cal24 = map(median, zip(*runs, strict=True))
    print(f"empty window {1000 * empty:.0f} ms, dealt hand {1000 * cal24:.0f} ms")
    print(f"ratio {median(b / a for a, b in runs):.2f}")


def _time(program: Path, color: str, screen: mmap.mmap) -> float:
    """Until the colour shows on a line across the middle of the screen."""
    pixel, line = struct.pack("<I", int(color[1:], 16))[:3], len(screen) - 2 * _WIDTH * _HEIGHT

    def wait_until_it_shows(shows: bool) -> None:
        deadline = time.perf_counter() + 20
        while (screen.find(pixel, line, line + 4 * _WIDTH) >= 0) != shows:
            if time.perf_counter() > deadline:
                raise TimeoutError(program)
            time.sleep(0.001)

    wait_until_it_shows(False)
    start = time.perf_counter()
    with subprocess.Popen([program]) as running:
        try:
            wait_until_it_shows(True)
            return time.perf_counter() - start
        finally:
            running.terminate()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
