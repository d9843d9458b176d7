"""Worksheets: make one, or mark a class's answers."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPushButton

from cal24_gui.core.cards import Challenge
from cal24_gui.core.loop import as_refusal
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.sheet_file import SUFFIX, read_sheet, sheet_json
from cal24_gui.files.writing.document import Content
from cal24_gui.files.writing.formats import Format, format_of, formats_for
from cal24_gui.paper.documents import sheet_document
from cal24_gui.paper.pdf import sheet_pages
from cal24_gui.store.in_play import write_quietly
from cal24_gui.teach.generator import new_code, with_code_checked
from cal24_gui.teach.marking import Worksheets
from cal24_gui.teach.sheet import KeyPlace, PrintOptions, Section, Sheet
from cal24_gui.teach.sheet_editor import SheetEditor
from cal24_gui.ui import theme
from cal24_gui.ui.page import Commands, Page, Services
from cal24_gui.ui.widgets.choices import attach_menu, format_menu, segments, tabs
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
from cal24_gui.ui.worksheets.make import Make
from cal24_gui.ui.worksheets.mark import Mark
from cal24_gui.ui.worksheets.preview import ask_to_print
from cal24_gui.words.language import tr
from cal24_gui.words.sheet import file_name

_RECENT = 8


def _new_sheet(services: Services) -> Sheet:
    settings, code = services.settings, new_code(services.world.random)
    return Sheet(
        (Section(settings.sheet_variant),), code, options=PrintOptions.for_window(settings.paper)
    )


def _kept_path(services: Services) -> Path:
    return services.settings.folder / f"unsaved{SUFFIX}"


def _new_state(services: Services) -> Worksheets:
    """Takes up the sheet of the last start. One that cannot be opened is set aside."""
    path, set_aside = _kept_path(services), None
    try:
        sheet = read_sheet(path)
    except (OSError, Refusal):
        sheet = _new_sheet(services)
        with suppress(OSError):
            set_aside = path.rename(path.with_stem(f"unreadable-{sheet.code}"))
    editor = SheetEditor(sheet, sheet_pages, services.world.random)
    if set_aside:
        editor.refuse(Refusal(Cause.SHEET_SET_ASIDE, path=set_aside))
    return Worksheets(editor, services.settings.variant)


class WorksheetsPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        loop = services.loop_for(_new_state)
        self.state, self.editor = loop.state, loop.state.editor
        self._send = send = loop.send
        self._kept: Sheet | None = None
        self.make, self.mark = Make(loop, services), Mark(loop, services)
        new = button(tr("New"), lambda: send(self.editor.change, _new_sheet(services)))
        self._open = QPushButton(tr("Open"))
        attach_menu(self._open)
        self._open.menu().aboutToShow.connect(self._fill_open_menu)
        self._outputs = (
            button(tr("Save…"), partial(self.export, formats_for(Content.SHEET)["cal24"])),
            format_menu(Content.SHEET, self.export),
            button(tr("Print…"), self.ask_to_print, "primary"),
        )
        self._making = framed(row(new, self._open, *self._outputs, gap=6), "")
        titles = {"make": tr("Make"), "mark": tr("Mark")}
        self._tabs = tabs(titles, self._turn_to, "segment")
        top = row(segments(self._tabs), STRETCH, self._making, self.mark.tool_bar, gap=6)
        self.setLayout(column(top, (self.make, 1), (self.mark, 1), margin=theme.MARGIN))
        send(self.editor.lay_out_again)
        loop.watch(self._draw)

    def commands(self) -> Commands:
        if self.state.side == "mark":
            return self.mark.commands()
        found: Commands = {}
        if self.editor.ready:
            found["export"] = partial(self.export, formats_for(Content.SHEET)["pdf"])
            found |= {"print": self.ask_to_print, "present": self.make.present}
        for name, by in (("undo", -1), ("redo", 1)):
            if self.editor.timeline.can_move(by):
                found[name] = partial(self._send, self.editor.undo_or_redo, by)
        return found

    def open(self, hands: dict[Variant, list[Challenge]]) -> None:
        self._turn_to("make")
        self._send(self.editor.take_hands, hands)

    def ask_to_print(self) -> None:
        ask_to_print(self.editor.sheet, list(self.editor.pages), self)

    def export(self, kind: Format) -> None:
        sheet, window, saver = self.editor.sheet, self.window(), self.services.saver

        def saved(path: Path) -> None:
            if path.suffix.lower() == SUFFIX:
                self._remember(path)
            elif sheet.options.key is KeyPlace.APART:
                stem = tr("{name} (key)").format(name=path.stem)
                key = partial(sheet_document, sheet, Content.KEY)
                saver.ask_to_save(window, stem, format_of(path, Content.KEY), key)

        make = partial(sheet_document, sheet, Content.SHEET)
        saver.ask_to_save(window, file_name(sheet), kind, make, saved)

    def _turn_to(self, side: str) -> None:
        self._send(self.state.turn_to, side)
        give_focus(self)

    def _fill_open_menu(self) -> None:
        menu = self._open.menu()
        menu.clear()
        ask = self.services.saver.ask_to_open
        menu.addAction(
            tr("A saved sheet…"),
            lambda: ask(self, tr("Open"), tr("Cal24 sheets"), [SUFFIX], self._open_file),
        )
        menu.addSeparator()
        for path in map(Path, self.settings.recent_sheets):
            menu.addAction(literal(path.name), partial(self._open_file, path))

    def _open_file(self, path: Path) -> None:
        def opened(sheet: Sheet) -> None:
            self._remember(path)
            self._send(self.editor.change, sheet)

        self.worker.start(
            self,
            lambda task: with_code_checked(read_sheet(path), task),
            opened,
            lambda error: self._send(self.editor.refuse, as_refusal(error)),
        )

    def _remember(self, path: Path) -> None:
        others = [each for each in self.settings.recent_sheets if each != str(path)]
        self.settings.recent_sheets = [str(path), *others][:_RECENT]

    def _draw(self) -> None:
        making = self.state.side == "make"
        self._tabs[self.state.side].setChecked(True)
        self.make.setVisible(making)
        self._making.setVisible(making)
        self.mark.setVisible(not making)
        self.mark.tool_bar.setVisible(not making)
        lead_focus(self, self.make if making else self.mark)
        for each in self._outputs:
            each.setEnabled(self.editor.ready)
        self.make.draw()
        self.mark.draw()
        if (sheet := self.editor.sheet) is not self._kept:
            self._kept, path = sheet, _kept_path(self.services)
            self.worker.queue(lambda: write_quietly(path, sheet_json(sheet).encode()))
