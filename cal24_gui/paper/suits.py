"""The four suits as paths, since fonts turn them into emoji or boxes."""

from functools import cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform


def paint_suit(painter: QPainter, suit: str, centre: QPointF, size: float, ink: QColor) -> None:
    """A size below zero draws the suit upside down."""
    place = QTransform().translate(centre.x(), centre.y()).scale(size / 100, size / 100)
    painter.fillPath(place.map(_suit_shape(suit)), ink)


@cache
def _suit_shape(suit: str) -> QPainterPath:
    """A shape is about 100 across, centred on the origin. Its right half is drawn and mirrored."""
    half = QPainterPath()
    if suit == "♦":
        half.moveTo(0, -54)
        half.quadTo(17, -24, 41, 0)
        half.quadTo(17, 24, 0, 54)
    elif suit == "♥":
        half.moveTo(0, -24)
        half.cubicTo(8, -56, 50, -52, 50, -17)
        half.cubicTo(50, 8, 17, 24, 0, 50)
    else:
        half.moveTo(0, -53)
        if suit == "♠":
            half.cubicTo(16, -28, 48, -14, 48, 11)
            half.cubicTo(48, 36, 16, 41, 4, 20)
        else:
            half.cubicTo(22, -53, 32, -29, 14, -11)
            half.cubicTo(34, -21, 51, -7, 51, 10)
            half.cubicTo(51, 36, 16, 42, 4, 17)
        half.quadTo(6, 40, 18, 52)
        half.lineTo(0, 52)
    half.connectPath(QTransform().scale(-1, 1).map(half).toReversed())
    return half
