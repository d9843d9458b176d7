"""Dealing hands. The same seed gives the same hands on every platform and Python version."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import TypeVar

from cal24_gui.core.cards import Card
from cal24_gui.core.presets import Game
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.searching import Pulse
from cal24_gui.core.solver import find_one

T = TypeVar("T")

_ATTEMPTS = 3000
_PULSES = 60_000  # a few seconds of searching, counted rather than timed so that it is repeatable


@dataclass(frozen=True, slots=True)
class Deal:
    """Cards on the table, and the rules to play them by."""

    cards: tuple[Card, ...]
    rules: Rules

    @property
    def ranks(self) -> Hand:
        return tuple(card.rank for card in self.cards)


def below(count: int, random: Random) -> int:
    """Python promises that `random()` gives the same sequence for ever, and no other method."""
    return int(random.random() * count)


def sample(items: Sequence[T], count: int, random: Random) -> list[T]:
    pool = list(items)
    return [pool.pop(below(len(pool), random)) for _ in range(count)]


def draws(game: Game, random: Random) -> Iterator[Deal]:
    """Deals from a freshly shuffled deck, without end, solvable or not."""
    deck, rules = game.deck, game.rules
    while True:
        if deck.targets:
            low, high = deck.targets
            rules = replace(rules, target=low + below(high - low + 1, random))
        yield Deal(tuple(sample(deck.cards, deck.size, random)), rules)


def solvable_deals(game: Game, random: Random, pulse: Pulse) -> Iterator[Deal]:
    """They run out, rather than hang, under rules that allow next to none."""
    budget = _PULSES

    def counted() -> None:
        nonlocal budget
        pulse()
        budget -= 1
        if budget < 0:
            raise Refusal(Cause.NOTHING_TO_DEAL)

    with suppress(Refusal):
        for drawn in islice(draws(game, random), _ATTEMPTS):
            if find_one(drawn.ranks, drawn.rules, counted):
                budget = min(budget, _PULSES // 10)  # with one in hand, more are not worth a wait
                yield drawn
