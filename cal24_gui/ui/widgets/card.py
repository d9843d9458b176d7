"""A card as a button, so that the keyboard, focus and screen readers all work."""

from math import ceil

from PySide6.QtCore import QRect, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QAbstractButton, QWidget

from cal24_gui.core.arithmetic import Number, number_text
from cal24_gui.core.cards import Card
from cal24_gui.core.expression import Expression
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.card_art import CANVAS, CORNER, paint_card, paint_number
from cal24_gui.words.language import tr
from cal24_gui.words.notation import html_of

_ARRIVAL_MS = 180
FRAME = CANVAS.adjusted(-7, -11, 7, 9)  # It leaves room for the ring, the shadow and a lift.
_AROUND_THE_CARD = QRegion(FRAME.toRect()).subtracted(CANVAS.toRect().adjusted(4, 4, -4, -4))


class CardButton(QAbstractButton):
    def __init__(self, parent: QWidget | None = None, ring: str = theme.GOLD) -> None:
        super().__init__(parent)
        self.card = Card(0)
        self.value = 0
        self.used = False
        self.plain_below = 74  # A card that is narrower, in pixels, shows no pips.
        self.merged: Number | None = None  # A result is shown in the place of the card.
        self.origin = ""  # This is the HTML of the step that made the result.
        self.chosen = False
        self.lit = False  # A hint points to it.
        self._ring = ring
        self._arrival: QVariantAnimation | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_card(self, card: Card, value: int, used: bool = False) -> None:
        self.card, self.value, self.used = card, value, used
        self.merged, self.chosen, self.lit = None, False, False
        self.setAccessibleName(_spoken(card, value))
        self.setAccessibleDescription(tr("used") if used else "")
        self.update()

    def show_pile(self, pile: Expression, chosen: bool, lit: bool) -> None:
        """What play adds to a card: a result in its place, being selected, being pointed to."""
        self.chosen, self.lit = chosen, lit
        if pile.left:
            self.merged, self.origin = pile.value, html_of(pile.last_step.question)
            self.setAccessibleName(number_text(pile.value))
        if chosen or lit:
            self.setAccessibleDescription(tr("selected") if chosen else tr("in the hint"))

    def arrive(self, delay: int = 0) -> None:
        """Grows into place, after a delay in milliseconds. It takes clicks all the while."""
        if not self._arrival:
            self._arrival = QVariantAnimation(self, endValue=1.0)
            self._arrival.valueChanged.connect(lambda: self.update())
        self._arrival.stop()
        self._arrival.setStartValue(-delay / _ARRIVAL_MS)
        self._arrival.setDuration(delay + _ARRIVAL_MS)
        self._arrival.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        arrived = self._arrival.currentValue() if self._arrival else 1
        if arrived <= 0:
            return
        to_go = (1 - arrived) ** 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            scale = min(self.width() / FRAME.width(), self.height() / FRAME.height())
            painter.translate(QRectF(self.rect()).center())
            painter.setOpacity(1 - to_go)
            scale *= 1 - 0.3 * to_go
            painter.scale(scale, scale)
            painter.translate(-FRAME.center())
            if self.used:
                painter.translate(0, 4)  # Any lower, and its ring would leave the frame.
            else:
                lifted = self.isEnabled() and self.underMouse() and not self.isDown()
                if self.chosen or lifted:
                    painter.translate(0, -5 if self.chosen else -3)
                _paint_shadow(painter)
            if self.merged:
                paint_number(painter, self.merged, theme.MERGED_CARD, self.origin)
            else:
                paint_card(painter, self.card, self.value, self.width() < self.plain_below)
            if self.used:
                veil = QColor(theme.colors().felt)
                veil.setAlphaF(0.6)
                painter.setPen(QPen(veil, 0.8))
                painter.setBrush(veil)
                painter.drawRoundedRect(CANVAS, CORNER, CORNER)
            if self.hasFocus() or self.chosen or self.lit:
                style = Qt.PenStyle.DashLine if self.hasFocus() else Qt.PenStyle.SolidLine
                color = theme.CHOSEN if self.chosen else self._ring
                painter.setPen(QPen(QColor(color), 3.5 if self.chosen else 2.2, style))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(CANVAS.adjusted(-3.5, -3.5, 3.5, 3.5), 11, 11)


def card_places(count: int, area: QRect) -> list[QRect]:
    """Where cards go to be as large as they can, in one row or two."""
    aspect = FRAME.width() / FRAME.height()

    def card_width(rows: int) -> float:
        return min(area.width() / max(1, ceil(count / rows)), area.height() / rows * aspect)

    rows = 2 if card_width(2) > 1.15 * card_width(1) else 1
    across, width = ceil(count / rows), card_width(rows)
    places = []
    for place in range(count):
        line, spot = divmod(place, across)
        x = area.x() + area.width() / 2 + (spot - min(across, count - line * across) / 2) * width
        y = area.height() / 2 + (line - rows / 2) * width / aspect
        places.append(QRect(round(x), round(y), int(width), int(width / aspect)))
    return places


def _paint_shadow(painter: QPainter) -> None:
    """To smooth such faint edges, or to paint what the card will cover, would only cost time."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setClipRegion(_AROUND_THE_CARD)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 11))
    for step in range(6):
        spread = 0.7 * step
        shadow = CANVAS.adjusted(-spread, 3 - spread, spread, 2 + spread)
        painter.drawRoundedRect(shadow, CORNER + spread, CORNER + spread)
    painter.restore()


def _spoken(card: Card, value: int) -> str:
    name = {
        "♠": tr("{rank} of spades"),
        "♥": tr("{rank} of hearts"),
        "♦": tr("{rank} of diamonds"),
        "♣": tr("{rank} of clubs"),
        "": "{rank}",
    }[card.suit].format(rank=card.name)
    if card.name == number_text((value, 1)):
        return name
    return tr("{card}, worth {value}").format(card=name, value=value)
