"""The one gateway to threads. Every search runs through here."""

import gc
import sys
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QThreadPool, Signal

T = TypeVar("T")

_BATCH_SECONDS = 0.1


class _Stopped(BaseException):
    """Unwinds a job. No `except Exception` on the way may catch it."""


@dataclass(eq=False)
class Task:
    """A running job's line back to the window."""

    _send: Callable[[object], None]
    _progress: Callable[[Any], None] | None
    stopped: bool = False

    def pulse(self) -> None:
        if self.stopped:
            raise _Stopped

    def report(self, progress: object) -> None:
        self.pulse()
        self._send((self, self._progress, progress, False))

    def stream(self, find: Callable[[Callable[[], None]], Iterable[T]]) -> list[T]:
        """Gives `find` a pulse, and reports what it finds: one at once, the rest in batches."""
        found: list[T] = []
        sent, due = 0, 0.0

        def pulse() -> None:
            nonlocal sent, due
            self.pulse()
            if len(found) > sent and monotonic() >= due:
                self.report(found[sent:])
                sent, due = len(found), monotonic() + _BATCH_SECONDS

        for each in find(pulse):
            found.append(each)
            pulse()
        due = 0
        pulse()
        return found


class Worker(QObject):
    """Runs one job a channel. A new job stops the last, and a stopped job is never heard from."""

    _arrived = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pool = QThreadPool(self)
        self._pool.setMaxThreadCount(8)  # for turns, not speed: a long search must not block a deal
        self._latest: dict[Hashable, Task] = {}
        self._running = 0
        self._arrived.connect(self._deliver)
        sys.setswitchinterval(0.0001)  # how long the window may wait for the interpreter lock

    @property
    def idle(self) -> bool:
        return not self._running

    def start(
        self,
        channel: Hashable,
        job: Callable[[Task], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object] | None = None,
        progress: Callable[[Any], None] | None = None,
    ) -> None:
        """Calls `done`, `failed` and `progress` on the main thread."""
        self.stop(channel)
        task = self._latest[channel] = Task(self._arrived.emit, progress)

        def run() -> None:
            outcome: tuple[Callable[[Any], object] | None, object]
            try:
                task.pulse()
                outcome = done, job(task)
            except _Stopped:
                outcome = None, None
            except Exception as error:
                outcome = failed or _reraise, error
            self._arrived.emit((task, *outcome, True))

        # A collection over a search's million objects would stall the window, and one that ran on
        # the worker could destroy widgets there.
        gc.disable()
        self._running += 1
        self._pool.start(run)

    def stop(self, channel: Hashable) -> None:
        if task := self._latest.pop(channel, None):
            task.stopped = True

    def discard(self, items: list[Any]) -> None:
        """Frees a long list bit by bit, off the main thread. At once, it would stall the window."""

        def drain(_: Task) -> None:
            while items:
                del items[-500:]

        if len(items) > 5000:
            self.start(object(), drain, lambda _: None)

    def stop_all(self) -> None:
        for channel in list(self._latest):
            self.stop(channel)

    def shut_down(self) -> None:
        self.stop_all()
        self._pool.waitForDone()
        gc.enable()

    def _deliver(self, message: tuple[Task, Callable[[Any], object] | None, object, bool]) -> None:
        task, receiver, payload, last = message
        if last:
            self._latest = {key: other for key, other in self._latest.items() if other is not task}
            self._running -= 1
            if self.idle:
                _resume_collection()
        if receiver and not task.stopped:
            receiver(payload)


def _resume_collection() -> None:
    if gc.get_count()[0] > 50_000:
        # This moves what the search kept to the oldest generation without visiting it.
        gc.freeze()
        gc.unfreeze()
    gc.enable()


def _reraise(error: Exception) -> None:
    raise error
