"""The view that every mode shares: a board and its buttons. It holds no state of play."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QStackedLayout, QWidget

from cal24_gui.play.modes.mode import Mode, Phase
from cal24_gui.play.walkthrough import Walkthrough
from cal24_gui.ui.board.board import Board
from cal24_gui.ui.page import Services
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    framed,
    give_focus,
    label,
    lead_focus,
    row,
    set_role,
)
from cal24_gui.words.language import tr

M = TypeVar("M", bound=Mode)


class ModeView(QWidget, Generic[M]):
    """A subclass adds its mode's buttons and screens, and extends `draw` to show them."""

    def __init__(self, services: Services, mode: M) -> None:
        super().__init__()
        self.services = services
        self.mode = mode
        self.board = Board(services, mode)
        self.felt = self.board.felt
        self.switch = button("", self._switch)
        self.hint_button = self.event_button("", mode.ask_for_hint)
        self.quiet_button = self.event_button(tr("Give up and see how"), mode.give_up, "quiet")
        self.next_button = self.event_button("", mode.next_hand, "primary")
        self.stepper = Stepper(lambda by: services.games.send(mode.step_walkthrough, by))
        self._settle = self.event_button("", mode.accept_near_result)
        self.extras = row(self._settle, gap=6)
        self.tools = row(gap=6)
        self.tool_bar = framed(self.tools, "")  # The page puts it in its top row.
        left = self.stepper.back, self.hint_button, self.switch, self.extras
        right = self.quiet_button, self.next_button, self.stepper.forward
        self.buttons = row(*left, STRETCH, self.stepper.dots, STRETCH, *right, gap=6)
        self.lines = column((self.board, 1), self.buttons)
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
        if mode.attempt and self.playing.isVisible():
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
        over = mode.phase is Phase.FINISHED
        self.board.draw(self.message())
        self.felt.level.show_level(attempt.puzzle.level if attempt else None)
        self.stepper.show_walkthrough(walkthrough)
        if near := mode.near_result:
            self._settle.setText(tr("Settle for {value}").format(value=near.value[0]))
        self._settle.setVisible(bool(near))
        self.switch.setText(tr("Write it out") if self.board.merging else tr("Merge cards"))
        self.switch.setVisible(not over)
        self.switch.setEnabled(bool(mode.live))
        is_helping = attempt and attempt.coaching.on_show
        self.hint_button.setText(tr("More help") if is_helping else tr("Hint"))
        self.hint_button.setEnabled(mode.may_ask_for_hint)
        self.hint_button.setVisible(not over)
        self.quiet_button.setVisible(bool(attempt) and not over)
        self.next_button.setText(tr("See the result") if mode.complete else tr("Next hand"))
        self.next_button.setVisible(over or mode.phase is Phase.LOBBY)
        set_role(self.next_button, "quiet" if walkthrough and not walkthrough.at_end else "primary")
        self._show_screen(self.screen_for(mode.phase))

    def message(self) -> str:
        """A mode may say this in the place of the table's own words."""
        return ""

    def screen_for(self, phase: Phase) -> QWidget:
        return self.playing

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.board.take_key(event)

    def _switch(self) -> None:
        self.services.games.send(self.mode.switch_merging)
        self.services.settings.merging = self.board.merging

    def _show_screen(self, screen: QWidget) -> None:
        if self.screens.currentWidget() is not screen:
            self.screens.setCurrentWidget(screen)
            lead_focus(self, screen)
            if self.isVisible():
                give_focus(self)


class Stepper:
    """Back, a row of dots and Next step, for a walkthrough. The owner places the three."""

    def __init__(self, step: Callable[[int], object]) -> None:
        self.back = button(tr("Back"), lambda: step(-1))
        self.dots = label(role="dots")
        self.forward = button(tr("Next step"), lambda: step(1), "primary")

    def show_walkthrough(self, walkthrough: Walkthrough | None) -> None:
        for each in (self.back, self.dots):
            each.setVisible(bool(walkthrough))
        self.forward.setVisible(bool(walkthrough and not walkthrough.at_end))
        if walkthrough:
            seen, count = walkthrough.at + 1, len(walkthrough.frames)
            self.back.setEnabled(seen > 1)
            dots = " ".join("●" * seen + "○" * (count - seen))
            self.dots.setText(dots if count < 9 else f"{seen} / {count}")
            self.dots.setAccessibleName(f"{seen} / {count}")
