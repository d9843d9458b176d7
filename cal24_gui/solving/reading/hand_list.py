"""Reads a list of hands, by three rules.

1. Every source becomes the same lines and cells first (`files.reading`, `grid`).
2. Every line that is not blank is accounted for: it gives hands, is a problem, or is passed over.
3. What is plain is read, what is guessed is shown as a guess (`doubt`), and what cannot be read is
   a problem, or a question about the columns.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import CLASSIC, Hand, require_size
from cal24_gui.solving.reading.doubt import Doubt
from cal24_gui.solving.reading.grid import MAX_HANDS, Caveats, Grid, Row, caveats_of
from cal24_gui.solving.reading.grid_reader import GridReader
from cal24_gui.solving.reading.layout import find_layout
from cal24_gui.solving.reading.line import ANY_SIZE, Expected, LineReading

_KEY_TITLE = re.compile("Answer key: |参考答案：")  # Cal24 heads its keys so.


class Problem(NamedTuple):
    line: int
    error: Refusal
    sheet: str = ""  # It is named only in a workbook that has several.


class ListLine(NamedTuple):
    sheet: str
    row: Row
    reading: LineReading


@dataclass
class HandList:
    hands: list[Hand] = field(default_factory=list)
    targets: list[int | None] = field(default_factory=list)  # None means that the file gives none.
    problems: list[Problem] = field(default_factory=list)
    # These lines are neither hands nor problems.
    passed_over: list[int] = field(default_factory=list)
    hand_lines: list[int] = field(default_factory=list)  # Each hand stands on this line.
    lines: list[ListLine] = field(default_factory=list, repr=False)
    unread_columns: set[int] = field(default_factory=set)  # They hold numbers, and count from 1.
    hidden_sheets: list[str] = field(default_factory=list)
    sure: list[bool] = field(default_factory=list)  # A hand that is not sure is a guess.
    guesses: list[ListLine] = field(default_factory=list, repr=False)
    caveats: Caveats = field(default_factory=Caveats)

    @property
    def other_sizes(self) -> list[int]:
        """Lists the other sizes of hand that some lines may hold."""
        wrong = (each.error for each in self.problems if each.error.cause is Cause.WRONG_SIZE)
        counts = Counter(error.details["count"] for error in wrong)
        for line in self.guesses:
            if line.reading.doubt is Doubt.QUESTION_NUMBER:
                counts[len(line.reading.hands[0].hand) + 1] += 1
        return [size for size in sorted(ANY_SIZE) if counts[size]]

    def add(self, line: ListLine) -> None:
        number, reading = line.row.line, line.reading
        self.lines.append(line)
        for hand, target in reading.hands:
            self.hands.append(hand)
            self.targets.append(target)
            self.hand_lines.append(number)
            self.sure.append(not reading.doubt)
        if reading.hands and reading.doubt:
            self.guesses.append(line)
        if reading.problem:
            self.problems.append(Problem(number, reading.problem, line.sheet))
        elif not reading.hands:
            self.passed_over.append(number)
        if len(self.hands) + len(self.problems) > MAX_HANDS:
            raise Refusal(Cause.TOO_MANY_HANDS, most=MAX_HANDS)

    def challenges(self, variant: Variant) -> list[Challenge]:
        """A hand with no target takes the variant's. Refuses what the variant cannot play."""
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
    columns: tuple[int, ...]  # These count from 1.


def read_list(
    grids: Sequence[Grid],
    expected: Expected,
    columns: Iterable[int] | None = None,
    progress: Callable[[int], None] = lambda _: None,
) -> HandList:
    """`progress` is told how many lines have been read, and may raise to stop the reading."""
    require_size(expected.size, CLASSIC)
    chosen = tuple(column - 1 for column in columns or ())
    if min(chosen, default=0) < 0:
        raise Refusal(Cause.BAD_COLUMNS)
    found = HandList(hidden_sheets=[grid.sheet for grid in grids if grid.hidden])
    found.caveats = caveats_of(grids)
    asked: set[Hand] = set()  # An answer key repeats these hands.
    for grid in grids:
        reader = GridReader(grid, expected, chosen)
        layout = reader.layout
        if layout.ambiguous:
            doubtful, guess = _listed(layout.ambiguous[:30]), _listed(layout.columns)
            raise Refusal(Cause.AMBIGUOUS_COLUMNS, found=doubtful, guess=guess)
        found.unread_columns.update(column + 1 for column in layout.unread)
        for row in grid.rows:
            progress(len(found.lines))
            reading = reader.read(row)
            if not reading.hands and _KEY_TITLE.match(row.text):
                asked = set(found.hands)
            elif asked and all(each.hand in asked for each in reading.hands):
                reading = LineReading()
            found.add(ListLine(grid.sheet, row, reading))
    return found


def require_something(found: HandList) -> None:
    """Refuses a list in which no line even looks like a hand, or all lack a target."""
    if found.hands:
        return
    causes = {problem.error.cause for problem in found.problems}
    if causes == {Cause.LIST_NEEDS_TARGETS}:
        raise Refusal(Cause.LIST_NEEDS_TARGETS)
    if not causes:
        has_hidden = (
            found.hidden_sheets or found.caveats.hidden_columns or found.caveats.has_unshown_text
        )
        raise Refusal(Cause.ONLY_HIDDEN if has_hidden else Cause.NO_HANDS)


def guess_columns(grids: Sequence[Grid], expected: Expected) -> ColumnGuess:
    in_doubt = [grid for grid in grids if find_layout(grid, expected, ()).ambiguous]
    grid = max(in_doubt or grids, key=lambda grid: len(grid.rows))
    layout = find_layout(grid, expected, ())
    if not layout.hands:  # Show the cells as they would be once columns are chosen.
        layout = replace(find_layout(grid, expected, (0, 1)), hands=())
    rows = [layout.cells(row) for row in grid.sample[:8]]
    if grid.keys:
        rows.insert(0, grid.keys)
    columns = layout.columns or range(max(map(len, rows), default=0))
    return ColumnGuess(rows, tuple(column + 1 for column in columns))


def _listed(columns: Iterable[int]) -> str:
    return ",".join(str(column + 1) for column in columns)
