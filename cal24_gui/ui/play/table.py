"""The view that every mode shares: a board and its buttons. It holds no state of play."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QStackedLayout, QWidget

from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.modes.state import Phase
from cal24_gui.play.round.moves import Travel
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.board import Board
from cal24_gui.ui.play.stepper import Stepper
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    framed,
    give_focus,
    lead_focus,
    row,
    set_role,
)
from cal24_gui.words.language import tr

M = TypeVar("M", bound=Mode)


class ModeTable(QWidget, Generic[M]):
    """A subclass adds its mode's buttons and screens, and extends `draw` to show them."""

    def __init__(self, services: Services, mode: M) -> None:
        super().__init__()
        self.services = services
        self.mode = mode
        self.board = Board(services, mode)
        self.felt = self.board.felt
        self.hint_button = self.event_button("", mode.ask_for_hint)
        self.quiet_button = self.event_button(tr("Give up and see how"), self.give_up, "quiet")
        self.next_button = self.event_button(tr("Next hand"), mode.next_hand, "primary")
        self.stepper = Stepper(lambda by: services.games.send(mode.turn, by))
        self._settle = self.event_button("", mode.settle)
        self.extras = row(self._settle, gap=6)
        self.tools = row(gap=6)
        self.tool_bar = framed(self.tools, "")  # the page puts it in its top row
        left = self.stepper.back, self.hint_button, self.board.switch, self.extras
        right = self.quiet_button, self.next_button, self.stepper.on
        self.buttons = row(*left, STRETCH, self.stepper.dots, STRETCH, *right, gap=6)
        self.lines = column((self.board, 1), self.buttons)
        self.playing = framed(self.lines, "")
        lead_focus(self.playing, self.board)
        self.screens = QStackedLayout(self)
        self.screens.addWidget(self.playing)
        lead_focus(self, self.playing)

    def event_button(self, text: str, event: Callable[[], None], role: str = "") -> QPushButton:
        return button(text, partial(self.services.games.send, event), role)

    def give_up(self) -> None:
        """What the quiet button does."""
        self.mode.give_up()

    def commands(self) -> dict[str, Callable[[], object]]:
        mode, send, board = self.mode, self.services.games.send, self.board
        found: dict[str, Callable[[], object]] = {}
        if mode.hand and self.playing.isVisible():
            found["next"] = partial(send, mode.next_hand)
        if self.hint_button.isVisible() and self.hint_button.isEnabled():
            found["hint"] = self.hint_button.click
        for name, by in (("undo", -1), ("redo", 1)):
            if mode.live and mode.live.timeline.can_move(by):
                found[name] = partial(board.play, Travel(by))
        return found

    def draw(self) -> None:
        mode, hand = self.mode, self.mode.hand
        walk, over = hand.walk if hand else None, mode.phase is Phase.FINISHED
        self.board.draw()
        self.felt.level.show_level(hand.puzzle.level if hand else None)
        self.stepper.show_walk(walk)
        offer = mode.offer
        self._settle.setVisible(bool(offer))
        self._settle.setText(tr("Settle for {value}").format(value=offer.value[0] if offer else 0))
        self.hint_button.setText(tr("More help") if hand and hand.coaching.on_show else tr("Hint"))
        self.hint_button.setEnabled(mode.may_ask_for_hint)
        self.hint_button.setVisible(not over)
        self.quiet_button.setVisible(bool(hand) and not over)
        self.next_button.setVisible(over or mode.phase is Phase.LOBBY)
        set_role(self.next_button, "quiet" if walk and not walk.at_end else "primary")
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
