"""Writes a solution of the hand without its signs with the signed cards, where that can be done.

No step changes in size, only in sign. A product keeps its operator. A sum or a difference becomes
whichever of a + b, a − b and b − a has the right size. For example, 3 × (10 + 4 − 6) with a −6 in
the hand becomes 3 × (10 + 4 + (−6)). But (3 + 3 ÷ 7) × 7 with two −3s comes only to −24.
"""

from collections.abc import Iterable, Iterator
from itertools import product

from cal24_gui.core.arithmetic import BINARY, SUM, Number, magnitude
from cal24_gui.core.expression import Expression, join, leaf
from cal24_gui.core.rules import Hand

BySign = dict[Number, Expression]  # at most two: a value and its negative


def with_signs(
    wordings: Iterable[Expression], hand: Hand, goals: tuple[Number, ...]
) -> Expression | None:
    """The first wording of one solution that can make the first goal, or else another goal."""
    second_best = None
    for wording in wordings:
        for cards in _placings(wording.cards, hand):
            made = _written(wording, iter(cards))
            if goals[0] in made:
                return made[goals[0]]
            second_best = second_best or made.get(goals[-1])
    return second_best


def _placings(sizes: list[int], hand: Hand) -> Iterator[Hand]:
    """Each way to put the cards where their sizes stand. With 3 and −3 there are two."""
    if not sizes:
        yield ()
        return
    for card in dict.fromkeys((sizes[0], -sizes[0])):
        if card in hand:
            place = hand.index(card)
            for rest in _placings(sizes[1:], hand[:place] + hand[place + 1 :]):
                yield card, *rest


def _written(part: Expression, cards: Iterator[int]) -> BySign:
    if not (part.left and part.right):
        card = next(cards), 1
        return {card: leaf(card)}
    pairs = list(product(_written(part.left, cards).values(), _written(part.right, cards).values()))
    steps = [(part.symbol, a, b) for a, b in pairs]
    if part.symbol in SUM:
        steps += [(symbol, a, b) for symbol in SUM for a, b in pairs]
        steps += [("−", b, a) for a, b in pairs]
    made: BySign = {}
    for symbol, a, b in steps:
        value = BINARY[symbol](a.value, b.value)
        if isinstance(value, tuple) and magnitude(value) == part.value and value not in made:
            made[value] = join(symbol, a, b, value)
    return made
