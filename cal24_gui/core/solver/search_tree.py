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
            stands_alone = (step.result,) in general.usable(leaves)
            won = stands_alone and step.result in goals(general.rules)
            last = won or not any(_moves(leaves, general))
            found[step] = Branch(step, leaves, bool(general.wins(leaves)), last)
    return list(found.values())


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
        yield smaller[-1].steps()[0], tuple(sorted(part.value for part in smaller))
