"""What a table would do to a class's marks. It is seen, and then kept whole or not at all."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from itertools import zip_longest

from cal24_gui.core.library import Act, Deed, Kind, Library
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.typed_json import to_json
from cal24_gui.teach.classes.answers import paper_record
from cal24_gui.teach.classes.marking import Subject, answers_or_blank
from cal24_gui.teach.classes.marks import Marks, Pupil, PupilAnswers, Ruling, mark_class
from cal24_gui.teach.classes.matching import match_rows
from cal24_gui.teach.classes.reading.rows import ClassTable
from cal24_gui.teach.classes.roster import Member, free_versions, roster_of
from cal24_gui.teach.classes.table_import import answers_for_paper


class Effect(IntEnum):
    """The rows are shown in this order."""

    NOBODY = auto()
    REPLACES = auto()
    NEW = auto()
    NOTHING = auto()


@dataclass(eq=False)
class ImportRow:
    pupil: Pupil
    given: PupilAnswers
    is_empty: bool
    knows_its_version: bool
    member: Member | None = None
    effect: Effect = Effect.NOBODY
    result: PupilAnswers = field(default_factory=PupilAnswers)


class ImportReview:
    """The subject's paper, or its class, is new if the library does not have it."""

    def __init__(self, library: Library, subject: Subject, table: ClassTable, name: str) -> None:
        self.subject = subject
        self.table = table
        self.name = name
        self.versions = subject.sheet.versions_of(subject.sitting.sheet_number)
        self.rows = _rows(table, len(self.versions[0]))
        self.marks: Marks | None = None  # It has a pupil for each row.
        self.revision = 0
        self._library = library
        self._marked = -1
        self._free_versions = free_versions(member.version for member in subject.roster)
        pupils = [member.pupil for member in subject.roster]
        places = match_rows([row.pupil for row in self.rows], pupils, table.name_column is not None)
        for row, place in zip(self.rows, places, strict=True):
            if subject.roster:
                self.give(row, None if place is None else subject.roster[place])
            else:
                self.add_to_class(row)
        self._in_order = list(self.rows)
        self.rows.sort(key=lambda row: row.effect)

    @property
    def effects(self) -> Counter[Effect]:
        return Counter(row.effect for row in self.rows)

    @property
    def changing(self) -> list[ImportRow]:
        return [row for row in self.rows if row.effect in (Effect.NEW, Effect.REPLACES)]

    @property
    def newcomers(self) -> list[Member]:
        known = set(self.subject.roster)
        return [row.member for row in self._in_order if row.member and row.member not in known]

    @property
    def candidates(self) -> list[Member]:
        """Gives the pupils who have no row yet."""
        taken = {row.member for row in self.rows}
        return [member for member in self.subject.roster if member not in taken]

    def requests(self) -> Iterator[SearchRequest]:
        if self._marked != self.revision:
            results = [(row.pupil, row.result) for row in self.rows]
            yield SearchRequest(mark_class, (self.versions, results), self._take, self._go_without)

    def give(self, row: ImportRow, member: Member | None) -> None:
        """With None the row is left out."""
        row.member, row.result, row.effect = member, row.given, Effect.NOBODY
        self.revision += 1
        if not member:
            return
        record = self._library.records.get(self.subject.sitting.key_of(member.key))
        old = answers_or_blank(record.body if record else "", member, self.versions)
        given = row.given if row.knows_its_version else replace(row.given, version=old.version)
        row.result, row.effect = _outcome(old, given, row.is_empty, self.table.has_only_crosses)

    def add_to_class(self, row: ImportRow) -> None:
        self.give(row, Member(self._library.new_key(), row.pupil, next(self._free_versions)))

    def keep(self) -> None:
        library, (sitting, sheet, _) = self._library, self.subject
        changes = {}
        for row in self.changing:
            assert row.member
            key = sitting.key_of(row.member.key)
            changes[key] = library.record(key, Kind.ANSWERS, "", to_json(row.result))
        deed = Deed(Act.IMPORT, next(iter(changes)), self.name, len(changes))
        if sitting.paper_key not in library.records:
            changes[sitting.paper_key] = paper_record(library, sitting.paper_key, sheet)
        if newcomers := self.newcomers:
            old = library.records.get(sitting.class_key)
            roster = sorted(
                [*(roster_of(old) if old else ()), *newcomers], key=lambda m: m.has_left
            )
            name = old.name if old else ""
            changes[sitting.class_key] = library.record(
                sitting.class_key, Kind.CLASS, name, to_json(roster)
            )
        library.change(changes, deed)

    def _take(self, marks: Marks) -> None:
        self.marks, self._marked = marks, self.revision

    def _go_without(self, _: Refusal) -> None:
        """The scores are only a preview, and marking says why once the table is kept."""
        self._marked = self.revision


def _rows(table: ClassTable, count: int) -> list[ImportRow]:
    """Hands in the headers, or typed answers, show a version. Numbers and ticks do not."""
    has_hands = table.export_column is not None or (bool(table.asked) and not table.numbered)
    rows = []
    for at, (pupil, given) in enumerate(answers_for_paper(table, count)):
        knows = has_hands or any(given.answers) or table.gives_version(table.rows[at])
        rows.append(ImportRow(pupil, given, at in table.empty_rows, knows))
    return rows


def _outcome(
    old: PupilAnswers, given: PupilAnswers, is_empty: bool, only_crosses: bool
) -> tuple[PupilAnswers, Effect]:
    """An empty row, an empty cell and a missing column leave a mark as it is."""
    if not (given.is_marked or given.absent):
        return old, Effect.NOTHING
    if not (old.is_marked or old.absent):
        return given, Effect.NEW
    if is_empty or (given.absent and old.absent):
        return old, Effect.NOTHING
    if given.absent:
        return replace(old, absent=True), Effect.REPLACES
    if old.absent or given.version != old.version:
        return given, Effect.REPLACES
    before = _cells(old)
    after = []
    for was, new in zip(before, _cells(given), strict=True):
        was_left_empty = not any(new) or (only_crosses and new[1] is Ruling.RIGHT)
        after.append(was if was_left_empty and any(was) else new)
    if after == before:
        return old, Effect.NOTHING
    answers, rulings = zip(*after, strict=True)
    merged = PupilAnswers(old.version, answers if any(answers) else (), rulings)
    replaces = any(any(was) and was != new for was, new in zip(before, after, strict=True))
    return merged, Effect.REPLACES if replaces else Effect.NEW


def _cells(pupil_answers: PupilAnswers) -> list[tuple[str, Ruling | None]]:
    pairs = zip_longest(pupil_answers.answers, pupil_answers.rulings)
    return [(answer or "", ruling) for answer, ruling in pairs]
