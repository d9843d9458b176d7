"""What a teacher keeps: papers, lists, classes and marks. Each change is saved as it is made."""

from collections.abc import Callable, Mapping
from datetime import datetime
from enum import StrEnum, auto
from itertools import chain, count
from random import Random
from typing import NamedTuple

from cal24_gui.core.reasons import Cause, Refusal


class Kind(StrEnum):
    PAPER = auto()
    LIST = auto()
    CLASS = auto()
    ANSWERS = "script"  # One pupil's answers to one paper are a record.


class Record(NamedTuple):
    """The body is JSON, which is parsed only when needed, so that a year of work opens at once."""

    key: str  # The key of a pupil's answers those of the class, the paper and the pupil.
    kind: Kind
    name: str
    changed: str  # This is a local time, in ISO 8601.
    body: str


Changes = Mapping[str, Record | None]  # With None, the record is deleted.


class Act(StrEnum):
    DELETE = auto()
    RENAME = auto()
    COPY = auto()
    IMPORT = auto()
    EDIT = auto()


class Undo(NamedTuple):
    act: Act
    name: str
    before: Changes


class Library:
    """`read` and `write` work in the background, and have `refresh` and `note_written` called."""

    def __init__(
        self,
        read: Callable[[], None],
        write: Callable[[Changes], None],
        now: Callable[[], datetime],
        random: Random,
    ) -> None:
        self.records: dict[str, Record] = {}
        self._read = read
        self.is_read = False  # Until the first reading ends, the records are not all there.
        self.last_undo: Undo | None = None
        self.refusal: Refusal | None = None  # The file could not be read, or the last save failed.
        self._unsaved: dict[str, Record | None] = {}
        self._has_news = False
        self._write = write
        self._now = now
        self._random = random

    @property
    def would_lose_work(self) -> bool:
        return bool(self.refusal and self._unsaved)

    def of_kind(self, kind: Kind) -> list[Record]:
        """The latest comes first."""
        found = [record for record in self.records.values() if record.kind is kind]
        return sorted(found, key=lambda record: record.changed)[::-1]

    def answers_of(self, owner: str) -> list[str]:
        """Gives the keys of the marks that belong to a paper, a class or a pupil."""
        return [key for key in self.records if key != owner and owner in key.split("/")]

    def new_key(self) -> str:
        return f"{self._random.getrandbits(64):016x}"

    def unused_name(self, name: str) -> str:
        """A name that is taken gets a number, so that the two can be told apart in a menu."""
        taken = {record.name for record in self.records.values()}
        numbered = (f"{name} {number}" for number in count(2))
        return next(each for each in chain([name], numbered) if each not in taken)

    def record(self, key: str, kind: Kind, name: str, body: str) -> Record:
        return Record(key, kind, name, f"{self._now():%Y-%m-%dT%H:%M:%S}", body)

    def put(self, key: str, kind: Kind, name: str, body: str) -> None:
        old = self.records.get(key)
        if not old or (old.name, old.body) != (name, body):
            self.change({key: self.record(key, kind, name, body)})

    def change(self, changes: Changes, act: Act | None = None, name: str = "") -> None:
        """With an `act` it can be undone, until one of the same records changes again."""
        if act:
            self.last_undo = Undo(act, name, {key: self.records.get(key) for key in changes})
        elif self.last_undo and self.last_undo.before.keys() & changes.keys():
            self.last_undo = None
        for key, record in changes.items():
            if record:
                self.records[key] = record
            else:
                self.records.pop(key, None)
        self._unsaved |= changes
        self._has_news = True

    def rename(self, key: str, name: str) -> None:
        self.change({key: self.records[key]._replace(name=name)}, Act.RENAME, name)

    def copy(self, key: str, new_key: str, name: str) -> None:
        """The copy has no marks."""
        old, name = self.records[key], self.unused_name(name)
        self.change({new_key: self.record(new_key, old.kind, name, old.body)}, Act.COPY, name)

    def delete(self, key: str) -> None:
        gone = dict.fromkeys([key, *self.answers_of(key)])
        self.change(gone, Act.DELETE, self.records[key].name)

    def undo(self) -> None:
        if self.last_undo:
            self.change(self.last_undo.before)

    def dismiss(self) -> None:
        self.last_undo = None

    def try_again(self) -> None:
        self._has_news = True
        self._read()

    def save(self) -> None:
        """What an earlier save failed to write goes with each later one."""
        if self._has_news:
            self._has_news = False
            self._write(dict(self._unsaved))

    def note_written(self, changes: Changes, refusal: Refusal | None) -> None:
        self.refusal = refusal
        if refusal:
            if refusal.cause is Cause.LIBRARY_DAMAGED:  # The new file has none of them yet.
                self._unsaved |= self.records
            return
        for key, record in changes.items():
            if key in self._unsaved and self._unsaved[key] is record:
                del self._unsaved[key]

    def refresh(self, stored: list[Record] | Refusal) -> None:
        """Takes in what is stored. Changes that are not saved yet are newer."""
        self.is_read = True
        if isinstance(stored, Refusal):
            self.refusal = stored
            return
        merged = {record.key: record for record in stored} | self._unsaved
        self.records = {key: record for key, record in merged.items() if record}
