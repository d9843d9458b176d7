"""The projector's table: the board, the solutions on show, the teams and the teacher's buttons."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from cal24_gui.play.modes.mode import LAST_SECONDS
from cal24_gui.play.modes.projector import Projector
from cal24_gui.play.modes.scoreboard import MAX_TEAMS
from cal24_gui.ui.board.board import Board
from cal24_gui.ui.board.mode_view import Stepper
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.match_words import number_of_hand, projector_text, team_name
from cal24_gui.ui.play.scoreboard import TeamButton
from cal24_gui.ui.projector.ways import Ways
from cal24_gui.ui.services.tones import Sound
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    framed,
    lead_focus,
    order_tabs,
    row,
)
from cal24_gui.ui.widgets.keyboard import letter_of
from cal24_gui.words.language import tr
from cal24_gui.words.techniques import lesson_titles

TEAM_KEYS = "WERTYU"  # They are side by side, and no card or sign is typed with one.


class ProjectorTable(QWidget):
    def __init__(self, services: Services, mode: Projector, leave: Callable[[], None]) -> None:
        super().__init__()
        self._services = services
        self.mode = mode
        self._send = services.games.send
        self.board = Board(services, mode)
        self.felt = self.board.felt
        self.felt.is_bare = True
        self.ways = Ways()
        self.felt.lines.insertWidget(2, self.ways)  # They stand just under the cards.

        self._stepper = Stepper(self.felt, lambda by: self._send(mode.step_walkthrough, by))
        self._how = self._button(tr("See how"), mode.play_out, "pill")
        again = self._button(tr("Try it on the table"), mode.try_again, "pill")
        self.felt.onward.addWidget(self._how)
        self.felt.at_right.addWidget(again)

        self.teams = [TeamButton(side, partial(self._give, side)) for side in range(MAX_TEAMS)]
        self._take_back = [
            self._button("−1", partial(mode.take_point, side)) for side in range(MAX_TEAMS)
        ]
        self._places = [
            framed(column((team, 1), minus, gap=0), "")
            for team, minus in zip(self.teams, self._take_back, strict=True)
        ]
        for place in self._places:
            place.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._scores = framed(row(*self._places, gap=2), "")

        self._previous = self._button(tr("‹ Previous"), mode.previous_hand)
        self._hint = self._button(tr("Hint (H)"), mode.ask_for_hint)
        self._reveal = self._button(tr("Solution (Space)"), mode.reveal)
        self._next = self._button("", mode.next_hand)
        countdown = self._button(tr("Countdown (C)"), mode.next_countdown)
        self._sounds = self._button("", self._switch_sounds)
        self._to_teams = self._button(tr("Teams"), mode.to_lobby)
        self._end = self._button(tr("End the match"), mode.end)
        hands = self._previous, self._hint, self._reveal, self._next
        others = countdown, self._sounds, self._to_teams, self._end
        bar = row(*hands, STRETCH, *others, button(tr("Leave"), leave, "on-felt"), gap=0)
        self.setLayout(column((self.board, 1), self._scores, bar, gap=4, margin=10))
        lead_focus(self, self.board)
        order_tabs(self)

    def draw(self) -> None:
        mode, attempt = self.mode, self.mode.attempt
        walkthrough = attempt.walkthrough if attempt else None
        self.board.draw(projector_text(mode))
        self.felt.level.show_text(number_of_hand(mode))
        self.felt.status.setText(lesson_titles().get(mode.lesson, ""))
        if mode.countdown:
            share = mode.seconds_left / mode.countdown
            self.felt.show_clock(
                str(ceil(mode.seconds_left)), share, mode.seconds_left <= LAST_SECONDS
            )
        else:
            self.felt.show_clock("")
        self.ways.show_ways(mode.shown[-2:])
        self.ways.setVisible(bool(mode.shown) and not walkthrough)
        self._stepper.show_walkthrough(walkthrough)
        self._how.setVisible(bool(mode.shown) and not walkthrough)
        self._draw_teams()
        self._draw_buttons()

    def _switch_sounds(self) -> None:
        settings = self._services.settings
        settings.sounds = not settings.sounds

    def take_team_key(self, event: QKeyEvent) -> bool:
        """A team's key gives it a point, and with Shift takes one back."""
        sides = {key: side for side, key in enumerate(TEAM_KEYS[: len(self.mode.scoreboard.teams)])}
        side = sides.get(letter_of(event))
        if side is None or not self.mode.has_teams_in_play:
            return False
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._send(self.mode.take_point, side)
        elif not event.isAutoRepeat():
            self._give(side)
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.ways.setFixedHeight(self.height() // 7)
        for team in self.teams:
            team.setFixedHeight(self.height() // 9)

    def _draw_teams(self) -> None:
        mode = self.mode
        self._scores.setVisible(mode.with_teams)
        for side, place in enumerate(self._places):
            place.setVisible(side < len(mode.scoreboard.teams))
        for side, score in enumerate(mode.scoreboard.scores):
            self.teams[side].show_team(mode, f"+1 ({TEAM_KEYS[side]})", mode.last_scorer == side)
            minus = self._take_back[side]
            minus.setEnabled(score > 0)
            minus.setAccessibleName(
                tr("Take a point from {name}").format(name=team_name(mode, side))
            )

    def _draw_buttons(self) -> None:
        mode = self.mode
        for each in (self._previous, self._next):
            each.setVisible(mode.with_teams or mode.hand_count != 1)
        self._previous.setEnabled(mode.at > 0)
        self._hint.setEnabled(mode.may_ask_for_hint)
        self._reveal.setEnabled(mode.ways is not None and mode.revealed < (len(mode.ways) or 1))
        is_last = mode.complete and mode.with_teams
        self._next.setText(tr("Result ›") if is_last else tr("Next ›"))
        if mode.next_lesson:
            self._next.setText(tr("Next lesson ›"))
        self._next.setEnabled(mode.with_teams or not mode.complete or bool(mode.next_lesson))
        self._sounds.setText(
            tr("Sound: on") if self._services.settings.sounds else tr("Sound: off")
        )
        self._to_teams.setVisible(not mode.with_teams)
        self._end.setVisible(mode.with_teams)

    def _give(self, side: int) -> None:
        self._services.sounds.play(Sound.WIN)
        self._send(self.mode.give_point, side)

    def _button(self, text: str, event: Callable[[], None], role: str = "on-felt") -> QPushButton:
        return button(text, partial(self._send, event), role)
