"""Solved hands as one table, from which every export is written."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

from cal24_gui.core.arithmetic import number_text
from cal24_gui.core.cards import hand_text
from cal24_gui.core.expression import Expression
from cal24_gui.core.pulse import Pulse, keep_going
from cal24_gui.core.solver.solutions import Solution
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.game.batch import Solved

_INDENTS = ("", "  ", "      ")


class Line(NamedTuple):
    text: str
    indent: int = 0  # 0 for a hand, 1 for a solution, 2 for a step
    work: Expression | None = None  # the left side of its equation, for paper to typeset
    note: str = ""  # for paper to put beside it


class Labels(NamedTuple):
    """The words of a report, in the reader's language."""

    title: str
    columns: tuple[str, ...]  # hand, target, number, solution, steps, technique, explanation
    no_solution: str
    heading: Callable[[Solved], str]
    techniques: Mapping[Technique, str]
    explanation: Callable[[Expression], Sequence[str]]


@dataclass(frozen=True, slots=True)
class Report:
    """It is read once, so hands may be solved as it is written."""

    hands: Iterable[Solved]
    labels: Labels
    steps: bool = False
    pulse: Pulse = keep_going
    explain: bool = False

    def solutions(self, solved: Solved) -> Iterator[Solution]:
        for solution in solved.solutions:
            self.pulse()
            yield solution

    def rows(self) -> Iterator[Sequence[str | int]]:
        """A header, then a row for each solution. A hand with none gets one row, numbered 0."""
        labels = self.labels
        wanted = (True, True, True, True, self.steps, True, self.explain)
        yield list(compress(labels.columns, wanted))
        for solved in self.hands:
            start = hand_text(solved.challenge.ranks), solved.challenge.target
            if not solved.solutions:
                yield list(compress((*start, 0, labels.no_solution, "", "", ""), wanted))
            for number, solution in enumerate(self.solutions(solved), 1):
                steps = "; ".join(solution.steps) if self.steps else ""
                how = " ".join(labels.explanation(solution.tree)) if self.explain else ""
                technique = labels.techniques[solution.technique]
                yield list(compress((*start, number, str(solution), steps, technique, how), wanted))

    def blocks(self) -> Iterator[Iterator[Line]]:
        """The lines of each hand."""
        return map(self._block, self.hands)

    def lines(self) -> Iterator[str]:
        """As plain text, with an empty line between hands."""
        for count, block in enumerate(self.blocks()):
            if count:
                yield ""
            for line in block:
                note = f"    ({line.note})" if line.note and self.explain else ""
                yield _INDENTS[line.indent] + line.text + note

    def _block(self, solved: Solved) -> Iterator[Line]:
        yield Line(self.labels.heading(solved))
        for solution in self.solutions(solved):
            yield from solution_lines(solution, self.labels, self.steps, self.explain)


def solution_lines(
    solution: Solution, labels: Labels, steps: bool, explain: bool
) -> Iterator[Line]:
    tree = solution.tree
    technique = labels.techniques[solution.technique]
    yield Line(f"{tree} = {number_text(tree.value)}", 1, tree, technique)
    if explain:
        yield from (Line(sentence, 2) for sentence in labels.explanation(tree))
    elif steps:
        yield from (Line(str(step), 2, step.question) for step in tree.steps())
