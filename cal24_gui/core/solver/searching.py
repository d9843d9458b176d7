"""What the searches share: the ways to split a hand, and the count of their work."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations
from math import inf
from typing import Any, TypeVar

from cal24_gui.core.arithmetic import Number
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Rules
from cal24_gui.core.tasks import CancelCheck

T = TypeVar("T")
K = TypeVar("K")

# This set keeps its order, so that searches run alike on every platform and Python version.
Values = dict[Number, None]

MAX_KEPT = 3_000_000  # A search may hold this many values and expressions: under 1 GB.


class OutOfWork(Exception):
    """A search has used up its budget."""


class Budget:
    """How many more strides a search may take.

    A *stride* is one split of a hand tried, or one finding stored. It is counted rather than timed,
    so a search that is cut short ends at the same place on every machine. A seed's hands depend on
    the count. So to be stopped sooner, a search calls `check_cancelled` more often, not `stride`.
    """

    def __init__(self, strides: float = inf) -> None:
        self.strides = strides

    def cut_to(self, strides: int) -> None:
        self.strides = min(self.strides, strides)


class Memo(dict[K, T]):
    """A dict that works out what it lacks. A hit costs no Python call."""

    def __init__(self, make: Callable[[K], T]) -> None:
        self._make = make

    def __missing__(self, key: K) -> T:
        self[key] = value = self._make(key)
        return value


class Search:
    """A search that counts its work and what it keeps, and frees that when its `with` ends."""

    def __init__(
        self, check_cancelled: CancelCheck, budget: Budget | None, *memos: dict[Any, Any]
    ) -> None:
        self.check_cancelled = check_cancelled
        self._budget = budget or Budget()
        self._memos = memos
        self._kept = 0

    def stride(self) -> None:
        self.check_cancelled()
        self._budget.strides -= 1
        if self._budget.strides < 0:
            raise OutOfWork

    def keep(self, count: int) -> None:
        self.stride()
        self._kept += count
        if self._kept > MAX_KEPT:
            raise Refusal(Cause.SEARCH_TOO_LARGE)

    def __enter__(self: T) -> T:
        return self

    def __exit__(self, *exception: object) -> None:
        # Freeing a memo whole would hold the interpreter lock and stall the window.
        for memo in self._memos:
            while memo:
                memo.popitem()
        vars(self).clear()  # A Memo points back at its search, and a cycle waits for the collector.


@lru_cache(maxsize=1024)
def selections(hand: tuple[T, ...]) -> tuple[tuple[tuple[T, ...], tuple[T, ...]], ...]:
    """Pairs each different choice of cards from a sorted hand with the rest, fewest first."""
    choices: list[tuple[T, ...]] = []
    for size in range(len(hand) + 1):
        choices += combinations(hand, size)
    # Complements of combinations come in reverse order.
    rests = dict(zip(choices, reversed(choices), strict=True))
    del rests[()]
    return tuple(rests.items())


@lru_cache(maxsize=1024)
def splits(hand: tuple[T, ...]) -> list[tuple[tuple[T, ...], tuple[T, ...]]]:
    """Parts a sorted hand into a small and a large side. Equal sides come both ways round."""
    return [(some, rest) for some, rest in selections(hand) if len(some) <= len(rest)]


def usable_cards(hand: tuple[T, ...], rules: Rules) -> list[tuple[T, ...]]:
    """Lists each choice from a sorted hand that the rules let an answer use."""
    return [hand] if rules.use_all_cards else [some for some, _ in selections(hand)]
