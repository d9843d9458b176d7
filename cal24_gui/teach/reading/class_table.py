"""A class's answers, as online forms export them: a row for each pupil, a column for a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cal24_gui.core.answers.written import is_blank, looks_like_answer
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.teach.marks import Pupil, Script
from cal24_gui.teach.reading.class_headers import (
    Asked,
    HeaderHands,
    TableColumn,
    by_hand,
    by_number,
    hands_in,
    name_column,
    places_of,
    questions_in,
)
from cal24_gui.teach.reading.grid import MAX_ANSWERS, TITLE_ROWS, Grid, Row
from cal24_gui.teach.reading.numbering import numbers_in_headers
from cal24_gui.teach.sheet import Question, Sheet

_MARKDOWN = re.compile(r"\s*```|[-|:\s]{5,}")  # A table that is copied from a chat has such rows.
_SAMPLE = 60  # So many rows are looked at to tell what a column holds.


class Source(NamedTuple):
    """Where the questions come from: a sheet, or else the headers, under these rules."""

    variant: Variant
    sheet: Sheet | None = None
    printing: int = 0  # It gives way to another whose hands the headers hold.
    or_headers: bool = False  # The sheet gives way to headers that hold other hands.


@dataclass(frozen=True)
class ClassTable:
    grids: Sequence[Grid]
    source: Source
    headers: Sequence[str]
    rows: Sequence[Row]
    candidates: Sequence[Question]  # A column may hold the answers to any of these.
    asked: Asked
    name_column: int | None
    numbered: bool = False  # The headers hold no hands, only numbers.
    chosen: bool = False  # The teacher has said which columns are which.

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

    @cached_property
    def is_in_doubt(self) -> bool:
        """Tells whether almost nothing in the columns can be read, so that they may be wrong."""
        cells = [_cell(row, column) for row in self.rows[:_SAMPLE] for column in self.asked]
        written = [cell for cell in cells if not is_blank(cell)]
        return not self.chosen and 5 * sum(map(looks_like_answer, written)) < len(written)

    @property
    def versions(self) -> list[list[Question]]:
        """Each version's questions that have a column, in the order of the columns."""
        return [self.questions]

    @property
    def scripts(self) -> list[tuple[Pupil, Script]]:
        scripts = []
        for number, row in enumerate(self.rows, 1):
            name = str(number) if self.name_column is None else _cell(row, self.name_column)
            answers = tuple(_cell(row, column) for column in self.asked)
            scripts.append((Pupil(name), Script(answers=answers)))
        return scripts


def class_table(grids: Sequence[Grid], source: Source) -> ClassTable:
    """Reads the first table that has questions. Its headers are the row that names the most."""
    for grid in grids:
        rows = [Row(0, "", grid.keys), *grid.rows] if grid.keys else grid.rows
        tops = [
            top for top in range(min(len(rows), TITLE_ROWS)) if not _is_title(rows[top : top + 2])
        ]
        top = max(tops, key=lambda top: _question_count(rows[top], source), default=None)
        if top is not None and (table := _headed(rows, top, grids, source)):
            if len(table.rows) * len(table.asked) > MAX_ANSWERS:
                raise Refusal(Cause.TOO_MANY_ANSWERS, most=MAX_ANSWERS)
            return table
    raise Refusal(Cause.NO_QUESTIONS)


def _question_count(row: Row, source: Source) -> int:
    numbers = set(numbers_in_headers(row.cells).values()) if source.sheet else set()
    return len(_hands(row.cells, source)) or len(numbers)


def _hands(headers: Sequence[str], source: Source) -> HeaderHands:
    if not source.sheet:
        return hands_in(headers, source.variant, set())
    sizes = {len(hand.cards) for hand in source.sheet.hands()}
    return hands_in(headers, source.sheet.sections[0].variant, sizes)


def _headed(
    rows: Sequence[Row], top: int, grids: Sequence[Grid], source: Source
) -> ClassTable | None:
    """Gives the table, if that row names questions."""
    body = [
        row
        for row in rows[top + 1 :]
        if row.cells != rows[top].cells and not _MARKDOWN.fullmatch(row.text)
    ]
    columns = []
    for at in range(max(len(row.cells) for row in rows[top:])):
        # A header that is merged over two rows stands in the upper one.
        header = _cell(rows[top], at) or (_cell(rows[top - 1], at) if top else "")
        columns.append(
            TableColumn(header, [cell for row in body[:_SAMPLE] if (cell := _cell(row, at))])
        )
    hands = _hands(rows[top].cells, source)
    source = _fitting(source, hands, rows[top].cells)
    if source.sheet:
        questions = source.sheet.questions(source.printing)
    else:
        hands = _hands(rows[top].cells, source)
        questions = questions_in(hands, source.variant)
    asked = by_hand(columns, hands, questions) if hands else by_number(columns, len(questions))
    if not asked:
        return None
    headers, names = [column.header for column in columns], name_column(columns, asked)
    return ClassTable(grids, source, headers, body, questions, asked, names, numbered=not hands)


def _fitting(source: Source, hands: HeaderHands, headers: Sequence[str]) -> Source:
    """Gives the printing of the sheet that has the headers' hands."""
    if not (sheet := source.sheet):
        return source

    def strangers(printing: int) -> list[int]:
        questions = sheet.questions(printing)
        return [column for column, hand in hands.items() if not places_of(hand, questions)]

    # A tie goes to the first, which is the printing that was asked for.
    printings = [source.printing, *range(sheet.printing_count)]
    printing = min(printings, key=lambda each: len(strangers(each)))
    if not strangers(printing):
        return source._replace(printing=printing)
    if source.or_headers:
        return Source(source.variant)
    raise Refusal(Cause.NOT_ON_SHEET, text=headers[strangers(printing)[0]][:40])


def _is_title(rows: Sequence[Row]) -> bool:
    """A title is one cell, or has at most half as many as the row below, such as "Class | 3"."""
    filled = [len([cell for cell in row.cells if cell]) for row in rows[:2]]
    return filled[0] < 2 or 2 * filled[0] <= filled[-1]


def _cell(row: Row, column: int) -> str:
    """A spreadsheet works out an answer that starts with =, and the answer is what was typed."""
    if row.formulas and (typed := dict(row.formulas).get(column)):
        return typed
    return row.cells[column] if column < len(row.cells) else ""


def unreadable_columns(table: ClassTable) -> Refusal:
    headers = ", ".join(table.headers[column][:20] for column in list(table.asked)[:6])
    return Refusal(Cause.NO_ANSWERS, headers=headers)
