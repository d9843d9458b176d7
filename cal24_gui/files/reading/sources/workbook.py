"""XLSX, XLS and ODS, through calamine. It reads no styles, so odd ones do no harm."""

from collections import defaultdict
from collections.abc import Iterable
from io import BytesIO

from cal24_gui.core.pulse import Pulse
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.reading.grid import (
    NO_VALUE,
    Grid,
    Row,
    require_area,
    require_width,
    row_of_values,
)
from cal24_gui.files.reading.sources.extent import Cell

Gaps = dict[int, list[int]]  # by row, the columns of the formulas that have no value


def workbook_grids(data: bytes, cells: Iterable[Cell], pulse: Pulse) -> list[Grid]:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    gaps = _measure(cells, pulse)
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
    except PasswordError:
        raise Refusal(Cause.PASSWORD) from None
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    grids = []
    for name in visible:
        values = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        grids.append(Grid(_rows(values, gaps[name], pulse), name if len(visible) > 1 else ""))
    return grids + [Grid((), each.name, hidden=True) for each in sheets if each.name not in visible]


def _measure(cells: Iterable[Cell], pulse: Pulse) -> dict[str, Gaps]:
    """Refuses a workbook before calamine, which holds every cell up to the farthest, sees it."""
    corners: dict[str, tuple[int, int]] = {}
    gaps: dict[str, Gaps] = defaultdict(lambda: defaultdict(list))
    area = 0
    for sheet, row, column, has_value in cells:
        rows, columns = corners.get(sheet, (0, 0))
        if row > rows or column > columns:
            pulse()
            corners[sheet] = max(row, rows), max(column, columns)
            area += max(row, rows) * max(column, columns) - rows * columns
            require_width(column)
            require_area(area)
        if not has_value:
            gaps[sheet][row].append(column)
    return gaps


def _rows(sheet: Iterable[Iterable[object]], gaps: Gaps, pulse: Pulse) -> list[Row]:
    filled: dict[int, list[object]] = {}
    for line, row in enumerate(sheet, 1):
        values = list(row)
        if values.count("") < len(values):
            filled[line] = values
    rows = []
    for line in sorted(filled.keys() | gaps.keys()):
        pulse()
        values = filled.get(line, [])
        for column in gaps.get(line, ()):
            values += [""] * (column - len(values))
            values[column - 1] = NO_VALUE
        rows.append(row_of_values(line, values))
    return [row for row in rows if row.cells]
