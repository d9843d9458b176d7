"""Who is playing, and their history. Nothing here waits for the history's file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from cal24_gui.play.stats import StarsByDay
from cal24_gui.store.history import History, Trouble
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.services.worker import Worker
from cal24_gui.words.language import tr

MAX_NAME = 30


class Players(QObject):
    """A player's id is the name that they first had. The first player's is empty: it reads Me."""

    changed = Signal()  # Another player was chosen, or the history was erased.
    renamed = Signal()
    erased = Signal(str)
    troubled = Signal(object, object)  # It gives a Trouble that is news, and its file.
    _heard = Signal(object, object)  # It brings every Trouble from the worker's thread.

    def __init__(self, settings: Settings, worker: Worker) -> None:
        super().__init__(settings)
        self._settings = settings
        self._worker = worker
        self.history = History(settings.folder, self._heard.emit)
        self._told: set[Trouble] = set()
        self._in_history: list[str] = []
        self.must_ask = len(self.ids) > 1  # Nobody has said who is playing since the start.
        self._heard.connect(self._tell)

    @property
    def current(self) -> str:
        return self._settings.player

    @property
    def ids(self) -> list[str]:
        return list(
            dict.fromkeys([*(self._settings.players or [""]), *self._in_history, self.current])
        )

    def given_name(self, player: str) -> str:
        return dict(self._settings.names).get(player) or player

    def name(self, player: str) -> str:
        return self.given_name(player) or tr("Me")

    def has_name(self, player: str) -> bool:
        return bool(self.given_name(player))

    def is_taken(self, name: str, but_for: str | None = None) -> bool:
        return name.casefold() in (
            self.name(each).casefold() for each in self.ids if each != but_for
        )

    def find_names(self) -> None:
        """Adds those who have a history, in case the settings have lost them."""
        self._worker.queue(self.history.players, self._in_history.extend)

    def recall_stars(self, player: str, done: Callable[[StarsByDay], object]) -> None:
        self._worker.queue(partial(self.history.stars, player), done)

    def choose(self, player: str) -> None:
        self._settings.players = self.ids
        self._settings.player = player
        self._settings.players = self.ids
        self.must_ask = False
        self.changed.emit()

    def add(self, name: str) -> None:
        player = name
        while player in self.ids:  # Somebody who has been renamed once had this name.
            player += "+"
        self._settings.clear_choices(player)
        self._set_name(player, name)
        self.choose(player)

    def rename(self, name: str) -> None:
        self._set_name(self.current, name)
        self.renamed.emit()

    def erase_history(self) -> None:
        self._erase(self.current, lambda: self.choose(self.current))

    def remove(self) -> None:
        """The player goes with their history and their choices. The last player stays."""
        player = self.current

        def drop() -> None:
            others = [each for each in self.ids if each != player]
            self._in_history[:] = [each for each in self._in_history if each != player]
            self._settings.players = others
            if self.current == player:
                self._settings.player = others[0]
            self._settings.forget(player)
            self._set_name(player, "")
            self.must_ask = self.must_ask and len(others) > 1
            self.changed.emit()

        if len(self.ids) > 1:
            self._erase(player, drop)

    def _erase(self, player: str, then: Callable[[], None]) -> None:
        def forget(erased: bool) -> None:
            if erased:
                self.erased.emit(player)
                then()

        self._worker.queue(lambda: self.history.erase(player), forget)

    def _set_name(self, player: str, name: str) -> None:
        names = dict(self._settings.names) | {player: name}
        self._settings.names = [(each, text) for each, text in names.items() if text]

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
