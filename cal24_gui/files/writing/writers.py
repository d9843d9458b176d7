"""Writes a document in each format. A user's text stays text in all of them."""

import codecs
import csv
import re
from typing import Any, BinaryIO

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.writing.document import Document

_MAX_ROWS = 1_048_576  # This is Excel's own limit.
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FORMULA_OR_DATE = re.compile(r"\s*[=+@-]|[0-9]+(?:[-/:][0-9]+)+$|0[0-9]+$")


def write_text(document: Document, file: BinaryIO) -> None:
    for line in document.lines:
        file.write(f"{line}\n".encode(errors="replace"))


def write_json(document: Document, file: BinaryIO) -> None:
    for piece in document.json:
        file.write(piece.encode(errors="replace"))


def write_pdf(document: Document, file: BinaryIO) -> None:
    assert document.printable
    document.printable().write_pdf(file)


def write_word(document: Document, file: BinaryIO) -> None:
    assert document.printable
    document.printable().write_word(file)


def write_csv(document: Document, file: BinaryIO) -> None:
    """Excel needs the byte-order mark."""
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file, "replace"))
    writer.writerows(map(_csv_cell, row) for row in document.rows)


def _csv_cell(cell: object) -> object:
    """Excel would run =3x8 and make a date of 8/3. Cal24's own text has − and ÷, and is safe."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA_OR_DATE.match(cell) else cell


def write_workbook(document: Document, file: BinaryIO) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Cal24")
    sheet.freeze_panes = "A2"
    for column, width in enumerate(document.widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width

    def text_cell(text: str) -> Any:
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub(" ", text))
        cell.data_type = "s"
        return cell

    def safe(value: object) -> object:
        """openpyxl takes =3x8 for a formula, and #N/A for an error. A cell for each is slow."""
        if isinstance(value, str) and (value.startswith(("=", "#")) or _NOT_IN_XML.search(value)):
            return text_cell(value)
        return value

    rows = iter(document.rows)
    header = [text_cell(str(name)) for name in next(rows)]
    for cell in header:
        cell.font = Font(bold=True)
    count = 1
    try:
        sheet.append(header)
        for count, row in enumerate(rows, 2):
            if count > _MAX_ROWS:
                raise Refusal(Cause.TOO_MANY_ROWS, most=_MAX_ROWS)
            sheet.append(list(map(safe, row)))
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{count}"
    finally:
        sheet.close()
    book.save(file)
