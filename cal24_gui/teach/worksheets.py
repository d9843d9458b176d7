"""The whole Worksheets page: the open paper and class, what is marked, and what comes of it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from cal24_gui.core.cards import Challenge
from cal24_gui.core.library import Act, Deed, Kind, Library, Record
from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.typed_json import to_json
from cal24_gui.solving.list_import import LoadGrids
from cal24_gui.teach.classes.answers import Sitting, paper_record, sheet_in, split_key
from cal24_gui.teach.classes.follow_up import follow_up
from cal24_gui.teach.classes.import_review import ImportReview
from cal24_gui.teach.classes.list_draft import ListDraft
from cal24_gui.teach.classes.marking import Marking, subject_of
from cal24_gui.teach.classes.marks import Marks
from cal24_gui.teach.classes.reading.rows import ClassTable, Source
from cal24_gui.teach.classes.report import ClassReport, class_report
from cal24_gui.teach.classes.roster import Roster, roster_of
from cal24_gui.teach.classes.table_import import TableImport, paper_of
from cal24_gui.teach.papers.sheet import MAX_TITLE, Sheet
from cal24_gui.teach.papers.sheet_editor import LayOut, SheetEditor, Step


class Worksheets(State):
    """The library is the truth: every change goes into it, and after each event the rest follows.

    A new list of pupils, or a table of marks, takes the whole page until it is kept or cancelled.
    So the library cannot change under it.
    """

    def __init__(
        self, library: Library, new_sheet: Callable[[], Sheet], lay_out: LayOut, random: Random
    ) -> None:
        self.library = library
        self.editor = SheetEditor(new_sheet(), lay_out, random, self._keep_paper)
        self.importer = TableImport(self._review_table)
        self.tab = "make"
        self.paper_key = ""
        self.sheet_number = 0
        self.class_key = ""
        self.marking: Marking | None = None
        self.draft: ListDraft | None = None
        self.review: ImportReview | None = None
        self.report: ClassReport | None = None
        self.refusal: Refusal | None = None
        self._new_sheet = new_sheet
        self._random = random
        self._paper: Record | None = None  # The editor shows this.
        self._reported: tuple[str, int] | None = None
        self._follow_up: tuple[Sheet, Marks, Random] | None = None

    @property
    def has_paper(self) -> bool:
        """Which paper to open is not known until the library has been read."""
        return self._paper is not None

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

    def may_undo_or_redo(self, by: int) -> bool:
        is_typing = by < 0 and bool(self.marking and self.marking.typed)
        return not (self.draft or self.review) and (is_typing or self.library.timeline.can_move(by))

    def requests(self) -> Iterator[SearchRequest]:
        if not self.has_paper:
            return
        for part in (self.editor, self.importer, self.marking, self.draft, self.review):
            if part:
                yield from part.requests()
        if self._follow_up:
            yield SearchRequest(follow_up, self._follow_up, self.add_paper, self.refuse)
        if self.tab == "class" and self.roster and self._reported != self._report_subject:
            arguments = dict(self.library.records), self.class_key
            yield SearchRequest(class_report, arguments, self._take_report, self._no_report)

    def after_event(self) -> None:
        if self.library.is_read or self.has_paper:
            self._follow_paper()
            if self.class_key not in self.library.records:
                self._show_class(next((each.key for each in self.library.of_kind(Kind.CLASS)), ""))
            self._follow_subject()
        self.library.save()

    def turn_to(self, tab: str) -> None:
        if self._leave_pupil():
            self.tab, self.refusal = tab, None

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

    def new_paper(self) -> None:
        self.add_paper(self._new_sheet())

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

    def open_paper(self, key: str, sheet_number: int = 0) -> None:
        if self._leave_pupil():
            self.refusal = None
            self._open_paper(key, sheet_number)

    def choose_sheet(self, sheet_number: int) -> None:
        if self._leave_pupil():
            self.sheet_number = sheet_number

    def open_class(self, key: str) -> None:
        if self._leave_pupil():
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

    def make_follow_up(self, title: str) -> None:
        if self.marking and self.marking.ready and self.marking.marks:
            sheet = replace(self.editor.sheet, title=self.library.unused_name(title)[:MAX_TITLE])
            self._follow_up = sheet, self.marking.marks, Random(self.library.new_key())

    def refuse(self, refusal: Refusal) -> None:
        self.refusal, self._follow_up = refusal, None

    def _leave_pupil(self) -> bool:
        return not self.marking or self.marking.keep_typed()

    def _open_paper(self, key: str, sheet_number: int = 0) -> None:
        record = self.library.records[key]
        try:
            self._show_paper(record, sheet_in(record))
            self.sheet_number = sheet_number
        except Refusal as refusal:
            self.refusal = refusal

    def _show_paper(self, record: Record, sheet: Sheet) -> None:
        if record.key != self.paper_key:
            self.editor.open(sheet)
            self.importer.close()
        elif record != self._paper:
            self.editor.show(sheet)
        self.paper_key, self._paper = record.key, record
        self.sheet_number, self._follow_up = 0, None

    def _show_class(self, key: str) -> None:
        if key != self.class_key:
            self.class_key, self.report, self._reported = key, None, None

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
        """Marks belong to the questions that were printed, so a sheet that has any is fixed."""
        library, key, old = self.library, self.paper_key, self.editor.sheet
        marks = library.answers_of(key) if _layout(sheet) != _layout(old) else []
        for number in sorted({split_key(each)[0].sheet_number for each in marks}):
            if _hands(sheet, number) != _hands(old, number):
                if old.sheets > 1:
                    raise Refusal(Cause.DAY_HAS_MARKS, number=number + 1)
                raise Refusal(Cause.PAPER_HAS_MARKS)
        self._paper = paper_record(library, key, sheet)
        act = Act.POINTS if marks and _points(sheet) != _points(old) else Act.EDIT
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
        if self.paper_key not in library.records:
            sheet = self._new_sheet()
            record = paper_record(library, library.new_key(), sheet)
            library.amend({record.key: record})
            self._show_paper(record, sheet)

    def _follow_subject(self) -> None:
        self.sheet_number = min(self.sheet_number, self.editor.sheet.sheets - 1)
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

    @property
    def _report_subject(self) -> tuple[str, int]:
        return self.class_key, self.library.revision

    def _take_report(self, report: ClassReport) -> None:
        self.report, self._reported = report, self._report_subject

    def _no_report(self, refusal: Refusal) -> None:
        self.refusal, self._reported = refusal, self._report_subject


def _layout(sheet: Sheet) -> object:
    return sheet.versions, [(each.printings, each.points) for each in sheet.sections]


def _hands(sheet: Sheet, sheet_number: int) -> list[list[Challenge]]:
    if not sheet.is_dealt or sheet_number >= sheet.sheets:
        return []
    return [[each.challenge for each in version] for version in sheet.versions_of(sheet_number)]


def _points(sheet: Sheet) -> list[int]:
    return [question.points for question in sheet.questions(0)]
