"""The Sprint table."""

from functools import partial
from math import ceil

from PySide6.QtWidgets import QWidget

from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.sprint import CONTEST, HINT_SECONDS, TWO_MINUTES, Course, Sprint
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.screens import Curtain, MatchTable
from cal24_gui.words.game import clock_text, score_text
from cal24_gui.words.language import tr


class SprintTable(MatchTable[Sprint]):
    def __init__(self, services: Services, mode: Sprint) -> None:
        super().__init__(services, mode)
        self.lobby = Curtain(
            tr("Sprint"),
            tr(
                "The hands start easy and get harder. A hint costs %n second(s).",
                None,
                HINT_SECONDS,
            ),
            self.event_button(tr("Two minutes"), partial(mode.start, TWO_MINUTES), "bright"),
            self.event_button(tr("Contest: 20 hands in 20 minutes"), partial(mode.start, CONTEST)),
        )
        self.paused = Curtain(
            tr("Paused"),
            tr("The clock is stopped, and the cards are hidden."),
            self.event_button(tr("Resume"), mode.resume, "bright"),
            self.event_button(tr("End this sprint"), mode.end),
        )
        self.screens.addWidget(self.lobby)
        self.screens.addWidget(self.paused)
        self.extras.addWidget(self.event_button(tr("Pause"), mode.pause))

    def draw(self) -> None:
        super().draw()
        mode, hands = self.mode, self.mode.course.hands
        solved = tr("Solved: %n", None, mode.solved)
        clock = clock_text(ceil(mode.seconds_left))
        place = f"{mode.number} / {hands}  ·  " if hands else ""
        self.felt.status.setText(f"{clock}\n{place}{solved}")
        self.felt.show_time(mode.seconds_left / mode.course.seconds, mode.running_out)
        self.hint_button.setText(tr("Hint (−%n s)", None, HINT_SECONDS))
        if mode.phase is Phase.LOBBY and not mode.feedback:
            self.lobby.news.setText(self._bests())
        elif mode.phase is Phase.OVER:
            heading = score_text(mode.solved, mode.course.hands, mode.seconds_spent)
            self.review.show_series(mode, heading, self._verdict(), mode.is_new_best)

    def screen_for(self, phase: Phase) -> QWidget:
        return self.paused if phase is Phase.PAUSED else super().screen_for(phase)

    def _bests(self) -> str:
        lines = (
            self._with_best(tr("Your best in two minutes: {score}"), TWO_MINUTES),
            self._with_best(tr("Your best contest: {score}"), CONTEST),
        )
        return "\n".join(filter(None, lines))

    def _verdict(self) -> str:
        mode = self.mode
        if mode.is_new_best:
            beaten = self._with_best(tr("A new best! Before, it was {score}."), mode.course)
            return beaten or tr("Your first score. Can you beat it?")
        return self._with_best(tr("Your best is {score}."), mode.course) or tr("Have another go!")

    def _with_best(self, sentence: str, course: Course) -> str:
        """Puts the best score into the sentence. With no score there is no sentence."""
        if best := self.mode.best(course):
            return sentence.format(score=score_text(best.solved, course.hands, best.seconds))
        return ""
