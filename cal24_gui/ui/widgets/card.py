"""A card as a button, so that the keyboard, focus and screen readers all work."""

from math import ceil, sin, tau

from PySide6.QtCore import QEasingCurve, QPropertyAnimation, QRect, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from cal24_gui.core.arithmetic import number_text
from cal24_gui.core.cards import Card
from cal24_gui.core.expression import Expression
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.card_art import CANVAS, CORNER, paint_card, paint_number
from cal24_gui.words.language import listed, tr
from cal24_gui.words.notation import html_of

_SHAKE_MILLISECONDS = 450
FRAME = CANVAS.adjusted(-7, -11, 7, 9)  # It leaves room for the ring, the shadow and a lift.


class CardButton(QAbstractButton):
    def __init__(self, parent: QWidget | None = None, ring: str = theme.GOLD) -> None:
        super().__init__(parent)
        self.card = Card(0)
        self.value = 0
        self.is_big = True  # It shows one big number, and no pips.
        self.pile: Expression | None = None  # This result is shown in the place of the card.
        self.used = self.chosen = self.missed = False
        self.lit = False  # A hint points to it.
        self.is_leaving = False  # It is sliding under another card, and then hides.
        self._ring = ring
        self._was_seen = False  # Until then it has no place to slide from.
        self._slide = QPropertyAnimation(self, b"geometry", self)
        self._slide.setDuration(theme.SLIDE_MILLISECONDS)
        self._slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._slide.finished.connect(self._arrive)
        self._shake = QVariantAnimation(self, startValue=1.0, endValue=0.0)
        self._shake.setDuration(_SHAKE_MILLISECONDS)
        self._shake.valueChanged.connect(lambda: self.update())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_card(self, card: Card, value: int, pile: Expression | None = None) -> None:
        """A screen reader names it as it is shown: a result or a big number by that number."""
        self.card, self.value, self.pile = card, value, pile
        name = number_text(pile.value if pile else (value, 1))
        self.setAccessibleName(name if pile or self.is_big else _spoken(card, value))
        states = {tr("used"): self.used, tr("selected"): self.chosen, tr("in the hint"): self.lit}
        notes = [str(pile)] if pile else []
        self.setAccessibleDescription(listed(notes + [word for word, on in states.items() if on]))
        self.update()

    def move_to(self, place: QRect, slides: bool) -> None:
        """It takes clicks all the while that it slides, unless it is leaving."""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, self.is_leaving)
        slides = slides and self._was_seen
        is_sliding = self._slide.state() == QPropertyAnimation.State.Running
        if slides and is_sliding and self._slide.endValue() == place:
            return
        self._slide.stop()
        if slides and self.geometry() != place:
            self._slide.setStartValue(self.geometry())
            self._slide.setEndValue(place)
            self._slide.start()
        else:
            self.setGeometry(place)
            self._arrive()

    def shake(self) -> None:
        self._shake.start()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click is one click, whichever card has slid under the pointer by then."""

    def paintEvent(self, event: QPaintEvent) -> None:
        self._was_seen = True
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            scale = min(self.width() / FRAME.width(), self.height() / FRAME.height())
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            if self._shake.state() == QVariantAnimation.State.Running:
                left = self._shake.currentValue()
                painter.rotate(5 * left * sin(3 * tau * left))
            painter.translate(-FRAME.center())
            if self.used:
                painter.setOpacity(0.45)
            else:
                is_hovered = self.isEnabled() and self.underMouse() and not self.isDown()
                if self.chosen or is_hovered:
                    painter.translate(0, -4)
                _paint_shadow(painter)
            paper = theme.MERGED_CARD if self.pile else theme.CARD
            if self.missed:
                paper = theme.MISSED_CARD
            if self.pile:
                paint_number(painter, self.pile.value, paper, html_of(self.pile))
            else:
                paint_card(painter, self.card, self.value, self.is_big, paper)
            painter.setOpacity(1)
            if self.hasFocus() or self.chosen or self.lit:
                style = Qt.PenStyle.DashLine if self.hasFocus() else Qt.PenStyle.SolidLine
                is_hinted = self.lit and not self.chosen
                painter.setPen(QPen(QColor(theme.HINTED if is_hinted else self._ring), 3, style))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(CANVAS.adjusted(-3.5, -3.5, 3.5, 3.5), 11, 11)

    def _arrive(self) -> None:
        if self.is_leaving:
            self.hide()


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
        y = area.y() + area.height() / 2 + (line - rows / 2) * width / aspect
        places.append(QRect(round(x), round(y), int(width), int(width / aspect)))
    return places


def _paint_shadow(painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 16))
    for spread in (0, 1, 2, 3):
        shadow = CANVAS.adjusted(-spread, 3 - spread, spread, 2 + spread)
        painter.drawRoundedRect(shadow, CORNER + spread, CORNER + spread)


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
