"""A chart of solving time: a dot for each win, and a line for the trend."""

from datetime import date
from math import ceil
from statistics import median

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from cal24_gui.paper.typeset import sized_font
from cal24_gui.store.rows import Entry
from cal24_gui.ui import theme
from cal24_gui.words.game import clock_text, day_text
from cal24_gui.words.language import tr

_WINDOW = 7  # The trend is the median of so many wins.


class TimeChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._seconds: list[float] = []
        self._days: list[date] = []
        self.setMinimumHeight(120)
        self.setAccessibleName(tr("Chart of solving time"))

    def plot(self, wins: list[Entry]) -> None:
        self._seconds = seconds = [win.result.seconds for win in wins]
        self._days = [win.finished.date() for win in wins]
        usual = tr("Usually {time}").format(time=clock_text(median(seconds))) if seconds else ""
        self.setAccessibleDescription(usual)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        seconds, colors = self._seconds, theme.colors()
        area = QRectF(self.rect()).adjusted(44, 20, -8, -24)
        # One very slow hand should not flatten the rest: it is marked on the top line.
        slowest = min(max(seconds), 4 * median(seconds)) if seconds else 60
        top = 20 * max(1, ceil(slowest / 20))

        def point(index: int, value: float) -> QPointF:
            across = index / (len(seconds) - 1) if len(seconds) > 1 else 0.5
            up = min(1, value / top)
            return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(sized_font(12))
            for value in (0, top / 2, top):
                y = point(0, value).y()
                painter.setPen(QColor(colors.border))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                painter.setPen(QColor(colors.muted))
                right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(QRectF(0, y - 10, 36, 20), right, clock_text(value))
            self._paint_days(painter, [point(i, 0) for i in range(len(seconds))])
            off_scale = [(point(i, value), value) for i, value in enumerate(seconds) if value > top]
            self._paint_off_scale(painter, off_scale)
            painter.setPen(QPen(QColor(colors.muted), 5, c=Qt.PenCapStyle.RoundCap))
            on_scale = [point(i, value) for i, value in enumerate(seconds) if value <= top]
            painter.drawPoints(QPolygonF(on_scale))
            trend = [median(seconds[max(0, i + 1 - _WINDOW) : i + 1]) for i in range(len(seconds))]
            painter.setPen(QPen(QColor(colors.accent), 2.5, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(QPolygonF([point(i, value) for i, value in enumerate(trend)]))

    def _paint_days(self, painter: QPainter, feet: list[QPointF]) -> None:
        """Names each day under its first win, where there is room."""
        free, last = 0.0, None
        for day, foot in zip(self._days, feet, strict=True):
            text = day_text(day)
            width = painter.fontMetrics().horizontalAdvance(text)
            left = min(foot.x(), self.width() - width)
            if day != last and left >= free:
                painter.drawLine(foot, foot + QPointF(0, 5))
                painter.drawText(QPointF(left, foot.y() + 18), text)
                free = left + width + 12
            last = day

    def _paint_off_scale(self, painter: QPainter, wins: list[tuple[QPointF, float]]) -> None:
        """Marks each with an arrowhead, with the real time over it where there is room."""
        free, color = 0.0, QColor(theme.colors().warning)
        painter.setPen(color)
        painter.setBrush(color)
        for spot, seconds in wins:
            corners = QPointF(-4, 3), QPointF(4, 3), QPointF(0, -4)
            painter.drawPolygon(QPolygonF([spot + corner for corner in corners]))
            text = clock_text(seconds)
            width = painter.fontMetrics().horizontalAdvance(text)
            left = min(spot.x() - width / 2, self.width() - width)
            if left >= free:
                painter.drawText(QPointF(left, spot.y() - 8), text)
                free = left + width + 6
