"""Solved hands as one table, from which every export is written."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cal24_gui.core.arithmetic import number_text
from cal24_gui.core.cards import hand_text
from cal24_gui.core.expression import Expression
from cal24_gui.core.pulse import Pulse, keep_going
from cal24_gui.core.solver.solutions import Solution
from cal24_gui.game.batch import Solved

_INDENTS = ("", "  ", "      ")


class Line(NamedTuple):
    text: str
    indent: int = 0  # 0 for a hand, 1 for a solution, 2 for a step
    work: Expression | None = None  # the left side of its equation, for paper to typeset


class Labels(NamedTuple):
    """The words of a report, in the reader's language."""

    title: str
    columns: tuple[str, str, str, str, str]  # hand, target, number, solution, steps
    no_solution: str
    heading: Callable[[Solved], str]


@dataclass(frozen=True, slots=True)
class Report:
    """It is read once, so hands may be solved as it is written."""

    hands: Iterable[Solved]
    labels: Labels
    steps: bool = False
    pulse: Pulse = keep_going

    def solutions(self, solved: Solved) -> Iterator[tuple[str, list[str]]]:
        for solution in solved.solutions:
            self.pulse()
            yield str(solution), solution.steps if self.steps else []

    def rows(self) -> Iterator[Sequence[str | int]]:
        """A header, then a row for each solution. A hand with none gets one row, numbered 0."""
        width = 5 if self.steps else 4
        yield self.labels.columns[:width]
        for solved in self.hands:
            start = hand_text(solved.challenge.ranks), solved.challenge.target
            if not solved.solutions:
                yield (*start, 0, self.labels.no_solution, "")[:width]
            for number, (expression, steps) in enumerate(self.solutions(solved), 1):
                yield (*start, number, expression, "; ".join(steps))[:width]

    def blocks(self) -> Iterator[Iterator[Line]]:
        """The lines of each hand."""
        return map(self._block, self.hands)

    def lines(self) -> Iterator[str]:
        """As plain text, with an empty line between hands."""
        for count, block in enumerate(self.blocks()):
            if count:
                yield ""
            for line in block:
                yield _INDENTS[line.indent] + line.text

    def _block(self, solved: Solved) -> Iterator[Line]:
        yield Line(self.labels.heading(solved))
        for solution in solved.solutions:
            self.pulse()
            yield from solution_lines(solution, self.steps)


def solution_lines(solution: Solution, steps: bool) -> Iterator[Line]:
    tree = solution.tree
    yield Line(f"{tree} = {number_text(tree.value)}", 1, tree)
    for step in tree.steps() if steps else ():
        yield Line(str(step), 2, step.question)
