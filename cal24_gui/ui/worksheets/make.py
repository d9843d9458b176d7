"""Make: a paper's questions, beside its pages."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from cal24_gui.files.reading.any_file import SUFFIXES, read_grids
from cal24_gui.paper.booklet import KEY_ALONE, WHOLE, Part
from cal24_gui.paper.documents import sheet_document
from cal24_gui.paper.pdf import SheetPage, sheet_pages
from cal24_gui.teach.papers.sheet import MAX_SECTIONS
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.page import Commands, Page, Status
from cal24_gui.ui.services.qt_loop import QtLoop
from cal24_gui.ui.solve.list_review import ReadingBar
from cal24_gui.ui.widgets.choices import menu_button
from cal24_gui.ui.widgets.controls import STRETCH, button, column, framed, label, lead_focus, row
from cal24_gui.ui.worksheets.layout_menu import LayoutMenu
from cal24_gui.ui.worksheets.preview import Preview, ask_to_print
from cal24_gui.ui.worksheets.questions import QuestionList
from cal24_gui.ui.worksheets.section import Fields
from cal24_gui.ui.worksheets.words import editor_notes, file_name, part_name, part_title
from cal24_gui.words.language import tr
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.sheet import DOT, totals


class MakeTab(QWidget):
    def __init__(self, loop: QtLoop[Worksheets], page: Page) -> None:
        super().__init__()
        self._page = page
        self._state = state = loop.state
        self._editor = editor = state.editor
        self._send = send = loop.send
        self._services = services = page.services
        self.fields = Fields(editor, send, services.settings)
        self.questions = QuestionList(editor, send)
        self.preview = Preview()
        self.totals = label(role="muted")
        self._reading = ReadingBar(state.own_hands, send)
        self._add = button(tr("+ Section"), partial(send, editor.add_section), "small")
        self._own = menu_button(tr("+ My own hands"))
        self._own.menu().addAction(tr("Paste"), self.paste)
        self._own.menu().addAction(tr("Open a list…"), self._ask_for_list)
        again = button(tr("Deal again"), partial(send, editor.deal_again), "small")
        self._export, self._print = (
            menu_button(tr("Export")),
            menu_button(tr("Print"), "primary-menu"),
        )
        self._export.menu().aboutToShow.connect(self._fill_exports)
        self._print.menu().aboutToShow.connect(lambda: self._fill(self._print.menu(), self.print))
        layout = LayoutMenu(editor, send, services.settings)
        self.tool_bar = framed(row(layout, self._export, self._print, gap=6), "")
        listed = framed(column((self.questions, 1), self.totals, gap=2, margin=6))
        self.totals.setIndent(6)
        bottom = row(self._add, self._own, STRETCH, again, gap=4)
        self._left = framed(column(self.fields, (listed, 1), self._reading, bottom, gap=6), "")
        self.setLayout(row(self._left, (self.preview, 1), gap=12))
        lead_focus(self, self.questions)

    @property
    def status(self) -> Status:
        if refusal := self._editor.refusal:
            return Status(refusal_text(refusal), is_trouble=True)
        undo = {tr("Undo"): partial(self._send, self._state.undo_or_redo, -1)}
        return Status(editor_notes(self._editor), actions=undo if self._editor.lost_edits else {})

    def commands(self) -> Commands:
        if not self._editor.ready:
            return {}
        return {
            "export": partial(self.export, WHOLE),
            "print": self._print.showMenu,
            "present": self.present,
            "paste": self.paste,
        }

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._left.setFixedWidth(min(max(390, self.width() * 9 // 20), 500))

    def draw(self) -> None:
        editor, sheet, spot = self._editor, self._editor.sheet, self._editor.spot
        self.fields.draw()
        self.questions.draw()
        self._reading.draw()
        for each in (self._add, self._own):
            each.setEnabled(len(sheet.sections) < MAX_SECTIONS)
        for each in (self._export, self._print):
            each.setEnabled(editor.ready)
        amount = tr("Questions: {count}").format(count=len(sheet.questions(0)))
        pages = tr("%n page(s) with the key", None, len(editor.pages)) if editor.pages else ""
        self.totals.setText(DOT.join(filter(None, [amount, *totals(sheet), pages])))
        self.preview.show_pages(editor.pages, sheet.options.paper, (spot.printing, editor.number))

    def paste(self) -> None:
        self._load(QApplication.clipboard().text())

    def present(self) -> None:
        questions = self._editor.sheet.questions(self._editor.spot.printing)
        self._services.present([question.challenge for question in questions])

    def export(self, part: Part, formats: tuple[str, ...] = ("pdf", "docx")) -> None:
        sheet = self._editor.sheet
        name, make = file_name(part_name(sheet, part)), partial(sheet_document, sheet, part)
        self._services.saver.ask_to_save(self, name, formats, make)

    def print(self, part: Part) -> None:
        sheet = self._editor.sheet

        def ask(pages: list[SheetPage]) -> None:
            drawings = [page.draw for page in pages]
            ask_to_print(self, sheet.options.paper, sheet.options.two_sided, drawings)

        self._services.worker.start(self._page, partial(sheet_pages, sheet, part=part), ask)

    def _fill(self, menu: QMenu, act: Callable[[Part], None]) -> None:
        menu.clear()
        parts = [WHOLE, Part(key=False), KEY_ALONE]
        if self._editor.sheet.sheets > 1:
            day = self._state.sheet_number
            parts += [Part(sheet_number=day), Part(key=False, sheet_number=day)]
        for part in parts:
            menu.addAction(part_title(self._editor.sheet, part), partial(act, part))

    def _fill_exports(self) -> None:
        menu = self._export.menu()
        self._fill(menu, self.export)
        menu.addSeparator()
        menu.addAction(
            tr("A Cal24 sheet, for a colleague…"), partial(self.export, WHOLE, ("cal24",))
        )
        menu.addAction(tr("Present on the projector"), self.present)

    def _ask_for_list(self) -> None:
        title, kind = tr("Open a list of hands"), tr("Lists of hands")
        self._services.saver.ask_to_open(self, title, kind, SUFFIXES, self._load)

    def _load(self, source: Path | str) -> None:
        self._send(self._state.open_own_hands, partial(read_grids, source))
