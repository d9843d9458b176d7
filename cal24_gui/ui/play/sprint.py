"""The Sprint table."""

from functools import partial
from math import ceil

from PySide6.QtWidgets import QWidget

from cal24_gui.play.modes.sprint import CONTEST, HINT_COST, TWO_MINUTES, Course, Score, Sprint
from cal24_gui.play.modes.state import Phase
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.curtain import Curtain
from cal24_gui.ui.play.match import MatchTable
from cal24_gui.words.game import clock_text
from cal24_gui.words.language import tr


class SprintTable(MatchTable[Sprint]):
    def __init__(self, services: Services, mode: Sprint) -> None:
        super().__init__(services, mode)
        self.lobby = Curtain(
            tr("Sprint"),
            tr("The hands start easy and get harder. A hint costs {seconds} seconds.").format(
                seconds=HINT_COST
            ),
            self.event_button(tr("Two minutes"), partial(mode.start, TWO_MINUTES), "bright"),
            self.event_button(tr("Contest: 20 hands in 20 minutes"), partial(mode.start, CONTEST)),
        )
        self.paused = Curtain(
            tr("Paused"),
            tr("The clock is stopped, and the cards are hidden."),
            self.event_button(tr("Go on"), mode.resume, "bright"),
            self.event_button(tr("End this sprint"), mode.end),
        )
        self.screens.addWidget(self.lobby)
        self.screens.addWidget(self.paused)
        self.extras.addWidget(self.event_button(tr("Pause"), mode.pause))

    def draw(self) -> None:
        super().draw()
        mode, hands = self.mode, self.mode.course.hands
        solved = tr("Solved: {count}").format(count=mode.solved)
        clock = clock_text(ceil(mode.seconds_left))
        place = f"{mode.number} / {hands}  ·  " if hands else ""
        self.felt.status.setText(f"{clock}\n{place}{solved}")
        self.felt.show_time(mode.seconds_left / mode.course.seconds, mode.running_out)
        self.hint_button.setText(tr("Hint (−{seconds} s)").format(seconds=HINT_COST))
        if mode.phase is Phase.LOBBY and not mode.news:
            self.lobby.news.setText(self._bests())
        elif mode.phase is Phase.OVER:
            heading = _score_text(Score(mode.solved, mode.seconds_spent), mode.course)
            self.review.show_series(mode, heading, self._verdict(), mode.is_new_best)

    def _bests(self) -> str:
        lines = {
            TWO_MINUTES: tr("Your best in two minutes: {score}"),
            CONTEST: tr("Your best contest: {score}"),
        }
        bests = {course: self.mode.best(course) for course in lines}
        return "\n".join(
            lines[c].format(score=_score_text(best, c)) for c, best in bests.items() if best
        )

    def _verdict(self) -> str:
        mode = self.mode
        best = mode.best(mode.course)
        if not best:
            return (
                tr("Your first score. Can you beat it?") if mode.solved else tr("Have another go!")
            )
        text = (
            tr("A new best! Before, it was {score}.")
            if mode.is_new_best
            else tr("Your best is {score}.")
        )
        return text.format(score=_score_text(best, mode.course))

    def screen_for(self, phase: Phase) -> QWidget:
        return self.paused if phase is Phase.PAUSED else super().screen_for(phase)


def _score_text(score: Score, course: Course) -> str:
    text = tr("{solved} of {count} in {time}") if course.hands else tr("{solved} solved")
    return text.format(solved=score.solved, count=course.hands, time=clock_text(score.seconds))
