"""The Duel table."""

from functools import partial
from math import ceil

from PySide6.QtWidgets import QLineEdit, QSizePolicy

from cal24_gui.play.modes.duel import PLAYERS, POINTS_TO_WIN, SECONDS_TO_ANSWER, Duel
from cal24_gui.play.modes.state import Phase
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.curtain import Curtain
from cal24_gui.ui.play.match import MatchTable
from cal24_gui.ui.services.players import MAX_NAME
from cal24_gui.ui.widgets.choices import combo
from cal24_gui.ui.widgets.controls import STRETCH, button, give_focus, label, literal, row
from cal24_gui.words.game import level_names
from cal24_gui.words.language import tr
from cal24_gui.words.play import duellist

BUZZERS = "ZM"  # far apart on the keyboard, and no part of any answer


class DuelTable(MatchTable[Duel]):
    def __init__(self, services: Services, mode: Duel) -> None:
        super().__init__(services, mode)
        rules = tr(
            "Buzz first, with your key or your button. Then you have {seconds} seconds to answer. "
            "First to {points} wins."
        ).format(seconds=round(SECONDS_TO_ANSWER), points=POINTS_TO_WIN)
        self.names = [QLineEdit(name, maxLength=MAX_NAME) for name in mode.names]
        for field, usual in zip(self.names, (tr("Player 1"), tr("Player 2")), strict=True):
            field.setPlaceholderText(usual)
            field.setAccessibleName(usual)
            field.setMaximumWidth(190)
        self.level = combo({None: tr("Mixed levels"), **level_names()}, mode.level, lambda: None)
        self.level.setAccessibleName(tr("Level"))
        start = self.event_button(tr("Start the duel"), self._start, "bright")
        self.lobby = Curtain(
            tr("Duel"), rules, start, form=row(STRETCH, *self.names, self.level, STRETCH)
        )
        self.screens.addWidget(self.lobby)
        self._buzzers = []
        for player, key in enumerate(BUZZERS):
            buzz = self.board.hot_keys[key] = partial(self._buzz, player)
            self._buzzers.append(button("", buzz, "primary"))
            self._buzzers[-1].setSizePolicy(
                QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred
            )
        self.score = label(role="score")
        first, second = self._buzzers
        self.lines.insertLayout(0, row((first, 1), self.score, (second, 1), gap=24))
        self.extras.addWidget(self.event_button(tr("End the duel"), mode.to_lobby))

    def draw(self) -> None:
        super().draw()
        mode = self.mode
        names = [duellist(mode, player) for player in PLAYERS]
        score = "{} : {}".format(*mode.scores)
        self.score.setText(score)
        seconds = tr("{seconds} s").format(seconds=ceil(mode.seconds_left))
        self.felt.status.setText(seconds if mode.live else "")
        left = mode.seconds_left / SECONDS_TO_ANSWER
        self.felt.show_time(left if mode.live else None, bool(mode.live) and left <= 0.25)
        for player, buzzer in enumerate(self._buzzers):
            buzzer.setText(f"{literal(names[player])} ({BUZZERS[player]})")
            buzzer.setEnabled(mode.open_to_buzz or (bool(mode.live) and mode.answering == player))
        self.hint_button.hide()
        self.quiet_button.setEnabled(not mode.live)
        self.next_button.setText(tr("See the result") if mode.complete else tr("Next hand"))
        if mode.phase is Phase.OVER:
            heading = tr("{name} wins!").format(name=names[mode.scores.index(POINTS_TO_WIN)])
            by = {hand: names[who] for hand, who in enumerate(mode.winners) if who is not None}
            self.review.show_series(mode, heading, f"{names[0]}   {score}   {names[1]}", True, by)

    def _start(self) -> None:
        first, second = (" ".join(field.text().split()) for field in self.names)
        self.mode.start((first, second), self.level.currentData())

    def _buzz(self, player: int) -> None:
        self.services.games.send(self.mode.buzz, player)
        give_focus(self.board)
