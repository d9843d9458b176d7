"""The view that every mode shares: a board and its buttons. It holds no state of play."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QStackedLayout, QWidget

from cal24_gui.play.modes.mode import Mode, Phase
from cal24_gui.play.walkthrough import Walkthrough
from cal24_gui.ui.board.board import Board
from cal24_gui.ui.board.card_table import CardTable
from cal24_gui.ui.page import Services
from cal24_gui.ui.widgets.controls import (
    OnceButton,
    button,
    column,
    framed,
    give_focus,
    label,
    lead_focus,
)
from cal24_gui.words.language import tr

M = TypeVar("M", bound=Mode)


class ModeView(QWidget, Generic[M]):
    """A subclass adds its mode's buttons and screens, and extends `draw` to show them."""

    skips_walkthroughs = False  # An example can always be skipped.

    def __init__(self, services: Services, mode: M) -> None:
        super().__init__()
        self.services = services
        self.mode = mode
        self.board = Board(services, mode)
        self.felt = self.board.felt
        self.hint_button = OnceButton("", partial(services.games.send, mode.ask_for_hint), "pill")
        self._show_me = self.event_button(tr("Show me"), mode.give_up, "pill")
        self._settle = self.event_button("", mode.accept_near_result, "pill")
        self._move_on = self.event_button(tr("Next hand"), mode.next_hand, "pill")
        for each in (self._settle, self._move_on, self._show_me, self.hint_button):
            self.felt.tools.addWidget(each)
        self.stepper = Stepper(self.felt, lambda by: services.games.send(mode.step_walkthrough, by))
        self._skip_steps = self.event_button(tr("Skip"), mode.next_hand, "pill")
        self.felt.at_right.addWidget(self._skip_steps)
        self.next_button = self.event_button("", mode.next_hand, "next")
        self.felt.onward.addWidget(self.next_button)
        self.lines = column((self.board, 1))
        self.playing = framed(self.lines, "")
        lead_focus(self.playing, self.board)
        self.screens = QStackedLayout(self)
        self.screens.addWidget(self.playing)
        lead_focus(self, self.playing)

    def event_button(self, text: str, event: Callable[[], None], role: str = "") -> QPushButton:
        return button(text, partial(self.services.games.send, event), role)

    def commands(self) -> dict[str, Callable[[], object]]:
        mode, send = self.mode, self.services.games.send
        found: dict[str, Callable[[], object]] = {}
        if mode.may_move_on and self.playing.isVisible():
            found["next"] = partial(send, mode.next_hand)
        if self.hint_button.isVisible() and self.hint_button.isEnabled():
            found["hint"] = self.hint_button.click
        if mode.live and mode.live.timeline.can_move(-1):
            found["undo"] = partial(send, mode.undo)
        if mode.live and mode.live.timeline.can_move(1):
            found["redo"] = partial(send, mode.redo)
        return found

    def draw(self) -> None:
        mode, attempt = self.mode, self.mode.attempt
        walkthrough = attempt.walkthrough if attempt else None
        self.board.draw(self.message())
        self.felt.level.show_level(attempt.puzzle.level if attempt else None)
        self.stepper.show_walkthrough(walkthrough)
        if near := mode.near_result:
            self._settle.setText(tr("Settle for {value}").format(value=near.value[0]))
        self._settle.setVisible(bool(near))
        self._move_on.setVisible(bool(mode.live) and mode.may_move_on)
        self._show_me.setVisible(mode.may_give_up and not mode.may_move_on)
        self.hint_button.setText(self.hint_text())
        self.hint_button.setEnabled(mode.may_ask_for_hint)
        self.hint_button.setVisible(bool(mode.live))
        self.next_button.setText(tr("See the result") if mode.complete else tr("Next hand"))
        is_example = bool(attempt and attempt.is_example)
        if is_example:
            self.next_button.setText(tr("Now you try"))
        may_skip = is_example or self.skips_walkthroughs
        self._skip_steps.setVisible(may_skip and bool(walkthrough and not walkthrough.at_end))
        self.next_button.setVisible(not walkthrough or walkthrough.at_end)
        self._show_screen(self.screen_for(mode.phase))

    def hint_text(self) -> str:
        return tr("Hint")

    def message(self) -> str:
        """A mode may say this in the place of the table's own words."""
        return ""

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


class Stepper:
    """Back, a row of dots and Next step, for a walkthrough."""

    def __init__(self, table: CardTable, step: Callable[[int], object]) -> None:
        self.back = button(tr("Back"), lambda: step(-1), "pill")
        self.dots = label(role="dots")
        self.forward = OnceButton(tr("Next step"), lambda: step(1), "next")
        table.at_left.addWidget(self.back)
        table.onward.addWidget(self.forward)
        table.at_right.addWidget(self.dots)

    def show_walkthrough(self, walkthrough: Walkthrough | None) -> None:
        self.back.setVisible(bool(walkthrough))
        for each in (self.forward, self.dots):
            each.setVisible(bool(walkthrough and not walkthrough.at_end))
        if walkthrough:
            seen, count = walkthrough.at + 1, len(walkthrough.frames)
            self.back.setEnabled(seen > 1)
            dots = " ".join("●" * seen + "○" * (count - seen))
            self.dots.setText(dots if count < 9 else f"{seen} / {count}")
            self.dots.setAccessibleName(f"{seen} / {count}")
