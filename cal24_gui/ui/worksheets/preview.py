"""A worksheet's pages, on the screen or on the printer. The same code draws both."""

import sys
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from cal24_gui.core.reasons import Refusal
from cal24_gui.paper.paper import SIZES, Drawing, Paper, paper_size, print_pages
from cal24_gui.teach.papers.sheet import Sheet
from cal24_gui.ui import theme
from cal24_gui.ui.services.worker import Worker
from cal24_gui.ui.widgets.controls import STRETCH, button, column, label, row, warn
from cal24_gui.words.language import tr


class Preview(QWidget):
    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.pages: Sequence[Drawing] = ()
        self._index = 0
        self._paper = "A4"
        self._sheet = _Sheet(worker)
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
        self.pages, self._paper = pages, paper
        self._turn(0)

    def _turn(self, by: int) -> None:
        count = len(self.pages)
        if count:
            self._index = min(self._index + by, count - 1)
        self._sheet.show_page(self.pages[self._index] if count else None, self._paper)
        text = tr("Page {number} of {count}").format(number=self._index + 1, count=count)
        self.place.setText(text if count else "…")
        self._back.setEnabled(count > 0 and self._index > 0)
        self._on.setEnabled(self._index < count - 1)


class _Sheet(QWidget):
    """A page takes too long to draw on the window's thread, so the worker makes a picture of it."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.picture: QImage | None = None
        self._page: Drawing | None = None
        self._paper = "A4"
        self._worker = worker
        self.setAccessibleName(tr("Preview"))
        self.destroyed.connect(partial(worker.stop, self._show_picture))

    def show_page(self, page: Drawing | None, paper: str) -> None:
        if (page, paper) != (self._page, self._paper):
            self._page, self._paper = page, paper
            self._ask_for_picture()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._ask_for_picture()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self._area, QColor(theme.PAPER))
            if self.picture:
                painter.drawImage(self._area, self.picture)
            painter.setPen(QColor(theme.colors().border))
            painter.drawRect(self._area)

    @property
    def _area(self) -> QRect:
        room = QSizeF(self.width() - 2, self.height() - 2)
        size = paper_size(self._paper).scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        return QRect(QPoint((self.width() - size.width()) // 2, 1), size)

    def _ask_for_picture(self) -> None:
        page, paper = self._page, self._paper
        pixels = self._area.size() * self.devicePixelRatioF()
        if page and not pixels.isEmpty():
            done = self._show_picture
            self._worker.start(done, lambda _: _picture_of(page, paper, pixels), done)
        else:
            self._worker.stop(self._show_picture)
            self._show_picture(None)

    def _show_picture(self, picture: QImage | None) -> None:
        self.picture = picture
        self.update()


def _picture_of(page: Drawing, paper: str, pixels: QSize) -> QImage:
    picture = QImage(pixels, QImage.Format.Format_RGB32)
    picture.fill(QColor(theme.PAPER))
    scale = pixels.width() / paper_size(paper).width()
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        page(Paper(painter))
    return picture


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
