"""Finds the hand that best fits a rating and a technique.

An easy hand of a rare technique is one in a hundred, which is too slow to find at each deal. So a
game's hands are rated once, in a second or so, while the first is being played. That is its stock.
Without one, the dealer chooses among a few shuffles.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import (
    Puzzle,
    in_any_order,
    rate_and_solve,
    reshuffled,
    sample,
    solvable_deals,
)
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import LADDER, Technique
from cal24_gui.play.rating import hand_rating

_MOST_STOCKED = 1820
_CLOSE = 40  # Hands that are this near to the rating fit it equally well.


class RatedHand(NamedTuple):
    challenge: Challenge
    technique: Technique | None
    rating: float


class Stock(NamedTuple):
    variant: Variant
    hands: Sequence[RatedHand] = ()


class Fit(NamedTuple):
    """The kind of hand that is wanted."""

    rating: float
    techniques: Collection[Technique] = LADDER
    above: float = 0  # The hand must have a higher rating than this.
    avoided: Collection[object] = ()  # These are the keys of hands.

    def faults(self, hand: RatedHand) -> tuple[bool, bool, bool, float]:
        """The worst fault comes first."""
        return (
            hand.technique not in self.techniques,
            hand.rating <= self.above,
            hand.challenge.key in self.avoided,
            max(0, abs(hand.rating - self.rating) - _CLOSE),
        )


_stocks: dict[Variant, Stock] = {}


def is_quick_to_rate(variant: Variant) -> bool:
    deck = variant.deck
    return deck.size <= 4 and not (deck.targets or variant.rules.extra_operators)


def stock_of(variant: Variant, check_cancelled: CancelCheck) -> Stock:
    """A game whose hands are slow to rate has an empty one."""
    if variant not in _stocks and is_quick_to_rate(variant):
        hands = islice(in_any_order(variant, Random(0), check_cancelled), _MOST_STOCKED)
        _stocks[variant] = Stock(variant, list(_rated(hands, check_cancelled)))
    return _stocks.get(variant, Stock(variant))


def deal_near(fit: Fit, stock: Stock, random: Random, check_cancelled: CancelCheck) -> Puzzle:
    hands = sample(stock.hands, len(stock.hands), random)
    if not hands:
        attempts = 20 if is_quick_to_rate(stock.variant) else 5
        deals = islice(solvable_deals(stock.variant, random, check_cancelled), attempts)
        for hand in _rated(deals, check_cancelled):
            hands.append(hand)
            if not any(fit.faults(hand)):
                break
    if not hands:
        raise Refusal(Cause.NOTHING_TO_DEAL)
    best = min(hands, key=fit.faults)
    return rate_and_solve(reshuffled(best.challenge, stock.variant, random), check_cancelled)


def _rated(hands: Iterator[Challenge], check_cancelled: CancelCheck) -> Iterator[RatedHand]:
    for hand in hands:
        puzzle = rate_and_solve(hand, check_cancelled)
        if puzzle.level:
            yield RatedHand(hand, puzzle.technique, hand_rating(hand, puzzle.level))
