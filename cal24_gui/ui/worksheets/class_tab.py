"""Class: each pupil across the papers of a term."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from cal24_gui.paper.documents import term_document
from cal24_gui.paper.table import Table, term_table
from cal24_gui.paper.table_pages import table_pages
from cal24_gui.paper.typeset import sized_font
from cal24_gui.teach.classes.report import ClassReport, Miss
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.page import Commands, Services, Status
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.widgets.choices import menu_button
from cal24_gui.ui.widgets.controls import button, column, framed, label, row, show_text
from cal24_gui.ui.widgets.kept_words import record_name
from cal24_gui.ui.worksheets.class_cells import FIRST_PAPER, add_ranks_choice, show_report
from cal24_gui.ui.worksheets.class_grid import ClassGrid
from cal24_gui.ui.worksheets.follow_up import FollowUpDialog
from cal24_gui.ui.worksheets.preview import ask_to_print
from cal24_gui.ui.worksheets.words import (
    class_summary,
    file_name,
    miss_text,
    pupil_text,
    techniques_text,
)
from cal24_gui.words.language import tr
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.sheet import sitting_name


class ClassTab(QWidget):
    """A click on a pupil shows their misses, and one on a score opens that paper's marks."""

    def __init__(
        self, loop: QtLoop[Worksheets], services: Services, add_class: Callable[[], None]
    ) -> None:
        super().__init__()
        self._state = state = loop.state
        self._send = send = loop.send
        self._services = services
        self._drawn: tuple[ClassReport | None, bool] = None, False
        self._drawn_misses: list[Miss] | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.grid = ClassGrid(tr("The class across its papers"))
        self.grid.clicked.connect(self._clicked)
        self.who, self.weak = label(role="chosen", wrap=True), label(role="muted", wrap=True)
        self.misses = QListWidget()
        self.misses.setWordWrap(True)
        self.misses.setAccessibleName(tr("Misses"))
        self.misses.setSelectionMode(self.misses.SelectionMode.NoSelection)
        self.misses.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._pupil = framed(column(self.who, self.weak, (self.misses, 1), gap=4, margin=10))
        self._pupil.setFixedWidth(270)
        self.summary = label(wrap=True)
        self._add_class = button(tr("New class…"), add_class, "primary")
        self._follow_up = button(
            tr("Make a follow-up…"), lambda: FollowUpDialog(state, send, self).open()
        )
        exports = menu_button(tr("Export"))
        exports.menu().addAction(tr("The term's scores…"), self.export)
        add_ranks_choice(exports.menu(), services.settings)
        self._outputs = exports, button(tr("Print…"), self.print, "primary")
        self.tool_bar = framed(row(*self._outputs, gap=6), "")
        body = row((framed(column(self.grid, margin=6)), 1), self._pupil, gap=8)
        bottom = row((self.summary, 1), self._add_class, self._follow_up, gap=6)
        self.setLayout(column((body, 1), bottom, gap=6))
        services.settings.changed.connect(self.draw)

    @property
    def status(self) -> Status:
        refusal = self._state.term.refusal
        return Status(refusal_text(refusal), is_trouble=True) if refusal else Status()

    def commands(self) -> Commands:
        return {"export": self.export, "print": self.print} if self._state.term.ready else {}

    def export(self) -> None:
        table = self._table()
        make = partial(term_document, table)
        self._services.saver.ask_to_save(self, file_name(table.title), ("xlsx", "csv", "pdf"), make)

    def print(self) -> None:
        table = self._table()
        ask_to_print(self, table.paper, False, list(table_pages(table)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if step := steps.get(event.key()):
            self._show_pupil(self.grid.cells.current + step)
        elif event.key() == Qt.Key.Key_Escape:
            self._send(self._state.term.show_pupil, "")
        else:
            super().keyPressEvent(event)

    def draw(self) -> None:
        term, has_class = self._state.term, bool(self._state.roster)
        report, with_ranks = term.report, self._services.settings.with_ranks
        self._add_class.setVisible(not has_class)
        self._follow_up.setVisible(has_class)
        for each in (*self._outputs, self._follow_up):
            each.setEnabled(term.ready)
        self.summary.setText(class_summary(report))
        if report is not self._drawn[0] or with_ranks != self._drawn[1]:
            self._drawn = report, with_ranks
            show_report(self.grid, report or ClassReport([], [], []), with_ranks)
        self.grid.setVisible(has_class)
        self.grid.show_current(report.pupils.index(term.pupil) if report and term.pupil else -1)
        self._draw_pupil()

    def _draw_pupil(self) -> None:
        pupil, misses = self._state.term.pupil, self._state.term.misses
        self._pupil.setVisible(bool(pupil))
        if not pupil:
            return
        self.who.setText(pupil_text(pupil.member.pupil))
        weak = tr("weak: {techniques}").format(techniques=techniques_text(pupil.weak))
        show_text(self.weak, weak if pupil.weak else "")
        if misses is self._drawn_misses:
            return
        self._drawn_misses = misses
        self.misses.clear()
        for paper, its_misses in groupby(misses or (), key=lambda miss: miss.paper):
            heading = QListWidgetItem(
                sitting_name(paper.sheet, paper.sitting.sheet_number), self.misses
            )
            heading.setFont(sized_font(14, bold=True))
            self.misses.addItems(list(map(miss_text, its_misses)))
        if misses == []:
            self.misses.addItem(tr("Nothing has been missed."))

    def _table(self) -> Table:
        state, settings = self._state, self._services.settings
        assert state.term.report
        name = record_name(state.library.records[state.class_key])
        title = tr("{name}: the term's scores").format(name=name)
        return term_table(state.term.report, title, settings.paper, settings.with_ranks)

    def _show_pupil(self, place: int) -> None:
        report = self._state.term.report
        if report and 0 <= place < len(report.pupils):
            self._send(self._state.term.show_pupil, report.pupils[place].member.key)

    def _clicked(self, place: int, column: int) -> None:
        report, state = self._drawn[0], self._state
        self.setFocus()
        if report and column >= FIRST_PAPER:
            _, paper_key, sheet_number = report.papers[FIRST_PAPER - column - 1].sitting
            self._send(state.open_paper, paper_key, sheet_number)
            self._send(state.turn_to, "mark")
            if state.marking:
                self._send(state.marking.show, report.pupils[place].member.key)
        elif place == self.grid.cells.current:
            self._send(state.term.show_pupil, "")
        else:
            self._show_pupil(place)
