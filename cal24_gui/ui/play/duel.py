"""The Duel table."""

from functools import partial
from math import ceil

from PySide6.QtWidgets import QLineEdit, QSizePolicy

from cal24_gui.play.modes.duel import PLAYERS, POINTS_TO_WIN, SECONDS_TO_ANSWER, Duel
from cal24_gui.play.modes.mode import Phase
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.screens import Curtain, MatchTable
from cal24_gui.ui.services.players import MAX_NAME
from cal24_gui.ui.widgets.choices import combo
from cal24_gui.ui.widgets.controls import STRETCH, button, give_focus, label, literal, row
from cal24_gui.words.game import level_names
from cal24_gui.words.language import tr
from cal24_gui.words.play import duellist, unnamed_duellist

BUZZERS = "ZM"  # These keys are far apart, and no part of any answer.


class DuelTable(MatchTable[Duel]):
    def __init__(self, services: Services, mode: Duel) -> None:
        super().__init__(services, mode)
        self.names = [self._name_field(player) for player in PLAYERS]
        self.level = combo({None: tr("Mixed levels"), **level_names()}, mode.level, self._set_level)
        self.level.setAccessibleName(tr("Level"))
        rules = (
            tr("Buzz first, with your key or your button."),
            tr("Then you have %n second(s) to answer.", None, SECONDS_TO_ANSWER),
            tr("First to %n wins.", None, POINTS_TO_WIN),
        )
        start = self.event_button(tr("Start the duel"), mode.start, "bright")
        form = row(STRETCH, *self.names, self.level, STRETCH)
        self.lobby = Curtain(tr("Duel"), " ".join(rules), start, form=form)
        self.screens.addWidget(self.lobby)
        self._buzzers = [button("", partial(self._buzz, player), "primary") for player in PLAYERS]
        for key, buzzer in zip(BUZZERS, self._buzzers, strict=True):
            buzzer.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self.board.hot_keys[key] = buzzer.click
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
        seconds = tr("%n s", None, ceil(mode.seconds_left))
        self.felt.status.setText(seconds if mode.live else "")
        left = mode.seconds_left / SECONDS_TO_ANSWER
        self.felt.show_time(left if mode.live else None, bool(mode.live) and left <= 0.25)
        for player, buzzer in enumerate(self._buzzers):
            buzzer.setText(f"{literal(names[player])} ({BUZZERS[player]})")
            buzzer.setEnabled(mode.open_to_buzz or (bool(mode.live) and mode.answering == player))
        self.hint_button.hide()
        self.quiet_button.setEnabled(not mode.live)
        if mode.phase is Phase.OVER:
            heading = tr("{name} wins!").format(name=names[mode.scores.index(POINTS_TO_WIN)])
            solvers = ["" if who is None else names[who] for who in mode.winners]
            note = f"{names[0]}   {score}   {names[1]}"
            self.review.show_series(mode, heading, note, proud=True, solvers=solvers)

    def _name_field(self, player: int) -> QLineEdit:
        field = QLineEdit(self.mode.names[player], maxLength=MAX_NAME)
        field.setMaximumWidth(190)
        field.setPlaceholderText(unnamed_duellist(player))
        field.setAccessibleName(unnamed_duellist(player))
        field.textChanged.connect(
            lambda name: self.services.games.send(self.mode.set_name, player, name)
        )
        return field

    def _set_level(self) -> None:
        self.services.games.send(self.mode.set_level, self.level.currentData())

    def _buzz(self, player: int) -> None:
        self.services.games.send(self.mode.buzz, player)
        give_focus(self.board)
