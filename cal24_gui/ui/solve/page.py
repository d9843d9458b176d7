"""Solve: every distinct solution of a hand, step by step."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressBar, QStackedWidget

from cal24_gui.core.cards import hand_text
from cal24_gui.core.reasons import Refusal
from cal24_gui.files.export import WRITERS, format_of
from cal24_gui.files.report import Report, Solved
from cal24_gui.game.dealing import Deal
from cal24_gui.ui import theme
from cal24_gui.ui.exporting import Write, ask_and_save
from cal24_gui.ui.language import tr
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.solve.entry import HandEntry
from cal24_gui.ui.widgets.controls import STRETCH, announce, button, column, framed, label, row
from cal24_gui.ui.widgets.solutions import SolutionList
from cal24_gui.ui.widgets.steps import StepsLabel
from cal24_gui.ui.words import refusal_text, report_labels
from cal24_gui.ui.worker import Task


class SolvePage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.deal: Deal | None = None
        self.entry = HandEntry(self.settings.game)
        self.entry.edited.connect(self._read)
        self.entry.entered.connect(lambda: self._read(insist=True))
        self.list = SolutionList(self.worker)
        self.list.changed.connect(self._draw)
        self.steps = StepsLabel()
        self.list.selected.connect(self.steps.show_solution)
        self.heading = label(role="title")
        self.note = label(role="muted", wrap=True)
        self.notice = label(role="value", wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._progress = QProgressBar(maximum=0, textVisible=False)
        self._stop = button(tr("Stop"), self.list.stop)
        self._play = button(tr("Play this hand"), lambda: self.deal and services.play(self.deal))
        self._copy = button(tr("Copy"), self.copy)
        self._export = button(tr("Export…"), self.export, "primary")
        self._results = QStackedWidget()
        self._results.addWidget(self.notice)
        self._results.addWidget(self.list)
        self._steps_panel = framed(
            column(label(tr("Step by step"), "caption"), self.steps, STRETCH, gap=6, margin=14)
        )
        left = framed(column((self._results, 1), self._progress, gap=4, margin=8))
        actions = row((self.heading, 1), self._stop, self._play, self._copy, self._export, gap=8)
        body = row((left, 1), (self._steps_panel, 1))
        self.setLayout(column(self.entry, actions, self.note, (body, 1), margin=theme.MARGIN))
        self.setFocusProxy(self.entry)
        self._read()

    def commands(self) -> dict[str, Callable[[], object]]:
        return {"copy": self.copy, "export": self.export} if self.list.complete else {}

    def open(self, deal: Deal) -> None:
        self.entry.target.setText(str(deal.rules.target))
        self.entry.field.setText(hand_text(deal.ranks))
        self._read(insist=True)

    def copy(self) -> None:
        report = self._report(steps=False)

        def copied(text: str) -> None:
            QApplication.clipboard().setText(text)
            self._say(tr("Copied."))

        self.worker.start(self._copy, lambda task: "\n".join(report(task).lines()), copied)

    def export(self) -> None:
        assert self.deal
        kinds = {".txt": tr("Text"), ".csv": tr("CSV for Excel"), ".json": "JSON"}
        name = "cal24-" + hand_text(self.deal.ranks).replace(" ", "-")
        ask_and_save(self, name, kinds, self.writer(), self._say)

    def writer(self) -> Write:
        report = self._report(steps=True)
        return lambda file, path, task: WRITERS[format_of(path)](report(task), file)

    def _report(self, steps: bool) -> Callable[[Task], Report]:
        assert self.deal
        solutions, labels = list(self.list.solutions), report_labels()
        solved = Solved(self.deal.ranks, self.deal.rules.target, solutions, len(solutions))
        return lambda task: Report([solved], labels, steps, task.pulse)

    def _read(self, insist: bool = False) -> None:
        """Searches once the hand is full, or on Enter."""
        try:
            missing = self.entry.game.deck.size - len(self.entry.ranks())
            deal = self.entry.deal() if insist or missing <= 0 else None
            self.notice.setText(tr("Click or type the cards, and the solutions appear here."))
        except Refusal as refusal:
            deal = None
            self.notice.setText(refusal_text(refusal))
            announce(self.notice, self.notice.text())
        if deal is None or deal != self.deal or not (self.list.searching or self.list.complete):
            self.deal = deal
            self._say("")
            if deal:
                self.list.search(deal.ranks, deal.rules)
            else:
                self.list.clear()
        self._draw()

    def _say(self, text: str) -> None:
        self.note.setText(text)
        self.note.setVisible(bool(text))
        announce(self.note, text)

    def _draw(self) -> None:
        found = self.list
        self.heading.setText(found.summary if self.deal else tr("Enter a hand"))
        self._results.setCurrentWidget(found if found.solutions else self.notice)
        self._steps_panel.setVisible(bool(found.solutions))
        for widget in (self._stop, self._progress):
            widget.setVisible(found.searching)
        for widget in (self._copy, self._export):
            widget.setVisible(not found.searching)
            widget.setEnabled(found.complete)
        self._play.setEnabled(bool(found.solutions))
        if found.problem:
            self._say(found.problem)
        if self.deal and found.complete:
            announce(self.heading, found.summary)
            plainly = tr("These cards cannot make {target}.")
            self.notice.setText(plainly.format(target=self.deal.rules.target))
        elif self.deal:
            self.notice.setText("" if found.searching else tr("Press Enter to search again."))
