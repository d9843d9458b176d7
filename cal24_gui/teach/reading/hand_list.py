"""Reads a list of hands, by three rules.

1. Every source becomes the same lines and cells first (`sources`, `grid`).
2. Every line that is not blank is accounted for: it gives hands, is a problem, or is passed over.
3. No number is changed or dropped on a guess. Where the list and the deck leave two readings, the
   line is a problem, or the user is asked for the columns.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import CLASSIC, Hand, require_size
from cal24_gui.teach.reading.grid import MAX_HANDS, Grid, Row
from cal24_gui.teach.reading.grid_reader import GridReader
from cal24_gui.teach.reading.layout import find_layout
from cal24_gui.teach.reading.line import ANY_SIZE, Expected, LineReading

Progress = Callable[[int], None]  # is told how many lines are read, and may raise to stop


class Problem(NamedTuple):
    line: int
    error: Refusal
    sheet: str = ""  # of a workbook that has several


class ListLine(NamedTuple):
    sheet: str
    row: Row
    reading: LineReading


@dataclass
class HandList:
    hands: list[Hand] = field(default_factory=list)
    targets: list[int | None] = field(default_factory=list)  # None where the file gives none
    problems: list[Problem] = field(default_factory=list)
    passed_over: list[int] = field(default_factory=list)  # lines that are neither
    hand_lines: list[int] = field(default_factory=list)  # where each hand stands
    lines: list[ListLine] = field(default_factory=list, repr=False)  # all, with how each was read
    unread_columns: set[int] = field(default_factory=set)  # that hold numbers, from 1
    hidden_sheets: list[str] = field(default_factory=list)

    @property
    def other_sizes(self) -> list[int]:
        """The sizes of the hands that were refused for their size alone."""
        wrong = (each.error for each in self.problems if each.error.cause is Cause.WRONG_SIZE)
        counts = Counter(error.details["count"] for error in wrong)
        return [size for size in sorted(ANY_SIZE) if counts[size]]

    def add(self, line: ListLine) -> None:
        number, (hands, problem, *_) = line.row.line, line.reading
        self.lines.append(line)
        for hand, target in hands:
            self.hands.append(hand)
            self.targets.append(target)
            self.hand_lines.append(number)
        if problem:
            self.problems.append(Problem(number, problem, line.sheet))
        elif not hands:
            self.passed_over.append(number)
        if len(self.hands) + len(self.problems) > MAX_HANDS:
            raise Refusal(Cause.TOO_MANY_HANDS, most=MAX_HANDS)

    def challenges(self, variant: Variant) -> list[Challenge]:
        """Each hand with its own target, or else the game's. Refuses what the game cannot take."""
        if self.hands:
            require_size(max(map(len, self.hands)), variant.rules)
        if variant.rules.whole_steps and any(min(hand) < 0 for hand in self.hands):
            raise Refusal(Cause.WHOLE_AND_NEGATIVE)
        if variant.deck.targets and None in self.targets:
            raise Refusal(Cause.LIST_NEEDS_TARGETS)
        return list(map(cache(variant.challenge), self.hands, self.targets))


class ColumnGuess(NamedTuple):
    """How the start of a list was understood, for a person to confirm."""

    rows: list[Sequence[str]]
    columns: tuple[int, ...]  # from 1


def read_list(
    grids: Sequence[Grid],
    expected: Expected,
    columns: Iterable[int] | None = None,
    progress: Progress = lambda _: None,
) -> HandList:
    require_size(expected.size, CLASSIC)
    chosen = tuple(column - 1 for column in columns or ())
    if min(chosen, default=0) < 0:
        raise Refusal(Cause.BAD_COLUMNS)
    found = HandList(hidden_sheets=[grid.sheet for grid in grids if grid.hidden])
    for grid in grids:
        reader = GridReader(grid, expected, chosen)
        layout = reader.layout
        if layout.ambiguous:
            doubtful, guess = _listed(layout.ambiguous[:30]), _listed(layout.columns)
            raise Refusal(Cause.AMBIGUOUS_COLUMNS, found=doubtful, guess=guess)
        found.unread_columns.update(column + 1 for column in layout.unread)
        for row in grid.rows:
            progress(len(found.lines))
            found.add(ListLine(grid.sheet, row, reader.read(row)))
    return found


def require_something(found: HandList) -> None:
    """Refuses a list in which no line so much as looks like a hand, or all lack a target."""
    if found.hands:
        return
    causes = {problem.error.cause for problem in found.problems}
    if causes == {Cause.LIST_NEEDS_TARGETS}:
        raise Refusal(Cause.LIST_NEEDS_TARGETS)
    if not causes:
        raise Refusal(Cause.ONLY_HIDDEN if found.hidden_sheets else Cause.NO_HANDS)


def guess_columns(grids: Sequence[Grid], expected: Expected) -> ColumnGuess:
    laid_out = [(find_layout(grid, expected, ()), grid) for grid in grids]
    layout, grid = max(laid_out, key=lambda each: (bool(each[0].ambiguous), len(each[1].rows)))
    if not layout.places:  # then as columns would be chosen
        layout = replace(find_layout(grid, expected, (0, 1)), places=())
    rows = [*filter(None, [grid.keys]), *map(layout.cells, grid.sample[:8])]
    columns = layout.columns or range(max(map(len, rows), default=0))
    return ColumnGuess(rows, tuple(column + 1 for column in columns))


def _listed(columns: Iterable[int]) -> str:
    return ",".join(str(column + 1) for column in columns)
