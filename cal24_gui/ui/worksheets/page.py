"""Worksheets: make one, or mark a class's answers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from PySide6.QtWidgets import QPushButton, QStackedWidget

from cal24_gui.core.cards import Challenge
from cal24_gui.core.presets import Variant
from cal24_gui.files.sheet_file import SUFFIX
from cal24_gui.files.writing.document import Content
from cal24_gui.files.writing.formats import formats_for
from cal24_gui.paper.documents import sheet_document
from cal24_gui.teach.generator import USUAL_COUNT
from cal24_gui.teach.sheet import MAX_SECTIONS, KeyPlace, Section
from cal24_gui.ui import theme
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.widgets.choices import attach_menu, tabs
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    framed,
    give_focus,
    lead_focus,
    literal,
    row,
)
from cal24_gui.ui.worksheets.desk import Desk
from cal24_gui.ui.worksheets.make import Make
from cal24_gui.ui.worksheets.mark import Mark
from cal24_gui.words.files import format_title
from cal24_gui.words.language import tr
from cal24_gui.words.sheet import file_name

_WHOLE_LIST = 100  # from a longer one, a sheet takes the usual number of questions at first


class WorksheetsPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.desk = Desk(services, self)
        self.make, self.mark = Make(self.desk, services), Mark(self.desk, services)
        self._open = QPushButton(tr("Open"))
        attach_menu(self._open)
        self._open.menu().aboutToShow.connect(self._fill_open_menu)
        self._export = QPushButton(tr("Export"))
        attach_menu(self._export)
        for kind in formats_for(Content.SHEET).values():
            self._export.menu().addAction(f"{format_title(kind)}…", partial(self.export, kind.name))
        self._present = button(tr("Present"), self.present)
        self._print = button(tr("Print…"), self.ask_to_print, "primary")
        making = framed(row(self._open, self._present, self._export, self._print, gap=6), "")
        self._sides = {"make": (self.make, making), "mark": (self.mark, self.mark.tool_bar)}
        self._tabs = tabs({"make": tr("Make"), "mark": tr("Mark")}, self.choose, "segment")
        self._stack = QStackedWidget()
        for side in (self.make, self.mark):
            self._stack.addWidget(side)
        sides = framed(row(*self._tabs.values(), gap=0, margin=3), "segments")
        self.setLayout(
            column(
                row(sides, STRETCH, making, self.mark.tool_bar),
                (self._stack, 1),
                margin=theme.MARGIN,
            )
        )
        self.choose("make")
        self.desk.changed.connect(self._enable)
        self.desk.refresh()

    def choose(self, name: str) -> None:
        for each, (_, tools) in self._sides.items():
            tools.setVisible(each == name)
        self._tabs[name].setChecked(True)
        self._stack.setCurrentWidget(self._sides[name][0])
        lead_focus(self, self._sides[name][0])
        give_focus(self)

    def commands(self) -> dict[str, Callable[[], object]]:
        if self._stack.currentWidget() is self.mark:
            return self.mark.commands()
        desk, found = self.desk, dict[str, Callable[[], object]]()
        if desk.ready:
            found = {
                "export": partial(self.export, "pdf"),
                "print": self.ask_to_print,
                "present": self.present,
            }
        for name, by in (("undo", -1), ("redo", 1)):
            if desk.draft.can_move(by):
                found[name] = partial(desk.travel, by)
        return found

    def lost_on_closing(self) -> str:
        return tr("The corrected marks are not exported yet.") if self.mark.corrected else ""

    def take_over(self, old: Self) -> None:
        self.desk.draft = old.desk.draft
        self.desk.refresh()
        self.mark.take_over(old.mark)
        self.choose("mark" if old._stack.currentWidget() is old.mark else "make")

    def open(self, hands: dict[Variant, list[Challenge]]) -> None:
        sections = [
            Section(variant, len(own) if len(own) <= _WHOLE_LIST else USUAL_COUNT, own=tuple(own))
            for variant, own in hands.items()
        ]
        self.choose("make")
        self.desk.change(
            replace(self.desk.sheet, sections=tuple(sections[:MAX_SECTIONS]), sheets=1)
        )

    def present(self) -> None:
        printing = max(0, self.make.editor.questions.printing.currentIndex())
        self.services.present(
            [question.challenge for question in self.desk.sheet.questions(printing)]
        )

    def ask_to_print(self) -> None:
        from cal24_gui.ui.worksheets.printing import ask_to_print

        ask_to_print(self.desk.sheet, self.desk.pages, self)

    def export(self, name: str) -> None:
        sheet, kind, saver = self.desk.sheet, formats_for(Content.SHEET)[name], self.services.saver

        def saved(path: Path) -> None:
            if path.suffix.lower() == SUFFIX:
                self.desk.remember(path)
            elif sheet.options.key is KeyPlace.APART:
                stem = tr("{name} (key)").format(name=path.stem)
                saver.ask(self, stem, kind, partial(sheet_document, sheet, Content.KEY))

        saver.ask(
            self, file_name(sheet), kind, partial(sheet_document, sheet, Content.SHEET), saved
        )

    def _fill_open_menu(self) -> None:
        menu, desk = self._open.menu(), self.desk
        menu.clear()
        menu.addAction(tr("A new sheet"), lambda: desk.change(desk.new_sheet()))
        ask = partial(
            self.services.saver.ask_to_open,
            self,
            tr("Open"),
            tr("Cal24 sheets"),
            [SUFFIX],
            desk.open,
        )
        menu.addAction(tr("A saved sheet…"), ask)
        menu.addSeparator()
        for path in map(Path, self.settings.recent_sheets):
            menu.addAction(literal(path.name), partial(desk.open, path))

    def _enable(self) -> None:
        for each in (self._export, self._present, self._print):
            each.setEnabled(self.desk.ready)
