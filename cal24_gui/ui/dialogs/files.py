"""The dialogs that ask for a file's name."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from cal24_gui.files.writing.formats import FORMATS
from cal24_gui.ui.widgets.controls import warn
from cal24_gui.words.language import tr


def ask_for_name(
    parent: QWidget,
    folder: str,
    stem: str,
    titles: Mapping[str, str],
    chosen: Callable[[Path], object],
) -> None:
    """`titles` has the name of each format by its suffix. The first is offered."""
    suffixes = {f"{title} (*{suffix})": suffix for suffix, title in titles.items()}
    dialog = QFileDialog(parent.window(), tr("Save"), folder)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(first := next(iter(titles)))
    dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(suffixes[name]))
    dialog.selectFile(stem + first)

    def complete(path: Path) -> None:
        """Qt adds no suffix to a name with a dot in it, such as 12.29, so that is done here."""
        if path.suffix.lower() in (*titles, *(each.suffix for each in FORMATS)):
            chosen(path)
            return
        whole = path.with_name(path.name + suffixes[dialog.selectedNameFilter()])
        if whole.exists():
            question = tr("“{name}” exists already. Replace it?").format(name=whole.name)
            warn(parent.window(), question, tr("Replace")).accepted.connect(partial(chosen, whole))
        else:
            chosen(whole)

    _show(dialog, complete)


def ask_what_to_open(
    parent: QWidget, folder: str, title: str, name_filter: str, chosen: Callable[[Path], object]
) -> None:
    dialog = QFileDialog(parent, title, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([name_filter, tr("All files") + " (*)"])
    _show(dialog, chosen)


def _show(dialog: QFileDialog, chosen: Callable[[Path], object]) -> None:
    labels = QFileDialog.DialogLabel  # Qt's own translation lacks these.
    dialog.setLabelText(labels.LookIn, tr("Look in:"))
    dialog.setLabelText(labels.FileType, tr("Files of type:"))
    dialog.setLabelText(labels.FileName, tr("File name:"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda path: chosen(Path(path)))
    dialog.open()
