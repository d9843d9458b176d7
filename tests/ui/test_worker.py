"""The worker, with no window."""

import gc
from threading import Event, current_thread, main_thread
from time import sleep

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cal24_gui.ui.services.worker import Worker


@pytest.fixture
def worker(qtbot):
    worker = Worker()
    worker.settle = lambda: qtbot.waitUntil(lambda: worker.idle)
    yield worker
    worker.shut_down()


def until_stopped(task):
    while True:
        task()


def test_a_job_runs_elsewhere_and_reports_on_the_main_thread(worker):
    heard = []
    worker.start("a", lambda _: current_thread(), lambda ran: heard.extend([ran, current_thread()]))
    worker.settle()
    assert [thread is main_thread() for thread in heard] == [False, True]


def test_an_error_reaches_the_main_thread(worker):
    errors = []
    worker.start("a", lambda _: 1 // 0, pytest.fail, errors.append)
    worker.settle()
    assert [type(error) for error in errors] == [ZeroDivisionError]


def test_a_job_that_ends_after_it_was_replaced_is_never_heard_from(worker):
    heard, begun, may_end = [], Event(), Event()
    worker.start("a", lambda _: (begun.set(), may_end.wait(10)), heard.append)
    begun.wait(10)
    worker.start("a", lambda _: "second", heard.append)
    may_end.set()
    worker.settle()
    assert heard == ["second"]


def test_a_stream_arrives_whole_and_in_order(worker):
    batches = []
    worker.start("a", lambda task: task.stream(lambda _: range(5000)), len, None, batches.append)
    worker.settle()
    assert (batches[0], [n for batch in batches for n in batch]) == ([0], list(range(5000)))


def test_shutting_down_stops_searches_and_finishes_the_queue_in_order(worker):
    written = []
    worker.start("a", until_stopped, pytest.fail)
    for number in range(50):
        worker.queue(lambda number=number: written.append(number))
    worker.shut_down()
    assert (written, gc.isenabled()) == (list(range(50)), True)


def test_an_error_that_is_no_exception_ends_its_job_too(worker):
    """A panic in a Rust library is such an error."""

    def panic(_):
        raise BaseException("panic")

    errors = []
    worker.start("a", panic, pytest.fail, errors.append)
    worker.settle()
    assert list(map(str, errors)) == ["panic"]


def test_a_job_goes_on_even_if_the_window_never_comes_back_to_its_loop(worker, qtbot):
    ran, heard = Event(), []

    def start_and_block():
        worker.start("a", lambda _: ran.set(), lambda _: None)
        heard.append(ran.wait(10))

    QTimer.singleShot(0, start_and_block)
    qtbot.waitUntil(lambda: bool(heard))
    assert heard == [True]


@pytest.fixture
def patient(monkeypatch):
    """Jobs wait for the window however slow the machine is."""
    monkeypatch.setattr("cal24_gui.ui.services.worker._MOST_SECONDS_HELD", 60)


def test_a_job_waits_for_what_the_window_is_about_to_draw(worker, qtbot, patient):
    order = []

    def start_and_draw():
        worker.start("a", lambda _: order.append("job"), lambda _: None)
        sleep(0.05)
        order.append("drawn")

    QTimer.singleShot(0, start_and_draw)
    qtbot.waitUntil(lambda: len(order) == 2)
    assert order == ["drawn", "job"]


def test_a_job_goes_on_only_once_its_last_batch_is_drawn(worker, qtbot, patient):
    order = []

    def job(task):
        task.stream(lambda _: [1])
        order.append("sorted")

    def draw(batch):
        sleep(0.05)
        order.append("drawn")

    worker.start("a", job, lambda _: None, progress=draw)
    qtbot.waitUntil(lambda: len(order) == 2)
    assert order == ["drawn", "sorted"]


def test_a_stopped_job_unwinds_only_once_the_window_has_drawn(worker, qtbot, patient):
    order, started = [], Event()

    def job(task):
        started.set()
        try:
            while True:
                task()
                sleep(0.001)
        finally:
            order.append("freed")

    def stop_and_draw():
        worker.stop("a")
        sleep(0.05)
        order.append("drawn")

    worker.start("a", job, lambda _: None)
    qtbot.waitUntil(started.is_set)
    QTimer.singleShot(0, stop_and_draw)
    qtbot.waitUntil(lambda: len(order) == 2)
    assert order == ["drawn", "freed"]


def test_a_job_waits_while_a_watched_window_paints(worker, qtbot, patient):
    steps, steps_while_painting = [], []

    class SlowToPaint(QWidget):
        def paintEvent(self, event):
            before = len(steps)
            sleep(0.05)
            steps_while_painting.append(len(steps) - before)

    def job(task):
        while True:
            task()
            steps.append(1)
            sleep(0.001)

    window = SlowToPaint()
    qtbot.addWidget(window)
    window.installEventFilter(worker)
    with qtbot.waitExposed(window):
        window.show()
    worker.start("a", job, lambda _: None)
    qtbot.waitUntil(lambda: len(steps) > 3)
    steps_while_painting.clear()
    QTimer.singleShot(0, window.update)
    qtbot.waitUntil(lambda: bool(steps_while_painting))
    assert steps_while_painting[0] <= 1  # One step may have been under way.
