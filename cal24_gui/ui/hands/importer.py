"""Brings in a list from a file, a drop or the clipboard, asking about its columns if need be."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog

from cal24_gui.core.presets import Deck
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.reading.grid import read_file
from cal24_gui.files.reading.hand_list import HandList, Reading, read_list, reading
from cal24_gui.ui.hands.column_picker import ColumnPicker
from cal24_gui.ui.page import Page
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.services.worker import Task
from cal24_gui.ui.widgets.controls import warn
from cal24_gui.ui.words.files import open_failure_text
from cal24_gui.ui.words.reasons import explained

Source = Path | str  # a file, or pasted text


class Imported(NamedTuple):
    source: Source
    columns: list[int] | None
    found: HandList

    @property
    def name(self) -> str:
        return self.source.name if isinstance(self.source, Path) else tr("Pasted list")


class Importer(QObject):
    """A list that cannot be read gets a message, and what was on the page stays."""

    loaded = Signal(object)

    def __init__(self, page: Page, deck: Callable[[], Deck]) -> None:
        super().__init__(page)
        self._deck = deck
        self._page = page

    def ask_for_file(self) -> None:
        folder = self._page.services.saver.last_folder
        dialog = QFileDialog(self._page, tr("Open a list of hands"), folder)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        lists = tr("Lists of hands") + " (*.txt *.csv *.tsv *.xlsx *.json)"
        dialog.setNameFilters([lists, tr("All files") + " (*)"])
        dialog.fileSelected.connect(lambda path: self.load(Path(path)))
        dialog.open()

    def take(self, data: QMimeData | None) -> None:
        """What was dropped or pasted: a file, or text."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if len(files) > 1:
            warn(self._page, tr("Open one file at a time."))
        else:
            self.load(Path(files[0]) if files else data.text() if data else "")

    def load(self, source: Source, columns: list[int] | None = None) -> None:
        deck = self._deck()

        def job(task: Task) -> Imported:
            found = read_list(_content(source), deck.size, columns, deck.ranks, task.pulse)
            return Imported(source, columns, found)

        self._page.worker.start(self, job, self.loaded.emit, partial(self._failed, source))

    def ask_for_columns(self, source: Source, columns: list[int] | None = None) -> None:
        deck = self._deck()

        def ask(read: Reading) -> None:
            picker = ColumnPicker(read._replace(columns=tuple(columns or read.columns)), self._page)
            picker.accepted.connect(lambda: self.load(source, picker.columns))
            picker.open()

        self._page.worker.start(
            self,
            lambda _: reading(_content(source), deck.size, deck.ranks),
            ask,
            partial(self._failed, source),
        )

    def _failed(self, source: Source, error: Exception) -> None:
        if isinstance(error, Refusal) and error.cause is Cause.AMBIGUOUS_COLUMNS:
            self.ask_for_columns(source)
        elif isinstance(error, OSError):
            warn(self._page, open_failure_text(Path(source).name, error))
        else:
            warn(self._page, explained(error))


def _content(source: Source) -> bytes | str:
    return read_file(source) if isinstance(source, Path) else source
