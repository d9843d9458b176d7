"""Class: each pupil across the papers."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cal24_gui.teach.classes.report import ClassReport
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.widgets.controls import button, column, framed, label, lead_focus, row
from cal24_gui.ui.widgets.tables import Index
from cal24_gui.ui.worksheets.mark_grid import FIRST_PAPER, ClassGrid, show_report
from cal24_gui.ui.worksheets.words import techniques_text
from cal24_gui.words.language import tr


class ClassTab(QWidget):
    """A click on a score opens that paper's marks."""

    def __init__(self, loop: QtLoop[Worksheets], add_class: Callable[[], None]) -> None:
        super().__init__()
        self._state = loop.state
        self._send = loop.send
        self._drawn: ClassReport | None = None
        self.summary = label(role="chosen", wrap=True)
        self.grid = ClassGrid(tr("The class across its papers"))
        self.grid.clicked.connect(self._clicked)
        self._add_class = button(tr("New class…"), add_class, "primary")
        self._panel = framed(column(self.grid, margin=6))
        self.setLayout(column(row((self.summary, 1), self._add_class), (self._panel, 1), gap=6))

    def draw(self) -> None:
        report = self._state.report
        self._add_class.setVisible(not self._state.roster)
        if not (report and report.papers):
            self.summary.setText(tr("Mark a paper, and the class's progress shows here."))
        elif report.weak:
            text = tr("The class's weakest techniques, by the share right: {techniques}")
            self.summary.setText(text.format(techniques=techniques_text(report.weak[:3])))
        else:
            self.summary.setText(tr("Nothing has been missed."))
        if report is not self._drawn:
            self._drawn = report
            show_report(self.grid, report or ClassReport([], [], []))
        self.grid.setVisible(bool(self._state.roster))
        lead_focus(self, self.grid if self._state.roster else self._add_class)

    def _clicked(self, index: Index) -> None:
        if self._drawn and index.column() >= FIRST_PAPER:
            paper = self._drawn.papers[FIRST_PAPER - index.column() - 1]
            self._send(self._state.open_paper, paper.paper.key, paper.sheet_number)
            self._send(self._state.turn_to, "mark")
