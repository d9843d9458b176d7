"""Asks where to save, writes the file on the worker, and says how it went."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QWidget

from cal24_gui.core.tasks import CancelCheck, Task
from cal24_gui.files.writing.atomic import saving
from cal24_gui.files.writing.document import Document
from cal24_gui.files.writing.formats import FORMATS, format_of
from cal24_gui.ui.dialogs.files import ask_for_name, ask_what_to_open
from cal24_gui.ui.dialogs.format_titles import format_title
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.services.worker import Worker
from cal24_gui.words.files import save_failure_text
from cal24_gui.words.language import listed, tr
from cal24_gui.words.reasons import explained

MakeDocument = Callable[[CancelCheck], Document]  # It is called on the worker.


class Saver(QObject):
    """A save belongs to no page, so it outlasts a change of language, and closing waits for it."""

    said = Signal(str)
    saved = Signal(str, object)  # It gives the news, and the path of the file.
    ended = Signal(bool)  # It is true if there is nothing that the user must read.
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

    def ask_to_save(
        self, parent: QWidget, stem: str, formats: Iterable[str], make: MakeDocument
    ) -> None:
        """Offers a name, and the formats with those names. The file's own suffix decides."""
        kinds = {each.name: each for each in FORMATS}
        titles = {kinds[name].suffix: format_title(kinds[name]) for name in formats}
        ask_for_name(parent, self.last_folder, stem, titles, partial(self.save, make=make))

    def ask_to_open(
        self,
        parent: QWidget,
        title: str,
        kind: str,
        suffixes: Iterable[str],
        open_: Callable[[Path], object],
    ) -> None:
        name_filter = f"{kind} (*{' *'.join(suffixes)})"
        ask_what_to_open(parent, self.last_folder, title, name_filter, open_)

    def save(self, path: Path, make: MakeDocument) -> None:
        def job(task: Task) -> str:
            document = make(task)
            write = format_of(path, document.content).write
            with saving(path) as file:
                write(document, file)
            return document.remark()

        def done(remark: str) -> None:
            self.running.remove(path)
            self._settings.last_folder = str(path.parent)
            news = tr("Saved “{name}”.").format(name=path.name)
            self.saved.emit(" ".join(filter(None, [news, remark, self.status])), path)
            self.ended.emit(not remark)

        def failed(error: BaseException) -> None:
            self.running.remove(path)
            self.said.emit(self.status)
            self.ended.emit(False)
            if isinstance(error, OSError):
                self.failed.emit(save_failure_text(path.name, error))
            else:
                self.failed.emit(explained(error))

        if path not in self.running:
            self.running.append(path)
        self._worker.start(path, job, done, failed)
        self.said.emit(self.status)

    def stop(self) -> None:
        while self.running:
            self._worker.stop(self.running.pop())
        self.said.emit(tr("Stopped. Nothing was saved."))
        self.ended.emit(True)
