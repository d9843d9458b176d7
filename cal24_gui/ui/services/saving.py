"""Asks where to save, writes the file on the worker, and says how it went."""

from collections.abc import Callable, Iterable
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

    def ask(
        self,
        parent: QWidget,
        name: str,
        kind: str,
        write: Write,
        then: Callable[[Path], object] | None = None,
    ) -> None:
        """Offers `name`. `kind` says in words what its suffix stands for."""
        suffix = Path(name).suffix
        dialog = QFileDialog(parent, tr("Save"), self.last_folder)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(f"{kind} (*{suffix})")
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name)
        dialog.fileSelected.connect(lambda path: self.save(Path(path), write))
        if then:
            dialog.fileSelected.connect(lambda path: then(Path(path)))
        _show(dialog)

    def ask_to_open(
        self,
        parent: QWidget,
        title: str,
        kind: str,
        suffixes: Iterable[str],
        open_: Callable[[Path], object],
    ) -> None:
        dialog = QFileDialog(parent, title, self.last_folder)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilters([f"{kind} (*{' *'.join(suffixes)})", tr("All files") + " (*)"])
        dialog.fileSelected.connect(lambda path: open_(Path(path)))
        _show(dialog)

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


def _show(dialog: QFileDialog) -> None:
    """Qt's own translation lacks these."""
    labels = QFileDialog.DialogLabel
    dialog.setLabelText(labels.LookIn, tr("Look in:"))
    dialog.setLabelText(labels.FileType, tr("Files of type:"))
    dialog.setLabelText(labels.FileName, tr("File name:"))
    dialog.open()
