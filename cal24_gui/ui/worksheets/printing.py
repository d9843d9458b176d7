"""Sends a worksheet to the printer."""

import sys

from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from cal24_gui.core.reasons import Refusal
from cal24_gui.paper.paper import SIZES, Drawing, print_pages
from cal24_gui.teach.sheet import Sheet
from cal24_gui.ui.widgets.controls import warn
from cal24_gui.words.language import tr


def ask_to_print(sheet: Sheet, pages: list[Drawing], parent: QWidget) -> None:
    paper, size = sheet.options.paper, QPageSize(SIZES[sheet.options.paper])
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    refusal = tr("The printer did not take the job. Save as PDF, and print that.")
    if sys.platform != "linux" and printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:
        warn(parent, refusal)  # there is no printer, so the system's dialog would not open
        return
    printer.setPageSize(size)
    printer.setFullPage(True)
    if sheet.options.two_sided:
        printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(pages))
    if dialog.exec():  # the systems' own dialogs can only be modal
        printer.setPageSize(size)  # the dialog puts back the printer's default
        chosen = pages[max(0, printer.fromPage() - 1) : printer.toPage() or None]
        if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
            chosen.reverse()
        try:
            print_pages(chosen, paper, printer)
        except Refusal:
            warn(parent, refusal)
    dialog.deleteLater()
