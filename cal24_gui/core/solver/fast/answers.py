"""Solutions with + − × ÷: each core that makes the target, with the spare cards written in."""

from collections import Counter
from collections.abc import Generator, Iterator
from itertools import islice
from operator import attrgetter

from cal24_gui.core.arithmetic import ONE, PRODUCT, SUM, ZERO, add, multiply, reciprocal
from cal24_gui.core.expression import Expression, join, leaf
from cal24_gui.core.rules import Hand, Rules, goals
from cal24_gui.core.solver.fast.search import FastSearch
from cal24_gui.core.solver.searching import Budget, selections
from cal24_gui.core.solver.signs import with_signs
from cal24_gui.core.tasks import CancelCheck

_SMALL = 5  # up to this many cards there is time to choose the nicest wording


def basic_answers(
    cards: Hand, rules: Rules, check_cancelled: CancelCheck, budget: Budget | None = None
) -> Generator[Expression, None, None]:
    """One answer for each distinct solution, those with the smallest cores first."""
    hand = tuple(sorted(map(abs, cards)))
    has_signs = min(cards) < 0
    with FastSearch(len(hand), rules.whole_steps, check_cancelled, budget) as search:
        for core, idle in _cores(search, hand, rules):
            if not has_signs:
                yield _with_idle(core, idle) if idle else core
                continue
            check_cancelled()
            if answer := with_signs(
                _wordings(search, core, idle, hand, rules), cards, goals(rules)
            ):
                yield answer


def _cores(
    search: FastSearch, hand: Hand, rules: Rules
) -> Iterator[tuple[Expression, Expression | None]]:
    """Each with the 0 or the 1 that its spare cards make, if they must be used."""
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
            yield _divide_early(core) if len(hand) <= _SMALL else core, idle


def _wordings(
    search: FastSearch, core: Expression, idle: Expression | None, hand: Hand, rules: Rules
) -> Iterator[Expression]:
    """The ways to write the spare cards in that differ once they have signs.

    A 0 can always turn the sign, as in (7 − 7) − (−24). A 1 turns it if it is really −1, unless it
    goes on one term of a sum, which is then subtracted rather than added.
    """
    yield _with_idle(core, idle) if idle else core
    if rules.target == 0 or (idle and idle.value == ZERO):
        return
    spare = tuple(sorted((Counter(hand) - Counter(core.cards)).elements()))
    for some in [spare] if rules.use_all_cards else [some for some, _ in selections(spare)]:
        if not some:
            continue
        if not idle:  # the cards may be left out, but may be needed for the sign
            for zero in islice(_zeros(search, some, True), 1):
                yield _with_idle(core, zero)
        if some[0] and search.may_make(some, ONE):
            for one in search.cores(some, ONE):
                yield _with_idle(core, one)
                yield from filter(None, [_on_a_term(core, one)])


def _on_a_term(core: Expression, one: Expression) -> Expression | None:
    """None if the core has no sum."""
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
        if used[0] != 0 or used == (0,):  # a 0 is a core by itself, and idle in any other
            for core in search.cores(used, ZERO):
                yield join("×", core, _total(spare), ZERO) if spare and use_all_cards else core


def _total(cards: Hand) -> Expression:
    total = leaf((cards[-1], 1))
    for card in reversed(cards[:-1]):
        total = join("+", total, leaf((card, 1)), add(total.value, (card, 1)))
    return total


def _idle(search: FastSearch, spare: Hand) -> Expression | None:
    """The plainest way for the spare cards to make 0 or 1.

    A 1 that has an idle part need not be looked for: the same cards can also make 0.
    """
    ways = list(islice(_zeros(search, spare, True), 4 if len(spare) < _SMALL else 1))
    if not ways and search.may_make(spare, ONE):
        ways = list(islice(search.cores(spare, ONE), 4))
    return min(ways, key=attrgetter("effort"), default=None)


def _with_idle(answer: Expression, idle: Expression) -> Expression:
    """6 × 4 + (7 − 7), or (9 − 8) × 8 × 3."""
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
