"""The one gateway to threads. Every search runs through here."""

import gc
import sys
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import (
    QCoreApplication,
    QDir,
    QEvent,
    QObject,
    QThread,
    QThreadPool,
    QTimer,
    Signal,
)

from cal24_gui.core.tasks import CancelCheck, Task

T = TypeVar("T")

_BATCH_SECONDS = 0.2
_BATCH_SIZE = 5000
_MOST_SECONDS_HELD = 0.1  # A job waits at most so long for the window to draw.
_PATIENCE_SECONDS = 1
_DRAWING_MILLISECONDS = 8  # A table lays itself out on timers of its own, and paints only then.
_MANY_OBJECTS = 10_000


class _Stopped(BaseException):
    """Unwinds a job. No `except Exception` on the way may catch it."""


@dataclass(eq=False)
class _Task:
    """A running job's line back to the window."""

    _send: Callable[[object], None]
    _progress: Callable[[Any], None] | None
    _may_run: Event
    stopped: bool = False

    def __call__(self) -> None:
        if not (self._may_run.is_set() or self._may_run.wait(_MOST_SECONDS_HELD)):
            self._may_run.set()
        if self.stopped:
            raise _Stopped

    def report(self, progress: object) -> None:
        self()
        self._may_run.clear()  # The window will draw this, and the next check waits for that.
        self._send((self, self._progress, progress, False))

    def stream(self, find: Callable[[CancelCheck], Iterable[T]]) -> list[T]:
        """Reports the first finding at once, and the rest in batches."""
        found: list[T] = []
        sent, due = 0, 0.0

        def check_cancelled() -> None:
            nonlocal sent, due
            self()
            waiting = len(found) - sent
            if waiting >= _BATCH_SIZE or (waiting and monotonic() >= due):
                self.report(found[sent:])
                sent, due = len(found), monotonic() + _BATCH_SECONDS

        for each in find(check_cancelled):
            found.append(each)
            check_cancelled()
        if len(found) > sent:
            self.report(found[sent:])
        self()
        return found


class Worker(QObject):
    """Runs one job a channel. A new job stops the last, and a stopped job is never heard from."""

    _arrived = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pool = QThreadPool(self)
        # More threads add no speed, but a long search must not block a deal.
        self._pool.setMaxThreadCount(8)
        self._queue = QThreadPool(self)
        self._queue.setMaxThreadCount(1)
        self._latest: dict[Hashable, _Task] = {}
        self._daemons: dict[_Task, Thread] = {}
        self._running = 0
        self._open = True
        self._may_run = Event()
        self._may_run.set()
        self._drawn = QTimer(self, singleShot=True)
        self._drawn.timeout.connect(self._let_jobs_run)
        self._arrived.connect(self._deliver)
        # PySide's first check of a path runs Python inside a C++ static initialiser. Two jobs that
        # came to it together would deadlock, so it is made here, before there is any job.
        QDir(Path())
        # Every call from Qt into Python waits for a searching thread to give up the interpreter
        # lock, by default for 5 ms. One repaint makes dozens of such calls.
        # Windows waits in whole milliseconds, so with less than one its threads would spin.
        sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0001)

    @property
    def idle(self) -> bool:
        """Nothing waits for a job that runs apart, so those do not count."""
        return self._running == len(self._daemons)

    def start(
        self,
        channel: Hashable,
        job: Callable[[Task], T],
        done: Callable[[T], object],
        failed: Callable[[BaseException], object] | None = None,
        progress: Callable[[Any], None] | None = None,
    ) -> None:
        """Calls `done`, `failed` and `progress` on the main thread."""
        self.stop(channel)
        task = self._latest[channel] = _Task(self._arrived.emit, progress, self._may_run)
        self._pool.start(self._prepare(task, job, done, failed))

    def queue(self, job: Callable[[], T], done: Callable[[T], object] | None = None) -> None:
        """For the app's own files: these jobs run in order, and closing waits for them."""
        task = _Task(self._arrived.emit, None, self._may_run)
        self._queue.start(self._prepare(task, lambda _: job(), done, None))

    def start_daemon(self, job: Callable[[], T], done: Callable[[T], object]) -> None:
        """For a device: the job has its own thread, and closing does not wait long if it hangs."""
        task = _Task(self._arrived.emit, None, self._may_run)
        run = self._prepare(task, lambda _: job(), done, None)
        self._daemons[task] = Thread(target=run, daemon=True)
        self._daemons[task].start()

    def stop(self, channel: Hashable) -> None:
        if task := self._latest.pop(channel, None):
            self._let_window_draw()  # A search frees all its memory as it stops.
            task.stopped = True

    def discard(self, items: list[Any]) -> None:
        """Frees a long list bit by bit, off the main thread. At once, it would stall the window."""

        def drain(task: Task) -> None:
            while items:
                task()
                del items[-500:]

        if len(items) > _BATCH_SIZE:
            gc.unfreeze()
            self.start(object(), drain, lambda _: None)

    def shut_down(self) -> None:
        self._open = False
        self._may_run.set()
        for channel in list(self._latest):
            self.stop(channel)
        self._pool.waitForDone()
        self._queue.waitForDone()
        for thread in self._daemons.values():
            thread.join(_PATIENCE_SECONDS)
        gc.enable()

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        """Jobs also wait while a window that is watched paints for some reason of its own."""
        if event.type() == QEvent.Type.UpdateRequest and not self._drawn.isActive():
            self._let_window_draw(0)
        return False

    def _prepare(
        self,
        task: _Task,
        job: Callable[[Task], T],
        done: Callable[[T], object] | None,
        failed: Callable[[BaseException], object] | None,
    ) -> Callable[[], None]:
        """Counts the job as running, and gives what its thread must call."""

        def run() -> None:
            outcome: tuple[Callable[[Any], object] | None, object]
            try:
                task()
                outcome = done, job(task)
            except _Stopped:
                outcome = None, None
            except BaseException as error:  # A panic in a Rust library is no Exception.
                outcome = failed or _reraise, error
            self._arrived.emit((task, *outcome, True))

        # A collection over a search's million objects would stall the window, and one that ran on
        # the worker could destroy widgets there.
        gc.disable()
        self._running += 1
        self._let_window_draw()
        return run

    def _let_window_draw(self, milliseconds: int = _DRAWING_MILLISECONDS) -> None:
        """Holds every job at its next check, until the window's loop has come round again.

        When a job starts, reports or is stopped, the window is about to draw. That takes several
        times as long while the interpreter lock has to be shared with a job.
        """
        if self._open and QThread.currentThread().loopLevel():  # With no loop, nothing is drawn.
            self._may_run.clear()
            self._drawn.start(milliseconds)
        else:
            self._may_run.set()

    def _let_jobs_run(self) -> None:
        QCoreApplication.sendPostedEvents()  # Any painting that is still due comes first.
        if not self._drawn.isActive():
            self._may_run.set()

    def _deliver(self, message: tuple[_Task, Callable[[Any], object] | None, object, bool]) -> None:
        task, receiver, payload, last = message
        if last:
            self._latest = {key: other for key, other in self._latest.items() if other is not task}
            self._running -= 1
            self._daemons.pop(task, None)
            if not self._running:
                _resume_collection()
        self._let_window_draw()
        if receiver and self._open and not task.stopped:
            receiver(payload)
            self._let_window_draw()  # The receiver may have outlasted the first hold.


def _resume_collection() -> None:
    """Turns the collector on again, without the stall that its first run would be.

    A collection would visit each of a search's 177,038 solutions, so they stay frozen, out of its
    sight, until they are discarded. Little is lost by it: a search makes no cycles.
    """
    if gc.get_count()[0] > _MANY_OBJECTS:
        gc.freeze()
    gc.enable()


def _reraise(error: BaseException) -> None:
    raise error
