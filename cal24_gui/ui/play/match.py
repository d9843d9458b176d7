"""What the Sprint and the Duel share: a lobby before the hands, and a review after them."""

from typing import TypeVar

from PySide6.QtWidgets import QWidget

from cal24_gui.play.modes.series import Match
from cal24_gui.play.modes.state import Phase
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.curtain import Curtain
from cal24_gui.ui.play.review import Review
from cal24_gui.ui.play.table import ModeTable
from cal24_gui.words.language import tr
from cal24_gui.words.play import table_text

M = TypeVar("M", bound=Match)


class MatchTable(ModeTable[M]):
    lobby: Curtain  # a subclass makes it

    def __init__(self, services: Services, mode: M) -> None:
        super().__init__(services, mode)
        again = self.event_button(tr("Play again"), mode.to_lobby, "primary")
        self.review = Review(services, again)
        self.screens.addWidget(self.review)
        self.quiet_button.setText(tr("Skip"))

    def give_up(self) -> None:
        self.mode.next_hand()

    def draw(self) -> None:
        super().draw()
        self.lobby.news.setText(table_text(self.mode) if self.mode.phase is Phase.LOBBY else "")

    def screen_for(self, phase: Phase) -> QWidget:
        return {Phase.LOBBY: self.lobby, Phase.OVER: self.review}.get(phase, self.playing)
