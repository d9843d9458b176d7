"""Finds a class's table in a file: a row for each pupil, with answers, ticks or wrong numbers."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cal24_gui.core.presets import variant_of
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.solving.reading.grid import MAX_ANSWERS, TITLE_ROWS, Grid, Row, total_label
from cal24_gui.solving.reading.numbering import numbers_in_headers
from cal24_gui.teach.classes.reading.cells import cell_of, tick_in
from cal24_gui.teach.classes.reading.export import QUESTIONS_HEADER, exported_versions
from cal24_gui.teach.classes.reading.headers import (
    Asked,
    HeaderHands,
    TableColumn,
    by_hand,
    by_number,
    hands_in,
    places_of,
    questions_in,
    version_column,
    wrong_numbers_column,
)
from cal24_gui.teach.classes.reading.pupil_columns import heads_names, name_columns, number_column
from cal24_gui.teach.classes.reading.rows import EXPORTED_SCORE, SAMPLE_ROWS, ClassTable, Source
from cal24_gui.teach.papers.sheet import Question, Sheet, question_key

_MARKDOWN = re.compile(r"\s*```|[-|:\s]{5,}")  # A table that is copied from a chat has such rows.


def class_table(grids: Sequence[Grid], source: Source) -> ClassTable:
    """Reads the first table that has questions, or else the first with wrong numbers."""
    for read in (_exported, _with_questions, _with_wrong_numbers):
        for grid in grids:
            rows = [Row(0, "", grid.keys), *grid.rows] if grid.keys else grid.rows
            if found := read(rows, grids, source):
                table = _without_totals(found)
                if len(table.rows) * len(table.versions[0]) > MAX_ANSWERS:
                    raise Refusal(Cause.TOO_MANY_ANSWERS, most=MAX_ANSWERS)
                _ = table.class_answers  # A row that cannot be read is refused now, and not later.
                return table
    raise Refusal(Cause.NO_QUESTIONS)


def _without_totals(table: ClassTable) -> ClassTable:
    """A row that Cal24 exported is a pupil's, whatever the name."""
    pupils, totals = [], []
    for row in table.rows:
        if (label := total_label(row)) and not cell_of(row, table.export_column):
            totals.append(label)
        else:
            pupils.append(row)
    return replace(table, rows=pupils, totals=totals)


def unreadable_columns(table: ClassTable) -> Refusal:
    headers = ", ".join(table.headers[column][:20] for column in list(table.asked)[:6])
    return Refusal(Cause.NO_ANSWERS, headers=headers)


def _with_questions(
    rows: Sequence[Row], grids: Sequence[Grid], source: Source
) -> ClassTable | None:
    """The headers are the row that names the most questions."""
    top = max(_tops(rows, source), key=lambda top: _question_count(rows[top], source), default=None)
    if top is None:
        return None
    body, columns = under(rows, top)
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
    papers = _papers(source.sheet, source.printing) if source.sheet else [questions]
    return replace(_table(grids, source, columns, body, papers, asked), numbered=not hands)


def _with_wrong_numbers(
    rows: Sequence[Row], grids: Sequence[Grid], source: Source
) -> ClassTable | None:
    for top, row in enumerate(rows[:TITLE_ROWS]):
        if len(row.cells) > 1 and (wrong := wrong_numbers_column(row.cells)) is not None:
            if not source.sheet:
                raise Refusal(Cause.NUMBERS_NEED_SHEET)
            body, columns = under(rows, top)
            papers = _papers(source.sheet, source.printing)
            return _table(grids, source, columns, body, papers, {}, wrong)
    return None


def _exported(rows: Sequence[Row], grids: Sequence[Grid], source: Source) -> ClassTable | None:
    """Reads Cal24's own export. A sheet that has its hands gives the rules and the points."""
    if not rows or QUESTIONS_HEADER not in rows[0].cells[EXPORTED_SCORE + 1 :]:
        return None
    body, columns = under(rows, 0)
    column, versions_at = rows[0].cells.index(QUESTIONS_HEADER), version_column(columns, {})
    if not any(cell.startswith("[") for cell in columns[column].sample):
        return None
    versions = exported_versions(body, column, versions_at)
    first = versions[min(versions)]
    printing = _printing_with(source, versions)
    if source.sheet and printing is not None:
        papers = _papers(source.sheet, printing)
        source = source._replace(printing=printing + min(versions))
    elif source.sheet and not source.or_headers:
        raise Refusal(Cause.MARKS_OF_ANOTHER_SHEET)
    else:
        source = Source(variant_of(first[0].challenge, source.variant), printing=min(versions))
        papers = [versions.get(version, first) for version in range(max(versions) + 1)]
    places = {question.number: place for place, question in enumerate(papers[0])}
    numbers = numbers_in_headers(rows[0].cells[:column])
    asked = {at: places[number] for at, number in numbers.items() if number in places}
    if not asked:
        return None
    table = _table(grids, source, columns, body, papers, asked)
    return replace(
        table, name_column=0, name_parts=(), version_column=versions_at, export_column=column
    )


def _printing_with(source: Source, versions: dict[int, list[Question]]) -> int | None:
    """Gives the first printing of the pack's sheet that has these questions in these versions."""
    if not (sheet := source.sheet) or max(versions) >= sheet.versions:
        return None

    def keys(questions: Sequence[Question]) -> set[object]:
        return {(each.number, question_key(each.challenge)) for each in questions}

    for first in range(0, sheet.printing_count, sheet.versions):
        if all(keys(had) <= keys(sheet.questions(first + at)) for at, had in versions.items()):
            return first
    return None


def _table(
    grids: Sequence[Grid],
    source: Source,
    columns: Sequence[TableColumn],
    body: Sequence[Row],
    papers: Sequence[Sequence[Question]],
    asked: Asked,
    wrong: int | None = None,
) -> ClassTable:
    """Finds the columns that are about the pupil. Only a sheet has versions."""
    numbers = number_column(columns, asked)
    versions = version_column(columns, asked) if source.sheet else None
    names = name_columns(columns, {*asked, numbers, versions, wrong})
    headers = [column.header for column in columns]
    first = names[0] if names else None
    table = ClassTable(grids, source, headers, body, papers, asked, first, numbers, versions, wrong)
    return replace(table, name_parts=names)


def _papers(sheet: Sheet, printing: int) -> list[list[Question]]:
    return sheet.versions_of(printing // sheet.versions)


def _tops(rows: Sequence[Row], source: Source) -> list[int]:
    """Gives the rows that may be the headers.

    Under a header of wrong numbers, or one of questions over ticks, a pupil's row such as
    "7 | Li | 1 | 0" only seems to name questions.
    """
    tops: list[int] = []
    for top, row in enumerate(rows[:TITLE_ROWS]):
        if not _is_title(rows[top : top + 2]) and not (tops and _has_ticks(row)):
            tops.append(top)
        if len(row.cells) > 1 and wrong_numbers_column(row.cells) is not None:
            break
        if top in tops and any(map(heads_names, row.cells)) and _question_count(row, source) > 1:
            break  # The points in a row below, such as "Li | 5 | 4 | 3", are no headers either.
    return tops


def _has_ticks(row: Row) -> bool:
    """Headers may have one 1, but no other tick."""
    ticks = [cell for cell in row.cells if tick_in(cell, only_ticks=True)]
    return ticks not in ([], ["1"])


def _question_count(row: Row, source: Source) -> int:
    numbers = set(numbers_in_headers(row.cells).values()) if source.sheet else set()
    return len(_hands(row.cells, source)) or len(numbers)


def _hands(headers: Sequence[str], source: Source) -> HeaderHands:
    if not source.sheet:
        return hands_in(headers, source.variant, set())
    sizes = {len(hand.cards) for hand in source.sheet.hands()}
    return hands_in(headers, source.sheet.sections[0].variant, sizes)


def under(rows: Sequence[Row], top: int) -> tuple[list[Row], list[TableColumn]]:
    """Gives the pupils' rows and the columns, if the headers are in that row."""
    body = [
        row
        for row in rows[top + 1 :]
        if row.cells != rows[top].cells and not _MARKDOWN.fullmatch(row.text)
    ]
    columns = []
    for at in range(max(len(row.cells) for row in rows[top:])):
        # A header that is merged over two rows stands in the upper one.
        header = cell_of(rows[top], at) or (cell_of(rows[top - 1], at) if top else "")
        columns.append(
            TableColumn(header, [cell for row in body[:SAMPLE_ROWS] if (cell := cell_of(row, at))])
        )
    return body, columns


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
