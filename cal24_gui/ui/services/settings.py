"""What the app remembers between starts, in a plain INI file."""

import json
from dataclasses import asdict
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from cal24_gui.core.presets import PRESETS, Deck, Game
from cal24_gui.core.rules import Rules


class Settings(QObject):
    changed = Signal(str)  # the name of the setting

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = folder
        self._store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat, self)

    def text(self, name: str, default: str = "") -> str:
        value = self._store.value(name)
        return value if isinstance(value, str) else default

    def set(self, name: str, value: str) -> None:
        if value != self._store.value(name):
            self._store.setValue(name, value)
            self._store.sync()
            self.changed.emit(name)

    def flag(self, name: str, default: bool = False) -> bool:
        return {"on": True, "off": False}.get(self.text(name), default)

    def set_flag(self, name: str, on: bool) -> None:
        self.set(name, "on" if on else "off")

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromHex(self.text("geometry").encode())

    @geometry.setter
    def geometry(self, saved: QByteArray) -> None:
        self.set("geometry", bytes(saved.data()).hex())

    def game(self, name: str = "game", default: Game = PRESETS["classic"]) -> Game:
        try:
            saved = json.loads(self.text(name))
            deck = saved["deck"]
            targets = tuple(deck["targets"]) if deck["targets"] else None
            return Game(Rules(**saved["rules"]), Deck(deck["pack"], deck["size"], targets))
        except (ValueError, LookupError, TypeError, AttributeError):  # never set, or edited by hand
            return default

    def set_game(self, name: str, game: Game) -> None:
        self.set(name, json.dumps(asdict(game)))
