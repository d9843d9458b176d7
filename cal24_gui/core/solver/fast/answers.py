"""Solutions with + − × ÷: each core that makes the target, with the spare cards written in."""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from itertools import islice, product
from operator import attrgetter

from cal24_gui.core.arithmetic import (
    BINARY,
    ONE,
    PRODUCT,
    SUM,
    ZERO,
    Number,
    add,
    magnitude,
    multiply,
    reciprocal,
)
from cal24_gui.core.expression import Expression, join, leaf
from cal24_gui.core.rules import Hand, Rules, goals
from cal24_gui.core.solver.fast.search import FastSearch
from cal24_gui.core.solver.searching import Budget, selections, usable_cards
from cal24_gui.core.tasks import CancelCheck

_FEW_CARDS = 5  # Up to this many cards, there is time to choose the nicest wording.


def basic_answers(
    cards: Hand, rules: Rules, check_cancelled: CancelCheck, budget: Budget | None = None
) -> Generator[Expression, None, None]:
    """Yields one answer for each distinct solution, those with the smallest cores first."""
    hand = tuple(sorted(map(abs, cards)))
    has_signs = min(cards) < 0
    with FastSearch(len(hand), rules.whole_steps, check_cancelled, budget) as search:
        for core, idle in _cores(search, hand, rules):
            if not has_signs:
                yield _with_idle(core, idle)
                continue
            check_cancelled()
            wordings = _wordings(search, core, idle, hand, rules)
            if answer := _with_signs(wordings, cards, goals(rules)):
                yield answer


def _cores(
    search: FastSearch, hand: Hand, rules: Rules
) -> Iterator[tuple[Expression, Expression | None]]:
    """Yields each core with the 0 or the 1 that its spare cards make, if they must be used."""
    if rules.target == 0:
        yield from ((zero, None) for zero in _zeros(search, hand, rules.use_all_cards))
        return
    goal = (rules.target, 1)
    for used, spare in selections(hand):
        if used[0] == 0 or not search.may_make(used, goal):
            continue
        idle = None
        if spare and rules.use_all_cards:
            idle = _idle(search, spare)
            if not idle:
                continue
        for core in search.cores(used, goal):
            yield _divide_early(core) if len(hand) <= _FEW_CARDS else core, idle


def _wordings(
    search: FastSearch, core: Expression, idle: Expression | None, hand: Hand, rules: Rules
) -> Iterator[Expression]:
    """Yields the ways to write the spare cards in that differ once they have signs.

    A 0 can always turn the sign, as in (7 − 7) − (−24). A 1 turns it if it is really −1, unless it
    goes on one term of a sum, which is then subtracted rather than added.
    """
    yield _with_idle(core, idle)
    if rules.target == 0 or (idle and idle.value == ZERO):
        return
    spare = tuple(sorted((Counter(hand) - Counter(core.cards)).elements()))
    if not spare:
        return
    for some in usable_cards(spare, rules):
        if not idle:  # Cards that could be left out may be needed for the sign.
            for zero in islice(_zeros(search, some, use_all_cards=True), 1):
                yield _with_idle(core, zero)
        if some[0] != 0 and search.may_make(some, ONE):
            for one in search.cores(some, ONE):
                yield _with_idle(core, one)
                if on_a_term := _on_a_term(core, one):
                    yield on_a_term


def _on_a_term(core: Expression, one: Expression) -> Expression | None:
    """Multiplies one term of a sum by the 1. Gives None if the core has no sum."""
    symbol, left, right = core.symbol, core.left, core.right
    if not (left and right):
        return None
    if symbol in SUM:
        return join(symbol, left, _with_idle(right, one), core.value)
    if changed := _on_a_term(left, one):
        return join(symbol, changed, right, core.value)
    changed = _on_a_term(right, one)
    return join(symbol, left, changed, core.value) if changed else None


def _zeros(search: FastSearch, hand: Hand, use_all_cards: bool) -> Iterator[Expression]:
    """Zero times anything is zero, so here the spare cards may make what they like."""
    for used, spare in selections(hand):
        if used[0] != 0 or used == (0,):  # A 0 is a core by itself, and idle in any other.
            for core in search.cores(used, ZERO):
                yield join("×", core, _total(spare), ZERO) if spare and use_all_cards else core


def _total(cards: Hand) -> Expression:
    total = leaf((cards[-1], 1))
    for card in reversed(cards[:-1]):
        total = join("+", total, leaf((card, 1)), add(total.value, (card, 1)))
    return total


def _idle(search: FastSearch, spare: Hand) -> Expression | None:
    """Finds the plainest way for the spare cards to make 0 or 1.

    A 1 that has an idle part need not be looked for: the same cards can also make 0.
    """
    tries = 4 if len(spare) < _FEW_CARDS else 1
    ways = list(islice(_zeros(search, spare, use_all_cards=True), tries))
    if not ways and search.may_make(spare, ONE):
        ways = list(islice(search.cores(spare, ONE), 4))
    return min(ways, key=attrgetter("effort"), default=None)


def _with_idle(answer: Expression, idle: Expression | None) -> Expression:
    """Writes the spare cards in, as in 6 × 4 + (7 − 7) or (9 − 8) × 8 × 3."""
    if not idle:
        return answer
    if idle.value == ZERO:
        return join("+", answer, idle, answer.value)
    if answer.symbol in PRODUCT and answer.left:
        return join(answer.symbol, _with_idle(answer.left, idle), answer.right, answer.value)
    return join("×", idle, answer, answer.value)


def _divide_early(core: Expression) -> Expression:
    """6 × (8 ÷ 2) is easier than 6 × 8 ÷ 2, where the division comes out whole."""
    if not (core.left and core.right):
        return core
    left, right = _divide_early(core.left), _divide_early(core.right)
    if core.symbol == "÷" and left.symbol == "×" and left.left and left.right:
        for kept, divided in ((left.left, left.right), (left.right, left.left)):
            quotient = multiply(divided.value, reciprocal(right.value))
            if quotient[1] == 1 and quotient != ONE:
                early = join("÷", divided, right, quotient)
                pair = (kept, early) if kept is left.left else (early, kept)
                return join("×", *pair, core.value)
    same = left is core.left and right is core.right
    return core if same else join(core.symbol, left, right, core.value)


def _with_signs(
    wordings: Iterable[Expression], hand: Hand, goals: tuple[Number, ...]
) -> Expression | None:
    """Writes a solution of the unsigned hand with the signed cards. It prefers the first goal.

    No step changes in size, only in sign. A product keeps its operator. A sum or a difference
    becomes whichever of a + b, a − b and b − a has the right size. With a −6, 3 × (10 + 4 − 6)
    becomes 3 × (10 + 4 + (−6)). But (3 + 3 ÷ 7) × 7 with two −3s comes only to −24.
    """
    second_best = None
    for wording in wordings:
        for cards in _placings(wording.cards, hand):
            made = _signed_forms(wording, iter(cards))
            if goals[0] in made:
                return made[goals[0]]
            second_best = second_best or made.get(goals[-1])
    return second_best


def _placings(sizes: list[int], hand: Hand) -> Iterator[Hand]:
    """Yields each way to put the cards where their sizes stand. With 3 and −3 there are two."""
    if not sizes:
        yield ()
        return
    for card in dict.fromkeys((sizes[0], -sizes[0])):
        if card in hand:
            place = hand.index(card)
            for rest in _placings(sizes[1:], hand[:place] + hand[place + 1 :]):
                yield card, *rest


def _signed_forms(part: Expression, cards: Iterator[int]) -> dict[Number, Expression]:
    """Writes the part with the signed cards. It comes to its value, or the negative, or either."""
    if not (part.left and part.right):
        card = next(cards), 1
        return {card: leaf(card)}
    pairs = list(
        product(_signed_forms(part.left, cards).values(), _signed_forms(part.right, cards).values())
    )
    steps = [(part.symbol, a, b) for a, b in pairs]
    if part.symbol in SUM:
        steps += [(symbol, a, b) for symbol in SUM for a, b in pairs]
        steps += [("−", b, a) for a, b in pairs]
    made: dict[Number, Expression] = {}
    for symbol, a, b in steps:
        value = BINARY[symbol](a.value, b.value)
        if isinstance(value, tuple) and magnitude(value) == part.value and value not in made:
            made[value] = join(symbol, a, b, value)
    return made
