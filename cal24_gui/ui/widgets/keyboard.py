"""Typing cards and signs on any keyboard."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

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
