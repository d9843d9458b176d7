"""Writes a report as an Excel workbook."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, BinaryIO

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.writing.report import Report

_MAX_ROWS = 1_048_576  # Excel's own limit
_RISKY = re.compile(r"^[=#]|[\x00-\x1f]")


def write_workbook(report: Report, file: BinaryIO) -> None:
    write_table(report.rows(), [22, 11, 9, 42, *([70] if report.steps else []), 24, 120], file)


def write_table(rows: Iterator[Sequence[str | int]], widths: Sequence[int], file: BinaryIO) -> None:
    """The first row is the header. Text stays text, even if it starts with = or is #N/A."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Cal24")
    sheet.freeze_panes = "A2"
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width

    def text_cell(text: str) -> Any:
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub(" ", text))
        cell.data_type = "s"
        return cell

    header = [text_cell(str(name)) for name in next(rows)]
    for cell in header:
        cell.font = Font(bold=True)
    count = 1
    try:
        sheet.append(header)
        for count, row in enumerate(rows, 2):
            if count > _MAX_ROWS:
                raise Refusal(Cause.TOO_MANY_ROWS, most=_MAX_ROWS)
            sheet.append(
                [
                    text_cell(each) if isinstance(each, str) and _RISKY.search(each) else each
                    for each in row
                ]
            )
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{count}"
    finally:
        sheet.close()
    book.save(file)
