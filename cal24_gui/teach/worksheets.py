"""The whole Worksheets page: the open paper and class, what is marked, and what comes of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from cal24_gui.core.cards import Challenge
from cal24_gui.core.library import Act, Kind, Library, Record
from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.typed_json import to_json
from cal24_gui.solving.list_import import LoadGrids
from cal24_gui.teach.classes.answers import sheet_in
from cal24_gui.teach.classes.follow_up import follow_up
from cal24_gui.teach.classes.marking import Marking, Subject
from cal24_gui.teach.classes.marks import Marks, Pupil, PupilAnswers
from cal24_gui.teach.classes.reading.rows import ClassTable, Source
from cal24_gui.teach.classes.report import ClassReport, class_report
from cal24_gui.teach.classes.roster import Roster, member_for, revised, roster_of, with_newcomer
from cal24_gui.teach.classes.table_import import TableImport, answers_for_paper, paper_of
from cal24_gui.teach.papers.sheet import MAX_TITLE, Sheet
from cal24_gui.teach.papers.sheet_editor import LayOut, SheetEditor


class Worksheets(State):
    """The library is the truth: after each event the paper is saved, and the rest follows it."""

    def __init__(
        self, library: Library, new_sheet: Callable[[], Sheet], lay_out: LayOut, random: Random
    ) -> None:
        self.library = library
        self.editor = SheetEditor(new_sheet(), lay_out, random)
        self.importer = TableImport(self._take_table)
        self.tab = "make"
        self.paper_key = library.new_key()
        self.sheet_number = 0
        self.class_key = ""
        self.marking: Marking | None = None
        self.report: ClassReport | None = None
        self.refusal: Refusal | None = None
        self.was_copied = False  # The paper had marks, so its last change went into a copy.
        self._new_sheet = new_sheet
        self._random = random
        self._kept: tuple[Sheet, Record] | None = None
        self._reported: object = None
        self._follow_up: tuple[Sheet, Marks, Random] | None = None
        self._open_first_paper()

    @property
    def has_paper(self) -> bool:
        """Which paper to open is not known until the library has been read."""
        return self._kept is not None

    @property
    def unsaved(self) -> bool:
        return self.library.would_lose_work

    @property
    def roster(self) -> Roster:
        record = self.library.records.get(self.class_key)
        return roster_of(record) if record else ()

    def requests(self) -> Iterator[SearchRequest]:
        if not self.has_paper:
            return
        yield from self.editor.requests()
        yield from self.importer.requests()
        if self.marking:
            yield from self.marking.requests()
        if self._follow_up:
            yield SearchRequest(follow_up, self._follow_up, self.add_paper, self.refuse)
        if self.tab == "class" and self.roster and self._reported != self._report_subject:
            yield SearchRequest(
                class_report, self._report_subject, self._take_report, self._no_report
            )

    def after_event(self) -> None:
        self._open_first_paper()
        if not self._kept:
            return
        if self.editor.sheet is self._kept[0]:
            self._follow_library(self._kept[1])
        else:
            self._keep_paper()
        if self.class_key not in self.library.records:
            self.open_class(next((each.key for each in self.library.of_kind(Kind.CLASS)), ""))
        self._follow_subject()
        self.library.save()

    def turn_to(self, tab: str) -> None:
        self.tab, self.refusal, self.was_copied = tab, None, False

    def new_paper(self) -> None:
        self.add_paper(self._new_sheet())

    def add_paper(self, sheet: Sheet) -> None:
        self._open(self.library.new_key(), sheet)
        self._keep_paper()
        self.tab = "make"

    def take_hands(self, hands: Mapping[Variant, Sequence[Challenge]]) -> None:
        self.new_paper()
        self.editor.take_hands(hands)

    def open_paper(self, key: str, sheet_number: int = 0) -> None:
        record = self.library.records[key]
        try:
            sheet = sheet_in(record)
        except Refusal as refusal:
            self.refusal = refusal
            return
        self._open(key, sheet)
        self._kept, self.sheet_number = (sheet, record), sheet_number

    def choose_sheet(self, sheet_number: int) -> None:
        self.sheet_number = sheet_number

    def open_class(self, key: str) -> None:
        if key != self.class_key:
            self.class_key, self.report, self._reported = key, None, None
            self.importer.close()

    def keep_class(self, key: str | None, name: str, pupils: Sequence[Pupil]) -> None:
        """With no key it is a new class. Those who are left out of an old one lose their marks."""
        library, old = self.library, self.roster if key else ()
        roster, key = revised(old, pupils, library.new_key), key or library.new_key()
        gone = {each.key for each in old} - {each.key for each in roster}
        changes: dict[str, Record | None] = {
            key: library.record(key, Kind.CLASS, name, to_json(roster))
        }
        changes |= dict.fromkeys(
            each for each in library.answers_of(key) if each.split("/")[-1] in gone
        )
        library.change(changes, Act.EDIT if old else None, name)
        self.open_class(key)

    def open_table(self, file_name: str, load: LoadGrids, variant: Variant) -> None:
        """`variant` is for a table whose headers have hands of their own."""
        sheet = self.editor.sheet
        source = Source(
            variant,
            sheet if sheet.is_dealt else None,
            self.sheet_number * sheet.versions,
            or_headers=True,
        )
        self.importer.open(file_name, load, source)

    def add_unmatched(self) -> None:
        """The first row that is nobody's becomes a new pupil of the class."""
        if self.marking and self.marking.unmatched:
            record = self.library.records[self.class_key]
            roster = with_newcomer(
                self.roster, self.marking.unmatched[0][0], self.library.new_key()
            )
            self.library.put(record.key, Kind.CLASS, record.name, to_json(roster))
            self._follow_subject()
            self.marking.match(len(roster) - 1)

    def make_follow_up(self, title: str) -> None:
        if self.marking and self.marking.ready and self.marking.marks:
            sheet = replace(self.editor.sheet, title=self.library.unused_name(title)[:MAX_TITLE])
            self._follow_up = sheet, self.marking.marks, Random(self.library.new_key())

    def _open(self, key: str, sheet: Sheet) -> None:
        self.paper_key, self.sheet_number, self._kept = key, 0, None
        self.refusal, self._follow_up, self.was_copied = None, None, False
        self.editor.open(sheet)
        self.importer.close()

    def _open_first_paper(self) -> None:
        if self.library.is_read and not self.has_paper:
            news = self.refusal
            self._open_latest_paper()
            self.refusal = self.refusal or news

    def _open_latest_paper(self) -> None:
        self._open(self.library.new_key(), self._new_sheet())
        for record in self.library.of_kind(Kind.PAPER)[:1]:
            self.open_paper(record.key)
        if not self._kept:
            self._keep_paper()

    def _keep_paper(self) -> None:
        """Marks belong to the questions that they were given for, so those never change."""
        sheet = self.editor.sheet
        if (
            self._kept
            and _questions(sheet) != _questions(self._kept[0])
            and self.library.answers_of(self.paper_key)
        ):
            self.paper_key, self.was_copied = self.library.new_key(), True
        self.library.put(self.paper_key, Kind.PAPER, sheet.title, to_json(replace(sheet, title="")))
        self._kept = sheet, self.library.records[self.paper_key]

    def _follow_library(self, kept: Record) -> None:
        """The open paper may have been renamed or deleted from its menu."""
        record = self.library.records.get(self.paper_key)
        if not record:
            self._open_latest_paper()
        elif record != kept:
            self.open_paper(self.paper_key, self.sheet_number)

    def _follow_subject(self) -> None:
        sheet, before = self.editor.sheet, self.marking
        self.sheet_number = min(self.sheet_number, sheet.sheets - 1)
        subject = Subject(self.class_key, self.roster, self.paper_key, sheet, self.sheet_number)
        if not (subject.roster and sheet.is_dealt):
            self.marking = None
        elif not before or before.subject != subject:
            self.marking = Marking(self.library, subject)
            if before and before.subject._replace(roster=subject.roster) == subject:
                self.marking.unmatched = before.unmatched

    def _take_table(self, table: ClassTable, file_name: str) -> None:
        """Headers with other hands make a new paper, and with no class the names make one."""
        if table.source.sheet:
            self.sheet_number = table.source.printing // table.source.sheet.versions
        else:
            self.add_paper(replace(paper_of(table, self._random), title=file_name[:MAX_TITLE]))
            self.tab = "mark"
        rows = answers_for_paper(table, len(self.editor.sheet.questions(0)))
        is_new_class = bool(rows) and not self.roster
        if is_new_class:
            self.keep_class(
                None,
                "",
                [Pupil(each.name, each.number or str(at)) for at, (each, _) in enumerate(rows, 1)],
            )
        self._follow_subject()
        if not self.marking:
            return
        places = {member.key: at for at, member in enumerate(self.roster)}
        matched: dict[int, PupilAnswers] = {}
        self.marking.unmatched = []
        for at, (pupil, pupil_answers) in enumerate(rows):
            member = (
                self.roster[at]
                if is_new_class
                else member_for(pupil, self.roster, table.name_column is not None)
            )
            if not (pupil_answers.is_marked or pupil_answers.absent):
                continue  # An empty row takes no marks away.
            if member and places[member.key] not in matched:
                matched[places[member.key]] = pupil_answers
            else:
                self.marking.unmatched.append((pupil, pupil_answers))
        self.marking.take_rows(matched, file_name)

    @property
    def _report_subject(self) -> tuple[dict[str, Record], str]:
        return dict(self.library.records), self.class_key

    def _take_report(self, report: ClassReport) -> None:
        self.report, self._reported = report, self._report_subject

    def _no_report(self, refusal: Refusal) -> None:
        self.refusal, self._reported = refusal, self._report_subject

    def refuse(self, refusal: Refusal) -> None:
        self.refusal, self._follow_up = refusal, None


def _questions(sheet: Sheet) -> list[list[Challenge]]:
    return [[each.challenge for each in sheet.questions(at)] for at in range(sheet.printing_count)]
