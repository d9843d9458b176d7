"""Shows that a list is being read, and lets that be stopped."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QProgressBar

from cal24_gui.ui.hands.importer import Importer
from cal24_gui.ui.widgets.controls import button, label, row
from cal24_gui.words.language import tr


class ReadingBar(QFrame):
    def __init__(self, importer: Importer) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._bar = QProgressBar(textVisible=False)
        self._delay = QTimer(self, interval=150, singleShot=True)  # most lists take less
        self._delay.timeout.connect(self.show)
        text = label(tr("Reading the list…"))
        text.setIndent(8)
        self.setLayout(
            row(text, (self._bar, 1), button(tr("Stop reading"), importer.stop), margin=4)
        )
        importer.progressed.connect(self._advance)
        importer.ended.connect(self._end)
        self.hide()

    def _advance(self, done: int, total: int) -> None:
        self._bar.setRange(0, total)
        self._bar.setValue(done)
        if not self._delay.isActive():
            self._delay.start()

    def _end(self) -> None:
        self._delay.stop()
        self.hide()
