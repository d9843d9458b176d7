"""XLSX, XLS and ODS, through calamine. It reads no styles, so odd ones do no harm."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.files.reading.workbook_cells import FilledCell
from cal24_gui.solving.reading.grid import (
    Caveats,
    Grid,
    Row,
    require_area,
    require_width,
    row_of_values,
)

OddCells = dict[int, list[FilledCell]]  # By row, these are the cells whose values do not tell all.

_ARITHMETIC = re.compile(r"(?:[-+*/^(). 0-9]|SQRT)+")


def workbook_grids(
    data: bytes, cells: Iterable[FilledCell], check_cancelled: CancelCheck
) -> list[Grid]:
    odd, hidden_columns = _measure(cells, check_cancelled)
    try:
        with _refusing_panics(Cause.DAMAGED_FILE):
            book = CalamineWorkbook.from_filelike(BytesIO(data))
    except PasswordError:
        raise Refusal(Cause.PASSWORD) from None
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    grids = []
    for name in visible:
        with _refusing_panics(Cause.DAMAGED_FILE):
            sheet = book.get_sheet_by_name(name)
        with _refusing_panics(Cause.IMPOSSIBLE_DATE):
            values = sheet.to_python(skip_empty_area=False)
        rows = _rows(values, odd[name], check_cancelled)
        caveats = Caveats(hidden_columns=tuple(sorted(hidden_columns[name])))
        grids.append(Grid(rows, name if len(visible) > 1 else "", caveats=caveats))
    return grids + [Grid((), each.name, hidden=True) for each in sheets if each.name not in visible]


@contextmanager
def _refusing_panics(cause: Cause) -> Iterator[None]:
    """A panic in Rust is no `Exception`, and its class cannot be imported."""
    try:
        yield
    except BaseException as error:
        if type(error).__name__ == "PanicException" or isinstance(error, OverflowError):
            raise Refusal(cause) from error
        raise


def _measure(
    cells: Iterable[FilledCell], check_cancelled: CancelCheck
) -> tuple[dict[str, OddCells], dict[str, set[int]]]:
    """Gives each sheet's odd cells, and its hidden columns that hold anything.

    It refuses a huge workbook before calamine, which holds every cell up to the farthest, sees it.
    """
    corners: dict[str, tuple[int, int]] = {}
    odd: dict[str, OddCells] = defaultdict(lambda: defaultdict(list))
    hidden_columns: dict[str, set[int]] = defaultdict(set)
    area = 0
    for cell in cells:
        sheet, row, column, fault, formula, hidden, in_hidden_column = cell
        rows, columns = corners.get(sheet, (0, 0))
        if row > rows or column > columns:
            check_cancelled()
            corners[sheet] = max(row, rows), max(column, columns)
            area += max(row, rows) * max(column, columns) - rows * columns
            require_width(column)
            require_area(area)
        if fault or formula or hidden:
            odd[sheet][row].append(cell)
        if in_hidden_column:
            hidden_columns[sheet].add(column - 1)
    return odd, hidden_columns


def _rows(
    sheet: Iterable[Iterable[object]], odd: OddCells, check_cancelled: CancelCheck
) -> list[Row]:
    filled: dict[int, list[object]] = {}
    for line, row in enumerate(sheet, 1):
        values = list(row)
        if values.count("") < len(values):
            filled[line] = values
    rows = []
    for line in sorted(filled.keys() | odd.keys()):
        check_cancelled()
        values = filled.get(line, [])
        rows.append(
            _odd_row(line, values, odd[line]) if line in odd else row_of_values(line, values)
        )
    return [row for row in rows if row.cells]


def _odd_row(line: int, values: list[object], cells: list[FilledCell]) -> Row:
    formulas = []
    for cell in cells:
        if cell.fault:
            values += [""] * (cell.column - len(values))
            values[cell.column - 1] = cell.fault
        if _ARITHMETIC.fullmatch(cell.formula):
            formulas.append((cell.column - 1, cell.formula))
    return row_of_values(line, values)._replace(hidden=cells[0].hidden, formulas=tuple(formulas))
