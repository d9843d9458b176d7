"""Who is playing, and their history. Nothing here waits for the history's file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from cal24_gui.play.progress import Result
from cal24_gui.store.history import History, Trouble
from cal24_gui.store.rows import Entry
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.services.worker import Worker
from cal24_gui.ui.services.world import World
from cal24_gui.words.language import tr

MAX_NAME = 30


class Players(QObject):
    """The first player's name is empty, so that it can be shown in any language."""

    changed = Signal()  # another player, or an erased history
    erased = Signal(str)
    troubled = Signal(object, object)  # a Trouble that is news, and the file that it concerns
    _heard = Signal(object, object)  # any Trouble, from the worker's thread

    def __init__(self, settings: Settings, worker: Worker, world: World) -> None:
        super().__init__(settings)
        self.current = settings.player
        self._settings = settings
        self._worker = worker
        self._world = world
        self._history = History(settings.folder, self._heard.emit)
        self._told: set[Trouble] = set()
        self._in_history: list[str] = []
        self._heard.connect(self._tell)

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(["", *self._settings.players, *self._in_history, self.current]))

    def find_names(self) -> None:
        """Adds those who have a history, in case the settings have lost them."""
        self._worker.queue(self._history.players, self._in_history.extend)

    def choose(self, name: str) -> None:
        self.current = name
        self._settings.players = self.names
        self._settings.player = name
        self.changed.emit()

    def record(self, player: str, result: Result) -> None:
        entry = Entry(player, self._world.now(), result)
        self._worker.queue(lambda: self._history.add(entry))

    def read(self, done: Callable[[list[Entry]], object], last: int = -1) -> None:
        """The current player's entries, oldest first."""
        player = self.current
        self._worker.queue(lambda: self._history.entries(player, last), done)

    def erase(self) -> None:
        """An added player goes with their history."""
        player = self.current

        def forget(erased: bool) -> None:
            if erased:
                self._in_history[:] = [name for name in self._in_history if name != player]
                self._settings.players = [name for name in self.names if name != player]
                self.erased.emit(player)
                self.choose("" if self.current == player else self.current)

        self._worker.queue(lambda: self._history.erase(player), forget)

    def save(self) -> None:
        """One more try for any rounds that could not be saved."""
        self._worker.queue(self._history.save)

    def _tell(self, trouble: Trouble, path: Path) -> None:
        if trouble is Trouble.ODD_ROWS:  # they stay in the file, so once is once for good
            told = set(self._settings.odd_rows)
            is_news = not self._history.odd_rows <= told
            self._settings.odd_rows = sorted(told | self._history.odd_rows)
        else:
            is_news = trouble is Trouble.NOT_ERASED or trouble not in self._told
            self._told.add(trouble)
        if is_news:
            self.troubled.emit(trouble, path)


def shown_name(name: str) -> str:
    return name or tr("Me")
