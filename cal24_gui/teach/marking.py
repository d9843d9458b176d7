"""A class's answers while they are being marked. Corrections are never dropped unasked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cal24_gui.core.cards import Challenge
from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.teach.list_import import LoadGrids
from cal24_gui.teach.marks import Marks, mark_class
from cal24_gui.teach.reading.class_table import ClassTable, Source, class_table
from cal24_gui.teach.reading.grid import Grid, Row
from cal24_gui.teach.sheet_editor import SheetEditor

_PRESENTED = 10


class Marking(State):
    def __init__(self, editor: SheetEditor, variant: Variant) -> None:
        self.variant = variant
        self.printing: int | None = 0  # With None, the hands come from the headers.
        self.table: ClassTable | None = None
        self.replacement: ClassTable | None = None  # It waits for leave to drop the corrections.
        self.refusal: Refusal | None = None
        self._editor = editor
        self._sheet_is_chosen = False
        self._load: LoadGrids | None = None
        self._unread: Sequence[Grid] = ()
        self._tried: Source | None = None  # The last reading was against this source.
        self._fits = False  # The table is as that reading left it.
        self._marks: Marks | None = None
        self._marked: ClassTable | None = None
        self._exported: Mapping[tuple[Row, int], str] = {}

    @property
    def source(self) -> Source:
        sheet = self._editor.sheet
        if self.printing is None:
            return Source(self.variant)
        printing = min(self.printing, sheet.printing_count - 1)
        return Source(self.variant, sheet, printing, or_headers=not self._sheet_is_chosen)

    @property
    def marks(self) -> Marks | None:
        """Marks never outlive the sheet or the rules that they were given by."""
        return self._marks if self._fits and self._tried == self.source else None

    @property
    def doubtful_table(self) -> ClassTable | None:
        """A table whose columns are in doubt gets no marks until the teacher has chosen them."""
        is_read = self._fits and self._tried == self.source
        return self.table if self.table and is_read and self.table.is_in_doubt else None

    @property
    def ready(self) -> bool:
        """Whether the marks have caught up with every correction."""
        return bool(self.marks) and self._marked is self.table

    @property
    def unsaved(self) -> bool:
        return bool(self.table and self.table.corrections != self._exported)

    @property
    def hardest_hands(self) -> list[Challenge]:
        if not (marks := self.marks):
            return []
        hardest = marks.hardest_questions()[:_PRESENTED]
        return [marks.questions[place].challenge for place, _ in hardest]

    def requests(self) -> Iterator[SearchRequest]:
        source, table = self.source, self.table
        if self._load:
            yield SearchRequest(self._load, (), self._loaded, self._not_loaded)
        elif source.sheet and not source.sheet.is_dealt:
            return
        elif self._unread and (table or source != self._tried):
            yield SearchRequest(_read, (self._unread, source), self._opened, self._not_opened)
        elif table and source != self._tried:
            yield SearchRequest(_read_again, (table, source), self._take, self._does_not_fit)
        elif table and self._fits and table is not self._marked and not table.is_in_doubt:
            yield SearchRequest(_mark, (table,), self._take_marks, self._does_not_fit)

    def open(self, load: LoadGrids) -> None:
        self._load, self.replacement, self.refusal = load, None, None

    def choose_printing(self, printing: int | None) -> None:
        self.printing, self._sheet_is_chosen = printing, True

    def choose_variant(self, variant: Variant) -> None:
        self.variant = variant

    def choose_columns(self, asked: dict[int, int], name_column: int | None) -> None:
        if self.table:
            self.table = replace(self.table, asked=asked, name_column=name_column, chosen=True)
            self._marks = None

    def correct(self, pupil: int, question: int, answer: str) -> None:
        if self.table and self.marks:
            self.table = self.table.corrected(pupil, question, answer)

    def note_exported(self, table: ClassTable) -> None:
        """Comes once the file is whole. A correction made meanwhile is not in it."""
        if self.table and table.grids is self.table.grids:
            self._exported = table.corrections

    def replace_table(self, confirmed: bool) -> None:
        if self.replacement and confirmed:
            self._take_new(self.replacement)
            self._tried = None  # The source may have changed while the teacher was asked.
        self.replacement = None

    def _loaded(self, grids: Sequence[Grid]) -> None:
        self._load, self._unread = None, grids
        if not self.table:
            self._tried = None

    def _not_loaded(self, refusal: Refusal) -> None:
        self._load, self.refusal = None, refusal

    def _opened(self, table: ClassTable) -> None:
        self._unread = ()
        if self.unsaved:
            self.replacement = table
        else:
            self._take_new(table)

    def _not_opened(self, refusal: Refusal) -> None:
        """The table in use stays. With none, the new one waits for a source that fits it."""
        self.refusal = refusal
        if self.table:
            self._unread = ()
        else:
            self._tried = self.source

    def _take_new(self, table: ClassTable) -> None:
        self._exported = {}
        self._take(table)

    def _take(self, table: ClassTable) -> None:
        self.table, self._tried, self._fits = table, self.source, True
        self._marks = self.refusal = None

    def _does_not_fit(self, refusal: Refusal) -> None:
        self._tried, self._fits, self.refusal = self.source, False, refusal

    def _take_marks(self, marks: Marks) -> None:
        self._marks, self._marked = marks, self.table


class Worksheets(State):
    """The whole Worksheets page: the sheet that is being made, and the marks that follow it."""

    def __init__(self, editor: SheetEditor, variant: Variant) -> None:
        self.editor = editor
        self.marking = Marking(editor, variant)
        self.side = "make"

    @property
    def unsaved(self) -> bool:
        return self.marking.unsaved

    def requests(self) -> list[SearchRequest]:
        return [*self.editor.requests(), *self.marking.requests()]

    def turn_to(self, side: str) -> None:
        self.side = side


def _read(grids: Sequence[Grid], source: Source, _: CancelCheck) -> ClassTable:
    return class_table(grids, source)


def _read_again(table: ClassTable, source: Source, _: CancelCheck) -> ClassTable:
    return table.read_again(source)


def _mark(table: ClassTable, check_cancelled: CancelCheck) -> Marks:
    return mark_class(table.questions, table.pupils, check_cancelled)
