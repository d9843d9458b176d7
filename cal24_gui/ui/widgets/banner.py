"""The strip above the page, for news of saving and of the history."""

from PySide6.QtWidgets import QFrame

from cal24_gui.ui.services.saving import Saver
from cal24_gui.ui.widgets.controls import announce, button, label, row
from cal24_gui.words.language import tr


class Banner(QFrame):
    def __init__(self, saver: Saver) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.text = label(wrap=True)
        self._saver = saver
        self._is_trouble = False
        self._stop = button(tr("Stop"), saver.stop)
        self._close = button(tr("Close"), self.hide)
        self.setLayout(row((self.text, 1), self._stop, self._close, margin=8))
        self.text.setIndent(10)
        saver.said.connect(self.say)
        self.say(saver.status)

    def say(self, text: str, is_trouble: bool = False) -> None:
        self._is_trouble = is_trouble
        self.text.setText(text)
        self._stop.setVisible(bool(self._saver.running))
        self._close.setVisible(not self._saver.running)
        if self.parent() or not text:  # with no parent yet, it would open as a window
            self.setVisible(bool(text))
        announce(self.text, text)

    def clear_old_news(self) -> None:
        if not (self._is_trouble or self._saver.running):
            self.hide()
