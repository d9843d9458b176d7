"""Measures what the interpreter's switch interval costs:  python tests/tools/switching.py

Two threads search while the main one repaints the window.
"""

import gc
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from PySide6.QtWidgets import QApplication

from cal24_gui import Rules, solve
from cal24_gui.ui.app import application
from cal24_gui.ui.window import Window

HAND = (2, 3, 5, 7, 9, 11, 13)
INTERVALS = (0.0001, 0.001, 0.005)
ROUNDS = 7


def measure(window, interval):
    """Gives the milliseconds of the searches, of the processor, and of a typical repaint."""
    sys.setswitchinterval(interval)
    repaints = []
    started, used = time.perf_counter(), time.process_time()
    with ThreadPoolExecutor(2) as pool:
        searches = [pool.submit(solve, HAND, Rules(target=target)) for target in (24, 25)]
        while not repaints or not all(search.done() for search in searches):
            before = time.perf_counter()
            window.update()
            QApplication.processEvents()  # Unlike repaint(), this lets go of the interpreter lock.
            repaints.append(time.perf_counter() - before)
            time.sleep(0.05)
    for search in searches:
        search.result()
    seconds = time.perf_counter() - started, time.process_time() - used, median(repaints)
    return [1000 * each for each in seconds]


def main():
    app = application()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        window = Window(Path(folder), "en")
        window.show()
        for _ in range(100):
            app.processEvents()
            time.sleep(0.02)
        gc.disable()  # The worker does so too.
        rounds = [[measure(window, each) for each in INTERVALS] for _ in range(ROUNDS)]
        print("interval  searches  processor  repaint (ms)")
        for interval, *runs in zip(INTERVALS, *rounds, strict=True):
            print(f"{interval:8}", *(f"{median(each):9.0f}" for each in zip(*runs, strict=True)))
        window.close()


if __name__ == "__main__":
    main()
