"""The Sprint table."""

from functools import partial
from math import ceil

from PySide6.QtWidgets import QWidget

from cal24_gui.game.modes.sprint import CONTEST, TWO_MINUTES, Sprint
from cal24_gui.game.modes.state import Phase
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.curtain import Curtain
from cal24_gui.ui.play.match import MatchTable
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.words.game import clock_text


class SprintTable(MatchTable[Sprint]):
    def __init__(self, services: Services, mode: Sprint) -> None:
        super().__init__(services, mode)
        self.lobby = Curtain(
            tr("Sprint"),
            tr("The hands start easy and get harder. Afterwards you can go over each one."),
            self.event_button(tr("Two minutes"), partial(mode.start, TWO_MINUTES)),
            self.event_button(tr("Contest: 20 hands in 20 minutes"), partial(mode.start, CONTEST)),
        )
        self.paused = Curtain(
            tr("Paused"),
            tr("The clock is stopped, and the cards are hidden."),
            self.event_button(tr("Go on"), mode.resume),
            self.event_button(tr("End this sprint"), mode.end),
        )
        self.screens.addWidget(self.lobby)
        self.screens.addWidget(self.paused)
        self.extras.addWidget(self.event_button(tr("Pause"), mode.pause))

    def draw(self) -> None:
        super().draw()
        mode, hands = self.mode, self.mode.course.hands
        status = [
            tr("Solved: {count}").format(count=mode.solved),
            clock_text(ceil(mode.seconds_left)),
        ]
        if hands:
            status.insert(0, f"{mode.number} / {hands}")
        self.felt.status.setText("  ·  ".join(status))
        if mode.phase is Phase.OVER:
            heading = tr("{solved} of {count} solved")
            self.review.show_game(
                mode,
                heading.format(solved=mode.solved, count=hands or len(mode.played)),
                tr("Time taken: {time}").format(time=clock_text(mode.seconds_spent)),
            )

    def screen_for(self, phase: Phase) -> QWidget:
        return self.paused if phase is Phase.PAUSED else super().screen_for(phase)
