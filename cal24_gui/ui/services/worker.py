"""The one gateway to threads. Every search runs through here."""

import gc
import sys
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import (
    QCoreApplication,
    QDir,
    QObject,
    QThreadPool,
    Signal,
)

from cal24_gui.core.tasks import CancelCheck, Task

T = TypeVar("T")

_BATCH_SECONDS = 0.2
_BATCH_SIZE = 5000
_OBJECTS_TO_FREEZE = 200_000
_BLOCKS_TO_THAW = 1_000_000  # Without a large result, the app has about half as many.
_DAEMON_SECONDS = 1  # Closing waits this long for a daemon thread.


class _Stopped(BaseException):
    """Unwinds a job. No `except Exception` on the way may catch it."""


@dataclass(eq=False)
class _Task:
    """A running job's line back to the window."""

    _send: Callable[[object], None]
    _progress: Callable[[Any], None] | None
    stopped: bool = False

    def __call__(self) -> None:
        if self.stopped:
            raise _Stopped

    def report(self, progress: object) -> None:
        self()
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
        """Nothing waits for a daemon thread, so those do not count."""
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
        task = self._latest[channel] = _Task(self._arrived.emit, progress)
        self._pool.start(self._prepare(task, job, done, failed))

    def queue(self, job: Callable[[], T], done: Callable[[T], object] | None = None) -> None:
        """For the app's own files: these jobs run in order, and closing waits for them."""
        task = _Task(self._arrived.emit, None)
        self._queue.start(self._prepare(task, lambda _: job(), done, None))

    def start_daemon(self, job: Callable[[], T], done: Callable[[T], object]) -> None:
        """For a device: the job has its own thread, and closing does not wait long if it hangs."""
        task = _Task(self._arrived.emit, None)
        run = self._prepare(task, lambda _: job(), done, None)
        self._daemons[task] = Thread(target=run, daemon=True)
        self._daemons[task].start()

    def stop(self, channel: Hashable) -> None:
        if task := self._latest.pop(channel, None):
            task.stopped = True

    def finish_queue(self) -> None:
        """Waits for the queued jobs, and hears how they went."""
        self._queue.waitForDone()
        QCoreApplication.sendPostedEvents(self)

    def shut_down(self) -> None:
        self._open = False
        for channel in list(self._latest):
            self.stop(channel)
        self._pool.waitForDone()
        self._queue.waitForDone()
        for thread in self._daemons.values():
            thread.join(_DAEMON_SECONDS)
        gc.enable()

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
        return run

    def _deliver(self, message: tuple[_Task, Callable[[Any], object] | None, object, bool]) -> None:
        task, receiver, payload, last = message
        if last:
            self._latest = {key: other for key, other in self._latest.items() if other is not task}
            self._running -= 1
            self._daemons.pop(task, None)
            if not self._running:
                _resume_collection()
        if receiver and self._open and not task.stopped:
            receiver(payload)


def _resume_collection() -> None:
    """Turns the collector on again, without the stall of a visit to each of 177,038 solutions.

    A result that large is frozen, so the collector passes over it. That freezes the window's own
    garbage too, so all is thawed once the result has been dropped.
    """
    if gc.get_count()[0] > _OBJECTS_TO_FREEZE:
        gc.freeze()
    elif sys.getallocatedblocks() < _BLOCKS_TO_THAW:
        gc.unfreeze()
    gc.enable()


def _reraise(error: BaseException) -> None:
    raise error
