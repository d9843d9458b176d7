"""The dialogs that ask for a file's name."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from cal24_gui.files.writing.formats import Format
from cal24_gui.ui.dialogs.format_titles import format_title
from cal24_gui.words.language import tr


def ask_where_to_save(
    parent: QWidget, folder: str, stem: str, kind: Format, chosen: Callable[[Path], object]
) -> None:
    ask_for_name(parent, folder, stem, format_title(kind), kind.suffix, chosen)


def ask_for_name(
    parent: QWidget,
    folder: str,
    stem: str,
    title: str,
    suffix: str,
    chosen: Callable[[Path], object],
) -> None:
    dialog = QFileDialog(parent.window(), tr("Save"), folder)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{title} (*{suffix})")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(stem + suffix)
    _show(dialog, chosen)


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
