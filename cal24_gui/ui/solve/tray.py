"""The cards entered so far, with an outline for each that is still to come."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from cal24_gui.core.cards import Card
from cal24_gui.core.rules import MAX_CARDS
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.card import FRAME, CardButton, card_places
from cal24_gui.words.language import tr


class Tray(QWidget):
    pressed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.cards = [CardButton(self, theme.LIGHT.felt) for _ in range(MAX_CARDS)]
        self._filled = self._slots = 0
        self.setMinimumSize(220, 86)
        for place, card in enumerate(self.cards):
            card.setToolTip(tr("Click to remove"))
            card.clicked.connect(lambda _=False, place=place: self.pressed.emit(place))

    def show_cards(self, cards: list[tuple[Card, int]], slots: int) -> None:
        self._filled, self._slots = len(cards), max(slots, len(cards))
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(cards))
            if place < len(cards):
                card.show_card(*cards[place])
        self._arrange()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.colors().disabled), 1.2, Qt.PenStyle.DashLine))
            for place in card_places(self._slots, self.rect())[self._filled :]:
                unit = place.width() / FRAME.width()
                outline = QRectF(place).adjusted(7 * unit, 11 * unit, -7 * unit, -9 * unit)
                painter.drawRoundedRect(outline, 8 * unit, 8 * unit)

    def _arrange(self) -> None:
        for card, place in zip(self.cards, card_places(self._slots, self.rect()), strict=False):
            card.setGeometry(place)
