"""Every way a person might make a goal with + − × ÷, however alike the ways are.

The fast search builds each idea once. Difficulty needs each order of steps as well, since an
idea that can be reached in many ways is found sooner. Only a + b and b + a, or a × b and b × a,
count as one, and no step is below zero. It is meant for hands of up to four cards.
"""

from collections.abc import Iterator
from functools import lru_cache

from cal24_gui.core.arithmetic import BASIC, BINARY, Number
from cal24_gui.core.expression import Expression, leaf
from cal24_gui.core.rules import Hand
from cal24_gui.core.solver.general.search import left_operands, right_operands
from cal24_gui.core.solver.searching import splits


def step_trees(hand: Hand, goal: Number, whole: bool) -> Iterator[Expression]:
    """Yields the trees that make the goal from all of a sorted hand, with no `effort`."""
    if hand == (goal[0],) and goal[1] == 1:
        yield leaf(goal)
    for symbol, first, a, second, b in _last_steps(hand, goal, whole):
        rights = _part_trees(second, b, whole)
        for left in _part_trees(first, a, whole):
            for right in rights:
                has_twin = symbol in "+×" and (a, first) == (b, second)
                if not has_twin or left >= right:
                    yield Expression(len(hand), goal, symbol, left, right)


@lru_cache(maxsize=4096)
def _part_trees(hand: Hand, goal: Number, whole: bool) -> tuple[Expression, ...]:
    return tuple(step_trees(hand, goal, whole))


def _last_steps(
    hand: Hand, goal: Number, whole: bool
) -> Iterator[tuple[str, Hand, Number, Hand, Number]]:
    """Yields an operator, and then the cards and the value of each of its sides."""
    for small, large in splits(hand):
        if len(small) == len(large) and small > large:
            continue
        others = _values(large, whole)
        for value in _values(small, whole):
            for symbol, small_first, wanted in _partners(value, goal):
                for other in others if wanted is None else others.intersection(wanted):
                    if small == large and (other > value if symbol in "+×" else small_first):
                        continue  # Its mirror image comes up too.
                    if small_first and BINARY[symbol](value, other) == goal:
                        yield symbol, small, value, large, other
                    elif not small_first and BINARY[symbol](other, value) == goal:
                        yield symbol, large, other, small, value


@lru_cache(maxsize=4096)
def _partners(value: Number, goal: Number) -> list[tuple[str, bool, list[Number] | None]]:
    """Lists each operator, whether the value comes first, and what the other operand must be."""
    return [
        *((symbol, False, left_operands(symbol, value, goal)) for symbol in BASIC),
        *((symbol, True, right_operands(symbol, value, goal)) for symbol in "−÷"),
    ]


@lru_cache(maxsize=1024)
def _values(hand: Hand, whole: bool) -> frozenset[Number]:
    if len(hand) == 1:
        return frozenset({(hand[0], 1)})
    results = {
        result
        for small, large in splits(hand)
        for a in _values(small, whole)
        for b in _values(large, whole)
        for result in (
            *(BINARY[symbol](a, b) for symbol in BASIC),
            *(BINARY[symbol](b, a) for symbol in "−÷"),
        )
        if isinstance(result, tuple)
    }
    return frozenset((p, q) for p, q in results if p >= 0 and (q == 1 or not whole))
