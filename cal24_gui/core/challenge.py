"""A hand with its target: the one type for that, on the table, in a list and on paper."""

from dataclasses import dataclass

from cal24_gui.core.cards import Card
from cal24_gui.core.rules import Hand, Rules, card_values


@dataclass(frozen=True, slots=True)
class Challenge:
    """Cards, suits and all, and the rules to play them by, which name the target."""

    cards: tuple[Card, ...]
    rules: Rules

    @property
    def target(self) -> int:
        return self.rules.target

    @property
    def ranks(self) -> Hand:
        return tuple(card.rank for card in self.cards)

    @property
    def values(self) -> Hand:
        """What each card counts as."""
        return card_values(self.ranks, self.rules)

    @property
    def key(self) -> tuple[Hand, Rules]:
        """Equal for challenges that differ only in their suits and their order."""
        return tuple(sorted(self.ranks)), self.rules
