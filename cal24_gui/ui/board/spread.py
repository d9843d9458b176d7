"""The cards on the table. One can be clicked, or dragged onto another."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from cal24_gui.core.rules import MAX_CARDS
from cal24_gui.play.round.round import Round
from cal24_gui.ui.widgets.card import CardButton, card_places

_TOO_SMALL_FOR_PIPS = 74  # This is a width in pixels.


class Spread(QWidget):
    pressed = Signal(int)
    dropped = Signal(int, int)  # The card at one place was dropped onto that at another.

    def __init__(self) -> None:
        super().__init__()
        self.cards = [CardButton(self) for _ in range(MAX_CARDS)]
        self._count = 0
        self._live = False
        self._grip: QPoint | None = None  # The button went down at this spot on the card.
        self._dragging = False
        self.setMinimumHeight(40)
        for place, card in enumerate(self.cards):
            card.clicked.connect(lambda _=False, place=place: self.pressed.emit(place))
            card.installEventFilter(self)
            card.hide()

    def show_round(self, now: Round | None, live: bool, lit: tuple[int, ...], big: bool) -> None:
        self._count = len(now.challenge.cards) if now else 0
        self._live = live
        piles = now.piles if now else {}
        in_use = now.used if now else ()
        for place, card in enumerate(self.cards):
            card.setVisible(place in piles)
            if now and place in piles:
                waits = place in in_use and bool(now.symbol)
                used = live and place in in_use and not waits
                card.plain_below = 10_000 if big else _TOO_SMALL_FOR_PIPS
                card.show_card(now.challenge.cards[place], now.challenge.values[place], used)
                chosen = live and (waits or place in (now.chosen, now.onto))
                card.show_pile(piles[place], chosen, place in lit)
                card.setEnabled(live)
        self._arrange()

    def deal(self) -> None:
        """Has the cards arrive one by one."""
        for place, card in enumerate(self.cards):
            card.arrive(40 * place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def eventFilter(self, card: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and isinstance(card, CardButton)):
            return False
        at = event.position().toPoint()
        if event.type() == QEvent.Type.MouseMove:
            return self._drag(card, at)
        if event.button() != Qt.MouseButton.LeftButton or not card.isEnabled():
            return False
        if event.type() == QEvent.Type.MouseButtonRelease:
            return self._drop(card, at)
        self._grip = at
        return False

    def _drag(self, card: CardButton, at: QPoint) -> bool:
        if self._grip is None:
            return False
        distance = (at - self._grip).manhattanLength()
        if self._dragging or distance > 2 * QApplication.startDragDistance():
            self._dragging = True
            card.raise_()
            card.move(card.mapToParent(at) - self._grip)
        return self._dragging

    def _drop(self, card: CardButton, at: QPoint) -> bool:
        """A drag that ends on no card is a click, by an unsteady hand."""
        self._grip = None
        if not self._dragging:
            return False
        self._dragging = False
        spot, place = card.mapToParent(at), self.cards.index(card)
        card.setDown(False)
        self._arrange()
        under = [each for each in self.cards if each.isVisible() and each.geometry().contains(spot)]
        if under and under[0] is not card:
            self.dropped.emit(place, self.cards.index(under[0]))
        else:
            self.pressed.emit(place)
        return True

    def _arrange(self) -> None:
        if self._dragging:
            return
        edge = max(0, (self.width() - 560) // 7)  # A large table keeps some felt in sight.
        places = card_places(self._count, self.rect().adjusted(edge, 0, -edge, 0))
        cards = self.cards[: self._count]
        one_row = len({place.y() for place in places}) == 1
        if one_row and not self._live:  # In play, a card must not move from under the pointer.
            cards = [card for card in cards if not card.isHidden()]
            inwards = (self._count - len(cards)) * places[0].width() // 2
            places = [place.translated(inwards, 0) for place in places]
        for card, place in zip(cards, places, strict=False):
            card.setGeometry(place)
