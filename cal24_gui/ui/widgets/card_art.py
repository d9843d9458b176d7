"""Draws the face of a card as vectors, on a canvas of 100 by 140 that the painter scales."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from cal24_gui.core.arithmetic import Number, number_text
from cal24_gui.core.cards import RED_SUITS, Card
from cal24_gui.paper.suits import paint_suit
from cal24_gui.paper.typeset import paint_html, sized_font
from cal24_gui.ui import theme

CANVAS = QRectF(0, 0, 100, 140)
CORNER = 8

# Pips by rank: the heights, from -1 to 1, of those in each side column and in the middle one.
_TWO, _THREE, _FOUR = (-1, 1), (-1, 0, 1), (-1, -1 / 3, 1 / 3, 1)
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), _TWO),
    3: ((), _THREE),
    4: (_TWO, ()),
    5: (_TWO, (0,)),
    6: (_THREE, ()),
    7: (_THREE, (-1 / 2,)),
    8: (_THREE, (-1 / 2, 1 / 2)),
    9: (_FOUR, (0,)),
    10: (_FOUR, (-2 / 3, 2 / 3)),
}


def paint_card(
    painter: QPainter, card: Card, value: int, is_big: bool = True, paper: str = theme.CARD
) -> None:
    """With `is_big` it has one big number, and no pips to count."""
    if not card.suit:
        paint_number(painter, (value, 1), paper)
        return
    _paint_blank(painter, paper)
    ink = QColor(theme.RED if card.suit in RED_SUITS else theme.BLACK)
    worth = number_text((value, 1))
    if is_big or value < 0:  # Pips cannot show a sign.
        paint_text(painter, worth, QPointF(50, 74), 60, 80, ink)
        paint_suit(painter, card.suit, QPointF(17, 18), 17, ink)
        return
    # Both indices are upright: an inverted 6 reads as 9.
    for x, name_y, suit_y in ((12, 12, 26), (88, 128, 114)):
        paint_text(painter, card.name, QPointF(x, name_y), 16, 17, ink)
        paint_suit(painter, card.suit, QPointF(x, suit_y), 9.5, ink)
    if card.rank in _PIPS:
        sides, middle = _PIPS[card.rank]
        for x, heights in ((33, sides), (50, middle), (67, sides)):
            for y in heights:
                paint_suit(painter, card.suit, QPointF(x, 70 + 42 * y), -17 if y > 0 else 17, ink)
    elif card.rank == 1:
        paint_suit(painter, card.suit, QPointF(50, 64), 44, ink)
        paint_text(painter, worth, QPointF(50, 103), 19, 40, ink)
    else:
        painter.setPen(QPen(ink, 1.2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(24, 21, 52, 98), 5, 5)
        paint_suit(painter, card.suit, QPointF(50, 51), 24, ink)
        paint_text(painter, worth, QPointF(50, 87), 32, 44, ink)


def paint_number(painter: QPainter, number: Number, paper: str, origin: str = "") -> None:
    """A plain number card, with the expression that made it. A fraction stands over a bar."""
    _paint_blank(painter, paper)
    ink = QColor(theme.BLACK)
    if origin:
        area = QRectF(0, 0, 860, 160)  # At ten times its size, hinting cannot shift it.
        painter.save()
        painter.translate(7, 119)
        painter.scale(0.1, 0.1)
        paint_html(painter, area, origin, sized_font(115, True), QColor(theme.CARD_NOTE), True)
        painter.restore()
    top, bottom = number
    if bottom == 1:
        paint_text(painter, number_text(number), CANVAS.center(), 56, 80, ink)
        return
    paint_text(painter, number_text((top, 1)), QPointF(50, 40), 38, 72, ink)
    painter.fillRect(QRectF(24, 62.5, 52, 3), ink)
    paint_text(painter, str(bottom), QPointF(50, 88), 38, 72, ink)


def paint_text(
    painter: QPainter, text: str, centre: QPointF, size: float, width: float, ink: QColor
) -> None:
    """Bold figures as outlines, centred on their ink and shrunk to fit the width."""
    path = QPainterPath()
    path.addText(0, 0, sized_font(100, bold=True), text)
    bounds = path.boundingRect()
    scale = min(size / 100, width / max(bounds.width(), 1))
    place = QTransform().translate(centre.x(), centre.y()).scale(scale, scale)
    painter.fillPath(place.translate(-bounds.center().x(), 36).map(path), ink)


def _paint_blank(painter: QPainter, paper: str) -> None:
    painter.setPen(QPen(QColor(theme.CARD_EDGE), 0))
    painter.setBrush(QColor(paper))
    painter.drawRoundedRect(CANVAS, CORNER, CORNER)
