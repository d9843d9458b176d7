"""XLSX, XLS and ODS, through calamine. It reads no styles, so odd ones do no harm."""

from collections import defaultdict
from collections.abc import Iterable
from io import BytesIO

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.files.reading.extent import Cell
from cal24_gui.teach.reading.grid import (
    NO_VALUE,
    Grid,
    Row,
    require_area,
    require_width,
    row_of_values,
)

Gaps = dict[int, list[int]]  # by row, the columns of the formulas that have no value


def workbook_grids(data: bytes, cells: Iterable[Cell], check_cancelled: CancelCheck) -> list[Grid]:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    gaps = _measure(cells, check_cancelled)
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
    except PasswordError:
        raise Refusal(Cause.PASSWORD) from None
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    grids = []
    for name in visible:
        try:
            values = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        except BaseException as error:
            if type(error).__name__ != "PanicException":  # The class cannot be imported.
                raise
            raise Refusal(Cause.IMPOSSIBLE_DATE) from None
        grids.append(
            Grid(_rows(values, gaps[name], check_cancelled), name if len(visible) > 1 else "")
        )
    return grids + [Grid((), each.name, hidden=True) for each in sheets if each.name not in visible]


def _measure(cells: Iterable[Cell], check_cancelled: CancelCheck) -> dict[str, Gaps]:
    """Refuses a workbook before calamine, which holds every cell up to the farthest, sees it."""
    corners: dict[str, tuple[int, int]] = {}
    gaps: dict[str, Gaps] = defaultdict(lambda: defaultdict(list))
    area = 0
    for sheet, row, column, has_value in cells:
        rows, columns = corners.get(sheet, (0, 0))
        if row > rows or column > columns:
            check_cancelled()
            corners[sheet] = max(row, rows), max(column, columns)
            area += max(row, rows) * max(column, columns) - rows * columns
            require_width(column)
            require_area(area)
        if not has_value:
            gaps[sheet][row].append(column)
    return gaps


def _rows(sheet: Iterable[Iterable[object]], gaps: Gaps, check_cancelled: CancelCheck) -> list[Row]:
    filled: dict[int, list[object]] = {}
    for line, row in enumerate(sheet, 1):
        values = list(row)
        if values.count("") < len(values):
            filled[line] = values
    rows = []
    for line in sorted(filled.keys() | gaps.keys()):
        check_cancelled()
        values = filled.get(line, [])
        for column in gaps.get(line, ()):
            values += [""] * (column - len(values))
            values[column - 1] = NO_VALUE
        rows.append(row_of_values(line, values))
    return [row for row in rows if row.cells]
