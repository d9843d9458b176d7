"""Mark: a class's answers, each with its verdict. The names are kept nowhere but here."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QApplication, QPushButton, QStackedWidget, QWidget

from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import Task
from cal24_gui.files.reading.any_file import SUFFIXES, read_grids
from cal24_gui.files.writing.document import Content
from cal24_gui.files.writing.formats import formats_for
from cal24_gui.teach.marking import Marks, mark
from cal24_gui.teach.reading.class_table import ClassTable, Source, class_table
from cal24_gui.teach.reading.grid import Grid
from cal24_gui.ui.page import Services
from cal24_gui.ui.widgets.choices import attach_menu, combo
from cal24_gui.ui.widgets.controls import (
    button,
    column,
    framed,
    label,
    lead_focus,
    row,
    set_role,
)
from cal24_gui.ui.widgets.rules_menu import RulesMenu
from cal24_gui.ui.worksheets.desk import Desk
from cal24_gui.ui.worksheets.mark_columns import MarkColumns
from cal24_gui.ui.worksheets.mark_grid import MarkGrid
from cal24_gui.words import sheet as sheet_words
from cal24_gui.words.files import format_title
from cal24_gui.words.language import tr
from cal24_gui.words.lists import reading_failure_text
from cal24_gui.words.marks import how_it_was_read, marks_document, summary

T = TypeVar("T")

_FROM_HEADERS = -1
_PRESENTED = 10


class Mark(QWidget):
    def __init__(self, desk: Desk, services: Services) -> None:
        super().__init__()
        self._desk, self._services = desk, services
        self._unread: Sequence[Grid] = ()  # a first table, until a source is chosen that fits it
        self.table: ClassTable | None = None
        self.marks: Marks | None = None
        self.corrected = False  # since the last export
        self.source = combo({}, None, self._reread)
        self.source.setAccessibleName(tr("Where the hands come from"))
        self.source.setMinimumContentsLength(12)
        self.source.setSizeAdjustPolicy(
            self.source.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.rules = RulesMenu(services.settings, tr("The rules to mark by"))
        self.rules.show_variant(services.settings.variant)
        self.rules.picked.connect(self._pick_rules)
        self.grid = MarkGrid()
        self.grid.corrected.connect(self._correct)
        self.note, self.summary = label(role="muted", wrap=True), label(wrap=True)
        empty = label(
            tr("Open or paste a table with a row for each pupil and a column for each question."),
            "value",
            True,
        )
        empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._body = QStackedWidget()
        self._body.addWidget(empty)
        self._body.addWidget(self.grid)
        self._columns = button(tr("Columns…"), self._ask_for_columns)
        self._present = button(tr("Present the hardest"), self.present)
        self._export = QPushButton(tr("Export"))
        attach_menu(self._export)
        for kind in formats_for(Content.MARKS).values():
            self._export.menu().addAction(f"{format_title(kind)}…", partial(self.export, kind.name))
        opening = button(tr("Open answers…"), self._ask_for_file, "primary")
        self.tool_bar = framed(
            row(opening, button(tr("Paste"), self.paste), self._export, gap=6), ""
        )
        top = row((self.source, 1), self.rules, self._columns, gap=6)
        bottom = row((self.summary, 1), self._present)
        self.setLayout(
            column(top, self.note, (framed(column(self._body, margin=6)), 1), bottom, gap=6)
        )
        lead_focus(self, opening)
        desk.changed.connect(self._follow_sheet)
        self._enable()

    def commands(self) -> dict[str, Callable[[], object]]:
        found: dict[str, Callable[[], object]] = {"paste": self.paste}
        return (
            found | {"export": partial(self.export, "xlsx"), "present": self._present.click}
            if self.marks
            else found
        )

    def take_over(self, old: Self) -> None:
        self._offer_sources()
        self.source.setCurrentIndex(old.source.currentIndex())
        self.rules.show_variant(old.rules.shown)
        self.corrected = old.corrected
        if old.table:
            self._mark(old.table)

    def paste(self) -> None:
        self.load(QApplication.clipboard().text())

    def load(self, source: Path | str) -> None:
        def loaded(grids: list[Grid]) -> None:
            self._unread = () if self.table else grids
            chosen = self._source()
            self._start(lambda _: class_table(grids, chosen), self._mark)

        name = source.name if isinstance(source, Path) else ""
        self._start(lambda task: read_grids(source, task), loaded, name)

    def present(self) -> None:
        if marks := self.marks:
            places = marks.hardest_questions()[:_PRESENTED]
            self._services.present([marks.questions[place].challenge for place in places])

    def export(self, name: str) -> None:
        marks = self.marks
        assert marks

        def then(_: Path) -> None:
            self.corrected = False

        kind = formats_for(Content.MARKS)[name]
        self._services.saver.ask(self, tr("Marks"), kind, lambda _: marks_document(marks), then)

    def _start(self, job: Callable[[Task], T], done: Callable[[T], object], name: str = "") -> None:
        self._services.worker.start(
            self, job, done, lambda error: self._say(reading_failure_text(name, error), "warning")
        )

    def _follow_sheet(self) -> None:
        self._offer_sources()
        if self._desk.ready and self.table and self.table.source.sheet != self._source().sheet:
            self._reread()

    def _offer_sources(self) -> None:
        sheet, chosen = self._desk.sheet, max(0, self.source.currentIndex())
        with QSignalBlocker(self.source):
            self.source.clear()
            self.source.addItem(tr("The hands are in the headers"), _FROM_HEADERS)
            for printing in range(sheet.printing_count):
                self.source.addItem(
                    tr("The sheet “{title}”").format(
                        title=sheet_words.printing_title(sheet, printing)
                    ),
                    printing,
                )
            self.source.setCurrentIndex(min(chosen, sheet.printing_count))

    def _pick_rules(self, variant: Variant) -> None:
        self.rules.show_variant(variant)
        self._reread()

    def _source(self) -> Source:
        printing, variant = self.source.currentData(), self.rules.shown
        return (
            Source(variant)
            if printing == _FROM_HEADERS
            else Source(variant, self._desk.sheet, printing)
        )

    def _reread(self) -> None:
        source, table, grids = self._source(), self.table, self._unread
        self.rules.setVisible(not source.sheet)
        self.marks = None  # they must not outlive their source
        self._enable()
        if table:
            self._start(lambda _: table.read_again(source), self._mark)
        elif grids:
            self._start(lambda _: class_table(grids, source), self._mark)

    def _mark(self, table: ClassTable) -> None:
        self.table = table
        self._start(lambda task: mark(table.questions, table.pupils, task), self._show)

    def _show(self, marks: Marks) -> None:
        assert self.table
        self.marks = marks
        self.grid.show_marks(marks)
        self._say(" ".join(how_it_was_read(self.table)), "muted")
        self._enable()

    def _say(self, text: str, role: str) -> None:
        self.note.setText(text)
        set_role(self.note, role)

    def _enable(self) -> None:
        self._body.setCurrentIndex(1 if self.marks else 0)
        self.summary.setText("\n".join(summary(self.marks)) if self.marks else "")
        for each in (self._columns, self._export):
            each.setEnabled(bool(self.marks))
        self._present.setEnabled(bool(self.marks and self.marks.hardest_questions()))

    def _correct(self, pupil: int, question: int, answer: str) -> None:
        assert self.table
        self.corrected = True
        self._mark(self.table.corrected(pupil, question, answer))

    def _ask_for_file(self) -> None:
        self._services.saver.ask_to_open(
            self, tr("Open answers…"), tr("Tables"), SUFFIXES, self.load
        )

    def _ask_for_columns(self) -> None:
        assert self.table
        dialog = MarkColumns(self.table, self)
        dialog.accepted.connect(lambda: self._mark(dialog.table()))
        dialog.open()
