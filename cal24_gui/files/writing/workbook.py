"""Writes a document as XLSX. A user's text is never read as a formula."""

import re
from errno import ENOSPC
from io import BytesIO
from typing import Any, BinaryIO

from lxml.etree import SerialisationError
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.writing.document import Document

_MAX_ROWS = 1_048_576  # This is Excel's own limit.
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_workbook(document: Document, file: BinaryIO) -> None:
    """openpyxl keeps the rows in a temporary file, whose disk may be the one that is full."""
    archive = BytesIO()
    try:
        _workbook(document).save(archive)
    except SerialisationError as error:
        raise OSError(ENOSPC, str(error)) from error
    file.write(archive.getvalue())


def _workbook(document: Document) -> Workbook:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Cal24")
    sheet.freeze_panes = "A2"
    for column, width in enumerate(document.widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    rows = iter(document.rows)
    header = [_text_cell(sheet, str(name)) for name in next(rows)]
    for cell in header:
        cell.font = Font(bold=True)
    count = 1
    try:
        sheet.append(header)
        for count, row in enumerate(rows, 2):
            if count > _MAX_ROWS:
                raise Refusal(Cause.TOO_MANY_ROWS, most=_MAX_ROWS)
            sheet.append([_safe(sheet, value) for value in row])
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{count}"
    finally:
        sheet.close()
    return book


def _text_cell(sheet: Any, value: str) -> Any:
    cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub(" ", value))
    cell.data_type = "s"
    return cell


def _safe(sheet: Any, value: object) -> object:
    """openpyxl takes =3x8 for a formula, and #N/A for an error. Plain values are faster."""
    if isinstance(value, str) and (value.startswith(("=", "#")) or _NOT_IN_XML.search(value)):
        return _text_cell(sheet, value)
    return value
