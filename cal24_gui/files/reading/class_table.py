"""A class's answers, as online forms export them: a row for each pupil, a column for a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self

from cal24_gui.core.cards import narrow
from cal24_gui.core.challenge import Challenge
from cal24_gui.core.presets import Game
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.reading.columns import most
from cal24_gui.files.reading.grid import Grid
from cal24_gui.files.reading.line import ANY_SIZE, expected_for, read_line
from cal24_gui.files.reading.numbering import numbering_of
from cal24_gui.game.marking import Pupil
from cal24_gui.game.sheets.sheet import Question, Sheet

MAX_ANSWERS = 100_000

_TITLE_ROWS = 20
_NAME = re.compile(r"姓名|名字|\bname\b|\bpupil\b|\bstudent\b(?! id)|^学生$", re.I)
_QUESTION_NUMBER = re.compile(
    r"(?:第\s*|q(?:uestion)?\s*|题目?\s*|\()?([0-9]{1,4})(?:\s*题|[.、:)]|$)", re.I
)


@dataclass(frozen=True, slots=True)
class ClassTable:
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]  # each as long as the headers
    on_offer: Sequence[Question]  # what a column may be the answers to
    asked: dict[int, int]  # by column: which of those
    names: int | None  # the column
    form: int = 0  # of the sheet
    other_tables: int = 0  # in the file, and not read

    @property
    def questions(self) -> list[Question]:
        return [self.on_offer[place] for place in self.asked.values()]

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


def class_table(
    grids: Sequence[Grid], game: Game, sheet: Sheet | None, form: int = 0
) -> ClassTable:
    """The first table that has questions. With a sheet, those are the sheet's."""
    for grid in grids:
        rows = [*filter(None, [grid.keys]), *(row.cells for row in grid.rows)]
        tries = (
            _headed_by(rows, top, game, sheet, form) for top in range(min(len(rows), _TITLE_ROWS))
        )
        if table := next(filter(None, tries), None):
            if len(table.rows) * len(table.asked) > MAX_ANSWERS:
                raise Refusal(Cause.TOO_MANY_ANSWERS, most=MAX_ANSWERS)
            return replace(table, other_tables=sum(bool(each.rows) for each in grids) - 1)
    raise Refusal(Cause.NO_QUESTIONS)


def _headed_by(
    rows: Sequence[Sequence[str]], top: int, game: Game, sheet: Sheet | None, form: int
) -> ClassTable | None:
    if sum(map(bool, rows[top])) < 2:  # a title
        return None
    hands = _hands_in(rows[top], sheet.sections[0].game if sheet else game, bool(sheet))
    if sheet:
        form = max(
            [form, *range(sheet.form_count)], key=lambda each: len(_found_on(sheet, each, hands))
        )
        on_offer, asked = sheet.questions(form), _on_sheet(rows[top], hands, sheet, form)
    else:
        on_offer = [Question(hand) for hand in hands.values()]
        asked = {column: place for place, column in enumerate(hands)}
    if not asked:
        return None
    width = max(map(len, rows[top:]))
    headers, *body = ([*row, *[""] * (width - len(row))] for row in rows[top:])
    body = [row for row in body if row != headers]
    return ClassTable(headers, body, on_offer, asked, _name_column(headers, body, asked), form)


def _hands_in(headers: Sequence[str], game: Game, any_target: bool) -> dict[int, Challenge]:
    expected = replace(expected_for(game), other_sizes=ANY_SIZE - {2})
    numbering, hands = numbering_of(headers, expected), {}
    for column, header in enumerate(headers):
        found = read_line(numbering.strip(header), expected).hands
        if len(found) == 1 and (any_target or found[0].target is not None or not game.deck.targets):
            hands[column] = game.challenge(*found[0])
    return hands


def _found_on(sheet: Sheet, form: int, hands: dict[int, Challenge]) -> dict[int, int]:
    places = {question.challenge.key[0]: i for i, question in enumerate(sheet.questions(form))}
    return {column: places[hand.key[0]] for column, hand in hands.items() if hand.key[0] in places}


def _on_sheet(
    headers: Sequence[str], hands: dict[int, Challenge], sheet: Sheet, form: int
) -> dict[int, int]:
    """By the hand in each header, or if none has one, by its number."""
    if hands:
        found = _found_on(sheet, form, hands)
        for column in hands.keys() - found.keys():
            raise Refusal(Cause.NOT_ON_SHEET, text=headers[column][:40])
        return found
    count, asked = len(sheet.questions(form)), {}
    for column, header in enumerate(headers):
        number = _QUESTION_NUMBER.match(narrow(header))
        if number and 1 <= int(number[1]) <= count and not _NAME.search(header):
            asked[column] = int(number[1]) - 1
    return asked


def _name_column(headers: list[str], body: list[list[str]], asked: dict[int, int]) -> int | None:
    """The one that is called so, or else the first of words."""
    others = [column for column in range(len(headers)) if column not in asked]
    called = (column for column in others if _NAME.search(headers[column]))
    worded = (c for c in others if most(re.search(r"[^\W\d]", row[c]) for row in body))
    return next(chain(called, worded), None)
