"""How long work is stopped from outside, and how it tells of its progress."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")

# Long work calls this every few milliseconds. It raises to stop the work, and decides nothing else.
CancelCheck = Callable[[], None]


def never_cancelled() -> None:
    """Stands in for the check in work that nobody stops."""


class Task(Protocol):
    """A running search's link to its loop. It can be passed wherever a `CancelCheck` is due."""

    def __call__(self) -> None: ...

    def report(self, progress: object) -> None: ...

    def stream(self, find: Callable[[CancelCheck], Iterable[T]]) -> list[T]:
        """Reports what `find` yields, in batches, and returns all of it."""
