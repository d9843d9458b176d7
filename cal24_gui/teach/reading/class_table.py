"""A class's answers, as online forms export them: a row for each pupil, a column for a question."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.teach.marks import Pupil
from cal24_gui.teach.reading.class_headers import (
    NAME,
    by_hand,
    by_number,
    hands_in,
    places_of,
    questions_in,
)
from cal24_gui.teach.reading.grid import Grid, Row, most
from cal24_gui.teach.sheet import Question, Sheet

MAX_ANSWERS = 100_000

_TITLE_ROWS = 20


class Source(NamedTuple):
    """Where the questions come from: a sheet, or else the headers, under these rules."""

    variant: Variant
    sheet: Sheet | None = None
    printing: int = 0  # It gives way to another whose hands the headers hold.


@dataclass(frozen=True, slots=True)
class ClassTable:
    grids: Sequence[Grid]
    source: Source
    headers: Sequence[str]
    rows: Sequence[Row]
    candidates: Sequence[Question]  # A column may hold the answers to any of these.
    asked: dict[int, int]  # For each column of answers, this gives its place in `candidates`.
    name_column: int | None
    numbered: bool = False  # The headers hold no hands, only numbers.
    chosen: bool = False  # The teacher has said which columns are which.
    # A correction goes by the file's row and column, so that no other reading can lose it.
    corrections: Mapping[tuple[Row, int], str] = field(default_factory=dict)

    @property
    def other_tables(self) -> int:
        """So many more tables are in the file, and were not read."""
        return len([grid for grid in self.grids if grid.rows]) - 1

    @property
    def questions(self) -> list[Question]:
        return [self.candidates[place] for place in self.asked.values()]

    @property
    def passed_over(self) -> list[str]:
        used = {*self.asked, self.name_column}
        return [header or str(i + 1) for i, header in enumerate(self.headers) if i not in used]

    @property
    def pupils(self) -> list[Pupil]:
        pupils = []
        for number, row in enumerate(self.rows, 1):
            name = str(number) if self.name_column is None else _cell(row, self.name_column)
            answers = [self.corrections.get((row, each), _cell(row, each)) for each in self.asked]
            pupils.append(Pupil(name, answers))
        return pupils

    def corrected(self, pupil: int, question: int, answer: str) -> Self:
        cell = self.rows[pupil], list(self.asked)[question]
        return replace(self, corrections={**self.corrections, cell: answer})

    def read_again(self, source: Source) -> "ClassTable":
        """Keeps the teacher's corrections, and the choice of columns if that still fits."""
        table = replace(class_table(self.grids, source), corrections=self.corrections)
        fits = table.headers == self.headers and len(table.candidates) == len(self.candidates)
        if self.chosen and fits:
            return replace(table, asked=self.asked, name_column=self.name_column, chosen=True)
        return table


def class_table(grids: Sequence[Grid], source: Source) -> ClassTable:
    """Reads the first table that has questions."""
    for grid in grids:
        rows = [Row(0, "", grid.keys), *grid.rows] if grid.keys else grid.rows
        for top in range(min(len(rows), _TITLE_ROWS)):
            if table := _headed(rows[top:], grids, source):
                if len(table.rows) * len(table.asked) > MAX_ANSWERS:
                    raise Refusal(Cause.TOO_MANY_ANSWERS, most=MAX_ANSWERS)
                return table
    raise Refusal(Cause.NO_QUESTIONS)


def _headed(rows: Sequence[Row], grids: Sequence[Grid], source: Source) -> ClassTable | None:
    """Gives the table, if its first row names questions."""
    if _is_title(rows):
        return None
    headers = [_cell(rows[0], column) for column in range(max(len(row.cells) for row in rows))]
    if sheet := source.sheet:
        with_pairs = any(len(hand.cards) == 2 for hand in sheet.hands())
        hands = hands_in(headers, sheet.sections[0].variant, with_pairs)

        def matches(printing: int) -> int:
            questions = sheet.questions(printing)
            return len([hand for hand in hands.values() if places_of(*hand, questions)])

        # A tie goes to the first, which is the printing that was asked for.
        printing = max([source.printing, *range(sheet.printing_count)], key=matches)
        source, questions = source._replace(printing=printing), sheet.questions(printing)
        asked = by_hand(headers, hands, questions) if hands else by_number(headers, len(questions))
    else:
        hands = hands_in(headers, source.variant, with_pairs=False)
        found = questions_in(hands, source.variant)
        questions, asked = list(found.values()), {column: i for i, column in enumerate(found)}
    if not asked:
        return None
    body = [row for row in rows if row.cells != rows[0].cells]
    names = _name_column(headers, body, asked)
    return ClassTable(grids, source, headers, body, questions, asked, names, numbered=not hands)


def _is_title(rows: Sequence[Row]) -> bool:
    """A title is one cell, or has at most half as many as the row below, such as "Class | 3"."""
    filled = [len([cell for cell in row.cells if cell]) for row in rows[:2]]
    return filled[0] < 2 or 2 * filled[0] <= filled[-1]


def _name_column(headers: list[str], body: list[Row], asked: dict[int, int]) -> int | None:
    """Of the columns headed so, the one with the most names wins, or else the first of words."""

    def variety(column: int) -> int:
        return len({_cell(row, column) for row in body} - {""})

    others = [column for column in range(len(headers)) if column not in asked and variety(column)]
    if called := [column for column in others if NAME.search(headers[column])]:
        return max(called, key=variety)
    for column in others:
        if most(re.search(r"[^\W\d]", _cell(row, column)) for row in body):
            return column
    return None


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""
