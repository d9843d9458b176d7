"""Writes a report as an Excel workbook."""

from typing import BinaryIO

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.writing.report import Report

_MAX_ROWS = 1_048_576  # Excel's own limit
_WIDTHS = {"A": 22, "B": 11, "C": 9, "D": 42, "E": 70}


def write_workbook(report: Report, file: BinaryIO) -> None:
    """Text cells are stored as text, and none of a report's starts with =, so none is a formula."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Cal24")
    sheet.freeze_panes = "A2"
    for letter, width in _WIDTHS.items():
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
        sheet.auto_filter.ref = f"A1:{list(_WIDTHS)[len(header) - 1]}{count}"
    finally:
        sheet.close()
    book.save(file)
