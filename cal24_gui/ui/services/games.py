"""Joins the game loop to the world: the clock, chance, the settings and the disk."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from random import Random
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal

from cal24_gui.play.loop import GameLoop
from cal24_gui.play.modes.mode import Choices
from cal24_gui.play.results import TODAY
from cal24_gui.play.session import Session
from cal24_gui.store.in_play import GameStore
from cal24_gui.ui.services.players import Players
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.services.worker import Worker


class World(NamedTuple):
    """Time and chance come from here, so that tests can hand the window their own."""

    seconds: Callable[[], float] = monotonic
    now: Callable[[], datetime] = lambda: datetime.now().astimezone()
    random: Random = Random()


class Games(QtLoop[Session]):
    replaced = Signal()  # The session is another player's, so views must be made anew.

    def __init__(self, settings: Settings, players: Players, worker: Worker, world: World) -> None:
        store = GameStore(players.history, worker.queue)
        loop = GameLoop(
            store, worker, world.seconds, world.now, partial(world.random.getrandbits, 48)
        )
        super().__init__(loop, settings)
        self.tab = TODAY  # This mode is chosen on the Play page.
        self._game_loop = loop
        self._settings = settings
        self._players = players
        self._autosave = QTimer(self, interval=2000, singleShot=True)
        self._autosave.timeout.connect(self.save)
        self.changed.connect(self._save_soon)
        settings.changed.connect(self._choose)
        players.changed.connect(self._switch_player)
        players.renamed.connect(self._name_players)
        players.erased.connect(self._forget)
        self._switch_player()

    def save(self) -> None:
        self._autosave.stop()
        self._game_loop.save()

    def start_match(self) -> None:
        self._game_loop.start_match()

    def _name_players(self) -> None:
        names = {player: self._players.given_name(player) for player in self._players.ids}
        self.send(self.state.match.set_players, names, self._players.current)

    def _forget(self, player: str) -> None:
        self._game_loop.forget(player, [each for each in self._players.ids if each != player])

    def _save_soon(self) -> None:
        if not self._autosave.isActive():
            self._autosave.start()

    def _switch_player(self) -> None:
        self._player = self._players.current
        self._game_loop.switch_player(self._players.current, self._choices())
        self._name_players()
        self.replaced.emit()

    def _choose(self) -> None:
        if self._players.current == self._player:  # Otherwise these are the next player's choices.
            self.send(self.state.choose, self._choices())

    def _choices(self) -> Choices:
        saved = self._settings
        return Choices(
            saved.variant, saved.level, saved.unsolvable_too, saved.auto_brackets, saved.technique
        )
