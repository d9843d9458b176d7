"""XLSX, XLS and ODS, through calamine. It reads no styles, so odd ones do no harm.

The filled cells are found first, without it. One value in a far corner would make it take
gigabytes, and to it a formula that was never worked out is an empty cell. Names in the XML are
matched without their namespaces, which differ in Strict.
"""

import re
import struct
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from posixpath import join
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.teach.reading.grid import (
    NO_VALUE,
    Grid,
    Row,
    require_area,
    require_width,
    row_of_values,
)

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
# A DIMENSIONS record of [MS-XLS] has the first row, the row count, and the same for columns.
_DIMENSIONS = re.compile(
    rb"\x00\x02\x0e\x00..\x00\x00(..[\x00\x01]\x00).\x00(.[\x00\x01])\0\0", re.S
)

_Uncalculated = dict[int, list[int]]  # Each row has the columns whose formulas have no value.


class FilledCell(NamedTuple):
    sheet: str
    row: int  # Rows and columns count from 1.
    column: int
    has_value: bool = True


def workbook_grids(
    data: bytes, cells: Iterable[FilledCell], check_cancelled: CancelCheck
) -> list[Grid]:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    uncalculated = _measure(cells, check_cancelled)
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
        rows = _rows(values, uncalculated[name], check_cancelled)
        grids.append(Grid(rows, name if len(visible) > 1 else ""))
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


def _measure(cells: Iterable[FilledCell], check_cancelled: CancelCheck) -> dict[str, _Uncalculated]:
    """Refuses a workbook before calamine, which holds every cell up to the farthest, sees it."""
    corners: dict[str, tuple[int, int]] = {}
    uncalculated: dict[str, _Uncalculated] = defaultdict(lambda: defaultdict(list))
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
            uncalculated[sheet][row].append(column)
    return uncalculated


def _rows(
    sheet: Iterable[Iterable[object]], uncalculated: _Uncalculated, check_cancelled: CancelCheck
) -> list[Row]:
    filled: dict[int, list[object]] = {}
    for line, row in enumerate(sheet, 1):
        values = list(row)
        if values.count("") < len(values):
            filled[line] = values
    rows = []
    for line in sorted(filled.keys() | uncalculated.keys()):
        check_cancelled()
        values = filled.get(line, [])
        for column in uncalculated.get(line, ()):
            values += [""] * (column - len(values))
            values[column - 1] = NO_VALUE
        rows.append(row_of_values(line, values))
    return [row for row in rows if row.cells]


def xlsx_cells(archive: ZipFile) -> Iterator[FilledCell]:
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {link.get("Id"): join("/xl", link.get("Target", ""))[1:] for link in links}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next(value for name, value in sheet.items() if name.endswith("}id"))
        if sheet.get("state", "visible") == "visible":
            yield from _xlsx_sheet(archive, parts[link], sheet.get("name", ""))


def _xlsx_sheet(archive: ZipFile, part: str, sheet: str) -> Iterator[FilledCell]:
    row = 0
    for _, element in iterparse(archive.open(part)):
        if not element.tag.endswith("}row"):
            continue
        row, column = int(element.get("r", row + 1)), 0
        for cell in element:
            letters = cell.get("r", "").rstrip("0123456789")
            column = _column_number(letters) if letters else column + 1
            if len(cell):
                yield FilledCell(sheet, row, column, not _lacks_value(cell))
        element.clear()


def _lacks_value(cell: Element) -> bool:
    kind = cell.get("t")
    if cell[0].tag.endswith("}f") and kind != "str":  # A formula may well give an empty text.
        return kind == "e" or not cell.findtext("{*}v")
    return kind == "e"


@lru_cache(maxsize=1024)
def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def ods_cells(archive: ZipFile) -> Iterator[FilledCell]:
    sheet, row = "", 0
    for event, element in iterparse(archive.open("content.xml"), ("start", "end")):
        if event == "start" and element.tag == f"{_TABLE}table":
            sheet, row = element.get(f"{_TABLE}name", ""), 0
        elif event == "end" and element.tag == f"{_TABLE}table-row":
            row, column = row + int(element.get(f"{_TABLE}number-rows-repeated", 1)), 0
            for cell in element:
                column += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
                has_value = bool(cell.get(_VALUE_TYPE) or len(cell))
                if has_value or cell.get(f"{_TABLE}formula"):
                    yield FilledCell(sheet, row, column, has_value)
            element.clear()


def xls_corners(data: bytes) -> Iterator[FilledCell]:
    """Gives only the far corner of each sheet, as the file states it. Formulas all have values."""
    for number, stated in enumerate(_DIMENSIONS.finditer(data)):
        yield FilledCell(str(number), *struct.unpack("<IH", stated[1] + stated[2]))
