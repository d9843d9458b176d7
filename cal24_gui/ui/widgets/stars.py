"""Stars, and a week of them. They are drawn, since fonts differ on ★ or lack it."""

from datetime import date
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from cal24_gui.paper.typeset import sized_font
from cal24_gui.play.results import MOST_STARS
from cal24_gui.play.stats import StarsByDay, week_of
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.card_art import paint_text
from cal24_gui.words.game import locale
from cal24_gui.words.language import listed, tr

_SPACING = 2.3  # Stars stand this many times their radius apart.


def stars_text(count: int) -> str:
    return tr("%n star(s)", None, count)


def stars_width(radius: float) -> float:
    return MOST_STARS * _SPACING * radius


def paint_stars(
    painter: QPainter, centre: QPointF, radius: float, earned: int, color: str = theme.STAR
) -> None:
    """Paints three, of which those that are not earned are hollow."""
    painter.setPen(QPen(QColor(color), radius / 7, j=Qt.PenJoinStyle.RoundJoin))
    for star in range(MOST_STARS):
        middle = centre + QPointF((star - (MOST_STARS - 1) / 2) * _SPACING * radius, 0)
        corners = []
        for corner in range(10):
            reach, angle = radius * (0.45 if corner % 2 else 1), corner * pi / 5
            corners.append(middle + QPointF(reach * sin(angle), -reach * cos(angle)))
        painter.setBrush(QColor(color) if star < earned else Qt.BrushStyle.NoBrush)
        painter.drawPolygon(QPolygonF(corners))


class Stars(QWidget):
    """Three stars on the felt, as large as its height allows."""

    def __init__(self) -> None:
        super().__init__()
        self.earned = 0

    def show_stars(self, earned: int) -> None:
        self.earned = earned
        self.setAccessibleName(stars_text(earned))
        self.update()

    def set_height(self, height: int) -> None:
        self.setFixedSize(round(stars_width(0.4 * height)), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            centre = QRectF(self.rect()).center()
            paint_stars(painter, centre, 0.4 * self.height(), self.earned, theme.GOLD)


class Week(QWidget):
    """A disc for each day, with its stars. A day of play that earned none has a dot."""

    def __init__(self, on_felt: bool = False) -> None:
        super().__init__()
        self.days: dict[date, int | None] = {}
        self._on_felt = on_felt
        self.setMinimumSize(170, 40)

    def sizeHint(self) -> QSize:
        return QSize(360, 64)

    def show_week(self, stars: StarsByDay, day: date) -> None:
        self.days = {each: stars.get(each) for each in week_of(day)}
        self.setAccessibleName(
            listed(
                f"{locale().dayName(each.isoweekday())} {stars_text(count)}"
                for each, count in self.days.items()
                if count is not None
            )
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step = min(self.width() / 7, self.height() / 1.25)
        left, top = (self.width() - 7 * step) / 2, (self.height() - 1.25 * step) / 2
        ink = QColor(theme.ON_FELT if self._on_felt else theme.colors().muted)
        empty = QColor(ink)
        empty.setAlpha(36)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (day, count) in enumerate(self.days.items()):
                centre = QPointF(left + (place + 0.5) * step, top + 0.42 * step)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(empty if count is None else QColor(theme.PLAYED_DAY))
                painter.drawEllipse(centre, 0.41 * step, 0.41 * step)
                if count is not None:
                    text = str(count or "•")
                    paint_text(painter, text, centre, 0.36 * step, 0.7 * step, QColor(theme.BLACK))
                painter.setPen(ink)
                painter.setFont(sized_font(max(11, 0.25 * step)))
                name = locale().dayName(day.isoweekday(), locale().FormatType.NarrowFormat)
                below = QRectF(left + place * step, top + 0.85 * step, step, 0.4 * step)
                painter.drawText(
                    below, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, name
                )
