"""Typing cards and signs on any keyboard."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit

# A Russian keyboard has these letters on the keys that are commands.
_ON_THE_SAME_KEY = str.maketrans("ЯЬРСИЫЦУКЕНГЮ", "ZMHCBSWERTYU.")


def letter_of(event: QKeyEvent) -> str:
    """As a capital, for the keys that are commands."""
    return event.text().upper().translate(_ON_THE_SAME_KEY)


class DirectEdit(QLineEdit):
    """It turns the input method off, or Pinyin would take A, J, Q, K and x for syllables.

    A hint such as ImhPreferLatin would be gentler, but on Windows Qt only turns it on or off.
    """

    def inputMethodQuery(self, query: Qt.InputMethodQuery, *argument: Any) -> Any:
        if query == Qt.InputMethodQuery.ImEnabled:
            return False
        return super().inputMethodQuery(query, *argument)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Dead_Circumflex:  # German and French: nothing composes it now
            event = QKeyEvent(event.type(), Qt.Key.Key_AsciiCircum, event.modifiers(), "^")
        super().keyPressEvent(event)


class SharedUndo(QObject):
    """Has a field leave undo and redo to the menu, since its page's history covers more."""

    def __init__(self, edit: QLineEdit) -> None:
        super().__init__(edit)
        edit.installEventFilter(self)

    def eventFilter(self, edit: QObject, event: QEvent) -> bool:
        keys = QKeySequence.StandardKey
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and (event.matches(keys.Undo) or event.matches(keys.Redo))
        )


class TablePaste(QObject):
    """A field may have the keyboard when a table is pasted, and this hands the table on."""

    def __init__(self, edit: QLineEdit, paste_table: Callable[[], None]) -> None:
        super().__init__(edit)
        self._paste_table = paste_table
        edit.installEventFilter(self)

    def eventFilter(self, edit: QObject, event: QEvent) -> bool:
        is_table = (
            event.type() == QEvent.Type.KeyPress
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.Paste)
            and "\n" in QApplication.clipboard().text().strip()
        )
        if is_table:
            self._paste_table()
        return is_table
