"""Writes a document as XLSX. A user's text is never read as a formula."""

import re
from collections.abc import Iterable
from typing import Any, BinaryIO

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.writing.document import Document, PrintSheet

_MAX_ROWS = 1_048_576  # This is Excel's own limit.
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PAGE_ROWS, _PAGE_SHARES = 60, 20  # An upright page holds so many, and can still be read.
_SHARE_WIDTH, _ROW_HEIGHT = 4, 19
_A4 = 9

_LINE = Side(style="thin", color="999999")
_BOX = Border(_LINE, _LINE, _LINE, _LINE)
_BAND = PatternFill("solid", fgColor="EEEEEE")
_CENTRED = Alignment(horizontal="center", vertical="center", shrink_to_fit=True)
_PLAIN, _BOLD = Font(name="Calibri", size=13), Font(name="Calibri", size=12, bold=True)


def write_workbook(document: Document, file: BinaryIO) -> None:
    book = Workbook(write_only=True)
    _write_data(book.create_sheet("Cal24"), document)
    if document.print_sheet:
        page = document.print_sheet()
        _write_page(book.create_sheet(page.name), page)
    book.save(file)


def _write_data(sheet: Any, document: Document) -> None:
    sheet.freeze_panes = "A2"
    _set_widths(sheet, document.widths)
    if document.print_sheet:
        sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        sheet.page_setup.paperSize = _A4
    rows = iter(document.rows)
    header = [_cell(sheet, str(name)) for name in next(rows)]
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
        if document.print_sheet:  # Whoever prints this sheet gets only the names and the scores.
            sheet.print_area = f"A1:B{count}"
    finally:
        sheet.close()


def _write_page(sheet: Any, page: PrintSheet) -> None:
    _set_widths(sheet, [*page.widths, *[_SHARE_WIDTH] * len(page.shares)])
    is_wide = len(page.shares) > _PAGE_SHARES
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.paperSize = _A4
    sheet.page_setup.orientation = "landscape" if is_wide else "portrait"
    sheet.page_setup.fitToWidth = 1 + (len(page.shares) - 1) // (2 * _PAGE_SHARES)
    sheet.page_setup.fitToHeight = 0 if is_wide or len(page.rows) > _PAGE_ROWS else 1
    sheet.page_margins = PageMargins(left=0.4, right=0.4, top=0.5, bottom=0.5)
    sheet.print_title_rows = "1:1"
    percents = [None if share is None else round(100 * share) for share in page.shares]
    rows = [*page.rows, [*page.foot, *percents]]
    for place, row in enumerate(rows):
        is_foot = place == len(rows) - 1
        cells = [_cell(sheet, value) for value in row]
        for cell in cells:
            cell.border, cell.alignment = _BOX, _CENTRED
            cell.font = _BOLD if place == 0 or is_foot else _PLAIN
            if place % 2 == 0:
                cell.fill = _BAND
        sheet.row_dimensions[place + 1].height = _ROW_HEIGHT
        sheet.append(cells)
    for note in page.notes:
        sheet.append([_safe(sheet, note)])
    sheet.close()


def _set_widths(sheet: Any, widths: Iterable[float]) -> None:
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width


def _cell(sheet: Any, value: Any) -> Any:
    if not isinstance(value, str):
        return WriteOnlyCell(sheet, value)
    cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub(" ", value))
    cell.data_type = "s"
    return cell


def _safe(sheet: Any, value: object) -> object:
    """openpyxl takes =3x8 for a formula, and #N/A for an error. Plain values are faster."""
    if isinstance(value, str) and (value.startswith(("=", "#")) or _NOT_IN_XML.search(value)):
        return _cell(sheet, value)
    return value
