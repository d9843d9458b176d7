"""Who is playing, and their history. Nothing here waits for the history's file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from cal24_gui.store.history import History, Trouble
from cal24_gui.store.rows import Entry
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.services.worker import Worker
from cal24_gui.words.language import tr

MAX_NAME = 30


class Players(QObject):
    """The first player's name is empty, so that it can be shown in any language."""

    changed = Signal()  # Another player was chosen, or the history was erased.
    erased = Signal(str)
    troubled = Signal(object, object)  # It gives a Trouble that is news, and its file.
    _heard = Signal(object, object)  # It brings every Trouble from the worker's thread.

    def __init__(self, settings: Settings, worker: Worker) -> None:
        super().__init__(settings)
        self.current = settings.player
        self._settings = settings
        self._worker = worker
        self.history = History(settings.folder, self._heard.emit)
        self._told: set[Trouble] = set()
        self._in_history: list[str] = []
        self._heard.connect(self._tell)

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(["", *self._settings.players, *self._in_history, self.current]))

    def find_names(self) -> None:
        """Adds those who have a history, in case the settings have lost them."""
        self._worker.queue(self.history.players, self._in_history.extend)

    def choose(self, name: str) -> None:
        self.current = name
        self._settings.players = self.names
        self._settings.player = name
        self.changed.emit()

    def read(self, done: Callable[[list[Entry]], object]) -> None:
        """Gives `done` the current player's entries, oldest first."""
        player = self.current
        self._worker.queue(lambda: self.history.entries(player), done)

    def erase(self) -> None:
        """An added player goes with their history."""
        player = self.current

        def forget(erased: bool) -> None:
            if erased:
                self._in_history[:] = [name for name in self._in_history if name != player]
                self._settings.players = [name for name in self.names if name != player]
                self.erased.emit(player)
                self.choose("" if self.current == player else self.current)

        self._worker.queue(lambda: self.history.erase(player), forget)

    def save(self) -> None:
        """Tries once more for any rounds that could not be saved."""
        self._worker.queue(self.history.save)

    def _tell(self, trouble: Trouble, path: Path) -> None:
        if trouble is Trouble.ODD_ROWS:  # They stay in the file, so no later start tells again.
            told = set(self._settings.odd_rows)
            is_news = not self.history.odd_rows <= told
            self._settings.odd_rows = sorted(told | self.history.odd_rows)
        else:
            is_news = trouble is Trouble.NOT_ERASED or trouble not in self._told
            self._told.add(trouble)
        if is_news:
            self.troubled.emit(trouble, path)


def shown_name(name: str) -> str:
    return name or tr("Me")
