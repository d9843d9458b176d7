"""The Duel table."""

from functools import partial
from math import ceil

from cal24_gui.game.modes.duel import POINTS_TO_WIN, SECONDS_TO_ANSWER, Duel
from cal24_gui.game.modes.state import Phase
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.curtain import Curtain
from cal24_gui.ui.play.match import MatchTable
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.controls import button, give_focus, set_role
from cal24_gui.ui.words.play import duellist

BUZZERS = "ZM"  # far apart on the keyboard, and no part of any answer


class DuelTable(MatchTable[Duel]):
    def __init__(self, services: Services, mode: Duel) -> None:
        super().__init__(services, mode)
        rules = tr(
            "Player 1 buzzes with Z and Player 2 with M, or with their buttons. Then you have "
            "{seconds} seconds to answer. If you fail, it is the other's turn. "
            "First to {points} wins."
        ).format(seconds=round(SECONDS_TO_ANSWER), points=POINTS_TO_WIN)
        self.lobby = Curtain(tr("Duel"), rules, self.event_button(tr("Start the duel"), mode.start))
        self.screens.addWidget(self.lobby)
        self._buzzers = []
        for player, key in enumerate(BUZZERS):
            buzz = self.board.hot_keys[key] = partial(self._buzz, player)
            self._buzzers.append(button(f"{duellist(player)} ({key})", buzz, "primary"))
        self.extras.addWidget(self._buzzers[0])
        self.extras.addWidget(self.event_button(tr("End"), mode.to_lobby))
        self.buttons.addWidget(self._buzzers[1])

    def draw(self) -> None:
        super().draw()
        mode = self.mode
        score = f"{duellist(0)}   {mode.scores[0]} : {mode.scores[1]}   {duellist(1)}"
        turn = tr("{name}: {seconds} s").format(
            name=duellist(mode.answering), seconds=ceil(mode.seconds_left)
        )
        self.felt.status.setText(turn if mode.live else score)
        set_role(self.felt.status, "turn" if mode.live else "")
        for buzzer in self._buzzers:
            buzzer.setEnabled(mode.open_to_buzz)
        self.hint_button.hide()
        self.quiet_button.setEnabled(not mode.live)
        self.next_button.setText(tr("See the result") if mode.complete else tr("Next hand"))
        if mode.phase is Phase.OVER:
            winner = duellist(mode.scores.index(POINTS_TO_WIN))
            by = {hand: duellist(who) for hand, who in enumerate(mode.winners) if who is not None}
            self.review.show_game(mode, tr("{name} wins!").format(name=winner), score, by)

    def _buzz(self, player: int) -> None:
        self.services.games.send(self.mode.buzz, player)
        give_focus(self.board)
