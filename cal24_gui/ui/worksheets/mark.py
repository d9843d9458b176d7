"""Mark: a class's marks for the open paper, and what comes of them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton, QSizePolicy, QStackedWidget, QWidget

from cal24_gui.files.reading.any_file import SUFFIXES, read_class_grids
from cal24_gui.paper.documents import class_document, slips_document
from cal24_gui.paper.table import marks_table
from cal24_gui.paper.table_pages import table_pages
from cal24_gui.teach.classes.marks import Marks
from cal24_gui.teach.classes.reading.rows import ClassTable
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.page import Commands, Services, Status
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.widgets.choices import menu_button
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    framed,
    give_focus,
    label,
    lead_focus,
    row,
)
from cal24_gui.ui.widgets.kept_words import record_name
from cal24_gui.ui.worksheets.class_cells import (
    FIRST_QUESTION,
    SCORE,
    VERSION,
    add_ranks_choice,
    show_marks,
)
from cal24_gui.ui.worksheets.class_grid import ClassGrid
from cal24_gui.ui.worksheets.columns_dialog import ask_for_columns
from cal24_gui.ui.worksheets.follow_up import FollowUpDialog
from cal24_gui.ui.worksheets.mark_bars import AnswerBar, EntryBar
from cal24_gui.ui.worksheets.preview import ask_to_print
from cal24_gui.ui.worksheets.words import file_name, going_over, marking_summary
from cal24_gui.words.language import tr
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.sheet import sitting_name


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
        self.grid.clicked.connect(self._clicked)
        self.summary = label(wrap=True)
        self._why_empty = label(role="value", wrap=True)
        self._why_empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._add_class = button(tr("New class…"), add_class, "primary")
        self._empty = framed(
            column(STRETCH, self._why_empty, row(STRETCH, self._add_class, STRETCH), STRETCH), ""
        )
        self._go_over = button(tr("Go over it"), self.go_over)
        self._go_over.setEnabled(False)
        self._follow_up = button(
            tr("Make a follow-up…"), lambda: FollowUpDialog(state, send, self).open(), "primary"
        )
        self.tool_bar = framed(row(self._import_menu(), self._export_menu(), gap=6), "")
        self._bars = QStackedWidget()  # It is as high as the higher, so the marks never move.
        self._bars.addWidget(self.entry)
        self._bars.addWidget(self.answer)
        self._bars.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        body = framed(column(self._empty, self.grid, margin=6))
        bottom = row((self.summary, 1), self._go_over, self._follow_up, gap=6)
        self.setLayout(column(self._bars, (body, 1), bottom, gap=6))

    @property
    def status(self) -> Status:
        importer = self._state.importer
        if not importer.refusal:
            return Status()
        actions: Commands = {tr("Columns…"): self._ask_for_columns} if importer.table else {}
        actions[tr("Close")] = partial(self._send, importer.close)
        return Status(refusal_text(importer.refusal), True, actions)

    @property
    def marks(self) -> Marks | None:
        """Gives the marks, once there are some and they have caught up with every change."""
        marking = self._state.marking
        return marking.marks if marking and marking.ready else None

    def commands(self) -> Commands:
        found: Commands = {"paste": self.paste}
        if self.marks:
            found["export"], found["print"] = self._export_marks, self._print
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
        marks = marking.marks if marking else None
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
        self.grid.show_current(marking.pupil if marking and marks else -1)
        has_marks = bool(marks and marks.marked)
        self._exports.setEnabled(has_marks)
        self._follow_up.setEnabled(has_marks)
        self._draw_bar()
        table = state.importer.table
        if table and table.is_in_doubt and table is not self._asked_about:
            self._asked_about = table
            self._ask_for_columns()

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
        is_new = shown and (self._bars.isHidden() or shown is not self._bars.currentWidget())
        self._bars.setVisible(bool(shown))
        self._bars.setCurrentWidget(shown or self.entry)
        lead_focus(self, shown or self._add_class)
        if is_new and self.isVisible():
            give_focus(self)

    def _clicked(self, pupil: int, column: int) -> None:
        marking = self._state.marking
        if not marking or pupil >= len(marking.subject.roster):  # The grid may lag behind.
            return
        if column == VERSION:
            self._send(marking.next_version, pupil)
        elif column == SCORE:
            self._send(marking.toggle_absent, pupil)
        elif column < FIRST_QUESTION:
            self._send(marking.select, pupil)
        elif column - FIRST_QUESTION < len(marking.versions[0]):
            self._send(marking.click, pupil, column - FIRST_QUESTION)
        give_focus(self)

    def _import_menu(self) -> QPushButton:
        made = menu_button(tr("Answers"))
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
        self._exports = made = menu_button(tr("Export"))
        made.menu().addAction(tr("The marks…"), self._export_marks)
        made.menu().addAction(tr("A page for the class…"), partial(self._export_marks, ("pdf",)))
        made.menu().addAction(tr("Slips for the pupils…"), self._export_slips)
        add_ranks_choice(made.menu(), self._services.settings)
        return made

    @property
    def _sitting_name(self) -> str:
        return sitting_name(self._state.editor.sheet, self._state.sheet_number)

    @property
    def _heading(self) -> str:
        name = record_name(self._state.library.records[self._state.class_key])
        return f"{name}  {self._sitting_name}"

    @property
    def _paper(self) -> str:
        return self._state.editor.sheet.options.paper

    def _export_marks(self, formats: tuple[str, ...] = ("xlsx", "csv", "json", "text")) -> None:
        if self.marks:
            ranks = self._services.settings.with_ranks
            make = partial(class_document, self.marks, self._heading, self._paper, ranks)
            name = tr("{name} (marks)").format(name=file_name(self._heading))
            self._services.saver.ask_to_save(self, name, formats, make)

    def _export_slips(self) -> None:
        if self.marks:
            make = partial(slips_document, self.marks, self._sitting_name, self._paper)
            name = tr("{name} (slips)").format(name=file_name(self._heading))
            self._services.saver.ask_to_save(self, name, ("pdf", "docx"), make)

    def _print(self) -> None:
        if self.marks:
            ranks = self._services.settings.with_ranks
            table = marks_table(self.marks, self._heading, self._paper, ranks)
            ask_to_print(self, self._paper, False, list(table_pages(table)))

    def _clear(self) -> None:
        if marking := self._state.marking:
            self._send(marking.clear)

    def _ask_for_columns(self) -> None:
        ask_for_columns(self._state.importer, self._send, self)
