"""What the app remembers between starts: typed fields, kept in a plain INI file."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.core.typed_json import from_json, to_json
from cal24_gui.store.migrations import current_variant
from cal24_gui.words.language import LANGUAGES

T = TypeVar("T")

# Each player has their own of these. Up to 1.1.0 all shared them, and that value is the fallback.
_PERSONAL = ("game", "level", "unsolvable", "technique", "merging", "big-numbers")


class _Field(Generic[T]):
    """One setting. A value that is missing, or was edited into nonsense, is the default."""

    def __init__(
        self, key: str, default: T, read: Callable[[str], T], write: Callable[[T], str]
    ) -> None:
        self.key = key
        self._default = default
        self._read = read
        self._write = write

    def __get__(self, settings: "Settings", _: object = None) -> T:
        try:
            return self._read(settings.text(self.key))
        except (KeyError, ValueError):
            return self._default

    def __set__(self, settings: "Settings", value: T) -> None:
        settings.store(self.key, self._write(value))


def _text(key: str) -> _Field[str]:
    return _Field(key, "", str, str)


def _named(key: str, values: Mapping[str, T], default: T) -> _Field[T]:
    names = {value: name for name, value in values.items()}
    return _Field(key, default, values.__getitem__, lambda value: names.get(value, ""))


def _one_of(key: str, options: Iterable[str], default: str = "") -> _Field[str]:
    return _named(key, {option: option for option in options}, default)


def _flag(key: str, default: bool = False) -> _Field[bool]:
    return _named(key, {"on": True, "off": False}, default)


def _json(key: str, kind: Any, default: T) -> _Field[T]:
    return _Field(key, default, partial(from_json, kind), to_json)


def _variant(text: str) -> Variant:
    return current_variant(from_json(Variant, text))


class Settings(QObject):
    changed = Signal()

    language = _one_of("language", LANGUAGES)
    scheme = _one_of("scheme", ("light", "dark"))
    animations = _flag("animations", default=True)
    sounds = _flag("sounds", default=True)
    geometry = _Field("geometry", b"", bytes.fromhex, bytes.hex)
    variant = _Field("game", PRESETS["classic"], _variant, to_json)
    solve_variant = _Field("solve-game", PRESETS["classic"], _variant, to_json)
    sheet_variant = _Field("sheet-game", PRESETS["beginner"], _variant, to_json)
    custom_variant: _Field[Variant | None] = _json("custom", Variant, None)
    level: _Field[int | None] = _named("level", {str(level): level for level in LEVELS}, None)
    unsolvable_too = _flag("unsolvable")
    technique: _Field[Technique | None] = _named("technique", {str(t): t for t in Technique}, None)
    auto_brackets = _flag("merging", default=True)
    big_numbers = _flag("big-numbers", default=True)
    player = _text("player")  # This is the lasting id of whoever is playing.
    names: _Field[list[tuple[str, str]]] = _json("player-names", list[tuple[str, str]], [])
    players: _Field[list[str]] = _json("players", list[str], [])
    odd_rows: _Field[list[int]] = _json("odd-rows", list[int], [])  # These have been reported.
    # A start returns to an adult's work. After a child's page, it opens on the day's hands.
    page = _one_of("page", ("solve", "worksheets"), "play")
    worksheets_place = _text("worksheets-place")
    with_ranks = _flag("ranks", default=True)
    last_folder = _text("folder")
    recent_sheets: _Field[list[str]] = _json("recent-sheets", list[str], [])
    export_suffix = _text("export")
    paper = _one_of("paper", ("A4", "Letter"), "A4")

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = folder
        # Only one window uses a folder. Qt would wait half a minute for a lock that was left there.
        with suppress(OSError):
            (folder / "settings.ini.lock").unlink()
        self._file = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat, self)
        values = {key: self._file.value(key) for key in self._file.allKeys()}
        self._texts = {key: value for key, value in values.items() if isinstance(value, str)}

    @property
    def rules_were_chosen(self) -> bool:
        return bool(self.text("game"))

    def text(self, key: str) -> str:
        return self._texts.get(
            _stored_key(key, self._texts.get("player", "")), self._texts.get(key, "")
        )

    def store(self, key: str, text: str) -> None:
        if self._write(_stored_key(key, self.player), text):
            self.changed.emit()

    def clear_choices(self, player: str) -> None:
        for key in _PERSONAL:
            self._write(_stored_key(key, player), "")

    def forget(self, player: str) -> None:
        """The keys spell the player's first name, so they go too."""
        for key in (_stored_key(each, player) for each in _PERSONAL):
            self._texts.pop(key, None)
            self._file.remove(key)
        self._file.sync()

    def _write(self, key: str, text: str) -> bool:
        if text == self._texts.get(key):
            return False
        self._texts[key] = text
        self._file.setValue(key, text)
        self._file.sync()
        return True


def _stored_key(key: str, player: str) -> str:
    """An id may have any characters, and on Windows the case of a key does not count."""
    return f"player-{player.encode().hex()}/{key}" if key in _PERSONAL else key
