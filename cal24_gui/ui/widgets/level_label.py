"""A hand's level as dots, with its name where that fits."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from cal24_gui.words.game import level_text


class LevelLabel(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self._full = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_level(self, level: int | None) -> None:
        self.show_text(level_text(level))

    def show_text(self, text: str) -> None:
        self._full = text
        self.setToolTip(self._full)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        choices = self._full, self._full.partition(" ")[0]
        width = self.fontMetrics().horizontalAdvance
        self.setText(next((text for text in choices if width(text) <= self.width()), ""))
