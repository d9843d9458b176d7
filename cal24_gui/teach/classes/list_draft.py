"""A class's list while it is being changed. Nothing is kept until the teacher has seen it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import NamedTuple

from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.solving.list_import import LoadGrids
from cal24_gui.teach.classes.marks import Pupil
from cal24_gui.teach.classes.matching import plain_name, plain_number
from cal24_gui.teach.classes.reading.class_list import MAX_PUPILS, ClassList, class_list
from cal24_gui.teach.classes.roster import Member, Roster, free_versions, identities


class Fate(IntEnum):
    """A list that has just been read is shown in this order."""

    IN_DOUBT = auto()
    TAKES_A_NUMBER = auto()  # A newcomer has the number of a pupil who leaves.
    JOINS = auto()
    LEAVES = auto()
    RETURNS = auto()
    CHANGES = auto()
    STAYS = auto()
    HAS_LEFT = auto()


@dataclass(eq=False)
class Entry:
    pupil: Pupil
    member: Member | None = None  # A newcomer is nobody yet.
    version: int = 0
    is_listed: bool = True
    is_in_doubt: bool = False


class Line(NamedTuple):
    entry: Entry
    fate: Fate
    other: Pupil | None  # This pupil had the entry's number.
    is_repeated: bool  # Its number is in the list twice.


class ListDraft:
    def __init__(self, key: str, name: str, old: Roster, papers: Mapping[str, int]) -> None:
        """`papers` counts those that each member has marks on."""
        self.key = key
        self.name = name
        self.old = old
        self.papers = papers
        self.entries = [Entry(each.pupil, each, each.version, not each.has_left) for each in old]
        self.lines: list[Line] = []
        self.found: ClassList | None = None
        self.refusal: Refusal | None = None
        self.is_changed = False
        self._load: LoadGrids | None = None
        self._places: dict[Entry, int] = {}  # No row moves while the teacher works on it.
        self._review()

    @property
    def listed(self) -> list[Entry]:
        return [each for each in self.entries if each.is_listed and each.pupil != Pupil("")]

    @property
    def fates(self) -> Counter[Fate]:
        return Counter(line.fate for line in self.lines if line.entry.pupil != Pupil(""))

    @property
    def may_be_kept(self) -> bool:
        return bool(self.listed) and not self.fates[Fate.IN_DOUBT]

    def requests(self) -> Iterator[SearchRequest]:
        if self._load:
            yield SearchRequest(_read, (self._load,), self._take_list, self._refused)

    def candidates(self, entry: Entry) -> list[Member]:
        """Gives those whom a newcomer may really be. The likeliest come first."""
        name, number = plain_name(entry.pupil.name), plain_number(entry.pupil.number)
        return sorted(
            (each.member for each in self.entries if each.member and not each.is_listed),
            key=lambda each: (
                plain_name(each.pupil.name) != name,
                plain_number(each.pupil.number) != number,
                each.has_left,
            ),
        )

    def roster(self, new_key: Callable[[], str]) -> Roster:
        """One who leaves stays in the class's record for the sake of their marks."""
        members = [
            Member(each.member.key if each.member else new_key(), each.pupil, each.version)
            for each in self.listed
        ]
        keys = {member.key for member in members}
        leavers = (each for each in self.old if each.key not in keys and each.key in self.papers)
        return (*members, *(replace(each, has_left=True) for each in leavers))

    def set_name(self, name: str) -> None:
        self.name = name.strip()

    def read(self, load: LoadGrids) -> None:
        self._load, self.refusal = load, None

    def add(self) -> None:
        if len(self.listed) < MAX_PUPILS:
            version = next(free_versions(each.version for each in self.entries if each.is_listed))
            self.entries.append(Entry(Pupil(""), version=version))
            self._changed()

    def edit(self, entry: Entry, pupil: Pupil) -> None:
        """A row that is edited is still the same child."""
        entry.pupil = Pupil(" ".join(pupil.name.split()), pupil.number.strip())
        self._changed()

    def next_version(self, entry: Entry, versions: int) -> None:
        entry.version = (entry.version + 1) % versions
        self._changed()

    def toggle_listed(self, entry: Entry) -> None:
        entry.is_listed = not entry.is_listed
        if not entry.member:
            self.entries.remove(entry)
        self._changed()

    def identify(self, entry: Entry, member: Member | None) -> None:
        """Takes the teacher's word that this row is that child, or with None a new pupil."""
        if was := entry.member:
            self.entries.append(Entry(was.pupil, was, was.version, is_listed=False))
        if member:
            self.entries = [e for e in self.entries if e.is_listed or e.member != member]
            entry.version = member.version
        entry.member, entry.is_in_doubt = member, False
        self._changed()

    def _take_list(self, found: ClassList) -> None:
        self._load, self.found, self.entries = None, found, []
        known = identities(self.old, found.pupils)
        versions = free_versions(member.version for member, _ in known if member)
        for pupil, (member, is_in_doubt) in zip(found.pupils, known, strict=True):
            if member:  # A list that has no numbers takes none away.
                pupil = Pupil(pupil.name, pupil.number or member.pupil.number)
            version = member.version if member else next(versions)
            self.entries.append(Entry(pupil, member, version, is_in_doubt=is_in_doubt))
        staying = {member.key for member, _ in known if member}
        for each in self.old:
            if each.key not in staying:
                self.entries.append(Entry(each.pupil, each, each.version, is_listed=False))
        self._changed()
        self.lines.sort(key=lambda line: line.fate)
        self._places = {line.entry: place for place, line in enumerate(self.lines)}

    def _refused(self, refusal: Refusal) -> None:
        self._load, self.refusal = None, refusal

    def _changed(self) -> None:
        self.is_changed, self.refusal = True, None
        self._review()

    def _review(self) -> None:
        numbers = Counter(plain_number(each.pupil.number) for each in self.listed)
        leaving = {
            plain_number(each.pupil.number): each.pupil
            for each in self.entries
            if each.member and not each.is_listed and not each.member.has_left
        }
        self.lines = []
        last = len(self._places)  # Rows that were added since come at the end.
        for entry in sorted(self.entries, key=lambda each: self._places.get(each, last)):
            number = plain_number(entry.pupil.number)
            other = leaving.get(number) if number else None
            is_repeated = bool(number) and entry.is_listed and numbers[number] > 1
            self.lines.append(Line(entry, _fate(entry, other), other, is_repeated))


def _fate(entry: Entry, other: Pupil | None) -> Fate:
    if entry.is_in_doubt:
        return Fate.IN_DOUBT
    if not entry.member:
        return Fate.TAKES_A_NUMBER if other else Fate.JOINS
    if not entry.is_listed:
        return Fate.HAS_LEFT if entry.member.has_left else Fate.LEAVES
    if entry.member.has_left:
        return Fate.RETURNS
    return Fate.STAYS if entry.pupil == entry.member.pupil else Fate.CHANGES


def _read(load: LoadGrids, check_cancelled: CancelCheck) -> ClassList:
    return class_list(load(check_cancelled))
