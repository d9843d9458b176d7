"""Writes a report as an Excel workbook."""

from typing import BinaryIO

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.writing.report import Report

_MAX_ROWS = 1_048_576  # Excel's own limit
_LETTERS = "ABCDEFG"


def write_workbook(report: Report, file: BinaryIO) -> None:
    """Text cells are stored as text, and none of a report's starts with =, so none is a formula."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Cal24")
    sheet.freeze_panes = "A2"
    widths = [22, 11, 9, 42, *([70] if report.steps else []), 24, 120]
    for letter, width in zip(_LETTERS, widths, strict=False):
        sheet.column_dimensions[letter].width = width
    rows = report.rows()
    header = [WriteOnlyCell(sheet, name) for name in next(rows)]
    for cell in header:
        cell.font = Font(bold=True)
    count = 1
    try:
        sheet.append(header)
        for count, row in enumerate(rows, 2):
            if count > _MAX_ROWS:
                raise Refusal(Cause.TOO_MANY_ROWS, most=_MAX_ROWS)
            sheet.append(row)
        sheet.auto_filter.ref = f"A1:{_LETTERS[len(header) - 1]}{count}"
    finally:
        sheet.close()
    book.save(file)
