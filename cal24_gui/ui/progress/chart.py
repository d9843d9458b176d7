"""A chart of the rating: a line from day to day, with a legend that says how to read it."""

from datetime import date
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from cal24_gui.paper.typeset import sized_font
from cal24_gui.play.rating import FIRST_RATING, RatedRound
from cal24_gui.ui import theme
from cal24_gui.words.game import day_text
from cal24_gui.words.language import listed, tr

_DAYS = 30


class RatingChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.points: list[tuple[str, float]] = []  # Each has its caption and its rating.
        self.setMinimumHeight(130)
        self.setAccessibleName(tr("Chart of your rating"))

    def plot(self, rounds: list[RatedRound]) -> None:
        by_day: dict[date, float] = {
            each.result.day: each.rating for each in rounds if each.result.day
        }
        points = [(day_text(day), rating) for day, rating in by_day.items()]
        self.points = [(tr("Start"), FIRST_RATING), *points][-_DAYS:]
        self.setAccessibleDescription(listed(f"{day} {rating:.0f}" for day, rating in self.points))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if len(self.points) < 2:
            return
        colors, area = theme.colors(), QRectF(self.rect()).adjusted(48, 10, -24, -26)
        ratings = [rating for _, rating in self.points]
        low = 100 * floor(min(ratings) / 100)
        high = low + 200 * max(1, ceil((max(ratings) - low) / 200))

        def spot(place: int, rating: float) -> QPointF:
            across, up = place / (len(ratings) - 1), (rating - low) / (high - low)
            return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(sized_font(12))
            for rating in (low, (low + high) // 2, high):
                y = spot(0, rating).y()
                painter.setPen(QColor(colors.border))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                painter.setPen(QColor(colors.muted))
                right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(QRectF(0, y - 10, 40, 20), right, f"{rating:,}")
            every = ceil(len(ratings) * 64 / area.width())
            for place in range(len(ratings) - 1, -1, -every):
                box = QRectF(spot(place, low).x() - 32, area.bottom() + 6, 64, 18)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.points[place][0])
            line = QPolygonF([spot(place, rating) for place, rating in enumerate(ratings)])
            painter.setPen(QPen(QColor(colors.accent), 3, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(line)
            painter.setPen(QPen(QColor(colors.accent), 9, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoints(line)
