"""A lesson in the list: its name, what it is about, and its stars."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from cal24_gui.paper.typeset import sized_font
from cal24_gui.play.lessons import STARS
from cal24_gui.ui import theme
from cal24_gui.words.language import tr


class LessonButton(QAbstractButton):
    def __init__(self, title: str, example: str) -> None:
        super().__init__()
        self.stars = 0
        self._example = example
        self.setText(title)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(76)

    def sizeHint(self) -> QSize:
        return QSize(170, 40)

    def show_stars(self, stars: int) -> None:
        self.stars = stars
        self.setAccessibleDescription(tr("{count} of {most} stars").format(count=stars, most=STARS))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, area = theme.colors(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colors.accent), 2) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colors.tint) if self.isChecked() else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(area, 9, 9)
            area.adjust(9, 0, -7, 0)
            middle = area.center().y()
            needed = QFontMetricsF(sized_font(15, bold=True)).horizontalAdvance(self.text())
            painter.setFont(sized_font(int(15 * min(1, area.width() / needed)), bold=True))
            painter.setPen(QColor(colors.text))
            painter.drawText(QPointF(area.left(), middle - 2), self.text())
            painter.setFont(sized_font(12))
            painter.setPen(QColor(colors.muted))
            painter.drawText(QPointF(area.left(), middle + 14), self._example)
            paint_stars(painter, QPointF(area.right() - 23, middle + 9.5), 7, self.stars)


def paint_stars(painter: QPainter, centre: QPointF, radius: float, earned: int) -> None:
    """Drawn, since fonts differ on ★ or lack it."""
    painter.setPen(QPen(QColor(theme.STAR), radius / 7, j=Qt.PenJoinStyle.RoundJoin))
    for star in range(STARS):
        middle = centre + QPointF((star - (STARS - 1) / 2) * 2.3 * radius, 0)
        corners = []
        for corner in range(10):
            reach, angle = radius * (0.45 if corner % 2 else 1), corner * pi / 5
            corners.append(middle + QPointF(reach * sin(angle), -reach * cos(angle)))
        painter.setBrush(QColor(theme.STAR) if star < earned else Qt.BrushStyle.NoBrush)
        painter.drawPolygon(QPolygonF(corners))
