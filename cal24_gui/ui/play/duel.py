"""The Duel table."""

from functools import partial
from math import ceil
from random import Random
from time import monotonic
from typing import Self

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent

from cal24_gui.game.modes.duel import POINTS_TO_WIN, SECONDS_TO_ANSWER, Duel
from cal24_gui.game.puzzle import Puzzle
from cal24_gui.game.round.round import Round
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.curtain import Curtain
from cal24_gui.ui.play.review import Review
from cal24_gui.ui.play.table import Table
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.controls import button, give_focus, set_role
from cal24_gui.ui.words.reasons import verdict_text

BUZZERS = "ZM"  # far apart on the keyboard, and no part of any answer


class DuelTable(Table[Duel]):
    def __init__(self, services: Services) -> None:
        super().__init__(services, _duel(services))
        self._started = False
        self._names = tr("Player 1"), tr("Player 2")
        rules = tr(
            "Player 1 buzzes with Z and Player 2 with M, or with their buttons. Then you have "
            "{seconds} seconds to answer. If you fail, it is the other's turn. "
            "First to {points} wins."
        ).format(seconds=SECONDS_TO_ANSWER, points=POINTS_TO_WIN)
        self.lobby = Curtain(tr("Duel"), rules, button(tr("Start the duel"), self._go))
        self.review = Review(services.solve, button(tr("Play again"), self._go, "primary"))
        self.screens.addWidget(self.lobby)
        self.screens.addWidget(self.review)
        self.hint_button.hide()
        self.show_button.hide()
        self._buzzers = []
        for player, key in enumerate(BUZZERS):
            text = f"{self._names[player]} ({key})"
            self._buzzers.append(button(text, partial(self._buzz, player), "primary"))
            (self.buttons if player else self.extras).addWidget(self._buzzers[player])
            self.board.hot_keys[key] = partial(self._buzz, player)
        self.extras.addWidget(button(tr("End"), self._leave))
        self.next_button.setProperty("role", "")
        self._ticker = QTimer(self, interval=200)
        self._ticker.timeout.connect(self._tick)

    def take_over(self, old: Self) -> None:
        self._started = old._started
        super().take_over(old)

    def rules_changed(self) -> None:
        self._leave()

    def begin(self, puzzle: Puzzle) -> None:
        super().begin(puzzle)
        self.board.set_live(False)
        self.felt.say(tr("Buzz when you know the answer"))
        self.draw()

    def next_hand(self) -> None:
        if self.mode.over:
            self.board.lay(None)
        super().next_hand()

    def won(self, now: Round) -> None:
        super().won(now)
        self.felt.say(tr("Correct! A point for {name}.").format(name=self._answering()), news=True)

    def failed(self, now: Round) -> None:
        self._pass_on(verdict_text(now.verdict, now.challenge.rules))

    def draw(self) -> None:
        super().draw()
        mode = self.mode
        answering = mode.in_play and mode.answering is not None
        if (ticking := answering and self.isVisible()) != self._ticker.isActive():
            (self._ticker.start if ticking else self._ticker.stop)()
        score = f"{self._names[0]}   {mode.scores[0]} : {mode.scores[1]}   {self._names[1]}"
        if mode.over and not self.board.round:
            winner = self._names[mode.scores.index(POINTS_TO_WIN)]
            points = {hand: self._names[player] for hand, player in mode.winners.items()}
            self.review.show_game(mode, tr("{name} wins!").format(name=winner), score, points)
            self.show_screen(self.review)
            return
        self.show_screen(self.playing if self._started else self.lobby)
        turn = tr("{name}: {seconds} s").format(
            name=self._answering(), seconds=ceil(mode.seconds_left)
        )
        self.felt.status.setText(turn if answering else score)
        set_role(self.felt.status, "turn" if answering else "")
        for buzzer in self._buzzers:
            buzzer.setEnabled(mode.in_play and not answering)
        self.next_button.setEnabled(not answering)
        self.next_button.setText(tr("See the result") if mode.over else tr("Next hand"))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.mode.turn.run(True)
        self.draw()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.mode.turn.run(False)
        self._ticker.stop()

    def _answering(self) -> str:
        return self._names[self.mode.answering or 0]

    def _go(self) -> None:
        self.mode, self._started = _duel(self.services), True
        self.board.lay(None)
        self.deal()
        self.draw()

    def _leave(self) -> None:
        self.worker.stop(self)
        self.mode, self._started = _duel(self.services), False
        self.draw()

    def _buzz(self, player: int) -> None:
        if self.mode.buzz(player):
            self.board.set_live(True)
            give_focus(self.board)
            self.felt.say(tr("{name}, your answer?").format(name=self._answering()), news=True)
            self.draw()

    def _tick(self) -> None:
        if self.mode.seconds_left:
            self.draw()
        else:
            self._pass_on(tr("Time is up."))

    def _pass_on(self, why: str) -> None:
        mode = self.mode
        assert mode.puzzle
        mode.wrong()
        self.board.lay(mode.puzzle.challenge)
        self.board.set_live(mode.in_play)
        then = tr("{name}, your answer?") if mode.in_play else tr("The answer: {answer}")
        self.felt.say(
            f"{why}\n{then.format(name=self._answering(), answer=mode.puzzle.easiest)}", news=True
        )
        self.draw()


def _duel(services: Services) -> Duel:
    return Duel(monotonic, services.players.record, Random(), services.settings.game())
