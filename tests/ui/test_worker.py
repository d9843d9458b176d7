"""The worker, with no window."""

import gc
from threading import Event, current_thread, main_thread

import pytest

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
