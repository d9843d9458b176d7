"""The Sprint table."""

from math import ceil

from PySide6.QtWidgets import QWidget

from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.sprint import HINT_SECONDS, SECONDS, Sprint
from cal24_gui.ui.board.words import table_text
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.race import Lobby, RaceView
from cal24_gui.ui.play.screens import Curtain
from cal24_gui.ui.widgets.controls import STRETCH, row
from cal24_gui.words.game import clock_text
from cal24_gui.words.language import tr


class SprintView(RaceView[Sprint]):
    def __init__(self, services: Services, mode: Sprint) -> None:
        super().__init__(services, mode)
        start = self.event_button(tr("Start"), mode.start, "bright")
        rules = tr(
            "Solve as many as you can in two minutes. A hint costs %n second(s).",
            None,
            HINT_SECONDS,
        )
        self.lobby = Lobby(tr("Sprint"), rules, row(STRETCH, start, STRETCH), first=start)
        self.paused = Curtain(
            tr("Paused"),
            tr("The clock is stopped, and the cards are hidden."),
            self.event_button(tr("Resume"), mode.resume, "bright"),
            self.event_button(tr("End this sprint"), mode.end),
        )
        self.screens.addWidget(self.lobby)
        self.screens.addWidget(self.paused)
        self.felt.tools.insertWidget(0, self.event_button(tr("Pause"), mode.pause, "pill"))

    def draw(self) -> None:
        super().draw()
        mode = self.mode
        self.felt.status.setText(tr("Solved: %n", None, mode.solved))
        share = mode.seconds_left / SECONDS
        self.felt.show_clock(clock_text(ceil(mode.seconds_left)), share, mode.running_out)
        if mode.phase is Phase.LOBBY:
            record = _best_text(mode.best) if mode.best else tr("No record yet. Set the first!")
            self.lobby.news.setText(table_text(mode) or record)
        elif mode.phase is Phase.OVER:
            heading = tr("%n solved", None, mode.solved)
            self.review.show_race(mode, heading, _verdict(mode), mode.solved > mode.best)

    def hint_text(self) -> str:
        return tr("Hint (−%n s)", None, HINT_SECONDS)

    def screen_for(self, phase: Phase) -> QWidget:
        return self.paused if phase is Phase.PAUSED else super().screen_for(phase)


def _best_text(best: int) -> str:
    return tr("Your best is %n solved.", None, best)


def _verdict(sprint: Sprint) -> str:
    if not sprint.best:
        return tr("Your first score. Can you beat it?") if sprint.solved else tr("Have another go!")
    if sprint.solved > sprint.best:
        return tr("A new best! Before, it was %n.", None, sprint.best)
    return _best_text(sprint.best)
