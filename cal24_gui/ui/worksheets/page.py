"""Worksheets: make a paper, mark it, and follow the class."""

from functools import cached_property, partial
from pathlib import Path

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu

from cal24_gui.core.cards import Challenge
from cal24_gui.core.library import Kind
from cal24_gui.core.loop import as_refusal
from cal24_gui.core.presets import Variant
from cal24_gui.files.sheet_file import SUFFIX, read_sheet
from cal24_gui.files.writing.document import Content
from cal24_gui.files.writing.formats import Format, format_of, formats_for
from cal24_gui.paper.documents import sheet_document
from cal24_gui.paper.pdf import sheet_pages
from cal24_gui.store.library_file import LibraryFile
from cal24_gui.store.migrations import take_in_unsaved_sheet
from cal24_gui.teach.papers.generator import new_code
from cal24_gui.teach.papers.sheet import KeyPlace, PrintOptions, Section, Sheet
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui import theme
from cal24_gui.ui.dialogs.export import format_menu
from cal24_gui.ui.page import Commands, Page, Services
from cal24_gui.ui.widgets.choices import segments, tabs
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    framed,
    give_focus,
    label,
    lead_focus,
    literal,
    row,
    show_text,
)
from cal24_gui.ui.widgets.kept import KeptMenu, StatusBar, open_library
from cal24_gui.ui.worksheets.class_tab import ClassTab
from cal24_gui.ui.worksheets.make import MakeTab
from cal24_gui.ui.worksheets.mark import MarkTab
from cal24_gui.ui.worksheets.preview import ask_to_print
from cal24_gui.ui.worksheets.pupils import PupilsView
from cal24_gui.ui.worksheets.table_review import TableReview
from cal24_gui.ui.worksheets.words import file_name
from cal24_gui.words.language import tr
from cal24_gui.words.reasons import refusal_text

Tab = MakeTab | MarkTab | ClassTab | PupilsView | TableReview

_KINDS = Kind.PAPER, Kind.CLASS, Kind.ANSWERS


def _new_sheet(services: Services) -> Sheet:
    settings, code = services.settings, new_code(services.world.random)
    return Sheet(
        (Section(settings.sheet_variant),), code, options=PrintOptions.for_window(settings.paper)
    )


def _new_state(services: Services) -> Worksheets:
    folder = services.settings.folder
    refusal = take_in_unsaved_sheet(folder, LibraryFile(folder).write)
    library = open_library(services, _KINDS, _new_state)
    state = Worksheets(library, partial(_new_sheet, services), sheet_pages, services.world.random)
    state.refusal = refusal
    return state


class WorksheetsPage(Page):
    """Each of its three tabs is built when it is first shown."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._loop = loop = services.loop_for(_new_state)
        self.state = state = loop.state
        self.editor, library = state.editor, state.library
        self._send = send = loop.send
        self._shown: Tab | None = None
        self._add_class = partial(send, state.new_class)
        self.papers = KeptMenu(
            library,
            Kind.PAPER,
            send,
            lambda key: send(state.open_paper, key),
            self._add_paper_actions,
        )
        self.classes = KeptMenu(
            library,
            Kind.CLASS,
            send,
            lambda key: send(state.open_class, key),
            self._add_class_actions,
        )
        self.status_bar = StatusBar(library, send, state.undo_or_redo)
        self.news = label(role="warning", wrap=True)
        self._outputs = (
            format_menu(Content.SHEET, self.export),
            button(tr("Print…"), self.ask_to_print, "primary"),
        )
        self._making = framed(
            row(button(tr("New"), partial(send, state.new_paper)), *self._outputs, gap=6), ""
        )
        titles = {"make": tr("Make"), "mark": tr("Mark"), "class": tr("Class", "a tab")}
        self._tabs = tabs(titles, lambda tab: send(state.turn_to, tab), "segment")
        menus = segments(self._tabs), self.papers, self.classes
        self._top = row(*menus, STRETCH, self._making, gap=4)
        self._top_bar = framed(self._top, "")
        self._tab_area = column()
        # The bar comes and goes, so above the marks it would move another pupil under the pointer.
        body = self._top_bar, self.news, (framed(self._tab_area, ""), 1), self.status_bar
        self.setLayout(column(*body, gap=8, margin=theme.MARGIN))
        send(self.editor.lay_out_again)
        loop.watch(self._draw)

    @cached_property
    def make(self) -> MakeTab:
        return MakeTab(self._loop, self.services)

    @cached_property
    def mark(self) -> MarkTab:
        return MarkTab(self._loop, self.services, self._add_class)

    @cached_property
    def class_tab(self) -> ClassTab:
        return ClassTab(self._loop, self._add_class)

    @cached_property
    def pupils(self) -> PupilsView:
        return PupilsView(self._loop, self.services)

    @cached_property
    def table_review(self) -> TableReview:
        return TableReview(self._loop)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_menus()

    def commands(self) -> Commands:
        found: Commands = {}
        if isinstance(self._shown, MarkTab | PupilsView):
            found = self._shown.commands()
        elif isinstance(self._shown, MakeTab) and self.editor.ready:
            found["export"] = partial(self.export, formats_for(Content.SHEET)["pdf"])
            found |= {"print": self.ask_to_print, "present": self.make.present}
        for name, by in (("undo", -1), ("redo", 1)):
            if self.state.may_undo_or_redo(by):
                found[name] = partial(self._send, self.state.undo_or_redo, by)
        return found

    def open(self, hands: dict[Variant, list[Challenge]]) -> None:
        self._send(self.state.take_hands, hands)

    def ask_to_print(self) -> None:
        ask_to_print(self.editor.sheet, list(self.editor.pages), self)

    def export(self, kind: Format) -> None:
        sheet, window, saver = self.editor.sheet, self.window(), self.services.saver

        def saved(path: Path) -> None:
            if sheet.options.key is KeyPlace.APART and path.suffix.lower() != SUFFIX:
                stem = tr("{name} (key)").format(name=path.stem)
                key = partial(sheet_document, sheet, Content.KEY)
                saver.ask_to_save(window, stem, format_of(path, Content.KEY), key)

        make = partial(sheet_document, sheet, Content.SHEET)
        saver.ask_to_save(window, file_name(sheet), kind, make, saved)

    def _add_paper_actions(self, menu: QMenu) -> None:
        ask = self.services.saver.ask_to_open
        opening = partial(ask, self, tr("Open"), tr("Cal24 sheets"), [SUFFIX], self.open_file)
        menu.addAction(tr("Open a .cal24 file…"), opening)
        for path in map(Path, self.settings.recent_sheets):  # Release 1.1.0 saved papers as files.
            menu.addAction(literal(path.name), partial(self.open_file, path))

    def _add_class_actions(self, menu: QMenu) -> None:
        menu.addAction(tr("New class…"), self._add_class)
        menu.addAction(tr("Change its pupils…"), partial(self._send, self.state.change_pupils))

    def open_file(self, path: Path) -> None:
        def opened(sheet: Sheet) -> None:
            self._send(self.state.add_paper, sheet)
            self.settings.recent_sheets = [
                each for each in self.settings.recent_sheets if each != str(path)
            ]

        self.worker.start(
            self,
            lambda _: read_sheet(path),
            opened,
            lambda error: self._send(self.state.refuse, as_refusal(error)),
        )

    def _name_menus(self) -> None:
        self.papers.show_record(self.state.paper_key)
        self.classes.show_record(self.state.class_key)

    def _draw(self) -> None:
        state, tab = self.state, self.state.tab
        self._tabs[tab].setChecked(True)
        self._making.setVisible(tab == "make")
        self.papers.setVisible(tab != "class" and state.has_paper)
        self.classes.setVisible(tab != "make" and bool(state.class_key))
        self._name_menus()
        for output in self._outputs:
            output.setEnabled(self.editor.ready)
        is_reviewing = bool(state.draft or state.review)
        self._top_bar.setVisible(not is_reviewing)
        self.status_bar.draw()
        if is_reviewing:
            self.status_bar.hide()
        show_text(self.news, refusal_text(state.refusal) if state.refusal else "")
        if state.has_paper:
            self._draw_tab()

    def _current_tab(self) -> Tab:
        if self.state.draft:
            return self.pupils
        if self.state.review:
            return self.table_review
        match self.state.tab:
            case "make":
                return self.make
            case "mark":
                return self.mark
            case _:
                return self.class_tab

    def _draw_tab(self) -> None:
        tab = self._current_tab()
        if not tab.parent():
            self._tab_area.addWidget(tab, 1)
        if tab is self._shown:
            tab.draw()
            return
        if self._shown:
            self._shown.hide()
        if isinstance(self._shown, MarkTab):
            self._shown.tool_bar.hide()
        if isinstance(tab, MarkTab):
            self._top.addWidget(tab.tool_bar)
            tab.tool_bar.show()
        self._shown = tab
        tab.draw()
        tab.show()
        lead_focus(self, tab)
        if self.isVisible():
            give_focus(self)
