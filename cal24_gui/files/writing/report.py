"""Solved hands as one table, from which every export is written."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

from cal24_gui.core.arithmetic import number_text
from cal24_gui.core.batch import Solved
from cal24_gui.core.cards import hand_text
from cal24_gui.core.expression import Expression
from cal24_gui.core.solver.solutions import Solution
from cal24_gui.core.tasks import CancelCheck, never_cancelled
from cal24_gui.core.techniques.ladder import Technique

_INDENTS = ("", "  ", "      ")


class ReportLine(NamedTuple):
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
    check_cancelled: CancelCheck = never_cancelled
    explain: bool = False

    def solutions(self, solved: Solved) -> Iterator[Solution]:
        for solution in solved.solutions:
            self.check_cancelled()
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

    @property
    def widths(self) -> list[int]:
        steps = [70] if self.steps else []
        return [22, 11, 9, 42, *steps, 24, 120]

    def json(self) -> Iterator[str]:
        """Gives one solution a line, piece by piece, since the list may be huge."""
        yield "["
        before_hand = ""
        for solved in self.hands:
            hand, target = list(solved.challenge.ranks), solved.challenge.target
            yield f'{before_hand}\n  {{"hand": {hand}, "target": {target}, "solutions": ['
            before_hand, before_solution = ",", ""
            for solution in self.solutions(solved):
                yield f"{before_solution}\n    {self._json_of(solution)}"
                before_solution = ","
            yield "\n  ]}" if solved.solutions else "]}"
        yield "\n]\n"

    def _json_of(self, solution: Solution) -> str:
        fields = {
            "expression": str(solution),
            "steps": solution.steps,
            "technique": solution.technique,
        }
        if self.explain:
            fields["explanation"] = self.labels.explanation(solution.tree)
        return json.dumps(fields, ensure_ascii=False)

    def blocks(self) -> Iterator[Iterator[ReportLine]]:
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

    def _block(self, solved: Solved) -> Iterator[ReportLine]:
        yield ReportLine(self.labels.heading(solved))
        for solution in self.solutions(solved):
            yield from solution_lines(solution, self.labels, self.steps, self.explain)


def solution_lines(
    solution: Solution, labels: Labels, steps: bool, explain: bool
) -> Iterator[ReportLine]:
    tree = solution.tree
    technique = labels.techniques[solution.technique]
    yield ReportLine(f"{tree} = {number_text(tree.value)}", 1, tree, technique)
    if explain:
        yield from (ReportLine(sentence, 2) for sentence in labels.explanation(tree))
    elif steps:
        yield from (ReportLine(str(step), 2, step.question) for step in tree.steps())
