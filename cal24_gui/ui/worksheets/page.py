"""Worksheets: choose, look, and print or save."""

import sys
from collections.abc import Callable
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QScrollArea

from cal24_gui.core.challenge import Challenge
from cal24_gui.core.presets import Game
from cal24_gui.core.reasons import Refusal
from cal24_gui.game.sheets.worksheet import USUAL_COUNT, Worksheet, compose
from cal24_gui.ui import theme
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.paper.paper import SIZES, Drawing, print_pages, write_pdf
from cal24_gui.ui.paper.sheet import SheetLayout
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.services.saving import Write
from cal24_gui.ui.services.worker import Task
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    announce,
    button,
    column,
    label,
    lead_focus,
    row,
    warn,
)
from cal24_gui.ui.words.reasons import explained
from cal24_gui.ui.words.sheet import left_out
from cal24_gui.ui.worksheets.form import SheetForm
from cal24_gui.ui.worksheets.preview import Preview

_WHOLE_LIST = 100  # from a longer one, a sheet takes the usual number of questions at first


class WorksheetsPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.sheet: Worksheet | None = None
        self.form = SheetForm(self.settings, services.world.random)
        self._order = self.form.order()
        self.preview = Preview()
        self.warning = label(role="warning", wrap=True)
        self._save = button(tr("Save as PDF…"), self.save)
        self._print = button(tr("Print…"), self.ask_to_print, "primary")
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(self.form)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setFixedWidth(296)
        top = row(label(tr("Worksheets"), "title"), STRETCH, self._save, self._print)
        body = row(scroll, (column(self.warning, (self.preview, 1)), 1), gap=14)
        self.setLayout(column(top, (body, 1), margin=theme.MARGIN))
        lead_focus(self, self.form.title)
        self.form.changed.connect(self._refresh)
        self._refresh()

    def commands(self) -> dict[str, Callable[[], object]]:
        return {"export": self.save, "print": self.ask_to_print} if self._save.isEnabled() else {}

    def take_over(self, old: Self) -> None:
        self.form.fill(old.form.order(), old.form.look())

    def open(self, challenges: list[Challenge], game: Game) -> None:
        self.form.count.setValue(len(challenges) if len(challenges) <= _WHOLE_LIST else USUAL_COUNT)
        self.form.use_own(tuple(challenges), game)

    def save(self) -> None:
        assert self.sheet
        name = "cal24-" + "".join(filter(str.isalnum, self.sheet.order.code))
        self.services.saver.ask(self, name + ".pdf", "PDF", self.writer())

    def writer(self) -> Write:
        assert self.sheet
        pages, look = self.preview.pages, self.form.look()
        title = SheetLayout(self.sheet, look).title
        return lambda file, _, pulse: write_pdf(pages, look.paper, title, file, pulse)

    def ask_to_print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        pages, paper = self.preview.pages, self.form.look().paper
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        refusal = tr("The printer did not take the job. Save as PDF, and print that.")
        if sys.platform != "linux" and printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:
            warn(self, refusal)  # there is no printer, so the system's dialog would not open
            return
        printer.setPageSize(QPageSize(SIZES[paper]))
        printer.setFullPage(True)
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(pages))

        if dialog.exec():  # the systems' own dialogs can only be modal
            chosen = pages[max(0, printer.fromPage() - 1) : printer.toPage() or None]
            try:
                print_pages(chosen, paper, printer)
            except Refusal:
                warn(self, refusal)
        dialog.deleteLater()

    def _refresh(self) -> None:
        order, look = self.form.order(), self.form.look()
        known = self.sheet if order == self._order else None
        self._order, self.sheet = order, known
        self._enable(False)

        def job(task: Task) -> tuple[Worksheet, list[Drawing]]:
            sheet = known or compose(order, task.pulse)
            return sheet, SheetLayout(sheet, look).pages()

        self.worker.start(
            self,
            job,
            lambda made: self._show(*made, left_out(made[0])),
            lambda error: self._show(None, [], explained(error)),
        )

    def _show(self, sheet: Worksheet | None, pages: list[Drawing], warning: str) -> None:
        self.sheet = sheet
        self.preview.show_pages(pages, self.form.look().paper)
        self.warning.setText(warning)
        self.warning.setVisible(bool(warning))
        announce(self.warning, warning)
        self._enable(bool(pages))

    def _enable(self, ready: bool) -> None:
        for each in (self._save, self._print):
            each.setEnabled(ready)
