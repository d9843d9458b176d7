"""Facts about many hands: their levels, their numbers of solutions, and their easiest ones."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import combinations_with_replacement, islice
from math import comb
from random import Random
from typing import NamedTuple

from cal24_gui.core.difficulty import level_of_hand
from cal24_gui.core.presets import Game
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.searching import Pulse
from cal24_gui.core.solver import Solution, easiest_first, find_one, search
from cal24_gui.game.dealing import draws

Challenge = tuple[Hand, int]  # a hand and its target

_MAX_LISTED = 2500


class Facts(NamedTuple):
    hand: Hand
    target: int
    level: int  # 0 with no solution
    ways: int
    easiest: Solution | None
    needs_fractions: bool


class Show(StrEnum):
    ALL = auto()
    SOLVABLE = auto()
    UNSOLVABLE = auto()
    FRACTIONS = auto()
    UNIQUE = auto()


@dataclass(frozen=True, slots=True)
class Filter:
    show: Show = Show.ALL
    level: int | None = None
    cards: Hand = ()

    def admits(self, facts: Facts) -> bool:
        if self.level and facts.level != self.level:
            return False
        if any(facts.hand.count(card) < self.cards.count(card) for card in self.cards):
            return False
        match self.show:
            case Show.SOLVABLE:
                return facts.ways > 0
            case Show.UNSOLVABLE:
                return facts.ways == 0
            case Show.FRACTIONS:
                return facts.needs_fractions
            case Show.UNIQUE:
                return facts.ways == 1
        return True


def every_hand(game: Game) -> list[Challenge] | None:
    """None where there are too many to list."""
    deck = game.deck
    if deck.targets or comb(len(deck.ranks) + deck.size - 1, deck.size) > _MAX_LISTED:
        return None
    stock = Counter(card.rank for card in deck.cards)
    hands = combinations_with_replacement(deck.ranks, deck.size)
    return [(h, game.rules.target) for h in hands if all(h.count(r) <= stock[r] for r in h)]


def drawn_hands(game: Game, random: Random, attempts: int) -> Iterator[Challenge]:
    """Different hands, as the deck deals them."""
    seen = set()
    for deal in islice(draws(game, random), attempts):
        if (challenge := (tuple(sorted(deal.ranks)), deal.rules.target)) not in seen:
            seen.add(challenge)
            yield challenge


def survey(challenges: Iterable[Challenge], rules: Rules, pulse: Pulse) -> Iterator[Facts]:
    known: dict[Challenge, Facts] = {}
    for hand, target in challenges:
        pulse()
        key = tuple(sorted(hand)), target
        if key not in known:
            known[key] = _facts(hand, replace(rules, target=target), pulse)
        yield known[key]._replace(hand=hand)


def _facts(hand: Hand, rules: Rules, pulse: Pulse) -> Facts:
    solutions = easiest_first(search(hand, rules, pulse))
    if not solutions:
        loosened = rules.whole_steps and find_one(hand, replace(rules, whole_steps=False), pulse)
        return Facts(hand, rules.target, 0, 0, None, bool(loosened))
    easiest = solutions[0]
    fractions = any(part.value[1] > 1 for part in easiest.tree.parts())
    needed = fractions and not find_one(hand, replace(rules, whole_steps=True), pulse)
    level = level_of_hand(hand, rules, pulse) or 0
    return Facts(hand, rules.target, level, len(solutions), easiest, needed)
