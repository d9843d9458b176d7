"""The whole Worksheets page: the open paper and class, what is marked, and what comes of it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.library import Act, Deed, Kind, Library, Record
from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.typed_json import to_json
from cal24_gui.solving.list_import import ListImport, LoadGrids, ReadList
from cal24_gui.teach.classes.answers import Sitting, paper_record, sheet_in, sittings_of, split_key
from cal24_gui.teach.classes.follow_up import follow_up_of
from cal24_gui.teach.classes.import_review import ImportReview
from cal24_gui.teach.classes.list_draft import ListDraft
from cal24_gui.teach.classes.marking import Marking, subject_of
from cal24_gui.teach.classes.reading.rows import ClassTable, Source
from cal24_gui.teach.classes.roster import Roster, roster_of
from cal24_gui.teach.classes.table_import import TableImport, paper_of
from cal24_gui.teach.classes.term import Term
from cal24_gui.teach.papers.keeping import marks_alike, points_of, require_same_questions
from cal24_gui.teach.papers.sheet import MAX_TITLE, Sheet
from cal24_gui.teach.papers.sheet_editor import LayOut, SheetEditor, Step


class Place(NamedTuple):
    """Where the teacher is, which a restart returns to."""

    tab: str = "make"
    paper_key: str = ""
    sheet_number: int = 0
    class_key: str = ""


class Worksheets(State):
    """The library is the truth: every change goes into it, and after each event the rest follows.

    A list of pupils or of hands, or a table of marks, takes the whole page until it is kept or
    cancelled. So the library cannot change under it.
    """

    def __init__(
        self,
        library: Library,
        new_sheet: Callable[[], Sheet],
        lay_out: LayOut,
        random: Random,
        place: Place | None = None,
    ) -> None:
        self.library = library
        self.editor = SheetEditor(new_sheet(), lay_out, random, self._keep_paper)
        self.importer = TableImport(self._review_table)
        self.own_hands = ListImport(Variant(), self._add_own_hands)
        self.tab, self.paper_key, self.sheet_number, class_key = place or Place()
        self.term = Term(library, class_key)
        self.marking: Marking | None = None
        self.draft: ListDraft | None = None
        self.review: ImportReview | None = None
        self.refusal: Refusal | None = None
        self._new_sheet = new_sheet
        self._random = random
        self._paper: Record | None = None  # The editor shows this.
        self._follow_up: tuple[dict[str, Record], Sequence[Sitting], str, str] | None = None

    @property
    def has_paper(self) -> bool:
        """Which paper to open is not known until the library has been read."""
        return self._paper is not None

    @property
    def class_key(self) -> str:
        return self.term.class_key

    @property
    def place(self) -> Place:
        return Place(self.tab, self.paper_key, self.sheet_number, self.class_key)

    @property
    def is_reviewing(self) -> bool:
        return bool(self.draft or self.review or self.own_hands.review)

    @property
    def unsaved(self) -> bool:
        is_typing = self.marking and self.marking.typed
        is_listing = self.draft and self.draft.is_changed
        return bool(self.library.would_lose_work or self.review or is_listing or is_typing)

    @property
    def roster(self) -> Roster:
        record = self.library.records.get(self.class_key)
        return roster_of(record) if record else ()

    @property
    def sitting(self) -> Sitting:
        return Sitting(self.class_key, self.paper_key, self.sheet_number)

    def marked_sheets(self) -> dict[Sitting, Sheet]:
        """Gives what the class has sat, the oldest first. A damaged paper is left out."""
        records, found = self.library.records, {}
        for sitting in sittings_of(records, self.class_key):
            with suppress(Refusal):
                found[sitting] = sheet_in(records[sitting.paper_key])
        return found

    def paper_to_follow_up(self, marked: Iterable[Sitting]) -> str:
        """It is the one that is being marked, or else the latest."""
        papers = [sitting.paper_key for sitting in marked]
        if self.tab == "mark" and self.paper_key in papers:
            return self.paper_key
        return papers[-1] if papers else ""

    def may_undo_or_redo(self, by: int) -> bool:
        is_typing = by < 0 and bool(self.marking and self.marking.typed)
        return not self.is_reviewing and (is_typing or self.library.timeline.can_move(by))

    def requests(self) -> Iterator[SearchRequest]:
        if not self.has_paper:
            return
        yield from self.own_hands.requests()
        for part in (self.editor, self.importer, self.marking, self.draft, self.review):
            if part:
                yield from part.requests()
        if self._follow_up:
            yield SearchRequest(follow_up_of, self._follow_up, self.add_paper, self.refuse)
        if self.tab == "class" and self.roster:
            yield from self.term.requests()

    def after_event(self) -> None:
        if self.library.is_read or self.has_paper:
            self._follow_paper()
            if self.class_key not in self.library.records:
                self._show_class(next((each.key for each in self.library.of_kind(Kind.CLASS)), ""))
            self._follow_subject()
        self.library.save()

    def turn_to(self, tab: str) -> None:
        if self._move_on():
            self.tab = tab

    def undo_or_redo(self, by: int) -> None:
        """It goes to what it changes, so that the teacher sees it."""
        if not self.may_undo_or_redo(by):
            return
        if self.marking and self.marking.typed:
            self.marking.typed = self.marking.refusal = None
            return
        self.library.undo_or_redo(by)
        assert self.library.news
        self._go_to(self.library.news.deed)

    def new_paper(self, title: str = "") -> None:
        self.add_paper(replace(self._new_sheet(), title=title))

    def add_paper(self, sheet: Sheet) -> None:
        self._leave_pupil()
        key = self.library.new_key()
        record = paper_record(self.library, key, sheet)
        self.library.change({key: record}, Deed(Act.ADD, key, sheet.title))
        self._show_paper(record, sheet)
        self.tab, self.refusal = "make", None

    def take_hands(self, hands: Mapping[Variant, Sequence[Challenge]]) -> None:
        self.new_paper()
        self.editor.take_hands(hands)

    def open_own_hands(self, load: LoadGrids) -> None:
        """They are read under the rules of the chosen section."""
        self.own_hands.variant = self.editor.section.variant
        self.own_hands.open("", load)

    def open_paper(self, key: str, sheet_number: int = 0) -> None:
        if self._move_on():
            self._open_paper(key, sheet_number)

    def choose_sheet(self, sheet_number: int) -> None:
        if self._move_on():
            self.sheet_number = sheet_number

    def open_class(self, key: str) -> None:
        if self._move_on():
            self._show_class(key)

    def new_class(self) -> None:
        if self._leave_pupil():
            self.draft = ListDraft(self.library.new_key(), "", (), {})

    def change_pupils(self) -> None:
        if self._leave_pupil():
            record = self.library.records[self.class_key]
            papers = Counter(split_key(key)[1] for key in self.library.answers_of(record.key))
            self.draft = ListDraft(record.key, record.name, self.roster, papers)

    def keep_list(self) -> None:
        library, draft = self.library, self.draft
        if draft and draft.may_be_kept:
            body = to_json(draft.roster(library.new_key))
            act = Act.PUPILS if draft.old else Act.ADD
            record = library.record(draft.key, Kind.CLASS, draft.name, body)
            library.change({draft.key: record}, Deed(act, draft.key, draft.name))
            self._show_class(draft.key)
            self.draft = None

    def start_school_year(self, name: str, old_name: str) -> None:
        """The pupils go on in a class with no marks. The old one stays, under `old_name`."""
        library, old, key = (
            self.library,
            self.library.records[self.class_key],
            self.library.new_key(),
        )
        if self._leave_pupil():
            pupils = to_json([member for member in self.roster if not member.has_left])
            changes = {
                old.key: old._replace(name=library.unused_name(old_name)),
                key: library.record(key, Kind.CLASS, name, pupils),
            }
            library.change(changes, Deed(Act.NEW_YEAR, key, changes[old.key].name))
            self._show_class(key)

    def open_table(self, file_name: str, load: LoadGrids, variant: Variant) -> None:
        """`variant` is for a table whose headers have hands of their own."""
        sheet = self.editor.sheet
        printing = self.sheet_number * sheet.versions
        source = Source(variant, sheet if sheet.is_dealt else None, printing, or_headers=True)
        if self._leave_pupil():
            self.importer.open(file_name, load, source)

    def keep_table(self) -> None:
        if self.review and self.review.changing:
            self.review.keep()
            self.cancel()
            self._go_to(self.library.timeline.now.deed)

    def cancel(self) -> None:
        self.draft = self.review = None
        self.importer.close()

    def make_follow_up(self, sittings: Sequence[Sitting], title: str) -> None:
        if sittings and self._leave_pupil():
            title = self.library.unused_name(title)[:MAX_TITLE]
            self._follow_up = dict(self.library.records), sittings, title, self.library.new_key()

    def refuse(self, refusal: Refusal) -> None:
        self.refusal, self._follow_up = refusal, None

    def _leave_pupil(self) -> bool:
        return not self.marking or self.marking.keep_typed()

    def _move_on(self) -> bool:
        """What was said of one paper, day or class does not follow the teacher to another."""
        if not self._leave_pupil():
            return False
        self.refusal = self.editor.refusal = self.library.news = None
        self.importer.close()
        return True

    def _add_own_hands(self, read: ReadList) -> None:
        variant = self.own_hands.variant
        try:
            self.editor.add_own_hands(variant, read.found.challenges(variant))
        except Refusal as refusal:
            self.refusal = refusal

    def _open_paper(self, key: str, sheet_number: int = 0) -> None:
        record = self.library.records[key]
        try:
            self._show_paper(record, sheet_in(record))
            self.sheet_number = sheet_number
        except Refusal as refusal:
            self.refusal = refusal

    def _show_paper(self, record: Record, sheet: Sheet) -> None:
        if not self._paper or record.key != self.paper_key:
            self.editor.open(sheet)
            self.importer.close()
        elif record != self._paper:
            self.editor.show(sheet)
        self.paper_key, self._paper = record.key, record
        self.sheet_number, self._follow_up = 0, None

    def _show_class(self, key: str) -> None:
        if key != self.class_key:
            self.term = Term(self.library, key)

    def _go_to(self, deed: Deed | None) -> None:
        assert deed
        records = self.library.records
        if deed.act in (Act.MARK, Act.IMPORT, Act.CLEAR):
            (class_key, paper_key, sheet_number), member_key = split_key(deed.key)
            if class_key in records and paper_key in records:
                self.tab = "mark"
                self._show_class(class_key)
                self._open_paper(paper_key, sheet_number)
                self._follow_subject()
                if self.marking and deed.act is Act.MARK:
                    self.marking.show(member_key)
        elif deed.key in records and records[deed.key].kind is Kind.CLASS:
            self._show_class(deed.key)
        elif deed.key in records:
            self._open_paper(deed.key, self.sheet_number if deed.key == self.paper_key else 0)
            if deed.act is Act.EDIT:
                self.tab = "make"

    def _keep_paper(self, sheet: Sheet, step: Step) -> None:
        library, key, old = self.library, self.paper_key, self.editor.sheet
        marks = [] if marks_alike(old, sheet) else library.answers_of(key)
        require_same_questions(old, sheet, {split_key(each)[0].sheet_number for each in marks})
        self._paper = paper_record(library, key, sheet)
        act = Act.POINTS if marks and points_of(sheet) != points_of(old) else Act.EDIT
        latest = library.news.deed[:2] if library.news and not library.news.moved else None
        if step is Step.DEALT or (step is Step.RUNS_ON and latest == (act, key)):
            library.amend({key: self._paper})
        else:
            library.change({key: self._paper}, Deed(act, key, sheet.title, len(marks)))

    def _follow_paper(self) -> None:
        """The open paper may have been renamed or deleted. There is always one that is open."""
        library = self.library
        if self.paper_key not in library.records:
            for record in library.of_kind(Kind.PAPER)[:1]:
                self._open_paper(record.key)
        elif library.records[self.paper_key] != self._paper:
            self._open_paper(self.paper_key, self.sheet_number)
        if not self._paper or self.paper_key not in library.records:
            sheet = self._new_sheet()
            record = paper_record(library, library.new_key(), sheet)
            library.amend({record.key: record})
            self._show_paper(record, sheet)

    def _follow_subject(self) -> None:
        self.sheet_number = min(self.sheet_number, self.editor.sheet.sheets - 1)
        self.editor.turn_to(self.sheet_number)
        subject = subject_of(self.library, self.sitting, self.editor.sheet)
        if not (subject.roster and subject.sheet.is_dealt):
            self.marking = None
        elif not self.marking or not self.marking.is_like(subject):
            self.marking = Marking(self.library, subject)
        elif self.marking.subject != subject:
            self.marking.follow(subject)

    def _review_table(self, table: ClassTable, file_name: str) -> None:
        """Headers with other hands make a new paper, and with no class the names make one."""
        class_key = self.class_key or self.library.new_key()
        if sheet := table.source.sheet:
            sitting = Sitting(class_key, self.paper_key, table.source.printing // sheet.versions)
        else:
            sheet = replace(paper_of(table, self._random), title=file_name[:MAX_TITLE])
            sitting = Sitting(class_key, self.library.new_key())
        subject = subject_of(self.library, sitting, sheet)
        self.review = ImportReview(self.library, subject, table, file_name)
