"""The green table: a heading, the cards, and a line for what the game has to say."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QWidget

from cal24_gui.core.rules import MAX_CARDS
from cal24_gui.game.round.clicking import accepts
from cal24_gui.game.round.round import Round
from cal24_gui.ui import theme
from cal24_gui.ui.play.confetti import Confetti
from cal24_gui.ui.widgets.card import CardButton, card_places
from cal24_gui.ui.widgets.controls import announce, column, label, row, set_role
from cal24_gui.ui.widgets.level_label import LevelLabel
from cal24_gui.ui.widgets.typeset import PhraseLabel


class Spread(QWidget):
    """The cards of a round."""

    pressed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.cards = [CardButton(self) for _ in range(MAX_CARDS)]
        self._count = 0
        self.setMinimumHeight(90)
        for place, card in enumerate(self.cards):
            card.clicked.connect(lambda _=False, place=place: self.pressed.emit(place))
            card.hide()

    def show_round(self, round_: Round | None, live: bool) -> None:
        self._count = len(round_.challenge.cards) if round_ else 0
        piles = round_.piles if round_ else {}
        in_use = round_.used if round_ else ()
        for place, card in enumerate(self.cards):
            card.setVisible(place in piles)
            if round_ and place in piles:
                challenge, pile = round_.challenge, piles[place]
                used = live and place in in_use and not round_.symbol
                card.show_card(challenge.cards[place], challenge.values[place], used)
                card.setEnabled(live and accepts(round_, place))
                chosen = place == round_.chosen or (place in in_use and bool(round_.symbol))
                card.show_pile(pile.value if pile.left else None, chosen)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        edge = max(0, (self.width() - 560) // 6)  # a large table keeps some felt in sight
        places = card_places(self._count, self.rect().adjusted(edge, 0, -edge, 0))
        for card, place in zip(self.cards, places, strict=False):
            card.setGeometry(place)


class Cloth(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("felt")

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        light = QRadialGradient(area.center(), max(area.width(), area.height()) * 0.62)
        light.setColorAt(0, QColor(theme.colors().felt))
        light.setColorAt(1, QColor(theme.colors().felt_edge))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(light)
            painter.drawRoundedRect(area, 18, 18)


class Felt(Cloth):
    def __init__(self) -> None:
        super().__init__()
        self.level, self.status = LevelLabel(), label()
        self.title = label(role="title")
        self.spread = Spread()
        self.message = PhraseLabel("message")
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMinimumHeight(44)
        layout = column(
            row(self.title, (self.level, 1), self.status, gap=16),
            (self.spread, 1),
            self.message,
            gap=2,
        )
        layout.setContentsMargins(20, 14, 20, 6)
        self.setLayout(layout)
        self.confetti = Confetti(self)

    def say(self, text: str, news: bool = False) -> None:
        """News stands out, and is read aloud."""
        if news and text != self.message.text():
            announce(self.message, text)
        self.message.setText(text)
        set_role(self.message, "news" if news else "message")
