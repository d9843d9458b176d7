"""A chart of solving time: a dot for each win, and a line for the trend."""

from math import ceil
from statistics import median

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from cal24_gui.ui import theme
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.words.game import clock_text

_WINDOW = 7  # wins in the running median


class TimeChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._seconds: list[float] = []
        self.setMinimumHeight(90)
        self.setAccessibleName(tr("Chart of solving time"))

    def plot(self, seconds: list[float]) -> None:
        self._seconds = seconds
        usual = tr("Usually {time}").format(time=clock_text(median(seconds))) if seconds else ""
        self.setAccessibleDescription(usual)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        seconds, colors = self._seconds, theme.colors()
        area = QRectF(self.rect()).adjusted(44, 10, -8, -10)
        # One very slow hand should not flatten the rest: it sits on the top line.
        top = 20 * max(1, ceil(min(max(seconds), 4 * median(seconds)) / 20)) if seconds else 60

        def point(index: int, value: float) -> QPointF:
            across = index / (len(seconds) - 1) if len(seconds) > 1 else 0.5
            up = min(1, value / top)
            return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(12))
            for value in (0, top / 2, top):
                y = point(0, value).y()
                painter.setPen(QColor(colors.border))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                painter.setPen(QColor(colors.muted))
                right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(QRectF(0, y - 10, 36, 20), right, clock_text(value))
            painter.setPen(QPen(QColor(colors.muted), 5, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoints(QPolygonF([point(i, value) for i, value in enumerate(seconds)]))
            trend = [median(seconds[max(0, i + 1 - _WINDOW) : i + 1]) for i in range(len(seconds))]
            painter.setPen(QPen(QColor(colors.accent), 2.5, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(QPolygonF([point(i, value) for i, value in enumerate(trend)]))
