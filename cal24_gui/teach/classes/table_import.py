"""Reads a class's table of answers. The file itself is never changed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from random import Random

from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.presets import variant_of
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import with_target
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.solving.list_import import LoadGrids
from cal24_gui.teach.classes.marks import Pupil, PupilAnswers
from cal24_gui.teach.classes.reading.headers import Asked
from cal24_gui.teach.classes.reading.rows import ClassTable, Source
from cal24_gui.teach.classes.reading.table import class_table, unreadable_columns
from cal24_gui.teach.papers.generator import new_code
from cal24_gui.teach.papers.sheet import MAX_QUESTIONS, Section, Sheet


class TableImport:
    """A table goes straight to `take`, unless its columns are in doubt."""

    def __init__(self, take: Callable[[ClassTable, str], None]) -> None:
        self.table: ClassTable | None = None
        self.refusal: Refusal | None = None
        self.file_name = ""
        self._take = take
        self._opening: tuple[LoadGrids, Source] | None = None

    def requests(self) -> Iterator[SearchRequest]:
        if self._opening:
            yield SearchRequest(_read, self._opening, self._was_read, self._refused)

    def open(self, file_name: str, load: LoadGrids, source: Source) -> None:
        self.close()
        self.file_name, self._opening = file_name, (load, source)

    def close(self) -> None:
        self.table = self.refusal = self._opening = None

    def choose_columns(self, asked: Asked, name_column: int | None) -> None:
        if self.table:
            self._was_read(replace(self.table, asked=asked, name_column=name_column, chosen=True))

    def _was_read(self, table: ClassTable) -> None:
        self.close()
        if table.is_in_doubt:
            self.refusal = unreadable_columns(table)
        else:
            try:
                self._take(table, self.file_name)
            except Refusal as refusal:
                self.refusal = refusal
        self.table = table

    def _refused(self, refusal: Refusal) -> None:
        self._opening, self.refusal = None, refusal


def answers_for_paper(table: ClassTable, count: int) -> list[tuple[Pupil, PupilAnswers]]:
    """Puts each row in the order of the paper's questions. One with no column is blank."""
    class_answers = []
    for pupil, pupil_answers in table.class_answers:
        places = [question.number - 1 for question in table.versions[pupil_answers.version]]
        if not table.source.sheet:
            places = list(range(count))
        answers = dict(zip(places, pupil_answers.answers, strict=False))
        rulings = dict(zip(places, pupil_answers.rulings, strict=False))
        pupil_answers = replace(
            pupil_answers,
            answers=tuple(answers.get(at, "") for at in range(count)) if answers else (),
            rulings=tuple(rulings.get(at) for at in range(count)) if rulings else (),
        )
        class_answers.append((pupil, pupil_answers))
    return class_answers


def paper_of(table: ClassTable, random: Random) -> Sheet:
    """Each run of questions with the same points and rules becomes a section."""
    sections, first = [], table.versions[0]
    for (points, _), run in groupby(
        range(len(first)),
        key=lambda at: (first[at].points, with_target(first[at].challenge.rules, 0)),
    ):
        places = list(run)
        printings = tuple(
            tuple(version[at].challenge for at in places) for version in table.versions
        )
        variant = variant_of(printings[0][0], table.source.variant)
        sections.append(
            Section(
                variant,
                len(places),
                points=points if points > 1 else 0,
                own=printings[0],
                printings=printings,
                edited=True,
            )
        )
    sheet = Sheet(tuple(sections), new_code(random), versions=len(table.versions))
    if not sheet.is_sound:
        raise Refusal(Cause.QUESTION_COUNT, most=MAX_QUESTIONS)
    return sheet


def _read(load: LoadGrids, source: Source, check_cancelled: CancelCheck) -> ClassTable:
    return class_table(load(check_cancelled), source)
