"""Stands between the modes and their views: keeps time, runs errands, records and saves."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ParamSpec
from zlib import crc32

from PySide6.QtCore import QObject, QTimer, Signal

from cal24_gui.core.reasons import Refusal
from cal24_gui.core.typed_json import from_json, to_json
from cal24_gui.files.writing.saving import saving
from cal24_gui.play.modes.errands import Errand
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.modes.session import RECALLED, Session, is_own
from cal24_gui.play.modes.state import Choices
from cal24_gui.store.rows import Entry
from cal24_gui.ui.services.players import Players
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.services.worker import Worker
from cal24_gui.ui.services.world import World

P = ParamSpec("P")


class Games(QObject):
    changed = Signal()  # views should draw
    replaced = Signal()  # the session is another player's, so views should be made anew

    def __init__(self, settings: Settings, players: Players, worker: Worker, world: World) -> None:
        super().__init__(settings)
        self._settings = settings
        self._players = players
        self._worker = worker
        self._world = world
        self._sessions: dict[str, Session] = {}  # by player
        self._errands: dict[str, Errand | None] = {}  # those under way, by mode
        self._ticked = world.seconds()
        self._ticker = QTimer(self, interval=100)
        self._ticker.timeout.connect(self._tick)
        self._autosave = QTimer(self, interval=2000, singleShot=True)
        self._autosave.timeout.connect(self.save)
        self._seat(players.current)
        settings.changed.connect(self._choose)
        players.changed.connect(self._change_player)
        players.erased.connect(self._forget)

    def send(self, event: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        """Every event goes through here, so that the clocks are up to date when it happens."""
        self._catch_up()
        event(*args, **kwargs)
        self._autosave.start()
        self._follow()

    def look_at(self, mode: Mode | None) -> None:
        if mode is self.session.daily and not mode.in_sight:  # another window may have played it
            self._players.read(partial(self._recall, self.session), RECALLED)
        self.send(self.session.look_at, mode, self._world.now().date())

    def save(self) -> None:
        self._autosave.stop()
        if self._player in self._sessions:  # an erased player's is not
            self._worker.queue(
                partial(write_quietly, self._path(self._player), to_json(self.session).encode())
            )

    def _seat(self, player: str) -> None:
        if player not in self._sessions:
            self._sessions[player] = self._load(player)
        self._player, self.session = player, self._sessions[player]
        self._errands.clear()
        self._players.read(partial(self._recall, self.session), RECALLED)
        self.look_at(None)
        self._choose()

    def _load(self, player: str) -> Session:
        seed = self._world.random.getrandbits(48)
        try:
            session = from_json(Session, self._path(player).read_text("utf-8"))
        except (OSError, ValueError):  # there is none, or it is from another release
            return Session.new(seed)
        for mode in session.modes:
            mode.seed = seed  # or two windows would deal alike
        return session

    def _path(self, player: str) -> Path:
        return self._settings.folder / f"in-play-{crc32(player.encode()):08x}.json"

    def _recall(self, session: Session, entries: list[Entry]) -> None:
        self.send(session.recall, [entry.result for entry in entries if is_own(entry.result)])

    def _change_player(self) -> None:
        self.look_at(None)
        self.save()
        self._seat(self._players.current)
        self.replaced.emit()

    def _forget(self, player: str) -> None:
        self._sessions.pop(player, None)
        self._worker.queue(partial(_delete, self._path(player)))

    def _choose(self) -> None:
        saved = self._settings
        choices = Choices(
            saved.variant, saved.level, saved.unsolvable_too, saved.merging, saved.technique
        )
        self.send(self.session.choose, choices)

    def _tick(self) -> None:
        self._catch_up()
        self._follow()

    def _catch_up(self) -> None:
        before, self._ticked = self._ticked, self._world.seconds()
        self.session.tick(self._ticked - before)
        self.session.daily.pass_midnight(self._world.now().date())

    def _follow(self) -> None:
        """Does what the modes want done."""
        results = self.session.take_results()
        for result in results:
            self._players.record(self._player, result)
        if results:
            self.save()  # at once: after a crash, the hand must not be scored again
        for mode in self.session.modes:
            self._run(mode, mode.errand)
        if not any(mode.ticking and mode.in_sight for mode in self.session.modes):
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()
        self.changed.emit()

    def _run(self, mode: Mode, errand: Errand | None) -> None:
        if errand == self._errands.get(mode.name):
            return
        self._errands[mode.name] = errand
        if errand is None:
            self._worker.stop(mode.name)
            return

        def done(found: object) -> None:
            self._errands.pop(mode.name, None)
            self.send(mode.receive, errand, found)

        def failed(error: BaseException) -> None:
            if not isinstance(error, Refusal):
                raise error
            self._errands.pop(mode.name, None)
            self.send(mode.refuse, errand, error.cause)

        self._worker.start(mode.name, lambda task: errand.run(task), done, failed)


def write_quietly(path: Path, data: bytes) -> None:
    with suppress(OSError):  # the history, in the same folder, reports that it cannot be written
        path.parent.mkdir(parents=True, exist_ok=True)
        with saving(path) as file:
            file.write(data)


def _delete(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
