"""Where a hand is entered, by clicking ranks or by typing."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QWidget

from cal24_gui.core.cards import Card
from cal24_gui.core.presets import Deck
from cal24_gui.core.rules import MAX_CARDS, card_value
from cal24_gui.solving.page import Solving
from cal24_gui.ui import theme
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.widgets.card import FRAME, CardButton, card_places
from cal24_gui.ui.widgets.controls import (
    GlyphButton,
    backspace_sign,
    button,
    column,
    framed,
    label,
    lead_focus,
    row,
)
from cal24_gui.ui.widgets.fields import show_values
from cal24_gui.ui.widgets.keyboard import DirectEdit
from cal24_gui.words.language import tr


class HandEntry(QFrame):
    def __init__(self, loop: QtLoop[Solving]) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._state = state = loop.state.one
        self._send = send = loop.send
        self.tray = Tray()
        self.tray.pressed.connect(lambda place: send(state.remove_card, place))
        self.field = DirectEdit(placeholderText=tr("Type the cards, such as 3 8 8 9"))
        self.field.setAccessibleName(tr("Cards"))
        self.field.setFont(theme.spaced(self.field.font()))
        self.target = QLineEdit(maxLength=12)
        self.target.setAccessibleName(tr("Target"))
        self.target.setFixedWidth(92)
        self.field.textChanged.connect(lambda text: send(state.type_cards, text))
        self.target.textChanged.connect(lambda text: send(state.type_target, text))
        for field in (self.field, self.target):
            field.returnPressed.connect(lambda: send(state.submit))
        self._keys = column(gap=4)
        self._keypad = framed(self._keys, "")
        self._key_rows: list[QWidget] = []
        self._keys_for: Deck | None = None
        remove = partial(send, state.remove_card)
        erase = GlyphButton(backspace_sign(), tr("Remove the last card"), remove, "rank")
        erase.setFixedWidth(40)
        top = row((self.field, 1), erase, label(tr("make"), "muted"), self.target, gap=6)
        self._body = QGridLayout(self)
        self._body.setContentsMargins(10, 10, 10, 10)
        self._body.setSpacing(8)
        self._body.addLayout(top, 0, 1)
        self._body.setColumnStretch(0, 1)
        self._body.setColumnStretch(1, 2)
        self._wide: bool | None = None
        self._fit(wide=False)
        lead_focus(self, self.field)

    def draw(self) -> None:
        state, variant = self._state, self._state.variant
        show_values({self.field: state.cards_text, self.target: state.target_text})
        cards = variant.deck.with_suits(state.ranks[:MAX_CARDS])
        values = [(card, card_value(card.rank, variant.rules)) for card in cards]
        self.tray.show_cards(values, variant.deck.size)
        if variant.deck != self._keys_for:
            self._make_keys(variant.deck)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit(wide=self.width() > 820)

    def _fit(self, wide: bool) -> None:
        """In a narrow window the ranks go under the cards too."""
        if wide != self._wide:
            self._wide = wide
            if wide:
                self._body.addWidget(self.tray, 0, 0, 2, 1)
                self._body.addWidget(self._keypad, 1, 1, 1, 1)
            else:
                self._body.addWidget(self.tray, 0, 0, 1, 1)
                self._body.addWidget(self._keypad, 1, 0, 1, 2)

    def _make_keys(self, deck: Deck) -> None:
        self._keys_for = deck
        for old in self._key_rows:
            old.hide()
            old.deleteLater()
        ranks = sorted(deck.ranks, key=lambda rank: (rank < 0, abs(rank)))
        across = len(ranks) // 2 if ranks[-1] < 0 else 14  # Negative ranks get a row of their own.
        keys = [
            button(card.name, partial(self._send, self._state.add_card, card.rank), "rank")
            for card in deck.with_suits(tuple(ranks))
        ]
        starts = range(0, len(keys), across)
        self._key_rows = [framed(row(*keys[at : at + across], gap=3), "") for at in starts]
        for key_row in self._key_rows:
            self._keys.addWidget(key_row)
        for before, after in pairwise([self.target, *keys]):
            self.setTabOrder(before, after)


class Tray(QWidget):
    pressed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.cards = [CardButton(self, theme.LIGHT.felt) for _ in range(MAX_CARDS)]
        self._filled = self._slots = 0
        self.setMinimumSize(200, 66)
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
