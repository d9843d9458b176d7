"""The way to stop long work from outside."""

from collections.abc import Callable

# Called every few milliseconds. To stop the work, it raises. It decides nothing else.
Pulse = Callable[[], None]


def keep_going() -> None:
    """The pulse of work that nobody stops."""
