"""Regroups a solution in the way that a person would come upon it.

The solver writes 1 × 8 × 6 ÷ 2. A person sees the 8, wants a 3, and is left with the 1. So the
spare cards are taken out, and the rest is parted into the two sides of the last step: (6 ÷ 2) × 8.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import reduce
from itertools import combinations
from typing import NamedTuple

from cal24_gui.core.arithmetic import GROUPS, PRODUCT, SUM, ZERO, Number
from cal24_gui.core.expression import Expression, join

Operators = tuple[str, str]  # These are either SUM or PRODUCT.
# A chain is a sum or a product laid flat. A link is *up* if it is added or multiplied.
Chain = Sequence[tuple[bool, Expression]]

_TENS = (10, 1), (20, 1)


class Plan(NamedTuple):
    core: Expression
    spares: tuple[Expression, ...] = ()  # Each of these makes 0 or 1.

    @property
    def tree(self) -> Expression:
        whole = self.core
        for spare in self.spares:
            whole = join("+" if spare.value == ZERO else "×", whole, spare, whole.value)
        return whole


def plan_of(solution: Expression) -> Plan:
    spares: list[Expression] = []
    return Plan(_regrouped(_without_spares(solution, spares)), tuple(spares))


def starts_with_a_ten(part: Expression) -> bool:
    """Tells whether a sum of three or more cards starts with two that make 10 or 20."""
    steps = part.steps()
    return len(steps) > 1 and steps[0].symbol == "+" and steps[0].result in _TENS


def _without_spares(part: Expression, spares: list[Expression]) -> Expression:
    """Moves the idle parts into `spares`."""
    operators = _operators_of(part)
    if not part.left:
        return part
    if not operators:
        right = _without_spares(part.right, spares) if part.right else None
        return join(part.symbol, _without_spares(part.left, spares), right, part.value)
    chain: Chain = list(_links(part, operators))
    while split := _split_off_idle(chain, operators):
        idle, chain = split
        spares.append(_expression(idle if _has_up(idle) else _inverted(idle), operators))
    cores = [(up, _without_spares(link, spares)) for up, link in chain]
    unchanged = cores == list(_links(part, operators))
    return part if unchanged else _expression(cores, operators)


def _split_off_idle(chain: Chain, operators: Operators) -> tuple[Chain, Chain] | None:
    _, _, neutral = GROUPS[operators]
    for some, rest in _splits(chain):
        if _has_up(rest) and _value(some, operators) == neutral:
            return some, rest
    return None


def _regrouped(core: Expression) -> Expression:
    operators = _operators_of(core)
    if not operators:
        return core
    chain = [
        (up, _regrouped(link) if link.size > 3 else link) for up, link in _links(core, operators)
    ]
    sides = _sum_sides(chain) if operators is SUM else _product_sides(chain)
    if not sides:
        return _expression(_tens_first(chain), operators)
    first, second = sides
    pulls_up = operators is PRODUCT or _value(second, operators)[0] > 0
    up = _has_up(second) and (pulls_up or not _has_up(_inverted(second)))
    left, right = (
        _expression(first, operators),
        _expression(second if up else _inverted(second), operators),
    )
    return join(operators[0] if up else operators[1], left, right, core.value)


def _tens_first(chain: Chain) -> Chain:
    """Adds as schools teach it: two cards that make a ten, then any other ten, then the rest."""
    for pair, rest in _splits(chain):
        if len(pair) == 2 and not _downs(pair) and _value(pair, SUM) in _TENS:
            return [*pair, *sorted(rest, key=lambda link: link[1].value not in _TENS)]
    return chain


def _sum_sides(chain: Chain) -> tuple[Chain, Chain] | None:
    """Parts the largest added product, or else all that is added, from the rest."""
    if not any(link.left for _, link in chain):
        return None
    products = {place: link for place, (up, link) in enumerate(chain) if up and link.left}
    if not products:
        return _ups(chain), _downs(chain)
    best = max(products, key=lambda place: Fraction(*products[place].value))
    product, rest = [chain[best]], [*chain[:best], *chain[best + 1 :]]
    # Nobody starts from 6 ÷ 6 and looks for 23 more.
    top, bottom = _value(rest, SUM)
    is_topping = products[best].symbol == "÷" and top > products[best].value[0] * bottom
    return (rest, product) if is_topping and _has_up(rest) else (product, rest)


def _product_sides(chain: Chain) -> tuple[Chain, Chain]:
    """Prefers two whole numbers, then a card for the second side, and then a large one."""

    def are_whole(sides: tuple[Chain, Chain]) -> bool:
        values = (_value(side, PRODUCT) for side in sides)
        return all(abs(top) > 1 and bottom == 1 for top, bottom in values)

    def merit(sides: tuple[Chain, Chain]) -> tuple[bool, bool, int]:
        _, second = sides
        is_card = len(second) == 1 and not any(link.left for _, link in second)
        return are_whole(sides), is_card, _value(second, PRODUCT)[0]

    pairs = [(rest, some) for some, rest in _splits(chain) if _has_up(some) and _has_up(rest)]
    best = max(pairs, key=merit, default=None)
    if best and (are_whole(best) or not _downs(chain)):
        return best
    return _ups(chain), _downs(chain)


def _operators_of(part: Expression) -> Operators | None:
    """A product of 0 has no factors to cancel or to divide by, so it is left whole."""
    if part.symbol in SUM:
        return SUM
    return PRODUCT if part.symbol in PRODUCT and part.value != ZERO else None


def _links(
    part: Expression, operators: Operators, up: bool = True
) -> Iterator[tuple[bool, Expression]]:
    if part.symbol in operators and part.left and part.right:
        yield from _links(part.left, operators, up)
        yield from _links(part.right, operators, up == (part.symbol == operators[0]))
    else:
        yield up, part


def _splits(chain: Chain) -> Iterator[tuple[Chain, Chain]]:
    """Pairs each choice of links with the rest, fewest first."""
    for size in range(1, len(chain)):
        for chosen in combinations(range(len(chain)), size):
            rest = [link for place, link in enumerate(chain) if place not in chosen]
            yield [chain[place] for place in chosen], rest


def _expression(chain: Chain, operators: Operators) -> Expression:
    """What is added or multiplied comes first, so that no step is less whole than the last."""
    (_, made), *others = [*_ups(chain), *_downs(chain)]
    for up, link in others:
        symbol = operators[0] if up else operators[1]
        made = join(symbol, made, link, _value([(True, made), (up, link)], operators))
    return made


def _value(chain: Chain, operators: Operators) -> Number:
    combine, invert, _ = GROUPS[operators]
    values = (link.value if up else invert(link.value) for up, link in chain)
    return reduce(combine, values)


def _ups(chain: Chain) -> Chain:
    return [(up, link) for up, link in chain if up]


def _downs(chain: Chain) -> Chain:
    return [(up, link) for up, link in chain if not up]


def _has_up(chain: Chain) -> bool:
    """An expression cannot start with a link that is subtracted or divided by."""
    return any(up for up, _ in chain)


def _inverted(chain: Chain) -> Chain:
    return [(not up, link) for up, link in chain]
