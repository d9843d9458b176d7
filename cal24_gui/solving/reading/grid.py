"""What every source becomes: numbered lines, each with its cells. And the limits on them."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from cal24_gui.core.cards import to_half_width
from cal24_gui.core.reasons import Cause, Refusal

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_HANDS = 100_000  # Problems count too.
MAX_LINES = 1_500_000  # No export of 20 MB has as many.
MAX_COLUMNS = 2100  # An export of marks has two for each question.
MAX_ANSWERS = 100_000  # The most answers that a class's table may have.
MAX_AREA = 5_000_000  # Cells count from A1 to the last row and column that hold anything.
TITLE_ROWS = 20  # A table's headers must be within this number of rows from its top.
SAMPLE = 200  # The number of lines that are looked at to see how a file is laid out.
_GLIMPSE = 500  # The number of characters that are looked at in each of those lines.

# These stand in a cell whose content cannot be had.
NO_VALUE = "#FORMULA!"
UNKNOWN_MARKUP = "#EQUATION!"
BROKEN = "#JSON!"
UNREADABLE_CELLS = {
    NO_VALUE: Cause.NO_STORED_VALUE,
    UNKNOWN_MARKUP: Cause.UNKNOWN_MARKUP,
    BROKEN: Cause.BROKEN_LINE,
}

_TOTAL = re.compile(
    r"(?:全班|班级)?(?:[合总總小共][计計]|[总满]分|平均[分值]?|(?:正确|得分|错误)(?:率|人数))"
    r"|(?:grand|class)?(?:totals?|sum|average|avg|mean|full|%)(?:marks|score|correct|right)?",
    re.I,
)
_WHOLE_AS_DECIMAL = re.compile(r"(-?[0-9]+)[.,](?!000$)0+")  # But 1,000 is a thousand.


class Row(NamedTuple):
    line: int
    text: str  # This is the line as a person would see it.
    cells: tuple[str, ...]  # Empty cells at the end are left out.
    corrected: bool = False
    dropped: bool = False  # The user has said that it holds no hand.
    hidden: bool = False
    # These cells hold arithmetic that a spreadsheet has worked out. Each comes with its column.
    formulas: tuple[tuple[int, str], ...] = ()


class Caveats(NamedTuple):
    """Where the reading of a file may differ from what a person sees in it."""

    encoding: str = ""  # A file that is not Unicode was taken to be in this one.
    hidden_columns: tuple[int, ...] = ()  # They count from 0.
    has_unshown_text: bool = False  # Text that is hidden or struck out was left out.
    may_hide_cells: bool = False  # There is no telling which rows and columns are hidden.


class Grid(NamedTuple):
    """The lines that are not blank, of a text, a sheet, a table in a document or a JSON list."""

    rows: Sequence[Row]
    sheet: str = ""  # It has a name only where a file has several.
    delimiter: str = "|"  # This parts the cells in a row's text.
    keys: tuple[str, ...] = ()  # JSON objects have headers that are no line.
    hidden: bool = False  # A hidden sheet is not read.
    caveats: Caveats = Caveats()

    @property
    def sample(self) -> list[Row]:
        """The first lines, with long ones cut short, are enough to show the layout."""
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


def total_label(row: Row) -> str:
    """Gives the label of a row that sums up a table, such as "Total". Any other row has none."""
    label = next((cell for cell in row.cells[:3] if cell and not cell.isdigit()), "")
    words = re.sub(r"\s|\(%\)|:", "", to_half_width(label[:30]))
    if not _TOTAL.fullmatch(words):
        return ""
    # Sum and Mean are names too, and then the rest of the name stands in another cell.
    worded = [cell for cell in row.cells if any(map(str.isalpha, cell))]
    is_a_name = words.lower() in ("sum", "mean") and len(worded) > 1
    return "" if is_a_name else label


def column_letters(column: int) -> str:
    """Names a column as a spreadsheet does: 0 is A, and 27 is AB."""
    letters, number = "", column + 1
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters


def row_of_values(line: int, values: Iterable[object]) -> Row:
    cells = _tidy("" if value is None else str(value) for value in values)
    return Row(line, " | ".join(cells), cells)


def row_of_text(line: int, text: str, delimiter: str) -> Row:
    text = text.rstrip("\n")
    plain = text if delimiter in text else to_half_width(text)
    cells = plain.split(delimiter)
    if '"' in text:
        with suppress(csv.Error):  # A line break may stand outside the quotes.
            cells = next(csv.reader([plain], delimiter=delimiter, skipinitialspace=True))
    return Row(line, text, _tidy(cells))


def without_hidden_columns(grid: Grid) -> Grid:
    """They are left empty, so that the other columns keep their numbers."""
    if not (hidden := set(grid.caveats.hidden_columns)):
        return grid
    rows = []
    for row in grid.rows:
        cells = ("" if at in hidden else cell for at, cell in enumerate(row.cells))
        formulas = tuple(each for each in row.formulas if each[0] not in hidden)
        rows.append(row_of_values(row.line, cells)._replace(hidden=row.hidden, formulas=formulas))
    return grid._replace(rows=[row for row in rows if row.cells])


def caveats_of(grids: Sequence[Grid]) -> Caveats:
    """Only the hidden columns differ from one grid of a file to another."""
    columns = {column for grid in grids for column in grid.caveats.hidden_columns}
    return grids[0].caveats._replace(hidden_columns=tuple(sorted(columns))) if grids else Caveats()


def with_correction(grids: Sequence[Grid], place: int, text: str) -> list[Grid]:
    def corrected(row: Row, delimiter: str) -> Row:
        return row_of_text(row.line, text, delimiter)._replace(corrected=True)

    return _with_row(grids, place, corrected)


def with_drop_toggled(grids: Sequence[Grid], place: int) -> list[Grid]:
    return _with_row(grids, place, lambda row, _: row._replace(dropped=not row.dropped))


def _with_row(grids: Sequence[Grid], place: int, change: Callable[[Row, str], Row]) -> list[Grid]:
    """`place` counts through the rows of all the grids."""
    changed = []
    for grid in grids:
        rows = list(grid.rows)
        if 0 <= place < len(rows):
            rows[place] = change(rows[place], grid.delimiter)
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


def most(facts: Iterable[object]) -> bool:
    """Tells whether more than half are true. Layouts are judged so, to allow for odd lines."""
    tally = Counter(map(bool, facts))
    return tally[True] > tally[False]
