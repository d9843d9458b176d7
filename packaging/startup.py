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
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from cal24_gui.core.dealing import deal_at
from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.play.results import TODAY, Outcome, Result
from cal24_gui.store.history import History
from cal24_gui.store.rows import Entry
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
    root = Path(__file__).resolve().parents[1]
    compare(folder / "dist/empty/empty", root / "dist/cal24/cal24", folder)


def compare(empty: Path, cal24: Path, folder: Path) -> None:
    """Cal24 starts on the hand that it was closed on, and also as on a new day, with none."""
    again, morning = _data_folder(folder / "again"), _data_folder(folder / "morning")
    _write_history(morning / "Cal24")
    runs = []
    with _virtual_screen(folder) as screen:
        for _ in range(RUNS):
            for kept in morning.glob("Cal24/in-play-*"):
                kept.unlink()
            starts = (empty, _EMPTY_GREY, again), (cal24, CARD, again), (cal24, CARD, morning)
            runs.append([_time(*start, screen) for start in starts])
    for place, name in enumerate(("empty window", "the last hand", "a new day's hand")):
        seconds = median(run[place] for run in runs)
        ratio = median(run[place] / run[0] for run in runs)
        print(f"{name:18}{1000 * seconds:5.0f} ms, ratio {ratio:.2f}")


def _data_folder(home: Path) -> Path:
    """With rules chosen, the window deals and asks no question first."""
    (home / "Cal24").mkdir(parents=True)
    (home / "Cal24/settings.ini").write_text("[General]\ngame={}\n")
    return home


def _write_history(folder: Path) -> None:
    """A player has had eight hands a day for two months, and has missed a quarter of them."""
    history, random = History(folder, print), Random(1)
    for days_ago in range(60, 0, -1):
        finished = datetime.now().astimezone() - timedelta(days_ago)
        for _ in range(8):
            hand = deal_at(random.randint(1, 3), Variant(), random, never_cancelled)
            outcome = Outcome.WON if random.random() < 0.75 else Outcome.MISSED
            kind = hand.level, hand.technique
            result = Result(hand.challenge, TODAY, "", *kind, outcome, 30, 0, 0, "")
            history.add(Entry("", finished, result))


@contextmanager
def _virtual_screen(folder: Path) -> Iterator[mmap.mmap]:
    size = f"{_WIDTH}x{_HEIGHT}x24"
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size, "-fbdir", str(folder)]
    with subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as xvfb:
        assert xvfb.stdout
        os.environ["DISPLAY"] = f":{xvfb.stdout.readline().strip()}"
        try:
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        finally:
            xvfb.terminate()


def _time(program: Path, color: str, data: Path, screen: mmap.mmap) -> float:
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
    with subprocess.Popen([program], env=os.environ | {"XDG_DATA_HOME": str(data)}) as running:
        try:
            wait_until_it_shows(True)
            return time.perf_counter() - start
        finally:
            running.terminate()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
