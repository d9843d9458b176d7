"""What both ways of playing a hand have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Self

from cal24_gui.core.answers.checker import Verdict, check
from cal24_gui.core.arithmetic import Number
from cal24_gui.core.challenge import Challenge
from cal24_gui.core.rules import Hand

Key = int | str  # the place of a card on the table, or a symbol
BACKSPACE = "⌫"


@dataclass(frozen=True, slots=True)
class Round(ABC):
    """Every move returns a new round, so undo is a list of them."""

    challenge: Challenge

    @property
    def values(self) -> Hand:
        return self.challenge.values

    @property
    def verdict(self) -> Verdict:
        return check(self.challenge.ranks, self.answer, self.challenge.rules)

    @property
    def untouched(self) -> bool:
        return not self.settled().answer

    def settled(self) -> Self:
        """The round without a selection, which is no move for undo to take back."""
        return self

    @property
    @abstractmethod
    def answer(self) -> str:
        """What the checker is given."""

    @property
    @abstractmethod
    def used(self) -> frozenset[int]:
        """The places of the cards that have been played."""

    @property
    @abstractmethod
    def so_far(self) -> Number | None: ...

    @abstractmethod
    def accepts(self, key: Key) -> bool: ...

    @abstractmethod
    def press(self, key: Key) -> Self:
        """The round after a click. A key that cannot come next changes nothing."""
