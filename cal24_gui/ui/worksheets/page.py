"""Worksheets: make a paper, mark it, and follow the class."""

from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QMenu

from cal24_gui.core.cards import Challenge
from cal24_gui.core.library import Kind
from cal24_gui.core.loop import as_refusal
from cal24_gui.core.presets import Variant
from cal24_gui.core.typed_json import from_json, to_json
from cal24_gui.files.sheet_file import SUFFIX, read_sheet
from cal24_gui.paper.pdf import sheet_pages
from cal24_gui.store.library_file import LibraryFile
from cal24_gui.store.migrations import take_in_unsaved_sheet
from cal24_gui.teach.papers.generator import new_code
from cal24_gui.teach.papers.sheet import PrintOptions, Section, Sheet
from cal24_gui.teach.worksheets import Place, Worksheets
from cal24_gui.ui.dialogs.dialog import ask_for_title
from cal24_gui.ui.page import Commands, Page, Services, Status
from cal24_gui.ui.solve.list_review import ListReview
from cal24_gui.ui.widgets.choices import segments, tabs
from cal24_gui.ui.widgets.controls import (
    STRETCH,
    column,
    framed,
    give_focus,
    lead_focus,
    literal,
    order_tabs,
    row,
)
from cal24_gui.ui.widgets.fields import combo, show_options
from cal24_gui.ui.widgets.kept import KeptMenu, library_status, open_library
from cal24_gui.ui.widgets.kept_words import record_name
from cal24_gui.ui.worksheets.class_tab import ClassTab
from cal24_gui.ui.worksheets.make import MakeTab
from cal24_gui.ui.worksheets.mark import MarkTab
from cal24_gui.ui.worksheets.pupils import PupilsView
from cal24_gui.ui.worksheets.table_review import TableReview
from cal24_gui.words.language import tr
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.sheet import day_name

MainTab = MakeTab | MarkTab | ClassTab
Tab = MainTab | PupilsView | TableReview | ListReview

_KINDS = Kind.PAPER, Kind.CLASS, Kind.ANSWERS
_ONE_ROW_WIDTH = 830  # On a narrower page, the paper, day and class get a row of their own.


def _tab_titles() -> dict[str, str]:
    return {"make": tr("Make"), "mark": tr("Mark"), "class": tr("Class", "a tab")}


def _new_sheet(services: Services) -> Sheet:
    settings, code = services.settings, new_code(services.world.random)
    return Sheet(
        (Section(settings.sheet_variant),), code, options=PrintOptions.for_window(settings.paper)
    )


def _new_state(services: Services) -> Worksheets:
    folder = services.settings.folder
    refusal = take_in_unsaved_sheet(folder, LibraryFile(folder).write)
    library = open_library(services, _KINDS, _new_state)
    place = Place()
    with suppress(ValueError):
        place = from_json(Place, services.settings.worksheets_place)
    if place.tab not in _tab_titles() or place.sheet_number < 0:
        place = Place()
    new_sheet = partial(_new_sheet, services)
    state = Worksheets(library, new_sheet, sheet_pages, services.world.random, place)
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
        self.day = combo({}, None, lambda: send(state.choose_sheet, self.day.currentData()))
        self.day.setAccessibleName(tr("Day"))
        self.day.setSizeAdjustPolicy(self.day.SizeAdjustPolicy.AdjustToContents)
        self._place: Place | None = None
        self._tabs = tabs(_tab_titles(), lambda tab: send(state.turn_to, tab), "segment")
        menus = row(self.papers, self.day, self.classes, STRETCH, gap=4)
        self._where = row(tab_bar := segments(self._tabs), (menus, 1), gap=4)
        self._where.setAlignment(tab_bar, Qt.AlignmentFlag.AlignLeft)
        self._top = row((self._where, 1), gap=4)
        self._top_bar = framed(self._top, "")
        self._tab_area = column()
        self.setLayout(column(self._top_bar, (framed(self._tab_area, ""), 1), gap=8))
        send(self.editor.lay_out_again)
        loop.watch(self._draw)

    @cached_property
    def make(self) -> MakeTab:
        return MakeTab(self._loop, self)

    @cached_property
    def mark(self) -> MarkTab:
        return MarkTab(self._loop, self.services, self._add_class)

    @cached_property
    def class_tab(self) -> ClassTab:
        return ClassTab(self._loop, self.services, self._add_class)

    @cached_property
    def pupils(self) -> PupilsView:
        return PupilsView(self._loop, self.services)

    @cached_property
    def table_review(self) -> TableReview:
        return TableReview(self._loop)

    @cached_property
    def list_review(self) -> ListReview:
        return ListReview(self.state.own_hands, self._send)

    @property
    def status(self) -> Status:
        """Trouble comes first, and then what the tab has to say."""
        state = self.state
        of_library = library_status(state.library, self._send, state.undo_or_redo)
        if of_library.is_trouble:
            return of_library
        if state.refusal:
            return Status(refusal_text(state.refusal), is_trouble=True)
        if not isinstance(self._shown, MainTab):
            return Status()
        return self._shown.status if self._shown.status.text else of_library

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = QBoxLayout.Direction
        self._where.setDirection(
            ways.TopToBottom if self.width() < _ONE_ROW_WIDTH else ways.LeftToRight
        )
        self._name_menus()

    def commands(self) -> Commands:
        found: Commands = {}
        if isinstance(self._shown, MainTab | PupilsView):
            found = self._shown.commands()
        for name, by in (("undo", -1), ("redo", 1)):
            if self.state.may_undo_or_redo(by):
                found[name] = partial(self._send, self.state.undo_or_redo, by)
        return found

    def open(self, hands: dict[Variant, list[Challenge]]) -> None:
        self._send(self.state.take_hands, hands)

    def _add_paper_actions(self, menu: QMenu) -> None:
        add = partial(self._send, self.state.new_paper)
        new = partial(ask_for_title, self, tr("New paper"), tr("Title"), "", tr("Make it"), add)
        menu.addAction(tr("New paper…"), new)
        ask = self.services.saver.ask_to_open
        opening = partial(ask, self, tr("Open"), tr("Cal24 sheets"), [SUFFIX], self.open_file)
        menu.addAction(tr("Open a .cal24 file…"), opening)
        for path in map(Path, self.settings.recent_sheets):  # Release 1.1.0 saved papers as files.
            menu.addAction(literal(path.name), partial(self.open_file, path))

    def _add_class_actions(self, menu: QMenu) -> None:
        menu.addAction(tr("New class…"), self._add_class)
        menu.addAction(tr("Change its pupils…"), partial(self._send, self.state.change_pupils))
        menu.addAction(tr("New school year…"), self._ask_for_new_year)

    def _ask_for_new_year(self) -> None:
        name = record_name(self.state.library.records[self.state.class_key])
        month = f"{self.services.world.now():%Y-%m}"
        old_name = tr("{name} (until {month})").format(name=name[:80], month=month)
        note = tr(
            "The same pupils start with no marks, under this name. The old year stays in the menu "
            "as “{old}”."
        ).format(old=old_name)

        def start(new_name: str) -> None:
            self._send(self.state.start_school_year, new_name, old_name)

        ask_for_title(self, tr("New school year…").rstrip("…"), note, name, tr("Start"), start)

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
        self.papers.setVisible(tab != "class" and state.has_paper)
        self.classes.setVisible(tab != "make" and bool(state.class_key))
        self._name_menus()
        sheet = self.editor.sheet
        days = {at: day_name(sheet, at) for at in range(sheet.sheets)}
        show_options(self.day, days, state.sheet_number)
        self.day.setVisible(tab != "class" and sheet.sheets > 1)
        self._top_bar.setVisible(not state.is_reviewing)
        if state.has_paper:
            self._draw_tab()
        if state.has_paper and state.place != self._place:
            has_moved, self._place = self._place is not None, state.place
            self.settings.worksheets_place = to_json(state.place)
            if has_moved:
                self.turned.emit()
        self.drawn.emit()

    def _current_tab(self) -> Tab:
        if self.state.draft:
            return self.pupils
        if self.state.review:
            return self.table_review
        if self.state.own_hands.review:
            return self.list_review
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
        if isinstance(tab, ListReview):
            self.make.draw()  # It opens any dialog that the reading of the list leads to.
        if tab is self._shown:
            tab.draw()
            return
        if self._shown:
            self._shown.hide()
        if isinstance(self._shown, MainTab):
            self._shown.tool_bar.hide()
        if isinstance(tab, MainTab):
            self._top.addWidget(tab.tool_bar, 0, Qt.AlignmentFlag.AlignTop)
            tab.tool_bar.show()
        self._shown = tab
        tab.draw()
        tab.show()
        order_tabs(self)
        lead_focus(self, tab)
        if self.isVisible():
            give_focus(self)
