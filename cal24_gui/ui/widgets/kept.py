"""Kept papers, lists and classes: the menu that finds them, and what is said of changes."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QMenu, QPushButton, QWidget

from cal24_gui.core.library import Changes, Kind, Library, Record
from cal24_gui.core.reasons import Refusal
from cal24_gui.store.library_file import LibraryFile
from cal24_gui.ui.dialogs.dialog import Dialog, ask_for_title
from cal24_gui.ui.page import Services, Status
from cal24_gui.ui.widgets.choices import attach_menu
from cal24_gui.ui.widgets.controls import (
    column,
    framed,
    literal,
)
from cal24_gui.ui.widgets.kept_words import library_news, record_day, record_name
from cal24_gui.words.language import tr

_IN_THE_MENU = 8


def open_library(
    services: Services, kinds: Collection[Kind], make_state: Callable[[Services], Any]
) -> Library:
    """The library is empty until it has been read in the background.

    `make_state` names the page's loop, which hears how each reading and each save went.
    """
    file = LibraryFile(services.settings.folder)

    def write(changes: Changes) -> None:
        def done(refusal: Refusal | None) -> None:
            services.loop_for(make_state).send(library.note_written, changes, refusal)

        services.worker.queue(partial(file.write, changes), done)

    def read() -> None:
        def done(stored: list[Record] | Refusal) -> None:
            services.loop_for(make_state).send(library.refresh, stored)

        services.worker.queue(partial(file.read, [*kinds, Kind.DAMAGE]), done)

    library = Library(read, write, services.world.now, services.world.random)
    read()
    return library


def library_status(
    library: Library, send: Callable[..., None], undo_or_redo: Callable[[int], None]
) -> Status:
    """Tells of trouble with the file, or else of the latest change."""
    text = library_news(library)
    if library.refusal:
        return Status(text, True, {tr("Try again"): partial(send, library.try_again)})
    if library.damage:
        return Status(text, True, {tr("Close"): partial(send, library.dismiss)})
    if library.news and library.news.moved < 0:
        return Status(text, False, {tr("Redo"): partial(send, undo_or_redo, 1)})
    return Status(text, False, {tr("Undo"): partial(send, undo_or_redo, -1)})


class KeptMenu(QPushButton):
    """It names the record that is open. `add_actions` puts the owner's own entries in its menu."""

    def __init__(
        self,
        library: Library,
        kind: Kind,
        send: Callable[..., None],
        open_: Callable[[str], object],
        add_actions: Callable[[QMenu], None],
    ) -> None:
        super().__init__()
        self._library = library
        self._kind = kind
        self._send = send
        self._open = open_
        self._add_actions = add_actions
        self._key = ""
        attach_menu(self)
        self.menu().aboutToShow.connect(self._fill)

    def show_record(self, key: str, otherwise: str = "") -> None:
        record = self._library.records.get(key)
        self._key, name = key if record else "", record_name(record) if record else otherwise
        room = max(84, self.window().width() // 4 - 110)
        self.setText(
            literal(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room))
        )
        self.setAccessibleName(name)

    def _fill(self) -> None:
        menu, records = self.menu(), self._library.of_kind(self._kind)
        menu.clear()
        for record in records[:_IN_THE_MENU]:
            text = f"{literal(record_name(record)[:40])}\t{record_day(record.changed)}"
            action = menu.addAction(text, partial(self._open, record.key))
            action.setCheckable(True)
            action.setChecked(record.key == self._key)
        if len(records) > _IN_THE_MENU:
            menu.addAction(
                tr("Find an older one…"), lambda: _Finder(records, self._open, self).open()
            )
        menu.addSeparator()
        self._add_actions(menu)
        if self._key:
            menu.addSeparator()
            menu.addAction(tr("Rename…"), self._ask_for_name)
            menu.addAction(tr("Make a copy"), self._copy)
            menu.addAction(tr("Delete"), partial(self._send, self._library.delete, self._key))

    def _ask_for_name(self) -> None:
        name = self._library.records[self._key].name
        rename = partial(self._send, self._library.rename, self._key)
        ask_for_title(self, tr("Rename"), tr("Name"), name, tr("Rename"), rename)

    def _copy(self) -> None:
        name = tr("{name} (copy)").format(name=record_name(self._library.records[self._key])[:80])
        key = self._library.new_key()
        self._send(self._library.copy, self._key, key, name)
        self._open(key)


class _Finder(Dialog):
    def __init__(
        self, records: list[Record], open_: Callable[[str], object], parent: QWidget
    ) -> None:
        super().__init__(tr("Find an older one…"), parent)
        self._records = records
        self._query = QLineEdit(placeholderText=tr("Part of its name or date"))
        self._query.setAccessibleName(self._query.placeholderText())
        self._query.textChanged.connect(self._filter)
        self._list = QListWidget()
        self._list.setSpacing(3)
        self._list.addItems([f"{each.changed[:10]}    {record_name(each)}" for each in records])
        self._list.activated.connect(self.accept)
        self._accept = self.lay_out(
            tr("Open"), self._query, (framed(column(self._list, margin=6)), 1)
        )
        self.accepted.connect(lambda: open_(records[self._list.currentRow()].key))
        self.resize(460, 420)
        self._query.setFocus()
        self._filter()

    def _filter(self) -> None:
        words, found = self._query.text().casefold().split(), []
        for place, record in enumerate(self._records):
            text = f"{self._list.item(place).text()} {record_day(record.changed)}".casefold()
            self._list.setRowHidden(place, not all(word in text for word in words))
            if not self._list.isRowHidden(place):
                found.append(place)
        self._list.setCurrentRow(found[0] if found else -1)
        self._accept.setEnabled(bool(found))
