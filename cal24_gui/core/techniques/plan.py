"""Regroups a solution in the way that a person would come upon it.

The solver writes 1 × 8 × 6 ÷ 2. A person sees the 8, wants a 3, and is left with the 1. So the
spare cards are taken out, and the rest is parted into the two sides of the last step: (6 ÷ 2) × 8.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from cal24_gui.core.arithmetic import BINARY, ONE, PRODUCT, SUM, ZERO, Number
from cal24_gui.core.expression import Expression, join

Signs = tuple[str, str]  # SUM or PRODUCT
Chain = Sequence[tuple[bool, Expression]]  # (is it added or multiplied?, the part)


class Plan(NamedTuple):
    core: Expression
    spares: tuple[Expression, ...] = ()  # each makes 0 or 1

    @property
    def tree(self) -> Expression:
        whole = self.core
        for spare in self.spares:
            whole = join("+" if spare.value == ZERO else "×", whole, spare, whole.value)
        return whole


def plan_of(solution: Expression) -> Plan:
    spares: list[Expression] = []
    return Plan(_regrouped(_core(solution, spares)), tuple(spares))


def _core(part: Expression, spares: list[Expression]) -> Expression:
    """Moves the idle parts into `spares`."""
    signs = _signs_of(part)
    if not part.left:
        return part
    if not signs:
        right = _core(part.right, spares) if part.right else None
        return join(part.symbol, _core(part.left, spares), right, part.value)
    chain: Chain = list(_links(part, signs))
    nothing = ZERO if signs is SUM else ONE
    while idle := next(
        (pair for pair in _partings(chain) if _is_idle(*pair, signs, nothing)), None
    ):
        some, chain = idle
        spares.append(_linked(some if _has_first(some) else _turned(some), signs))
    cores = [(up, _core(link, spares)) for up, link in chain]
    unchanged = cores == list(_links(part, signs))
    return part if unchanged else _linked(cores, signs)


def _is_idle(some: Chain, rest: Chain, signs: Signs, nothing: Number) -> bool:
    return _has_first(rest) and _value(some, signs) == nothing


def _regrouped(core: Expression) -> Expression:
    signs = _signs_of(core)
    if not signs:
        return core
    chain = [(up, _regrouped(link) if link.size > 3 else link) for up, link in _links(core, signs)]
    sides = _sum_sides(chain) if signs is SUM else _product_sides(chain)
    if not sides:
        return _linked(chain, signs)
    first, second = sides
    pulls_up = _value(second, signs)[0] > 0 if signs is SUM else True
    up = _has_first(second) and (pulls_up or not _has_first(_turned(second)))
    left, right = _linked(first, signs), _linked(second if up else _turned(second), signs)
    return join(signs[0] if up else signs[1], left, right, core.value)


def _sum_sides(chain: Chain) -> tuple[Chain, Chain] | None:
    """The largest product that is added, or else all that is added, and the rest."""
    if not any(link.left for _, link in chain):
        return None
    products = [place for place, (up, link) in enumerate(chain) if up and link.left]
    if not products:
        return _ups(chain), _downs(chain)
    best = max(products, key=lambda place: chain[place][1].value[0] / chain[place][1].value[1])
    product, rest = [chain[best]], [*chain[:best], *chain[best + 1 :]]
    # Nobody starts from 6 ÷ 6 and looks for 23 more.
    top, bottom = _value(rest, SUM)
    is_topping = chain[best][1].symbol == "÷" and top > chain[best][1].value[0] * bottom
    return (rest, product) if is_topping and _has_first(rest) else (product, rest)


def _product_sides(chain: Chain) -> tuple[Chain, Chain]:
    """Two whole numbers if it can be, the second a card if it can be, and the larger the better."""

    def merit(sides: tuple[Chain, Chain]) -> tuple[bool, bool, int]:
        values = [_value(side, PRODUCT) for side in sides]
        second = sides[1]
        is_card = len(second) == 1 and not second[0][1].left
        return all(abs(top) > 1 and bottom == 1 for top, bottom in values), is_card, values[1][0]

    pairs = [
        (rest, some) for some, rest in _partings(chain) if _has_first(some) and _has_first(rest)
    ]
    if pairs and (merit(best := max(pairs, key=merit))[0] or not _downs(chain)):
        return best
    return _ups(chain), _downs(chain)


def _signs_of(part: Expression) -> Signs | None:
    """A product of 0 has no factors to cancel or to divide by, so it is left whole."""
    if part.symbol in SUM:
        return SUM
    return PRODUCT if part.symbol in PRODUCT and part.value != ZERO else None


def _links(part: Expression, signs: Signs, up: bool = True) -> Iterator[tuple[bool, Expression]]:
    if part.symbol in signs and part.left and part.right:
        yield from _links(part.left, signs, up)
        yield from _links(part.right, signs, up == (part.symbol == signs[0]))
    else:
        yield up, part


def _partings(chain: Chain) -> Iterator[tuple[Chain, Chain]]:
    """Each (some, the rest), fewest first."""
    for size in range(1, len(chain)):
        for chosen in combinations(range(len(chain)), size):
            rest = [link for place, link in enumerate(chain) if place not in chosen]
            yield [chain[place] for place in chosen], rest


def _linked(chain: Chain, signs: Signs) -> Expression:
    """What is added or multiplied comes first, so that no step is less whole than the last."""
    (_, made), *others = [*_ups(chain), *_downs(chain)]
    for up, link in others:
        symbol = signs[0] if up else signs[1]
        made = join(symbol, made, link, _apply(symbol, made.value, link.value))
    return made


def _value(chain: Chain, signs: Signs) -> Number:
    value = ZERO if signs is SUM else ONE
    for up, link in chain:
        value = _apply(signs[0] if up else signs[1], value, link.value)
    return value


def _apply(symbol: str, a: Number, b: Number) -> Number:
    result = BINARY[symbol](a, b)
    assert isinstance(result, tuple)
    return result


def _ups(chain: Chain) -> Chain:
    return [link for link in chain if link[0]]


def _downs(chain: Chain) -> Chain:
    return [link for link in chain if not link[0]]


def _has_first(chain: Chain) -> bool:
    """Whether it has a part to start with."""
    return any(up for up, _ in chain)


def _turned(chain: Chain) -> Chain:
    return [(not up, link) for up, link in chain]
