"""A worksheet's pages, on the screen or on the printer. The same code draws both."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPageSize, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cal24_gui.core.reasons import Refusal
from cal24_gui.paper.paper import SIZES, Drawing, Paper, paper_size, print_pages
from cal24_gui.teach.sheet import Sheet
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.controls import STRETCH, button, column, label, row, warn
from cal24_gui.words.language import tr


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Drawing] = ()
        self._index = 0
        self._sheet = _Sheet()
        self.place = label(role="muted")
        self._back = button("‹", lambda: self._turn(-1))
        self._back.setAccessibleName(tr("Previous page"))
        self._on = button("›", lambda: self._turn(1))
        self._on.setAccessibleName(tr("Next page"))
        self.setLayout(
            column((self._sheet, 1), row(STRETCH, self._back, self.place, self._on, STRETCH))
        )
        self._turn(0)

    def show_pages(self, pages: Sequence[Drawing], paper: str) -> None:
        self.pages, self._sheet.paper = pages, paper
        self._turn(0)

    def _turn(self, by: int) -> None:
        count = len(self.pages)
        if count:
            self._index = min(self._index + by, count - 1)
        self._sheet.page = self.pages[self._index] if count else None
        self._sheet.update()
        text = tr("Page {number} of {count}").format(number=self._index + 1, count=count)
        self.place.setText(text if count else "…")
        self._back.setEnabled(count > 0 and self._index > 0)
        self._on.setEnabled(self._index < count - 1)


class _Sheet(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.page: Drawing | None = None
        self.paper = "A4"
        self.setAccessibleName(tr("Preview"))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = paper_size(self.paper)
        scale = min((self.width() - 2) / size.width(), (self.height() - 2) / size.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - scale * size.width()) / 2, 1)
            painter.scale(scale, scale)
            painter.setPen(QColor(theme.colors().border))
            painter.setBrush(QColor(theme.PAPER))
            painter.drawRect(QRectF(QPointF(), size))
            if self.page:
                self.page(Paper(painter))


def ask_to_print(sheet: Sheet, pages: list[Drawing], parent: QWidget) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # It is slow to load.

    paper = sheet.options.paper
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    refusal = tr("The printer did not take the job. Save as PDF, and print that.")
    if sys.platform != "linux" and printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:
        warn(parent, refusal)  # With no printer, the system's dialog would not open.
        return
    printer.setPageSize(QPageSize(SIZES[paper]))
    printer.setFullPage(True)
    if sheet.options.two_sided:
        printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(pages))
    if dialog.exec():  # The systems' own dialogs can only be modal.
        chosen = pages[max(0, printer.fromPage() - 1) : printer.toPage() or None]
        if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
            chosen.reverse()
        try:
            print_pages(chosen, paper, printer)
        except Refusal:
            warn(parent, refusal)
    dialog.deleteLater()
