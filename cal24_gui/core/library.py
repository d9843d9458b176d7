"""What a teacher keeps: papers, lists, classes and marks. Each change is saved as it is made."""

from collections.abc import Callable, Mapping
from datetime import datetime
from enum import StrEnum, auto
from itertools import chain, count
from random import Random
from typing import NamedTuple

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.timeline import Timeline

DAMAGE_KEY = "damage"

_UNDO_STEPS = 500


class Kind(StrEnum):
    PAPER = auto()
    LIST = auto()
    CLASS = auto()
    ANSWERS = "script"  # One pupil's answers to one paper are a record.
    DAMAGE = auto()  # Its name is the file that was kept, and its body lists the keys that it lost.


class Record(NamedTuple):
    """The body is JSON, which is parsed only when needed, so that a year of work opens at once."""

    key: str  # The key of a pupil's answers joins those of the class, the paper and the pupil.
    kind: Kind
    name: str
    changed: str  # This is a local time, in ISO 8601.
    body: str


Changes = Mapping[str, Record | None]  # With None, the record is deleted.


class Act(StrEnum):
    ADD = auto()
    EDIT = auto()
    POINTS = auto()  # The points of a paper changed, and so did its scores.
    RENAME = auto()
    COPY = auto()
    DELETE = auto()
    PUPILS = auto()
    MARK = auto()
    IMPORT = auto()
    CLEAR = auto()
    NEW_YEAR = auto()


class Deed(NamedTuple):
    """What the teacher did, for the window to say."""

    act: Act
    key: str  # It is that of the record, or of one of the marks, that this is about.
    name: str
    marks: int = 0  # It touched this many pupils' papers.


class Step(NamedTuple):
    deed: Deed | None
    before: Changes
    after: Changes


class News(NamedTuple):
    deed: Deed
    moved: int = 0  # It is -1 after an undo, and 1 after a redo.


class Library:
    """`read` and `write` work in the background, and have `refresh` and `note_written` called.

    Every change is on one timeline, so an undo can never reach past newer work. A step holds only
    the records that it changed, since a copy of a large library for each mark would fill memory.
    """

    def __init__(
        self,
        read: Callable[[], None],
        write: Callable[[Changes], None],
        now: Callable[[], datetime],
        random: Random,
    ) -> None:
        self.records: dict[str, Record] = {}
        self.revision = 0  # It grows whenever the records change.
        self.timeline = Timeline((Step(None, {}, {}),))
        self.news: News | None = None
        self.is_read = False  # Until a reading succeeds, the records are not all there.
        self.refusal: Refusal | None = None  # The file could not be read, or the last save failed.
        self._unsaved: dict[str, Record | None] = {}
        self._is_due = False  # There is something that no save has been started for.
        self._read = read
        self._write = write
        self._now = now
        self._random = random

    @property
    def would_lose_work(self) -> bool:
        return bool(self.refusal and self._unsaved)

    @property
    def damage(self) -> Record | None:
        """It is stored like any record, so that it is told at each start until it is dismissed."""
        return self.records.get(DAMAGE_KEY)

    def of_kind(self, kind: Kind) -> list[Record]:
        """The latest comes first."""
        found = [record for record in self.records.values() if record.kind is kind]
        return sorted(found, key=lambda record: record.changed)[::-1]

    def answers_of(self, owner: str) -> list[str]:
        """Gives the keys of the marks that belong to a paper or a class."""
        part = f"{owner}/"
        return [key for key in self.records if part in key and owner in key.split("/")]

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
            deed = Deed(Act.EDIT if old else Act.ADD, key, name)
            self.change({key: self.record(key, kind, name, body)}, deed)

    def change(self, changes: Changes, deed: Deed) -> None:
        step = Step(deed, {key: self.records.get(key) for key in changes}, changes)
        self.timeline = self.timeline.then(step).trimmed(_UNDO_STEPS)
        self.news = News(deed)
        self._apply(changes)

    def amend(self, changes: Changes) -> None:
        """Adds to the latest step what follows from it, such as the hands of a new paper."""
        deed, before, after = self.timeline.now
        replaced = {key: self.records.get(key) for key in changes}
        step = Step(deed, {**replaced, **before}, {**after, **changes})
        self.timeline = self.timeline.amended(step)
        self._apply(changes)

    def undo_or_redo(self, by: int) -> None:
        if self.timeline.can_move(by):
            moved = self.timeline.move(by)
            deed, before, after = self.timeline.now if by < 0 else moved.now
            assert deed
            self.timeline, self.news = moved, News(deed, by)
            self._apply(before if by < 0 else after)

    def rename(self, key: str, name: str) -> None:
        self.change({key: self.records[key]._replace(name=name)}, Deed(Act.RENAME, key, name))

    def copy(self, key: str, new_key: str, name: str) -> None:
        """The copy has no marks."""
        old, name = self.records[key], self.unused_name(name)
        copy = self.record(new_key, old.kind, name, old.body)
        self.change({new_key: copy}, Deed(Act.COPY, new_key, name))

    def delete(self, key: str) -> None:
        marks = self.answers_of(key)
        deed = Deed(Act.DELETE, key, self.records[key].name, len(marks))
        self.change(dict.fromkeys([key, *marks]), deed)

    def dismiss(self) -> None:
        if self.damage:
            self._apply({DAMAGE_KEY: None})

    def try_again(self) -> None:
        self._is_due = bool(self._unsaved)
        self._read()

    def save(self) -> None:
        """What an earlier save failed to write goes with each later one."""
        if self._is_due:
            self._is_due = False
            self._write(dict(self._unsaved))

    def note_written(self, changes: Changes, refusal: Refusal | None) -> None:
        if refusal and refusal.cause is Cause.LIBRARY_DAMAGED:
            self.try_again()
        if refusal or self.is_read:  # A save that works does not make up for a reading that failed.
            self.refusal = refusal
        if not refusal:
            for key, record in changes.items():
                if key in self._unsaved and self._unsaved[key] is record:
                    del self._unsaved[key]

    def refresh(self, stored: list[Record] | Refusal) -> None:
        """Takes in what is stored. What is here already is newer, and mends the file."""
        if isinstance(stored, Refusal):
            self.refusal = stored
            return
        found = {record.key: record for record in stored}
        self._unsaved |= {
            key: record
            for key, record in self.records.items()
            if found.get(key) != record and key != DAMAGE_KEY
        }
        merged = found | self._unsaved
        self.records = {key: record for key, record in merged.items() if record}
        self.is_read, self.refusal, self._is_due = True, None, bool(self._unsaved)
        self.revision += 1

    def _apply(self, changes: Changes) -> None:
        for key, record in changes.items():
            if record:
                self.records[key] = record
            else:
                self.records.pop(key, None)
        self._unsaved |= changes
        self._is_due = True
        self.revision += 1
