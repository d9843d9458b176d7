"""Mark: a class's marks for the open paper, and what comes of them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from cal24_gui.files.reading.any_file import SUFFIXES, read_class_grids
from cal24_gui.files.writing.document import Content
from cal24_gui.files.writing.formats import formats_for
from cal24_gui.paper.documents import class_document, slips_document
from cal24_gui.teach.classes.marks import Marks
from cal24_gui.teach.classes.reading.rows import ClassTable
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.dialogs.format_titles import format_title
from cal24_gui.ui.page import Commands, Services
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.services.saving import MakeDocument
from cal24_gui.ui.widgets.choices import attach_menu
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    framed,
    give_focus,
    label,
    lead_focus,
    row,
    show_text,
)
from cal24_gui.ui.widgets.fields import combo, show_options
from cal24_gui.ui.widgets.kept_words import record_name
from cal24_gui.ui.widgets.tables import Index
from cal24_gui.ui.worksheets.columns_dialog import ask_for_columns
from cal24_gui.ui.worksheets.mark_bars import AnswerBar, EntryBar
from cal24_gui.ui.worksheets.mark_grid import FIRST_QUESTION, NAME, VERSION, ClassGrid, show_marks
from cal24_gui.ui.worksheets.words import file_name, going_over, marking_summary
from cal24_gui.words.language import tr
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.sheet import printing_name, title


class MarkTab(QWidget):
    def __init__(
        self, loop: QtLoop[Worksheets], services: Services, add_class: Callable[[], None]
    ) -> None:
        super().__init__()
        self._state = state = loop.state
        self._send = send = loop.send
        self._services = services
        self._drawn: Marks | None = None
        self._asked_about: ClassTable | None = None
        self.entry = EntryBar(state, send, self.paste)
        self.answer = AnswerBar(state, send)
        self.grid = ClassGrid(tr("The class's marks"))
        self.grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The bar takes the keys.
        self.grid.clicked.connect(self._clicked)
        self.note, self.summary = label(role="warning", wrap=True), label(wrap=True)
        self._why_empty = label(role="value", wrap=True)
        self._why_empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._add_class = button(tr("New class…"), add_class, "primary")
        self._empty = framed(
            column(STRETCH, self._why_empty, row(STRETCH, self._add_class, STRETCH), STRETCH), ""
        )
        self._columns = button(tr("Columns…"), self._ask_for_columns, "small")
        self._close = button(tr("Close"), partial(send, state.importer.close), "small")
        self.sheets = combo({}, None, lambda: send(state.choose_sheet, self.sheets.currentData()))
        self.sheets.setAccessibleName(tr("Sheets"))
        self._go_over = button(tr("Go over it"), self.go_over)
        self._go_over.setEnabled(False)
        self._follow_up = button(tr("Make a follow-up"), self._make_follow_up, "primary")
        self.tool_bar = framed(row(self._import_menu(), self._export_menu(), gap=6), "")
        bars = (
            self.entry,
            self.answer,
            row((self.note, 1), self._columns, self._close, gap=6),
        )
        body = framed(column(self._empty, self.grid, margin=6))
        bottom = row(self.sheets, (self.summary, 1), self._go_over, self._follow_up, gap=6)
        self.setLayout(column(*bars, (body, 1), bottom, gap=6))

    @property
    def marks(self) -> Marks | None:
        """Gives the marks, once there are some and they have caught up with every change."""
        marking = self._state.marking
        return marking.marks if marking and marking.ready else None

    def commands(self) -> Commands:
        found: Commands = {"paste": self.paste}
        if self.marks:
            found["export"] = partial(self._export, Content.MARKS, "xlsx")
            found["print"] = partial(self._export, Content.MARKS, "pdf")
            found["present"] = self._go_over.click
        return found

    def paste(self) -> None:
        self.load(QApplication.clipboard().text())

    def load(self, source: Path | str) -> None:
        name = source.stem if isinstance(source, Path) else ""
        variant = self._services.settings.sheet_variant
        self._send(self._state.open_table, name, partial(read_class_grids, source), variant)

    def go_over(self) -> None:
        if self.marks and (questions := going_over(self.marks)):
            self._services.present(*map(list, zip(*questions, strict=True)))

    def draw(self) -> None:
        state, marking = self._state, self._state.marking
        marks, sheet = marking.marks if marking else None, state.editor.sheet
        self._empty.setVisible(not marking)
        self._add_class.setVisible(not state.roster)
        why = tr("Paste a list of names to make a class, or take answers from a file.")
        self._why_empty.setText(tr("This paper has no questions yet.") if state.roster else why)
        self.grid.setVisible(bool(marking))
        if marks is not self._drawn:
            self._drawn = marks
            self.summary.setText(marking_summary(marks) if marks else "")
            self._go_over.setEnabled(bool(marks and marks.hardest_questions))
            if marks:
                show_marks(self.grid, marks)
        if marking and marking.pupil != self.grid.cells.current:
            self.grid.cells.current = marking.pupil
            self.grid.scrollTo(self.grid.cells.index(marking.pupil + 1, NAME))
            self.grid.scrollTo(self.grid.cells.index(marking.pupil, NAME))
            self.grid.viewport().update()
        names = {at: printing_name(replace(sheet, versions=1), at) for at in range(sheet.sheets)}
        show_options(self.sheets, names, state.sheet_number)
        self.sheets.setVisible(sheet.sheets > 1)
        has_marks = bool(marks and marks.marked)
        self._exports.setEnabled(has_marks)
        self._follow_up.setEnabled(has_marks)
        self._draw_bar()
        self._draw_note()

    def _draw_bar(self) -> None:
        marking = self._state.marking
        shown: AnswerBar | EntryBar | None
        if not marking:
            shown = None
        elif marking.under_review:
            shown = self.answer
        else:
            shown = self.entry
        if shown:
            shown.draw()
        is_new = shown and shown.isHidden()
        for bar in (self.entry, self.answer):
            bar.setVisible(bar is shown)
        lead_focus(self, shown or self._add_class)
        if is_new and self.isVisible():
            give_focus(self)

    def _draw_note(self) -> None:
        importer, table = self._state.importer, self._state.importer.table
        show_text(self.note, refusal_text(importer.refusal) if importer.refusal else "")
        self._columns.setVisible(bool(table and importer.refusal))
        self._close.setVisible(bool(importer.refusal))
        if table and table.is_in_doubt and table is not self._asked_about:
            self._asked_about = table
            self._ask_for_columns()

    def _clicked(self, index: Index) -> None:
        marking, pupil, column = self._state.marking, index.row(), index.column()
        if not marking or pupil >= len(marking.subject.roster):  # The grid may lag behind.
            return
        if column == VERSION:
            self._send(marking.next_version, pupil)
        elif column < FIRST_QUESTION:
            self._send(marking.select, pupil)
        elif column - FIRST_QUESTION < len(marking.versions[0]):
            self._send(marking.click, pupil, column - FIRST_QUESTION)
        else:
            self._send(marking.toggle_absent, pupil)
        give_focus(self)

    def _import_menu(self) -> QPushButton:
        made = QPushButton(tr("Answers"))
        attach_menu(made)
        ask = partial(
            self._services.saver.ask_to_open,
            self,
            tr("Open answers…"),
            tr("Tables"),
            SUFFIXES,
            self.load,
        )
        made.menu().addAction(tr("From a file…"), ask)
        made.menu().addAction(tr("Paste a table"), self.paste)
        made.menu().addSeparator()
        made.menu().addAction(tr("Clear these marks"), self._clear)
        return made

    def _export_menu(self) -> QPushButton:
        self._exports = made = QPushButton(tr("Export"))
        attach_menu(made)
        for content, text in (
            (Content.MARKS, tr("The class: {format}…")),
            (Content.SLIPS, tr("A slip for each pupil: {format}…")),
        ):
            for name, kind in sorted(
                formats_for(content).items(), key=lambda each: each[0] != "pdf"
            ):
                made.menu().addAction(
                    text.format(format=format_title(kind)), partial(self._export, content, name)
                )
            made.menu().addSeparator()
        return made

    def _export(self, content: Content, format_name: str) -> None:
        state, marks, sheet = self._state, self.marks, self._state.editor.sheet
        if not marks:
            return
        heading = f"{record_name(state.library.records[state.class_key])}  {title(sheet)}"
        make: MakeDocument = partial(class_document, marks, heading, sheet.options.paper)
        stem = tr("{name} (marks)")
        if content is Content.SLIPS:
            make, stem = partial(slips_document, marks, sheet, title(sheet)), tr("{name} (slips)")
        stem = stem.format(name=file_name(replace(sheet, title=heading)))
        self._services.saver.ask_to_save(self, stem, formats_for(content)[format_name], make)

    def _make_follow_up(self) -> None:
        suffix = tr(" (follow-up)")
        name = title(self._state.editor.sheet).partition(suffix)[0][:80]
        self._send(self._state.make_follow_up, name + suffix)

    def _clear(self) -> None:
        if marking := self._state.marking:
            self._send(marking.clear)

    def _ask_for_columns(self) -> None:
        ask_for_columns(self._state.importer, self._send, self)
