"""What every source becomes: numbered lines, each with its cells. And the limits on them."""

import csv
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from cal24_gui.core.cards import narrow
from cal24_gui.core.reasons import Cause, Refusal

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_HANDS = 100_000  # problems count too
MAX_LINES = 1_500_000  # more than 20 MB of any export has
MAX_COLUMNS = 1000
MAX_ANSWERS = 100_000  # A class's table may have so many.
MAX_AREA = 5_000_000  # cells, from A1 to the last row and column that hold anything
TITLE_ROWS = 20  # A table's headers are looked for among so many rows.
SAMPLE = 200  # lines that are looked at to see how a file is laid out
_GLIMPSE = 500  # characters of each

# What stands in a cell whose content cannot be had.
NO_VALUE = "#FORMULA!"
UNKNOWN_MARKUP = "#EQUATION!"
BROKEN = "#JSON!"

_WHOLE_AS_DECIMAL = re.compile(r"(-?[0-9]+)[.,](?!000$)0+")  # but 1,000 is a thousand


class Row(NamedTuple):
    line: int
    text: str  # as a person would see it
    cells: tuple[str, ...]  # without the empty ones at the end
    corrected: bool = False
    hidden: bool = False
    # These cells hold arithmetic that a spreadsheet has worked out. Each comes with its column.
    formulas: tuple[tuple[int, str], ...] = ()


class Grid(NamedTuple):
    """The lines that are not blank, of a text, a sheet, a table in a document or a JSON list."""

    rows: Sequence[Row]
    sheet: str = ""  # its name, where a file has several
    delimiter: str = "|"  # what parts the cells in a row's text
    keys: tuple[str, ...] = ()  # headers that are no line: those of JSON objects
    hidden: bool = False  # and so not read

    @property
    def sample(self) -> list[Row]:
        """The start of it, and of each long line, to see how it is laid out."""
        return [
            Row(row.line, row.text[:_GLIMPSE], tuple(cell[:_GLIMPSE] for cell in row.cells))
            for row in self.rows[:SAMPLE]
        ]


def require_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(Cause.FILE_TOO_LARGE, most=MAX_MEGABYTES)


def require_width(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise Refusal(Cause.TOO_WIDE, most=MAX_COLUMNS)


def require_area(cells: int) -> None:
    if cells > MAX_AREA:
        raise Refusal(Cause.AREA_TOO_LARGE, most=MAX_AREA)


def row_of_values(line: int, values: Iterable[object]) -> Row:
    cells = _tidy("" if value is None else str(value) for value in values)
    return Row(line, " | ".join(cells), cells)


def row_of_text(line: int, text: str, delimiter: str) -> Row:
    text = text.rstrip("\n")
    plain = text if delimiter in text else narrow(text)
    cells = plain.split(delimiter)
    if '"' in text:
        with suppress(csv.Error):  # a cell of over 128 KB, or a line break outside the quotes
            cells = next(csv.reader([plain], delimiter=delimiter, skipinitialspace=True))
    return Row(line, text, _tidy(cells))


def with_correction(grids: Sequence[Grid], place: int, text: str) -> list[Grid]:
    """The grids with one row written anew. `place` counts through the rows of them all."""
    changed = []
    for grid in grids:
        rows = list(grid.rows)
        if 0 <= place < len(rows):
            row = row_of_text(rows[place].line, text, grid.delimiter)
            rows[place] = row._replace(corrected=True)
        place -= len(rows)
        changed.append(grid._replace(rows=rows))
    return changed


def _tidy(values: Iterable[str]) -> tuple[str, ...]:
    cells = [value.strip() for value in values]
    while cells and not cells[-1]:
        cells.pop()
    require_width(len(cells))
    return tuple(map(_without_decimals, cells))


def _without_decimals(cell: str) -> str:
    whole = cell.endswith("0") and _WHOLE_AS_DECIMAL.fullmatch(cell)
    return whole[1] if whole else cell
