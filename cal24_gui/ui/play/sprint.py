"""The Sprint table."""

from functools import partial
from math import ceil

from PySide6.QtWidgets import QWidget

from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.sprint import HINT_SECONDS, TWENTY_HANDS, TWO_MINUTES, Course, Sprint
from cal24_gui.ui.board.words import table_text
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.contest import CodeRow, ContestResult
from cal24_gui.ui.play.match_words import contest_note
from cal24_gui.ui.play.race import Lobby, RaceView
from cal24_gui.ui.play.screens import Curtain
from cal24_gui.ui.widgets.controls import STRETCH, button, row, set_role, warn
from cal24_gui.words.game import clock_text, score_text
from cal24_gui.words.language import tr


class SprintView(RaceView[Sprint]):
    def __init__(self, services: Services, mode: Sprint) -> None:
        super().__init__(services, mode)
        self._short = short = self.event_button(
            tr("Two minutes"), partial(mode.start, TWO_MINUTES), "bright"
        )
        long = self.event_button(tr("20 hands in 20 minutes"), partial(mode.start, TWENTY_HANDS))
        self.contest = CodeRow(services, mode)
        rules = tr(
            "The hands start easy and get harder. A hint costs %n second(s).", None, HINT_SECONDS
        )
        starts = row(STRETCH, short, long, STRETCH, gap=6)
        self.lobby = Lobby(tr("Sprint"), rules, starts, self.contest, first=short)
        self.paused = Curtain(
            tr("Paused"),
            tr("The clock is stopped, and the cards are hidden."),
            self.event_button(tr("Resume"), mode.resume, "bright"),
            self.event_button(tr("End this sprint"), mode.end),
        )
        self.result = ContestResult(self.event_button(tr("See the hands"), mode.review))
        for screen in (self.lobby, self.paused, self.result):
            self.screens.addWidget(screen)
        self._pause = self.event_button(tr("Pause"), mode.pause)
        self._stop = button(tr("Stop"), self._ask_to_stop)
        self.extras.addWidget(self._pause)
        self.extras.addWidget(self._stop)

    def draw(self) -> None:
        super().draw()
        mode, hands = self.mode, self.mode.course.hands
        solved = tr("Solved: %n", None, mode.solved)
        self.felt.status.setText(f"{mode.number} / {hands}\n{solved}" if hands else solved)
        share = mode.seconds_left / mode.course.seconds
        self.felt.show_clock(clock_text(ceil(mode.seconds_left)), share, mode.running_out)
        self.hint_button.setText(tr("Hint (−%n s)", None, HINT_SECONDS))
        if mode.code:
            self.hint_button.hide()
        self._pause.setVisible(not mode.code)
        self._stop.setVisible(bool(mode.code))
        if mode.phase is Phase.LOBBY:
            self.lobby.news.setText(table_text(mode) or self._bests())
            self.contest.draw()
            set_role(self._short, "" if mode.typed_code else "bright")
        elif mode.phase is Phase.OVER:
            heading = score_text(mode.solved, hands, mode.seconds_spent)
            players = self.services.players
            self.result.show_sprint(mode, players.name(players.current))
            self.review.show_series(mode, heading, self._verdict(), mode.is_new_best)

    def screen_for(self, phase: Phase) -> QWidget:
        if phase is Phase.OVER and self.mode.code and not self.mode.reviewing:
            return self.result
        return self.paused if phase is Phase.PAUSED else super().screen_for(phase)

    def _ask_to_stop(self) -> None:
        question = tr("A contest cannot be paused. End it now, with the score that you have?")
        box = warn(self, question, tr("End this sprint"))
        box.accepted.connect(partial(self.services.games.send, self.mode.end))

    def _bests(self) -> str:
        lines = (
            self._with_best(tr("Your best in two minutes: {score}"), TWO_MINUTES),
            self._with_best(tr("Your best in 20 hands: {score}"), TWENTY_HANDS),
        )
        return "\n".join(filter(None, lines)) or tr("No record yet. Set the first!")

    def _verdict(self) -> str:
        mode = self.mode
        if mode.code:
            return contest_note(mode)
        if mode.is_new_best:
            beaten = self._with_best(tr("A new best! Before, it was {score}."), mode.course)
            return beaten or tr("Your first score. Can you beat it?")
        return self._with_best(tr("Your best is {score}."), mode.course) or tr("Have another go!")

    def _with_best(self, sentence: str, course: Course) -> str:
        """Puts the best score into the sentence. With no score there is no sentence."""
        if best := self.mode.best(course):
            return sentence.format(score=score_text(best.solved, course.hands, best.seconds))
        return ""
