"""The solutions that are revealed to a class."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cal24_gui.core.solver.solutions import Solution
from cal24_gui.paper.typeset import paint_html, sized_font, typeset
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.labels import paint_chip
from cal24_gui.words.notation import html_of
from cal24_gui.words.techniques import short_name


class Ways(QWidget):
    """The last two solutions that were revealed, each with its technique."""

    def __init__(self) -> None:
        super().__init__()
        self.shown: list[Solution] = []

    def show_ways(self, ways: list[Solution]) -> None:
        self.shown = ways
        self.setAccessibleName("; ".join(map(str, ways)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.shown:
            return
        height = self.height() / 2
        large, small = sized_font(0.62 * height, bold=True), sized_font(0.36 * height, bold=True)
        names = [short_name(way.technique) for way in self.shown]
        chip = max(map(QFontMetricsF(small).horizontalAdvance, names)) + 0.5 * height
        widest = max(typeset(html_of(way.tree), large).idealWidth() for way in self.shown)
        widest = min(widest, self.width() - chip - height)
        left = (self.width() - widest - chip - 0.5 * height) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line, (way, name) in enumerate(zip(self.shown, names, strict=True)):
                color = theme.GOLD if way is self.shown[-1] else theme.ON_FELT
                area = QRectF(left, line * height, widest, height)
                paint_html(painter, area, html_of(way.tree), large, QColor(color))
                box = QRectF(
                    area.right() + 0.5 * height, (line + 0.19) * height, chip, 0.62 * height
                )
                paint_chip(painter, box, name, small, theme.LIGHT)
