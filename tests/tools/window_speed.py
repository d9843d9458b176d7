"""Measures the window's stalls. `benchmark.py window` prepares the folders, and runs this.

It is a program of its own so that nothing is imported or cached sooner than it is in the app.
"""

import os
import sys
import time
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, Qt, QTimer

from cal24_gui.core.presets import Variant
from cal24_gui.paper.documents import solutions_document
from cal24_gui.solving.survey import HandColumn
from cal24_gui.ui.app import application
from cal24_gui.ui.window import Window

SEVEN = "2 3 5 7 9 11 13"
EIGHT = "2 3 4 5 7 9 11 13"
AFTERMATH_SECONDS = 0.15
FRAME_SECONDS = 1 / 60


def watch(name, act, until=None):
    """A timer asks to run every millisecond: the longest gap between its runs is the stall.

    The watch goes on a little after the work ends, to see its last painting and freeing. The
    processor time is the most that the window's own thread used in one gap.
    """
    until = until or (lambda: window.worker.idle)
    loop, timer = QEventLoop(), QTimer(timerType=Qt.TimerType.PreciseTimer)
    ticks, used, ended = [time.perf_counter()], [time.thread_time()], None

    def tick():
        nonlocal ended
        ticks.append(time.perf_counter())
        used.append(time.thread_time())
        if ended is None:
            if len(ticks) > 3 and until():  # The first few leave time to paint.
                ended = ticks[-1]
        elif ticks[-1] > ended + AFTERMATH_SECONDS:
            loop.quit()

    timer.timeout.connect(tick)
    timer.start(1)
    QTimer.singleShot(0, act)
    loop.exec()
    timer.stop()
    print(
        f"{name:38}{1000 * (ended - ticks[0]):7.0f} ms, longest stall{longest_gap(ticks):4.0f} ms,"
        f"{longest_gap(used):4.0f} ms of processor time"
    )


def longest_gap(seconds):
    return 1000 * max(after - before for before, after in pairwise(seconds))


def wait(name, until=None):
    watch(name, lambda: None, until)


def open_page(name, note=""):
    """A page has opened once it is painted, whatever it goes on to search for."""
    watch(f"open {name}{note}", partial(window.open, name), lambda: True)
    wait("  until it is at rest")
    return window.page


def start():
    """The watch begins once the first hand is on the table."""
    window.show()
    while not window.worker.idle:
        app.processEvents()
    wait("idle after the start")


def solve():
    def enter(text):
        return partial(page.entry.field.setText, text)

    def scroll():
        bar = page.list.verticalScrollBar()
        bar.setValue(bar.value() + bar.maximum() // 200)
        return bar.value() == bar.maximum()

    def export():
        write = partial(solutions_document, [page.listed()], True, False)
        window.saver.save(folder / "all.csv", write)

    window.solve(Variant().challenge((3, 8, 8, 9)))
    page = window.page.one_hand
    watch("4 cards", enter("2 4 8 10"))
    for size, hand in ((7, SEVEN), (8, EIGHT)):
        watch(f"{size} cards: first solutions", enter(hand), lambda: page.state.search.solutions)
        wait(f"{size} cards: the rest")
    wait("scroll through them in 200 jumps", scroll)
    watch("export them as CSV", export)
    watch("clear them", enter(""))
    watch("8 cards: half of them", enter(EIGHT), lambda: len(page.state.search.solutions) > 90_000)
    watch("Stop, until it shows", page._stop.click, lambda: not page.state.search.searching)
    wait("Stop, until all is freed")


def clicks():
    """A click is drawn when the window has handled all that it set off, the painting too."""
    window.play(Variant().challenge((7, 1, 4, 1)))
    wait("deal a hand")
    board, seconds = window.page.table.board, []
    cards, keys = board.felt.spread.cards, board.pad.keys
    for _ in range(20):
        for button in (cards[0], keys["−"], cards[1], keys["+"], cards[2], keys["+"], cards[3]):
            start = time.perf_counter()
            button.click()
            app.processEvents()
            seconds.append(time.perf_counter() - start)
        board.pad.start_again.click()
    middle, slowest = median(seconds) / FRAME_SECONDS, max(seconds) / FRAME_SECONDS
    print(f"{'a click is drawn in':38}{middle:7.2f} frames, the slowest in {slowest:.2f}")


def pages():
    for name in ("learn", "solve", "worksheets", "progress", "settings", "play"):
        open_page(name)


def modes():
    page = window.open("play")
    for tab in map(page._tabs.get, ("sprint", "duel", "practice")):
        watch(f"open {tab.text()}", tab.click)
    solve = window.open("solve")
    watch("Many hands: all 1,820", solve._tabs["many"].click)
    page = solve.many_hands
    watch("open the projector", page._present.click)
    projector, send = app.activeModalWidget(), window.games.send
    watch("projector: a solution", partial(send, projector.mode.reveal))
    watch("projector: See how", partial(send, projector.mode.play_out))
    for step in (1, 2, 3):
        watch(f"projector: onward {step}", partial(send, projector.mode.onward))
    watch("projector: the next hand", partial(send, projector.mode.next_hand))
    watch("projector: Teams", partial(send, projector.mode.to_lobby))
    watch("leave the projector", projector.reject)


def long_list():
    page = window.open("solve").many_hands
    view = page.table.view
    watch("100,000 hands: load", partial(page.load, folder / "hands.txt"))
    for column in (HandColumn.HAND, HandColumn.LEVEL, HandColumn.EASIEST):
        sort = partial(view.sortByColumn, column, Qt.SortOrder.DescendingOrder)
        watch(f"sort by column {column}", sort)
    watch("filter", partial(page.table.cards.setText, "3"))
    watch("clear the filter", page.table.cards.clear)
    watch("Select all", view.selectAll)
    watch("close the list", page._close.click)


def year():
    """The library has a year's work: five classes of 50, each with 40 marked papers."""
    page = open_page("worksheets", ", with a year's work")
    watch("Mark, a class of 50", page._tabs["mark"].click)
    watch("mark one pupil", partial(page._send, page.state.marking.enter, "1 2"))
    watch("Class, 50 pupils by 40 papers", page._tabs["class"].click)
    library = page.state.library
    watch("delete the class", partial(page._send, library.delete, page.state.class_key))
    watch("undo that", partial(page._send, page.state.undo_or_redo, -1))


def school():
    """One class of 450 has 200 marked papers. It needs a Unix, to read the memory used."""
    import resource

    page = open_page("worksheets", ", with 90,000 marked papers")
    watch("Mark, a class of 450", page._tabs["mark"].click)
    watch("mark one pupil", partial(page._send, page.state.marking.enter, "1 2"))
    start = time.process_time()
    watch("Class, 450 pupils by 200 papers", page._tabs["class"].click)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"  {time.process_time() - start:.1f} processor seconds, and at most {megabytes} MB")


def give_up(kind, error, trace):
    """PySide would print an error and go on, to time a window that does not work."""
    sys.__excepthook__(kind, error, trace)
    os._exit(1)


if __name__ == "__main__":
    sys.excepthook = give_up
    folder, app = Path(sys.argv[1]), application()
    window = Window(folder)
    start()
    parts = {part.__name__: part for part in (clicks, solve, pages, modes, long_list, year, school)}
    for name in sys.argv[2:]:
        parts[name]()
    window.close()
