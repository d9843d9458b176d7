"""The cards on the table. One can be clicked, or dragged onto another. They slide, never jump."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from cal24_gui.core.rules import MAX_CARDS
from cal24_gui.play.round.clicking import is_miss
from cal24_gui.play.round.round import Round
from cal24_gui.ui.widgets.card import CardButton, card_places

CARDS_SHARE = 0.44  # After a win the cards keep this much of the height, above the equation.


class Spread(QWidget):
    pressed = Signal(int)
    dropped = Signal(int, int)  # The card at one place was dropped onto that at another.

    def __init__(self) -> None:
        super().__init__()
        self.cards = [CardButton(self) for _ in range(MAX_CARDS)]
        self.slides = False
        self._owners: list[int] = []  # Each card lies on, or under, the card at this place.
        self._is_won = False
        self._grip: QPoint | None = None  # The button went down at this spot on the card.
        self._pressed_at = QPoint()
        self._dragging = False
        self.setMinimumHeight(40)
        for place, card in enumerate(self.cards):
            card.clicked.connect(lambda _=False, place=place: self.pressed.emit(place))
            card.installEventFilter(self)
            card.hide()

    def show_round(
        self, now: Round | None, live: bool, lit: tuple[int, ...] = (), is_won: bool = False
    ) -> None:
        """A hand that is won is shown as it was dealt."""
        if now and is_won:
            now = now.cleared()
        self._owners, self._is_won = now.owners if now else [], is_won
        for card in self.cards[len(self._owners) :]:
            card.hide()
        if now:
            self._show_cards(now, live, lit)
        self._arrange(self.slides)

    def deal(self) -> None:
        """Has the cards slide out from one pile in the middle."""
        for card in self.cards:
            pile = card.geometry()
            pile.moveCenter(self.rect().center())
            card.move_to(pile, slides=False)
        self._arrange(slides=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The cards follow the window at once, and slide only where the table makes room."""
        self._arrange(self.slides and event.size().width() == event.oldSize().width())

    def eventFilter(self, card: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and isinstance(card, CardButton)):
            return False
        at = event.position().toPoint()
        if event.type() == QEvent.Type.MouseMove:
            return self._drag(card, at)
        if event.button() != Qt.MouseButton.LeftButton or not card.isEnabled():
            return False
        if event.type() == QEvent.Type.MouseButtonRelease:
            return self._release(card, at)
        if event.type() == QEvent.Type.MouseButtonPress:
            self._grip, self._pressed_at = at, card.mapToParent(at)
        return False

    def _show_cards(self, now: Round, live: bool, lit: tuple[int, ...]) -> None:
        piles, in_line = now.piles, now.used if live else ()
        is_selection = now.keys != now.deselected().keys
        missed = (in_line or tuple(piles))[-1] if live and is_miss(now) else None
        for place, card in enumerate(self.cards[: len(self._owners)]):
            card.is_leaving = place not in piles
            card.setEnabled(live and not card.is_leaving)
            if card.is_leaving:
                card.lower()
                continue
            card.missed, card.lit = place == missed, place in lit
            is_in_line = (place in in_line or place == now.onto) and not card.missed
            card.chosen, card.used = is_in_line and is_selection, is_in_line and not is_selection
            pile = piles[place] if piles[place].left else None
            card.show_card(now.challenge.cards[place], now.challenge.values[place], pile)
            card.show()

    def _drag(self, card: CardButton, at: QPoint) -> bool:
        if self._grip is None:
            return False
        spot = card.mapToParent(at)
        distance = (spot - self._pressed_at).manhattanLength()
        if self._dragging or distance > 2 * QApplication.startDragDistance():
            self._dragging = True
            card.raise_()
            card.move_to(QRect(spot - self._grip, card.size()), slides=False)
        return self._dragging

    def _release(self, card: CardButton, at: QPoint) -> bool:
        """A press is a click even if the card has slid away, or an unsteady hand has moved it."""
        if self._grip is None:
            return False
        spot, place = card.mapToParent(at), self.cards.index(card)
        others = [each for each in self.cards if each is not card and each.isEnabled()]
        under = [each for each in others if each.isVisible() and each.geometry().contains(spot)]
        was_dragged, self._dragging, self._grip = self._dragging, False, None
        card.setDown(False)
        if was_dragged and under:
            self.dropped.emit(place, self.cards.index(under[0]))
        else:
            self.pressed.emit(place)
        self._arrange(self.slides)
        return True

    def _arrange(self, slides: bool) -> None:
        """Cards keep the size that they were dealt in, and those that are left close up."""
        if self._dragging or not self._owners:
            return
        edge = max(0, (self.width() - 500) // 6)  # A large table keeps some felt in view.
        area = self.rect().adjusted(edge, 0, -edge, 0)
        if self._is_won:
            area.setHeight(round(CARDS_SHARE * area.height()))
        slots, left = card_places(len(self._owners), area), sorted(set(self._owners))
        if len({slot.y() for slot in slots}) == 1:
            inwards = (len(slots) - len(left)) * slots[0].width() // 2
            places = {owner: slots[at].translated(inwards, 0) for at, owner in enumerate(left)}
        else:
            places = dict(enumerate(slots))
        for card, owner in zip(self.cards, self._owners, strict=False):
            card.move_to(places[owner], slides and self.isVisible())
