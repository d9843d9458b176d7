"""Solved hands as rows, as lines and as JSON, which are the shapes that a `Document` offers."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple, TypeVar

from cal24_gui.core.arithmetic import number_text
from cal24_gui.core.batch import Solved
from cal24_gui.core.cards import hand_text
from cal24_gui.core.expression import Expression
from cal24_gui.core.solver.solutions import Solution
from cal24_gui.core.tasks import CancelCheck, never_cancelled
from cal24_gui.words.language import tr
from cal24_gui.words.lists import challenge_text
from cal24_gui.words.reasons import count_text
from cal24_gui.words.techniques import explanation, technique_used

Cell = TypeVar("Cell", bound=str | int)


class ReportLine(NamedTuple):
    text: str
    indent: int = 0  # A hand has 0, a solution 1, and a step 2.
    expression: Expression | None = None  # Paper typesets its equation in place of the text.
    note: str = ""  # This stands beside the line, in small print.


@dataclass(frozen=True, slots=True)
class Report:
    """A report is read only once, so hands may be solved as it is written."""

    hands: Iterable[Solved]
    steps: bool = False
    check_cancelled: CancelCheck = never_cancelled
    explain: bool = False

    def solutions(self, solved: Solved) -> Iterator[Solution]:
        for solution in solved.solutions:
            self.check_cancelled()
            yield solution

    def rows(self) -> Iterator[Sequence[str | int]]:
        """After the header, each solution has a row. A hand with none has one, numbered 0."""
        yield self._wanted(
            tr("Hand"),
            tr("Target"),
            tr("No."),
            tr("Solution"),
            tr("Steps"),
            tr("Technique"),
            tr("How to find it"),
        )
        for solved in self.hands:
            start = hand_text(solved.challenge.ranks), solved.challenge.target
            if not solved.solutions:
                yield self._wanted(*start, 0, count_text(0), "", "", "")
            for number, solution in enumerate(self.solutions(solved), 1):
                steps = "; ".join(solution.steps) if self.steps else ""
                how = " ".join(explanation(solution.tree)) if self.explain else ""
                technique = technique_used(solution.tree)
                yield self._wanted(*start, number, str(solution), steps, technique, how)

    @property
    def widths(self) -> list[int]:
        return self._wanted(22, 11, 9, 42, 70, 24, 120)

    def _wanted(self, *cells: Cell) -> list[Cell]:
        """Takes a cell for every column, and drops the steps and the explanation if not wanted."""
        return list(compress(cells, (True, True, True, True, self.steps, True, self.explain)))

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
            fields["explanation"] = explanation(solution.tree)
        return json.dumps(fields, ensure_ascii=False)

    def blocks(self) -> Iterator[Iterator[ReportLine]]:
        """Gives the lines of each hand in turn."""
        return map(self._block, self.hands)

    def lines(self) -> Iterator[str]:
        """Gives plain text, with an empty line between hands."""
        for count, solved in enumerate(self.hands):
            if count:
                yield ""
            yield _heading(solved)
            for solution in self.solutions(solved):
                yield from self._plain_lines(solution.tree)

    def _plain_lines(self, tree: Expression) -> list[str]:
        """Does without what only paper needs, which would take twice as long as the text."""
        heading = _equation(tree)
        below: Sequence[str] = ()
        if self.explain:
            heading += f"    ({technique_used(tree)})"
            below = explanation(tree)
        elif self.steps:
            below = tree.step_texts()
        return [f"  {heading}", *(f"      {line}" for line in below)]

    def _block(self, solved: Solved) -> Iterator[ReportLine]:
        yield ReportLine(_heading(solved))
        for solution in self.solutions(solved):
            yield from solution_lines(solution, self.steps, self.explain)


def solution_lines(solution: Solution, steps: bool, explain: bool) -> Iterator[ReportLine]:
    tree = solution.tree
    yield ReportLine(_equation(tree), 1, tree, technique_used(tree))
    if explain:
        yield from (ReportLine(sentence, 2) for sentence in explanation(tree))
    elif steps:
        yield from (ReportLine(str(step), 2, step.question) for step in tree.steps())


def _heading(solved: Solved) -> str:
    hand = challenge_text(solved.challenge)
    return hand if solved.total is None else f"{hand}: {count_text(solved.total)}"


def _equation(tree: Expression) -> str:
    return f"{tree} = {number_text(tree.value)}"
