"""The textbook method: pick two numbers, combine them, and solve the smaller hand.

It is slow and plainly right. The search tree shows it, and the solver is tested against it.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from cal24_gui.core.expression import Expression, join
from cal24_gui.core.rules import Rules, calculate, goals

Parts = tuple[Expression, ...]


def answers(table: Sequence[Expression], rules: Rules) -> Iterator[Expression]:
    """Every way to the target. Each expression records the steps that made it."""
    if len(table) == 1 or not rules.use_all_cards:
        yield from (made for made in table if made.value in goals(rules))
    for smaller in moves(table, rules):
        yield from answers(smaller, rules)


def moves(table: Sequence[Expression], rules: Rules) -> Iterator[Parts]:
    """Each table that one step leaves. The step's result comes last."""
    for symbol, a, b, rest in _choices(table, rules.extra_operators):
        result = calculate(rules, symbol, a.value, b.value if b else None)
        if isinstance(result, tuple) and (b or result != a.value):  # √1 or 2! would go on for ever
            yield (*rest, join(symbol, a, b, result))


def _choices(
    table: Sequence[Expression], extras: str
) -> Iterator[tuple[str, Expression, Expression | None, Sequence[Expression]]]:
    for i, j in combinations(range(len(table)), 2):
        a, b, rest = table[i], table[j], [*table[:i], *table[i + 1 : j], *table[j + 1 :]]
        yield from [("+", a, b, rest), ("−", a, b, rest), ("−", b, a, rest)]
        yield from [("×", a, b, rest), ("÷", a, b, rest), ("÷", b, a, rest)]
        if "^" in extras:
            yield from [("^", a, b, rest), ("^", b, a, rest)]
    for i, a in enumerate(table):
        for symbol in extras.replace("^", ""):
            yield symbol, a, None, [*table[:i], *table[i + 1 :]]
