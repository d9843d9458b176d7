"""Dealing hands. The same seed gives the same hands on every platform and Python version."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations_with_replacement, islice
from math import comb
from random import Random
from typing import TypeVar

from cal24_gui.core.challenge import Challenge
from cal24_gui.core.presets import Game
from cal24_gui.core.pulse import Pulse
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.solver.searching import Budget, OutOfWork
from cal24_gui.core.solver.solutions import find_one

T = TypeVar("T")

_MAX_LISTED = 2500
_ATTEMPTS = 3000
_STRIDES = 60_000  # a few seconds of searching


def below(count: int, random: Random) -> int:
    """Python promises that `random()` gives the same sequence for ever, and no other method."""
    return int(random.random() * count)


def sample(items: Sequence[T], count: int, random: Random) -> list[T]:
    pool = list(items)
    return [pool.pop(below(len(pool), random)) for _ in range(count)]


def draws(game: Game, random: Random) -> Iterator[Challenge]:
    """Deals from a freshly shuffled deck, without end, solvable or not."""
    deck, rules = game.deck, game.rules
    while deck.deals_its_target:
        target, *cards = sample(deck.cards, deck.size + 1, random)
        yield Challenge(tuple(cards), replace(rules, target=target.rank))
    while True:
        if deck.targets:
            low, high = deck.targets
            rules = replace(rules, target=low + below(high - low + 1, random))
        yield Challenge(tuple(sample(deck.cards, deck.size, random)), rules)


def every_hand(game: Game) -> list[Challenge] | None:
    """None where there are too many to list."""
    deck = game.deck
    if deck.targets or comb(len(deck.ranks) + deck.size - 1, deck.size) > _MAX_LISTED:
        return None
    stock = Counter(card.rank for card in deck.cards)
    return [
        game.challenge(hand)
        for hand in combinations_with_replacement(deck.ranks, deck.size)
        if all(hand.count(rank) <= stock[rank] for rank in hand)
    ]


def drawn_hands(game: Game, random: Random, attempts: int) -> Iterator[Challenge]:
    """Different hands, as the deck deals them, each with its cards sorted."""
    seen = set()
    for drawn in islice(draws(game, random), attempts):
        if drawn.key not in seen:
            seen.add(drawn.key)
            yield game.challenge(tuple(sorted(drawn.ranks)), drawn.target)


def solvable_deals(game: Game, random: Random, pulse: Pulse) -> Iterator[Challenge]:
    """They run out, rather than hang, under rules that allow next to none."""
    budget = Budget(_STRIDES)
    with suppress(OutOfWork, Refusal):
        for drawn in islice(draws(game, random), _ATTEMPTS):
            if find_one(drawn.ranks, drawn.rules, pulse, budget):
                budget.cut_to(_STRIDES // 10)  # with one in hand, more are not worth a wait
                yield drawn
