"""A class's table whose columns are known, and the pupil's paper that each of its rows gives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, takewhile
from typing import NamedTuple

from cal24_gui.core.answers.written import is_blank, looks_like_answer
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.solving.reading.grid import Grid, Row, most
from cal24_gui.teach.classes.marks import Pupil, PupilAnswers, Ruling
from cal24_gui.teach.classes.reading.cells import (
    address_of,
    cell_of,
    is_date,
    points_in,
    says_absent,
    tick_in,
    version_by_cards,
    version_in,
)
from cal24_gui.teach.classes.reading.export import rulings_in
from cal24_gui.teach.classes.reading.headers import Asked
from cal24_gui.teach.classes.reading.pupil_columns import whole_name
from cal24_gui.teach.classes.wrong_numbers import read_wrong_numbers
from cal24_gui.teach.papers.sheet import Question, Sheet

SAMPLE_ROWS = 60  # The number of rows that are looked at to tell what a column holds.
EXPORTED_SCORE = 1  # An export has the scores, or "Absent", in this column.

_BY_SHARE = {1.0: Ruling.RIGHT, 0.5: Ruling.HALF, 0.0: Ruling.WRONG}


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
    papers: Sequence[Sequence[Question]]  # Each version has all its questions here.
    asked: Asked
    name_column: int | None
    number_column: int | None = None
    version_column: int | None = None
    wrong_column: int | None = None  # It counts only where no column has answers.
    export_column: int | None = None  # Cal24's own export has its questions in this one.
    numbered: bool = False  # The headers hold no hands, only numbers.
    chosen: bool = False  # The teacher has said which columns are which.
    name_parts: tuple[int, ...] = ()  # A name may have its parts in several columns.
    totals: Sequence[str] = ()  # The rows with these labels sum up the class, and are no pupils.

    @property
    def other_tables(self) -> int:
        """Counts the file's tables other than this one."""
        return max(0, len([grid for grid in self.grids if grid.rows]) - 1)

    @property
    def usual_version(self) -> int:
        """A row has this version unless it shows another."""
        return self.source.printing % len(self.papers)

    @property
    def candidates(self) -> Sequence[Question]:
        """A column may hold the answers to any of these."""
        return self.papers[self.usual_version]

    @cached_property
    def versions(self) -> list[list[Question]]:
        """Each version's questions that have a column, in the order of the columns."""
        places = self.asked.values() or range(len(self.candidates))
        return [[paper[place] for place in places] for paper in self.papers]

    @property
    def passed_over(self) -> list[str]:
        used = {*self.asked, *self._name_columns, self.number_column, self.version_column}
        if not self.asked:
            used.add(self.wrong_column)
        if self.export_column is not None:
            used.update(range(self.export_column + 1))
        return [header or str(i + 1) for i, header in enumerate(self.headers) if i not in used]

    @cached_property
    def has_typed_answers(self) -> bool:
        """Then the cells are the pupils' own, and nothing in them is the teacher's verdict.

        A stray answer or two, among four times as many of the teacher's marks, does not make it so.
        """
        strays = len(list(filter(_is_a_mark, self._cells))) // 4
        return any(islice(self.typed_cells(), strays, None))

    def typed_cells(self) -> Iterator[str]:
        """Yields the address of each cell that holds an answer, which is slow to tell."""
        for row in self.rows:
            for column in self.asked:
                cell = cell_of(row, column)
                if not (_is_a_mark(cell) or is_date(cell)) and looks_like_answer(cell):
                    yield address_of(row, column)

    @cached_property
    def has_points(self) -> bool:
        """Points show by a number over 1 that a question can earn. Otherwise 1 is a tick."""
        if self.export_column is not None or self.has_typed_answers:
            return False
        return any(
            1 < (points_in(cell_of(row, column)) or 0) <= self.candidates[place].points
            for row in self.rows
            for column, place in self.asked.items()
        )

    @cached_property
    def has_only_ticks(self) -> bool:
        """Points count as ticks here, since both are the teacher's."""
        if self.export_column is not None or self.has_typed_answers:
            return False
        return self.has_points or most(tick_in(cell, only_ticks=True) for cell in self._cells)

    @cached_property
    def has_only_crosses(self) -> bool:
        """The teacher has marked only the mistakes, so an empty cell is right."""
        if not self.has_only_ticks or self.has_points:
            return False
        rulings = {tick_in(cell, only_ticks=True) for cell in self._cells if cell != "0"}
        return Ruling.WRONG in rulings and Ruling.RIGHT not in rulings

    @cached_property
    def dates(self) -> list[tuple[str, str]]:
        """Gives the address and the text of each mark or answer that has become a date."""
        return [
            (address_of(row, column), cell)
            for row in self.rows
            for column in self._mark_columns
            if is_date(cell := cell_of(row, column))
        ]

    @cached_property
    def empty_rows(self) -> frozenset[int]:
        """Gives the places of the rows that have no answer, no mark and no absence in them."""
        empty = set()
        for place, (_, given) in enumerate(self.class_answers):
            has_cells = any(cell_of(self.rows[place], column) for column in self._mark_columns)
            has_exported_marks = self.export_column is not None and given.rulings
            if not (has_cells or has_exported_marks or given.absent):
                empty.add(place)
        return frozenset(empty)

    @cached_property
    def is_in_doubt(self) -> bool:
        """Tells whether almost nothing in the columns can be read, so that they may be wrong."""
        if self.chosen or self.export_column is not None or self.has_points:
            return False
        cells = self._written(self.rows[:SAMPLE_ROWS])
        read = [c for c in cells if looks_like_answer(c) or tick_in(c, self.has_only_ticks)]
        return 5 * len(read) < len(cells)

    @cached_property
    def class_answers(self) -> list[tuple[Pupil, PupilAnswers]]:
        if (self.has_only_ticks or not self.asked) and self.dates:
            address, text = self.dates[0]
            raise Refusal(Cause.BECAME_A_DATE, cell=address, text=text)
        class_answers = []
        for place, row in enumerate(self.rows, 1):
            number = cell_of(row, self.number_column)
            name = whole_name(cell_of(row, column) for column in self._name_columns)
            if self.name_column is None:
                name = number or str(place)
            class_answers.append((Pupil(name, number), self._pupil_answers(row)))
        return class_answers

    def gives_version(self, row: Row) -> bool:
        cell = cell_of(row, self.version_column)
        return not is_blank(cell) and not says_absent(cell)

    @property
    def _name_columns(self) -> Sequence[int]:
        if self.name_column in self.name_parts:
            return self.name_parts
        return () if self.name_column is None else (self.name_column,)

    @cached_property
    def _mark_columns(self) -> list[int]:
        """A list of wrong numbers in a CSV may run on, by its commas, into unheaded columns."""
        if self.asked or self.wrong_column is None:
            return list(self.asked)
        after = range(self.wrong_column + 1, len(self.headers))
        return [self.wrong_column, *takewhile(lambda at: not self.headers[at], after)]

    @cached_property
    def _cells(self) -> list[str]:
        return [cell for cell in self._written(self.rows) if not is_date(cell)]

    def _written(self, rows: Sequence[Row]) -> list[str]:
        cells = (cell_of(row, column) for row in rows for column in self.asked)
        return [cell for cell in cells if not is_blank(cell) and not says_absent(cell)]

    def _pupil_answers(self, row: Row) -> PupilAnswers:
        cells = tuple(cell_of(row, column) for column in self.asked)
        version = self._version(row, cells)
        if self.export_column is not None:
            return self._exported_answers(row, version, cells, self.export_column)
        remarks = (cell for at, cell in enumerate(row.cells) if at not in self._name_columns)
        if any(map(says_absent, remarks)) and not any(map(looks_like_answer, cells)):
            return PupilAnswers(version, absent=True)
        if self.wrong_column is not None and not self.asked:
            return PupilAnswers(version, rulings=self._wrong_numbers(row))
        if self.has_typed_answers:
            return PupilAnswers(version, cells)
        rulings = tuple(map(self._ruling, cells, self.versions[version]))
        answers = tuple(
            "" if ruling else self._left_to_the_teacher(cell)
            for cell, ruling in zip(cells, rulings, strict=True)
        )
        if any(rulings):
            return PupilAnswers(version, answers if any(answers) else (), rulings)
        is_unmarked = self.has_only_ticks and not any(answers)
        return PupilAnswers(version, () if is_unmarked else answers)

    def _ruling(self, cell: str, question: Question) -> Ruling | None:
        if self.has_only_crosses and not cell:
            return Ruling.RIGHT
        if self.has_points and (points := points_in(cell)) is not None:
            return _BY_SHARE.get(points / question.points)
        return tick_in(cell, self.has_only_ticks)

    def _left_to_the_teacher(self, cell: str) -> str:
        """The checker calls a bare number unreadable, but would take 3,5 for two cards."""
        points = points_in(cell)
        return f"{points:g}" if self.has_only_ticks and points is not None else cell

    def _version(self, row: Row, answers: Sequence[str]) -> int:
        if self.gives_version(row):
            return version_in(cell_of(row, self.version_column), len(self.papers), row.line)
        if self.numbered and answers and len(self.papers) > 1:
            return version_by_cards(answers, self.versions, self.usual_version)
        return self.usual_version

    def _wrong_numbers(self, row: Row) -> tuple[Ruling, ...]:
        cells = [cell_of(row, column) for column in self._mark_columns]
        try:
            return read_wrong_numbers(" ".join(cells), len(self.candidates))
        except Refusal as refusal:
            raise Refusal(Cause.NO_SUCH_QUESTION, line=row.line, **refusal.details) from refusal

    def _exported_answers(
        self, row: Row, version: int, answers: tuple[str, ...], column: int
    ) -> PupilAnswers:
        """Only the column of rulings is the teacher's word. A tick elsewhere is a pupil's."""
        score, given = cell_of(row, EXPORTED_SCORE), rulings_in(row, column - 1)
        rulings = tuple(given.get(question.number) for question in self.versions[version])
        if not any(rulings):
            rulings = ()
        if not any(answers) and (rulings or not score or says_absent(score)):
            answers = ()
        return PupilAnswers(version, answers, rulings, says_absent(score))


def _is_a_mark(cell: str) -> bool:
    return bool(tick_in(cell, only_ticks=True)) or points_in(cell) is not None
