"""A class's answers, as online forms export them: a row for each pupil, a column for a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.teach.marking import Pupil
from cal24_gui.teach.reading.class_headers import (
    NAME,
    by_hand,
    by_number,
    hands_in,
    places_of,
    questions_in,
)
from cal24_gui.teach.reading.grid import Grid, most
from cal24_gui.teach.sheet import Question, Sheet

MAX_ANSWERS = 100_000

_TITLE_ROWS = 20


class Source(NamedTuple):
    """Where the questions come from: a sheet, or else the headers, under these rules."""

    variant: Variant
    sheet: Sheet | None = None
    printing: int = 0  # of the sheet, unless the headers hold another's hands


@dataclass(frozen=True, slots=True)
class ClassTable:
    grids: Sequence[Grid]  # as they were read
    source: Source
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]  # each as long as the headers
    candidates: Sequence[Question]  # what a column may be the answers to
    asked: dict[int, int]  # by column: which of those
    names: int | None  # the column
    numbered: bool = False  # the headers hold no hands, only numbers
    chosen: bool = False  # the teacher has said which columns are which

    @property
    def other_tables(self) -> int:
        """In the file, and not read."""
        return sum(bool(grid.rows) for grid in self.grids) - 1

    @property
    def questions(self) -> list[Question]:
        return [self.candidates[place] for place in self.asked.values()]

    @property
    def passed_over(self) -> list[str]:
        used = {*self.asked, self.names}
        return [header or str(i + 1) for i, header in enumerate(self.headers) if i not in used]

    @property
    def pupils(self) -> list[Pupil]:
        return [
            Pupil(
                str(number) if self.names is None else row[self.names], [row[i] for i in self.asked]
            )
            for number, row in enumerate(self.rows, 1)
        ]

    def corrected(self, pupil: int, question: int, answer: str) -> Self:
        rows = list(self.rows)
        rows[pupil] = cells = list(rows[pupil])
        cells[list(self.asked)[question]] = answer
        return replace(self, rows=rows)

    def read_again(self, source: Source) -> "ClassTable":
        """With the teacher's corrections and choice of columns, as far as they still fit."""
        table = class_table(self.grids, source)
        if table.headers != self.headers:
            return table
        table = replace(table, rows=self.rows)
        if self.chosen and len(table.candidates) == len(self.candidates):
            return replace(table, asked=self.asked, names=self.names, chosen=True)
        return table


def class_table(grids: Sequence[Grid], source: Source) -> ClassTable:
    """The first table that has questions."""
    for grid in grids:
        rows = [*filter(None, [grid.keys]), *(row.cells for row in grid.rows)]
        for top in range(min(len(rows), _TITLE_ROWS)):
            if table := _headed(rows[top:], grids, source):
                if len(table.rows) * len(table.asked) > MAX_ANSWERS:
                    raise Refusal(Cause.TOO_MANY_ANSWERS, most=MAX_ANSWERS)
                return table
    raise Refusal(Cause.NO_QUESTIONS)


def _headed(
    rows: Sequence[Sequence[str]], grids: Sequence[Grid], source: Source
) -> ClassTable | None:
    """The table, if its first row names questions."""
    if _is_title(rows):
        return None
    width = max(map(len, rows))
    headers, *body = ([*row, *[""] * (width - len(row))] for row in rows)
    if sheet := source.sheet:
        with_pairs = any(len(hand.cards) == 2 for hand in sheet.hands())
        hands = hands_in(headers, sheet.sections[0].variant, with_pairs)

        def matches(printing: int) -> int:
            questions = sheet.questions(printing)
            return sum(bool(places_of(*hand, questions)) for hand in hands.values())

        printing = max(
            [source.printing, *range(sheet.printing_count)], key=matches
        )  # a tie goes to the first
        source, candidates = source._replace(printing=printing), sheet.questions(printing)
        asked = (
            by_hand(headers, hands, candidates) if hands else by_number(headers, len(candidates))
        )
    else:
        hands = hands_in(headers, source.variant, with_pairs=False)
        found = questions_in(hands, source.variant)
        candidates, asked = list(found.values()), {column: i for i, column in enumerate(found)}
    if not asked:
        return None
    body = [row for row in body if row != headers]
    names = _name_column(headers, body, asked)
    return ClassTable(grids, source, headers, body, candidates, asked, names, numbered=not hands)


def _is_title(rows: Sequence[Sequence[str]]) -> bool:
    """One cell, or at most half as many as the row below, such as "Class | 3"."""
    first, *below = (sum(map(bool, row)) for row in rows[:2])
    return first < 2 or any(2 * first <= count for count in below)


def _name_column(headers: list[str], body: list[list[str]], asked: dict[int, int]) -> int | None:
    """Of those that are called so, the one with the most names. Or else the first of words."""

    def variety(column: int) -> int:
        return len({row[column] for row in body} - {""})

    others = [column for column in range(len(headers)) if column not in asked and variety(column)]
    if called := [column for column in others if NAME.search(headers[column])]:
        return max(called, key=variety)
    return next((c for c in others if most(re.search(r"[^\W\d]", row[c]) for row in body)), None)
