"""Brings in a list from a file, a drop or the clipboard, asking about its columns if need be."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QObject, Signal

from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import Task
from cal24_gui.files.reading.any_file import SUFFIXES, read_grids
from cal24_gui.teach.reading.grid import Grid
from cal24_gui.teach.reading.hand_list import (
    ColumnGuess,
    HandList,
    guess_columns,
    read_list,
    require_something,
)
from cal24_gui.teach.reading.line import expected_for
from cal24_gui.ui.hands.column_picker import ColumnPicker
from cal24_gui.ui.page import Page
from cal24_gui.ui.widgets.controls import warn
from cal24_gui.words.language import tr
from cal24_gui.words.lists import reading_failure_text


class ListDraft(NamedTuple):
    """A list's lines, with the user's corrections and choices. The file is never changed."""

    file: str  # its name, or nothing for pasted text
    grids: Sequence[Grid]
    columns: tuple[int, ...] = ()
    other_sizes: frozenset[int] = frozenset()

    @property
    def name(self) -> str:
        return self.file[:60] or tr("Pasted list")


class Imported(NamedTuple):
    draft: ListDraft
    found: HandList


class Importer(QObject):
    """A list that cannot be read gets a message, and what was on the page stays."""

    loaded = Signal(object)
    progressed = Signal(int, int)  # lines read, and of how many: 0 while that is not known
    ended = Signal()

    def __init__(self, page: Page, variant: Callable[[], Variant]) -> None:
        super().__init__(page)
        self._variant = variant
        self._page = page

    def ask_for_file(self) -> None:
        title, kind = tr("Open a list of hands"), tr("Lists of hands")
        self._page.services.saver.ask_to_open(self._page, title, kind, SUFFIXES, self.load)

    def take(self, data: QMimeData | None) -> None:
        """What was dropped or pasted: a file, or text."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if len(files) > 1:
            warn(self._page, tr("Open one file at a time."))
        else:
            self.load(Path(files[0]) if files else data.text() if data else "")

    def load(self, source: Path | str) -> None:
        """A file, or pasted text."""
        name = source.name if isinstance(source, Path) else ""
        self.progressed.emit(0, 0)
        self._page.worker.start(
            self,
            lambda task: ListDraft(name, read_grids(source, task)),
            partial(self.read, is_new=True),
            partial(self._failed, ListDraft(name, ())),
        )

    def read(self, draft: ListDraft, is_new: bool = False) -> None:
        expected = replace(expected_for(self._variant()), other_sizes=draft.other_sizes)
        total = sum(len(grid.rows) for grid in draft.grids)

        def job(task: Task) -> Imported:
            def progress(count: int) -> None:
                task()
                if count % 2000 == 1999:
                    task.report(count)

            found = read_list(draft.grids, expected, draft.columns, progress)
            if is_new:
                require_something(found)
            return Imported(draft, found)

        def done(imported: Imported) -> None:
            self.ended.emit()
            self.loaded.emit(imported)

        self._page.worker.start(
            self,
            job,
            done,
            partial(self._failed, draft),
            lambda count: self.progressed.emit(count, total),
        )

    def stop(self) -> None:
        self._page.worker.stop(self)
        self.ended.emit()

    def ask_for_columns(self, draft: ListDraft) -> None:
        expected = expected_for(self._variant())

        def ask(guess: ColumnGuess) -> None:
            picker = ColumnPicker(
                guess._replace(columns=draft.columns or guess.columns), self._page
            )
            picker.accepted.connect(
                lambda: self.read(draft._replace(columns=tuple(picker.columns)))
            )
            picker.open()

        self._page.worker.start(self, lambda _: guess_columns(draft.grids, expected), ask)

    def _failed(self, draft: ListDraft, error: BaseException) -> None:
        self.ended.emit()
        if isinstance(error, Refusal) and error.cause is Cause.AMBIGUOUS_COLUMNS:
            self.ask_for_columns(draft)
        else:
            warn(self._page, reading_failure_text(draft.file, error))
