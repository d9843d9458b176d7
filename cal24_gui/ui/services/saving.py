"""Asks where to save, writes the file on the worker, and says how it went."""

from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from cal24_gui.files.writing.saving import saving
from cal24_gui.ui.page import Page
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.services.worker import Task
from cal24_gui.ui.widgets.controls import warn
from cal24_gui.ui.words.files import save_failure_text
from cal24_gui.ui.words.reasons import explained

Write = Callable[[BinaryIO, Path, Task], None]


def ask_and_save(
    page: Page, name: str, kind: str, write: Write, say: Callable[[str], object]
) -> None:
    """Offers `name`. `kind` says in words what its suffix stands for."""
    suffix = Path(name).suffix
    dialog = QFileDialog(page, tr("Save"), last_folder(page))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{kind} (*{suffix})")
    dialog.setDefaultSuffix(suffix)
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
        warn(
            page,
            save_failure_text(path.name, error) if isinstance(error, OSError) else explained(error),
        )

    say(tr("Saving “{name}”…").format(name=path.name))
    page.worker.start(path, job, done, failed)
