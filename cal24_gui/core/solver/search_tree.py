"""The textbook method: pick two numbers, combine them, and solve the smaller hand.

It is slow and plainly right, so the solver is tested against it. The search tree shows it one level
at a time, with each branch marked by where it leads.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from cal24_gui.core.expression import Expression, Step, join, leaf
from cal24_gui.core.rules import Rules, calculate, goals
from cal24_gui.core.solver.general.search import GeneralSearch, Numbers

MAX_CARDS_FOR_TREE = 5


class Branch(NamedTuple):
    step: Step
    leaves: Numbers  # The step leaves these on the table.
    leads: bool  # The branch leads to the target.
    last: bool  # The search goes no deeper.


def answers(table: Sequence[Expression], rules: Rules) -> Iterator[Expression]:
    """Yields every way to the target. Each expression records the steps that made it."""
    if len(table) == 1 or not rules.use_all_cards:
        yield from (made for made in table if made.value in goals(rules))
    for smaller in _next_tables(table, rules):
        yield from answers(smaller, rules)


def _next_tables(table: Sequence[Expression], rules: Rules) -> Iterator[tuple[Expression, ...]]:
    """Yields each table that one step leaves. The step's result comes last."""
    for symbol, a, b, rest in _choices(table, rules.extra_operators):
        result = calculate(rules, symbol, a.value, b.value if b else None)
        if isinstance(result, tuple) and (b or result != a.value):  # √1 or 2! would go on for ever.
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


def branches(numbers: Numbers, general: GeneralSearch) -> list[Branch]:
    """Lists each different step from these numbers."""
    found: dict[Step, Branch] = {}
    for step, leaves in _steps_from(numbers, general):
        if step not in found:
            last = _wins(step, leaves, general) or not any(_steps_from(leaves, general))
            found[step] = Branch(step, leaves, bool(general.wins(leaves)), last)
    return list(found.values())


def totals(numbers: Numbers, general: GeneralSearch) -> tuple[int, int]:
    """Counts the ways through the whole tree, and those of them that work."""

    @cache
    def count_below(numbers: Numbers) -> tuple[int, int]:
        general.keep(1)
        ways = wins = 0
        for step, leaves in dict(_steps_from(numbers, general)).items():
            more_ways, more_wins = (1, 1) if _wins(step, leaves, general) else count_below(leaves)
            ways += max(1, more_ways)  # A dead end is one way too.
            wins += more_wins
        return ways, wins

    return count_below(numbers)


def _wins(step: Step, leaves: Numbers, general: GeneralSearch) -> bool:
    rules = general.rules
    return step.result in goals(rules) and (len(leaves) == 1 or not rules.use_all_cards)


def _steps_from(numbers: Numbers, general: GeneralSearch) -> Iterator[tuple[Step, Numbers]]:
    table = [leaf(number) for number in sorted(numbers, reverse=True)]
    for smaller in _next_tables(table, general.rules):
        yield smaller[-1].last_step, tuple(sorted(part.value for part in smaller))
