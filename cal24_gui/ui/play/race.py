"""What Sprint and Match share: a lobby, the count of 3, 2, 1, and a review."""

from random import Random
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QLayout,
    QWidget,
)

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import sample
from cal24_gui.core.presets import Variant
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.race import Race
from cal24_gui.ui import theme
from cal24_gui.ui.board.felt import Felt
from cal24_gui.ui.board.mode_view import ModeView
from cal24_gui.ui.page import Commands, Services
from cal24_gui.ui.play.screens import Review
from cal24_gui.ui.widgets.card_art import CANVAS, paint_card, paint_text
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    announce,
    column,
    framed,
    label,
    lead_focus,
    row,
)
from cal24_gui.words.language import tr
from cal24_gui.words.rules import variant_summary

M = TypeVar("M", bound=Race)


class RaceView(ModeView[M]):
    """A subclass makes the lobby."""

    lobby: "Lobby"

    def __init__(self, services: Services, mode: M) -> None:
        super().__init__(services, mode)
        again = self.event_button(tr("Play again"), mode.to_lobby, "primary")
        self.review = Review(services, again)
        self.count_in = CountIn()
        self.screens.addWidget(self.review)
        self.screens.addWidget(self.count_in)
        self.skip_button = self.event_button(tr("Skip"), mode.skip, "pill")
        self.felt.tools.insertWidget(0, self.skip_button)

    def draw(self) -> None:
        super().draw()
        self.skip_button.setVisible(self.mode.phase is Phase.PLAYING)
        self.count_in.show_race(self.mode)
        if self.mode.phase is Phase.LOBBY:
            self.lobby.show_variant(self.mode.variant)

    def commands(self) -> Commands:
        skipping = {"next": self.skip_button.click} if self.skip_button.isVisible() else {}
        return super().commands() | skipping

    def screen_for(self, phase: Phase) -> QWidget:
        screens = {Phase.LOBBY: self.lobby, Phase.COUNTING: self.count_in, Phase.OVER: self.review}
        return screens.get(phase, self.playing)


class Lobby(Felt):
    """Cards of the chosen game, the rules, the record to beat, and the ways to start."""

    def __init__(self, title: str, rules: str, *rows: QLayout | QWidget, first: QWidget) -> None:
        super().__init__()
        self.cards = _Fan()
        self.title = label(title, "headline")
        self.game = label(role="message", wrap=True)
        self.text = label(rules, "message", wrap=True)
        self.news = label(role="news", wrap=True)
        for line in (self.title, self.game, self.text, self.news):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._heading = row(STRETCH, self.cards, self.title, STRETCH, gap=14)
        parts = self._heading, self.game, self.text, self.news, *rows
        self._lines = column(STRETCH, *parts, STRETCH, gap=6, margin=12)
        # Its parts follow its size, so they must not decide it, as its own layout would.
        self._body = framed(self._lines, "")
        self._body.setParent(self)
        lead_focus(self, first)

    def show_variant(self, variant: Variant) -> None:
        self.cards.show_variant(variant)
        self.game.setText(variant_summary(variant))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low window the cards stand beside the title, and the game is left to its menu."""
        is_low = self.height() < 480
        directions = QBoxLayout.Direction
        self._heading.setDirection(directions.LeftToRight if is_low else directions.TopToBottom)
        height = 54 if is_low else self.height() // 4
        self.cards.setFixedSize(round(2.6 * height), height)
        self._heading.setAlignment(self.cards, Qt.AlignmentFlag.AlignCenter)
        self.game.setVisible(not is_low)
        self._lines.setSpacing(5 if is_low else self.height() // 56)
        self._body.setGeometry(self.rect())


class _Fan(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._variant = Variant()

    def show_variant(self, variant: Variant) -> None:
        self._variant = variant
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        deck = self._variant.deck
        hand = Challenge(tuple(sample(deck.cards, deck.size, Random(11))), self._variant.rules)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, 0)
            painter.scale(self.height() / 175, self.height() / 175)
            for place, (card, value) in enumerate(zip(hand.cards, hand.values, strict=True)):
                painter.save()
                painter.translate(0, 640)  # The cards turn about a point far below them.
                painter.rotate((place - (deck.size - 1) / 2) * min(9, 30 / (deck.size - 1)))
                painter.translate(-CANVAS.width() / 2, -636)
                paint_card(painter, card, value)
                painter.restore()


class CountIn(Felt):
    """It shows 3, 2, 1, as large as it can."""

    def __init__(self) -> None:
        super().__init__()
        self.number = ""

    def show_race(self, race: Race) -> None:
        number = str(race.counted_second) if race.phase is Phase.COUNTING else ""
        if number != self.number:
            self.number = number
            announce(self, number)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            centre, size = QRectF(self.rect()).center(), 0.6 * self.height()
            paint_text(painter, self.number, centre, size, self.width(), QColor(theme.GOLD))
