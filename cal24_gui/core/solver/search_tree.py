"""The textbook recursion, one level at a time, with each branch marked by where it leads."""

from collections.abc import Iterator
from typing import NamedTuple

from cal24_gui.core.arithmetic import Number
from cal24_gui.core.expression import Step, leaf
from cal24_gui.core.rules import goals
from cal24_gui.core.solver.general.search import GeneralSearch
from cal24_gui.core.solver.recursion import moves

MAX_CARDS_FOR_TREE = 5


class Branch(NamedTuple):
    step: Step
    leaves: tuple[Number, ...]
    leads: bool  # to the target
    last: bool  # the search goes no deeper


def branches(numbers: tuple[Number, ...], general: GeneralSearch) -> list[Branch]:
    """Each different step from these numbers."""
    found: dict[Step, Branch] = {}
    for step, leaves in _moves(numbers, general):
        if step not in found:
            last = _wins(step, leaves, general) or not any(_moves(leaves, general))
            found[step] = Branch(step, leaves, bool(general.wins(leaves)), last)
    return list(found.values())


def totals(numbers: tuple[Number, ...], general: GeneralSearch) -> tuple[int, int]:
    """How many ways through the whole tree there are, and how many of them work."""
    known: dict[tuple[Number, ...], tuple[int, int]] = {}

    def below(numbers: tuple[Number, ...]) -> tuple[int, int]:
        if numbers not in known:
            general.keep(1)
            counts = [end(step, leaves) for step, leaves in dict(_moves(numbers, general)).items()]
            known[numbers] = sum(tried for tried, _ in counts), sum(work for _, work in counts)
        return known[numbers]

    def end(step: Step, leaves: tuple[Number, ...]) -> tuple[int, int]:
        if _wins(step, leaves, general):
            return 1, 1
        tried, work = below(leaves)
        return max(1, tried), work

    return below(numbers)


def _wins(step: Step, leaves: tuple[Number, ...], general: GeneralSearch) -> bool:
    rules = general.rules
    return step.result in goals(rules) and (len(leaves) == 1 or not rules.use_all_cards)


def path(
    numbers: tuple[Number, ...], steps: list[Step], general: GeneralSearch
) -> list[tuple[list[Branch], int]]:
    """For each step of a solution: the branches at that point, and the one that it takes."""
    levels = []
    for step in steps:
        level = branches(numbers, general)
        same = {step, step._replace(a=step.b, b=step.a) if step.b else step}
        taken = next(i for i, branch in enumerate(level) if branch.step in same)
        levels.append((level, taken))
        numbers = level[taken].leaves
    return levels


def _moves(
    numbers: tuple[Number, ...], general: GeneralSearch
) -> Iterator[tuple[Step, tuple[Number, ...]]]:
    table = [leaf(number) for number in sorted(numbers, reverse=True)]
    for smaller in moves(table, general.rules):
        yield smaller[-1].last_step, tuple(sorted(part.value for part in smaller))
