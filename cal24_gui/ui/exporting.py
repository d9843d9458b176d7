"""Asks where to save, writes the file on the worker, and says how it went."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from cal24_gui.core.reasons import Refusal
from cal24_gui.files.saving import saving
from cal24_gui.ui.language import tr
from cal24_gui.ui.page import Page
from cal24_gui.ui.widgets.controls import warn
from cal24_gui.ui.words import refusal_text, save_failure_text
from cal24_gui.ui.worker import Task

Write = Callable[[BinaryIO, Path, Task], None]


def ask_and_save(
    page: Page, name: str, kinds: Mapping[str, str], write: Write, say: Callable[[str], object]
) -> None:
    """`kinds` gives the name of each kind of file on offer, by its suffix."""
    filters = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
    dialog = QFileDialog(page, tr("Save"), last_folder(page))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(filters))
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    dialog.selectFile(name)
    dialog.fileSelected.connect(lambda path: save(page, Path(path), write, say))
    dialog.open()


def last_folder(page: Page) -> str:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return page.settings.text("folder", documents if Path(documents).is_dir() else str(Path.home()))


def save(page: Page, path: Path, write: Write, say: Callable[[str], object]) -> None:
    def job(task: Task) -> None:
        with saving(path) as file:
            write(file, path, task)

    def done(_: None) -> None:
        page.settings.set("folder", str(path.parent))
        say(tr("Saved “{name}”.").format(name=path.name))

    def failed(error: Exception) -> None:
        say("")
        if isinstance(error, Refusal):
            warn(page, refusal_text(error))
        elif isinstance(error, OSError):
            warn(page, save_failure_text(path.name, error))
        else:
            raise error

    say(tr("Saving “{name}”…").format(name=path.name))
    page.worker.start(path, job, done, failed)
