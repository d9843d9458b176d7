"""What calamine cannot be asked: where a workbook's cells are, and what lies behind their values.

One value in a far corner would make it take gigabytes. To it, an error and a formula that was never
worked out are empty cells. Names in the XML are matched without their namespaces, which differ in
Strict.
"""

import re
import struct
from collections.abc import Iterator
from functools import lru_cache
from posixpath import join
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from cal24_gui.solving.reading.grid import MAX_COLUMNS, NO_VALUE

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
# A DIMENSIONS record of [MS-XLS]: first row, row count, first column, column count.
_DIMENSIONS = re.compile(
    rb"\x00\x02\x0e\x00..\x00\x00(..[\x00\x01]\x00).\x00(.[\x00\x01])\0\0", re.S
)


class FilledCell(NamedTuple):
    sheet: str
    row: int  # Rows and columns count from 1.
    column: int
    fault: str = ""  # This stands in the place of its value, such as #DIV/0!.
    formula: str = ""
    hidden: bool = False  # Its row is hidden.
    in_hidden_column: bool = False


def xlsx_cells(archive: ZipFile) -> Iterator[FilledCell]:
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {link.get("Id"): join("/xl", link.get("Target", ""))[1:] for link in links}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next(value for name, value in sheet.items() if name.endswith("}id"))
        if sheet.get("state", "visible") == "visible":
            yield from _xlsx_sheet(archive, parts[link], sheet.get("name", ""))


def _xlsx_sheet(archive: ZipFile, part: str, sheet: str) -> Iterator[FilledCell]:
    row = 0
    shared: dict[str, str] = {}
    hidden_columns: set[int] = set()
    for _, element in iterparse(archive.open(part)):
        if element.tag.endswith("}col") and _is_hidden(element):
            hidden_columns.update(_columns(int(element.get("min", 0)), int(element.get("max", 0))))
        if not element.tag.endswith("}row"):
            continue
        row, column = int(element.get("r", row + 1)), 0
        hidden = _is_hidden(element)
        for cell in element:
            letters = cell.get("r", "").rstrip("0123456789")
            column = _column_number(letters) if letters else column + 1
            if len(cell):
                formula, fault = _xlsx_formula(cell[0], shared), _xlsx_fault(cell)
                yield FilledCell(
                    sheet, row, column, fault, formula, hidden, column in hidden_columns
                )
        element.clear()


def _is_hidden(element: Element) -> bool:
    return element.get("hidden") in ("1", "true")


def _columns(first: int, last: int) -> range:
    """A file may hide every column up to the last that a spreadsheet has."""
    return range(max(first, 1), min(last, MAX_COLUMNS) + 1)


def _xlsx_formula(element: Element, shared: dict[str, str]) -> str:
    """A formula that was filled down is written only in its first cell. The others refer to it."""
    if not element.tag.endswith("}f"):
        return ""
    if element.get("t") != "shared":
        return element.text or ""
    if element.text:
        shared[element.get("si", "")] = element.text
    return shared.get(element.get("si", ""), "")


def _xlsx_fault(cell: Element) -> str:
    kind = cell.get("t")
    if kind == "e":
        return cell.findtext("{*}v") or NO_VALUE
    # A formula of the kind "str" may well give an empty text.
    is_unworked = cell[0].tag.endswith("}f") and kind != "str" and not cell.findtext("{*}v")
    return NO_VALUE if is_unworked else ""


@lru_cache(maxsize=1024)
def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def ods_cells(archive: ZipFile) -> Iterator[FilledCell]:
    sheet, row, declared = "", 0, 0
    hidden_columns: set[int] = set()
    for event, element in iterparse(archive.open("content.xml"), ("start", "end")):
        if event == "start" and element.tag == f"{_TABLE}table":
            sheet, row, declared, hidden_columns = element.get(f"{_TABLE}name", ""), 0, 0, set()
        elif event == "end" and element.tag == f"{_TABLE}table-column":
            first = declared + 1
            declared += int(element.get(f"{_TABLE}number-columns-repeated", 1))
            if element.get(f"{_TABLE}visibility", "visible") != "visible":
                hidden_columns.update(_columns(first, declared))
        elif event == "end" and element.tag == f"{_TABLE}table-row":
            row, column = row + int(element.get(f"{_TABLE}number-rows-repeated", 1)), 0
            hidden = element.get(f"{_TABLE}visibility", "visible") != "visible"
            for cell in element:
                first = column + 1
                column += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
                formula = cell.get(f"{_TABLE}formula", "").partition("=")[2]
                if formula or cell.get(_VALUE_TYPE) or len(cell):
                    filled = FilledCell(sheet, row, column, _ods_fault(cell), formula, hidden)
                    yield filled
                    # One element may stand for a run of like cells, of which only some are hidden.
                    for each in hidden_columns.intersection(_columns(first, column)):
                        yield filled._replace(column=each, in_hidden_column=True)
            element.clear()


def _ods_fault(cell: Element) -> str:
    if cell.get(_CALC_TYPE) == "error":
        return "".join(cell.itertext())
    return "" if cell.get(_VALUE_TYPE) or len(cell) else NO_VALUE


def xls_corners(data: bytes) -> Iterator[FilledCell]:
    """Only the far corner of each sheet, as the file states it. Formulas there all have values."""
    for number, stated in enumerate(_DIMENSIONS.finditer(data)):
        yield FilledCell(str(number), *struct.unpack("<IH", stated[1] + stated[2]))
