"""The view that every mode shares: a board and its buttons. It holds no state of play."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QStackedLayout, QWidget

from cal24_gui.game.modes.mode import Mode
from cal24_gui.game.modes.state import Phase
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.board import Board
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    framed,
    give_focus,
    lead_focus,
    row,
)

M = TypeVar("M", bound=Mode)


class Table(QWidget, Generic[M]):
    """A subclass adds its mode's buttons and screens, and extends `draw` to show them."""

    def __init__(self, services: Services, mode: M) -> None:
        super().__init__()
        self.services = services
        self.mode = mode
        self.board = Board(services, mode)
        self.felt = self.board.felt
        self.hint_button = self.event_button(tr("Hint"), mode.ask_for_hint)
        self.show_button = self.event_button(tr("Show solutions"), mode.reveal)
        self.next_button = self.event_button(tr("Next hand"), mode.next_hand, "primary")
        self.extras = row(gap=6)
        buttons = self.hint_button, self.show_button, self.extras, STRETCH, self.board.switch
        self.buttons = row(*buttons, self.next_button, gap=6)
        self.playing = framed(column((self.board, 1), self.buttons), "")
        lead_focus(self.playing, self.board)
        self.screens = QStackedLayout(self)
        self.screens.addWidget(self.playing)
        lead_focus(self, self.playing)

    def event_button(self, text: str, event: Callable[[], None], role: str = "") -> QPushButton:
        return button(text, partial(self.services.games.send, event), role)

    def commands(self) -> dict[str, Callable[[], object]]:
        buttons = {
            "next": self.next_button,
            "hint": self.hint_button,
            "undo": self.board.pad.undo,
            "redo": self.board.pad.redo,
        }
        return {name: b.click for name, b in buttons.items() if b.isVisible() and b.isEnabled()}

    def draw(self) -> None:
        mode, hand = self.mode, self.mode.hand
        self.board.draw()
        self.felt.level.show_level(hand.puzzle.level if hand else None)
        self.hint_button.setEnabled(bool(mode.live))
        self.show_button.setEnabled(bool(hand and not hand.revealed))
        self._show_screen(self.screen_for(mode.phase))

    def screen_for(self, phase: Phase) -> QWidget:
        return self.playing

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.board.take_key(event)

    def _show_screen(self, screen: QWidget) -> None:
        if self.screens.currentWidget() is not screen:
            self.screens.setCurrentWidget(screen)
            lead_focus(self, screen)
            if self.isVisible():
                give_focus(self)
