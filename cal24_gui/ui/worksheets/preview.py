"""A worksheet's pages, on the screen or on the printer. The same code draws both."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QSizeF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter, QPaintEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from cal24_gui.core.reasons import Refusal
from cal24_gui.paper.paper import SIZES, Drawing, Paper, paper_size, print_pages
from cal24_gui.teach.papers.sheet import Sheet
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.controls import STRETCH, button, column, label, row, warn
from cal24_gui.words.language import tr


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Drawing] = ()
        self._index = 0
        self._paper = "A4"
        self.view = _PageView()
        self.place = label(role="muted")
        self._back = button("‹", lambda: self._turn(-1))
        self._back.setAccessibleName(tr("Previous page"))
        self._next = button("›", lambda: self._turn(1))
        self._next.setAccessibleName(tr("Next page"))
        self.setLayout(
            column((self.view, 1), row(STRETCH, self._back, self.place, self._next, STRETCH))
        )
        self._turn(0)

    def show_pages(self, pages: Sequence[Drawing], paper: str) -> None:
        self.pages, self._paper = pages, paper
        self._turn(0)

    def _turn(self, by: int) -> None:
        count = len(self.pages)
        if count:
            self._index = min(self._index + by, count - 1)
        self.view.show_page(self.pages[self._index] if count else None, self._paper)
        text = tr("Page {number} of {count}").format(number=self._index + 1, count=count)
        self.place.setText(text if count else "…")
        self._back.setEnabled(count > 0 and self._index > 0)
        self._next.setEnabled(self._index < count - 1)


class _PageView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._page: Drawing | None = None
        self._paper = "A4"
        self.setAccessibleName(tr("Preview"))

    def show_page(self, page: Drawing | None, paper: str) -> None:
        if (page, paper) != (self._page, self._paper):
            self._page, self._paper = page, paper
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room, points = QSizeF(self.width() - 2, self.height() - 2), paper_size(self._paper)
        size = points.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        area = QRect(QPoint((self.width() - size.width()) // 2, 1), size)
        with QPainter(self) as painter:
            painter.fillRect(area, QColor(theme.PAPER))
            painter.setPen(QColor(theme.colors().border))
            painter.drawRect(area)
            if self._page:
                scale = size.width() / points.width()
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(area.topLeft())
                painter.scale(scale, scale)
                self._page(Paper(painter))


def ask_to_print(sheet: Sheet, pages: list[Drawing], parent: QWidget) -> None:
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
