"""Asks where to save, writes the file on the worker, and says how it went."""

from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QObject, QStandardPaths, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from cal24_gui.core.pulse import Pulse
from cal24_gui.files.writing.saving import saving
from cal24_gui.ui.services.language import listed, tr
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.services.worker import Task, Worker
from cal24_gui.ui.words.reasons import explained

Write = Callable[[BinaryIO, Path, Pulse], str | None]  # it may give a remark for the user


class Saver(QObject):
    """A save belongs to no page, so it outlasts a change of language, and closing waits for it."""

    said = Signal(str)
    ended = Signal(bool)  # whether there is nothing that the user must read
    failed = Signal(str)

    def __init__(self, settings: Settings, worker: Worker) -> None:
        super().__init__(settings)
        self.running: list[Path] = []
        self._settings = settings
        self._worker = worker

    @property
    def last_folder(self) -> str:
        place = QStandardPaths.StandardLocation.DocumentsLocation
        documents = QStandardPaths.writableLocation(place)
        usual = documents if Path(documents).is_dir() else str(Path.home())
        return self._settings.last_folder or usual

    @property
    def status(self) -> str:
        names = listed(path.name for path in self.running)
        return tr("Saving “{name}”…").format(name=names) if names else ""

    def ask(self, parent: QWidget, name: str, kind: str, write: Write) -> None:
        """Offers `name`. `kind` says in words what its suffix stands for."""
        suffix = Path(name).suffix
        dialog = QFileDialog(parent, tr("Save"), self.last_folder)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(f"{kind} (*{suffix})")
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name)
        dialog.fileSelected.connect(lambda path: self.save(Path(path), write))
        dialog.open()

    def save(self, path: Path, write: Write) -> None:
        def job(task: Task) -> str | None:
            with saving(path) as file:
                return write(file, path, task.pulse)

        def done(remark: str | None) -> None:
            self.running.remove(path)
            self._settings.last_folder = str(path.parent)
            saved = tr("Saved “{name}”.").format(name=path.name)
            self.said.emit(" ".join(filter(None, [saved, remark, self.status])))
            self.ended.emit(not remark)

        def failed(error: Exception) -> None:
            from cal24_gui.ui.words.files import save_failure_text

            self.running.remove(path)
            self.said.emit(self.status)
            self.ended.emit(False)
            if isinstance(error, OSError):
                self.failed.emit(save_failure_text(path.name, error))
            else:
                self.failed.emit(explained(error))

        if path not in self.running:
            self.running.append(path)
        self._worker.start(path, job, done, failed, lasting=True)
        self.said.emit(self.status)

    def stop(self) -> None:
        while self.running:
            self._worker.stop(self.running.pop())
        self.said.emit(tr("Stopped. Nothing was saved."))
        self.ended.emit(True)
