"""Dealing hands. The same seed gives the same hands on every platform and Python version."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations_with_replacement, islice
from math import comb
from random import Random
from typing import NamedTuple, TypeVar

from cal24_gui.core.cards import Challenge
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.expression import Expression
from cal24_gui.core.levels import level_of_hand
from cal24_gui.core.presets import Deck, Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.solver.school import hand_fits_school, school_trees
from cal24_gui.core.solver.searching import Budget, OutOfWork
from cal24_gui.core.solver.solutions import easiest, find_one, school_solution
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import LADDER, Technique, technique_of

T = TypeVar("T")

_MAX_LISTED = 2500
_ATTEMPTS = 3000
_MISSES_A_HAND = 40
_STRIDES = 60_000  # This is a few seconds of searching.


def random_index(count: int, random: Random) -> int:
    """Python promises that `random()` gives the same sequence for ever, and no other method."""
    return int(random.random() * count)


def sample(items: Sequence[T], count: int, random: Random) -> list[T]:
    pool = list(items)
    return [pool.pop(random_index(len(pool), random)) for _ in range(count)]


def draws(variant: Variant, random: Random, check_cancelled: CancelCheck) -> Iterator[Challenge]:
    """Deals from a freshly shuffled deck, solvable or not.

    Only a school game's deals may end. They do so where next to no hand fits it, as under an odd
    target: each hand that is found pays for only a few more misses.
    """
    misses_left = _ATTEMPTS
    for drawn in _shuffles(variant, random):
        check_cancelled()
        if hand_fits_school(drawn.ranks, drawn.rules):
            misses_left += _MISSES_A_HAND
            yield drawn
        elif (misses_left := misses_left - 1) < 0:
            return


def _shuffles(variant: Variant, random: Random) -> Iterator[Challenge]:
    deck, rules = variant.deck, variant.rules
    while deck.deals_its_target:
        target, *cards = sample(deck.cards, deck.size + 1, random)
        yield Challenge(tuple(cards), replace(rules, target=target.rank))
    while True:
        if deck.targets:
            low, high = deck.targets
            rules = replace(rules, target=low + random_index(high - low + 1, random))
        yield Challenge(tuple(sample(deck.cards, deck.size, random)), rules)


def every_hand(variant: Variant) -> list[Challenge] | None:
    """Gives those that the game deals, or None where there are too many to list."""
    hands = hands_of_deck(variant.deck)
    if hands is None:
        return None
    return [variant.challenge(hand) for hand in hands if hand_fits_school(hand, variant.rules)]


@lru_cache(maxsize=4)
def hands_of_deck(deck: Deck) -> list[Hand] | None:
    if deck.targets or comb(len(deck.ranks) + deck.size - 1, deck.size) > _MAX_LISTED:
        return None
    stock = Counter(card.rank for card in deck.cards)
    every = combinations_with_replacement(deck.ranks, deck.size)
    return [hand for hand in every if all(hand.count(rank) <= stock[rank] for rank in hand)]


def drawn_hands(
    variant: Variant, random: Random, attempts: int, check_cancelled: CancelCheck
) -> Iterator[Challenge]:
    """Yields different hands, as the deck deals them, each with its cards sorted."""
    seen = set()
    for drawn in islice(draws(variant, random, check_cancelled), attempts):
        if drawn.key not in seen:
            seen.add(drawn.key)
            yield variant.challenge(tuple(sorted(drawn.ranks)), drawn.target)


def solvable_deals(
    variant: Variant, random: Random, check_cancelled: CancelCheck
) -> Iterator[Challenge]:
    """The deals run out, rather than hang, under rules that allow next to none."""
    budget = Budget(_STRIDES)
    with suppress(OutOfWork, Refusal):
        for drawn in islice(draws(variant, random, check_cancelled), _ATTEMPTS):
            if find_one(drawn.ranks, drawn.rules, check_cancelled, budget):
                budget.cut_to(_STRIDES // 10)  # Once there is one deal, more are not worth a wait.
                yield drawn


@dataclass(frozen=True, slots=True)
class Puzzle:
    challenge: Challenge
    level: int | None  # The level and the solution are None if the hand has no solution.
    easiest: Expression | None

    @property
    def technique(self) -> Technique | None:
        """A hand's own technique is the earliest on the ladder among its solutions."""
        return technique_of(self.easiest) if self.easiest else None


def rate_and_solve(dealt: Challenge, check_cancelled: CancelCheck) -> Puzzle:
    level = level_of_hand(dealt.ranks, dealt.rules, check_cancelled)
    solution = None if level is None else easiest(dealt.ranks, dealt.rules, check_cancelled)
    return Puzzle(dealt, level, solution.tree if solution else None)


def technique_for(hand: Challenge, check_cancelled: CancelCheck) -> Technique | None:
    """A hand with no solution has none."""
    way = easiest(hand.ranks, hand.rules, check_cancelled)
    return way.technique if way else None


def deal_for(
    technique: Technique, variant: Variant, random: Random, check_cancelled: CancelCheck
) -> Puzzle:
    """Deals a hand whose own technique is the given one."""
    attempts = _MAX_LISTED if variant.deck.size <= 4 else 300
    for hand in islice(in_any_order(variant, random, check_cancelled), attempts):
        if has_technique(hand.ranks, hand.rules, technique, check_cancelled):
            return rate_and_solve(reshuffled(hand, variant, random), check_cancelled)
    raise Refusal(Cause.TECHNIQUE_NOT_FOUND)


def in_any_order(
    variant: Variant, random: Random, check_cancelled: CancelCheck
) -> Iterator[Challenge]:
    """Yields hands to choose from, some of which may have no solution.

    A deck that can be listed gives each of its hands once, so a rare kind turns up sooner than it
    would in deals. With ^ √ ! a hand with no solution is slow to rule out, so those are dealt.
    """
    hands = None if variant.rules.extra_operators else hands_of_deck(variant.deck)
    if hands is None:
        yield from solvable_deals(variant, random, check_cancelled)
        return
    for hand in sample(hands, len(hands), random):
        check_cancelled()
        if hand_fits_school(hand, variant.rules):
            yield variant.challenge(hand)


def reshuffled(hand: Challenge, variant: Variant, random: Random) -> Challenge:
    """Gives the hand in another order and other suits."""
    for _ in range(20):
        pack, cards = sample(variant.deck.cards, len(variant.deck.cards), random), []
        pack.sort(key=lambda card: card in hand.cards)
        for old in sample(hand.cards, len(hand.cards), random):
            cards.append(next((each for each in pack if each.rank == old.rank), old))
            pack = [each for each in pack if each is not cards[-1]]
        if tuple(card.rank for card in cards) != hand.ranks:
            break
    return Challenge(tuple(cards), hand.rules)


def has_technique(
    hand: Hand, rules: Rules, technique: Technique, check_cancelled: CancelCheck
) -> bool:
    earlier = LADDER[: LADDER.index(technique)]
    if any(technique_of(tree) in earlier for tree in school_trees(hand, rules)):
        return False
    if first := school_solution(hand, rules):
        return first.technique is technique
    if technique is not Technique.EXTRAS:  # A search with ^ √ ! would be wasted.
        rules = replace(rules, extra_operators="")
    # Most hands are ruled out by the first solution to turn up.
    first = find_one(hand, rules, check_cancelled)
    if not first or first.technique in earlier:
        return False
    best = easiest(hand, rules, check_cancelled)
    return bool(best and best.technique is technique)


def deal_at(level: int, variant: Variant, random: Random, check_cancelled: CancelCheck) -> Puzzle:
    """Deals a solvable hand of that level, or the nearest to it that turns up soon enough."""
    attempts = 200 if variant.deck.size <= 4 else 8
    by_distance: dict[int, Challenge] = {}
    for dealt in islice(solvable_deals(variant, random, check_cancelled), attempts):
        its_level = level_of_hand(dealt.ranks, dealt.rules, check_cancelled) or 0
        by_distance.setdefault(abs(its_level - level), dealt)
        if its_level == level:
            break
    if not by_distance:
        raise Refusal(Cause.NOTHING_TO_DEAL)
    return rate_and_solve(by_distance[min(by_distance)], check_cancelled)


class Available(NamedTuple):
    """The levels and techniques that a variant has hands for."""

    variant: Variant
    levels: frozenset[int] = frozenset(LEVELS)
    techniques: frozenset[Technique] = frozenset(Technique)


_available: dict[Variant, Available] = {}
_deals_technique: dict[tuple[Variant, Technique], bool] = {}


def available_for(variant: Variant, check_cancelled: CancelCheck) -> Available:
    if variant not in _available:
        techniques = (each for each in LADDER if deals_technique(variant, each, check_cancelled))
        levels = _levels_of(variant, check_cancelled)
        _available[variant] = Available(variant, levels, frozenset(techniques))
    return _available[variant]


def deals_technique(variant: Variant, technique: Technique, check_cancelled: CancelCheck) -> bool:
    """A deck that is too large to list is taken to have all that its rules allow."""
    if not _allows(variant.rules, technique):
        return False
    if hands_of_deck(variant.deck) is None:
        return True
    if (variant, technique) not in _deals_technique:
        _deals_technique[variant, technique] = any(
            has_technique(hand.ranks, hand.rules, technique, check_cancelled)
            for hand in in_any_order(variant, Random(0), check_cancelled)
        )
    return _deals_technique[variant, technique]


def _allows(rules: Rules, technique: Technique) -> bool:
    if rules.school == "powers":
        return technique is Technique.EXTRAS
    if rules.school == "sums":
        return technique is Technique.ADD
    if technique is Technique.DIVIDE:
        return rules.school != "tables" or rules.target <= 10  # No quotient there is larger.
    if technique is Technique.FRACTIONS:
        return not rules.whole_steps
    return technique is not Technique.EXTRAS or bool(rules.extra_operators)


def _levels_of(variant: Variant, check_cancelled: CancelCheck) -> frozenset[int]:
    if hands_of_deck(variant.deck) is None:
        return frozenset(LEVELS)
    levels = set()
    for hand in in_any_order(variant, Random(0), check_cancelled):
        if level := level_of_hand(hand.ranks, hand.rules, check_cancelled):
            levels.add(level)
        if len(levels) == len(LEVELS):
            break
    return frozenset(levels)
