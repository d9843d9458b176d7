"""Who is playing, and their history."""

import json
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from cal24_gui.game.modes.duel import Duel
from cal24_gui.game.progress import Result
from cal24_gui.store.history import History
from cal24_gui.store.rows import Entry
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.services.settings import Settings


class Players(QObject):
    """The first player's name is empty, so that it can be shown in any language."""

    changed = Signal()  # another player, or an erased history
    troubled = Signal(object, object)  # a Trouble, and the file that it concerns

    def __init__(self, folder: Path, settings: Settings) -> None:
        super().__init__(settings)
        self._settings = settings
        self.history = History(folder, self.troubled.emit)
        self.current = settings.text("player")  # read once: another window may have another player

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(["", *self._added(), *self.history.players(), self.current]))

    def choose(self, name: str) -> None:
        self.current = name
        self._settings.set("players", json.dumps(self.names))
        self._settings.set("player", name)
        self.changed.emit()

    def record(self, result: Result) -> None:
        self.history.add(Entry(self.current, datetime.now().astimezone(), result))

    def own_results(self, last: int = -1) -> list[Result]:
        return [entry.result for entry in own(self.history.entries(self.current, last))]

    def erase(self) -> None:
        """An added player goes with their history."""
        self.history.erase(self.current)
        self._settings.set("players", json.dumps([n for n in self._added() if n != self.current]))
        self.choose("")

    def _added(self) -> list[str]:
        try:
            return [str(name) for name in json.loads(self._settings.text("players"))]
        except (ValueError, TypeError):
            return []


def own(entries: list[Entry]) -> list[Entry]:
    """Duels are kept, but two people played them, so they say nothing of one."""
    return [entry for entry in entries if entry.result.mode != Duel.name]


def shown_name(name: str) -> str:
    return name or tr("Me")
