"""A worksheet's pages, on the screen or on the printer. The same code draws both."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QScrollArea, QWidget

from cal24_gui.core.reasons import Refusal
from cal24_gui.paper.paper import SIZES, Drawing, Paper, paper_size, print_pages
from cal24_gui.paper.pdf import SheetPage
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.controls import warn
from cal24_gui.words.language import tr

_EDGE = 10


class Preview(QScrollArea):
    """All the pages, one below another and as wide as there is room for."""

    def __init__(self) -> None:
        super().__init__()
        self.view = _Pages()
        self.setWidget(self.view)
        self.setAccessibleName(tr("Preview"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def show_pages(self, pages: Sequence[SheetPage], paper: str, chosen: tuple[int, int]) -> None:
        """`chosen` is a question's printing and its number."""
        view = self.view
        if pages is view.pages and (paper, chosen) == (view.paper, view.chosen):
            return
        view.pages, view.paper, view.chosen = pages, paper, chosen
        self._fit()
        view.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """The chosen question comes into sight, with its page's title if there is room for both."""
        view, bar, height = self.view, self.verticalScrollBar(), self.viewport().height()
        view.resize(self.viewport().width(), view.height())
        view.resize(view.width(), max(height, round(view.page_box(len(view.pages)).top())))
        if found := view.chosen_box():
            top, box = view.page_box(found[0]).top() - _EDGE, found[1]
            if not bar.value() <= box.top() <= box.bottom() <= bar.value() + height:
                bar.setValue(round(max(top, box.bottom() + box.height() - height)))


class _Pages(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[SheetPage] = ()
        self.paper = "A4"
        self.chosen = 0, 0

    @property
    def scale(self) -> float:
        return max(1, self.width() - 2 * _EDGE) / paper_size(self.paper).width()

    def page_box(self, place: int) -> QRectF:
        size = paper_size(self.paper) * self.scale
        return QRectF(QPointF(_EDGE, _EDGE + place * (size.height() + _EDGE)), size)

    def chosen_box(self) -> tuple[int, QRectF] | None:
        """Gives the place of the chosen question's page, and where the question is drawn."""
        for place, page in enumerate(self.pages):
            if box := page.questions.get(self.chosen):
                box = box.adjusted(-6, -4, 6, -2)
                corner = self.page_box(place).topLeft() + box.topLeft() * self.scale
                return place, QRectF(corner, box.size() * self.scale)
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        chosen = self.chosen_box()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(theme.colors().sidebar))
            for place, page in enumerate(self.pages):
                box = self.page_box(place)
                if not box.intersects(QRectF(event.rect())):
                    continue
                painter.fillRect(box, QColor(theme.PAPER))
                painter.save()
                if chosen and chosen[0] == place:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(theme.LIGHT.tint))
                    painter.drawRoundedRect(chosen[1], 8, 8)
                painter.translate(box.topLeft())
                painter.scale(self.scale, self.scale)
                page.draw(Paper(painter))
                painter.restore()


def ask_to_print(parent: QWidget, paper: str, two_sided: bool, pages: list[Drawing]) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    refusal = tr("The printer did not take the job. Save as PDF, and print that.")
    if sys.platform != "linux" and printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:
        warn(parent, refusal)  # With no printer, the system's dialog would not open.
        return
    printer.setPageSize(QPageSize(SIZES[paper]))
    printer.setFullPage(True)
    if two_sided:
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
