"""The window's one status line. It always has its room, so a message never moves the page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from cal24_gui.files.sheet_file import SUFFIX
from cal24_gui.ui.page import Commands, Status
from cal24_gui.ui.services.saving import Saver
from cal24_gui.ui.widgets.controls import announce, button, label, row, set_role, warn
from cal24_gui.words.language import tr

_HEIGHT = 30
_MOST_ACTIONS = 2


class StatusLine(QFrame):
    """It shows the window's news or the open page's status, whichever came last."""

    def __init__(self, saver: Saver, open_here: Callable[[Path], None]) -> None:
        super().__init__()
        self.setObjectName("status")
        self.setFixedHeight(_HEIGHT)
        self._saver = saver
        self._open_here = open_here
        self._news, self._of_page = Status(), Status()
        self._page_is_latest = False
        self._line = label()
        self._line.setIndent(16)
        self._line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._more = button(tr("Read it all"), lambda: warn(self, self.shown.text), "status")
        self._actions = [
            button("", partial(self._act, at), "status") for at in range(_MOST_ACTIONS)
        ]
        self.setLayout(row((self._line, 1), self._more, *self._actions, gap=2))
        self.setContentsMargins(0, 0, 14, 0)
        saver.said.connect(self.say)
        saver.saved.connect(self._say_saved)
        self.say(saver.status)

    @property
    def shown(self) -> Status:
        page_comes_first = self._page_is_latest and not self._saver.running
        first, second = self._news, self._of_page
        if page_comes_first:
            first, second = second, first
        return first if first.text else second

    def say(self, text: str, is_trouble: bool = False) -> None:
        actions: Commands = {tr("Stop"): self._saver.stop} if self._saver.running else {}
        if is_trouble:
            actions[tr("Close")] = lambda: self.say("")
        self._show_news(Status(text, is_trouble, actions))

    def show_page_status(self, status: Status) -> None:
        is_new, self._of_page = status.text != self._of_page.text, status
        if is_new and status.text:
            self._page_is_latest = True
            announce(self._line, status.text)
        self._draw()

    def clear_old_news(self) -> None:
        if not (self._news.is_trouble or self._saver.running):
            self._show_news(Status())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw()

    def _show_news(self, news: Status) -> None:
        self._news, self._page_is_latest = news, False
        announce(self._line, news.text)
        self._draw()

    def _draw(self) -> None:
        status = self.shown
        names = list(status.actions) if status.text else []
        room = self.width() - 40
        for at, each in enumerate(self._actions):
            each.setVisible(at < len(names))
            if at < len(names):
                each.setText(names[at])
                room -= each.sizeHint().width()
        text, metrics = " ".join(status.text.split("\n")), self._line.fontMetrics()
        is_long = metrics.horizontalAdvance(text) > room
        if is_long:
            room -= self._more.sizeHint().width()
        self._more.setVisible(is_long and bool(text))
        self._line.setText(metrics.elidedText(text, Qt.TextElideMode.ElideRight, room))
        self._line.setAccessibleName(text)
        set_role(self._line, "warning" if status.is_trouble else "")
        set_role(self, "trouble" if status.is_trouble else "")

    def _act(self, at: int) -> None:
        list(self.shown.actions.values())[at]()

    def _say_saved(self, text: str, path: Path) -> None:
        self._show_news(Status(text, actions={tr("Open"): lambda: self._open(path)}))

    def _open(self, path: Path) -> None:
        """A Cal24 sheet opens here, and any other file in the system's program for it."""
        if not path.exists():
            self.say(tr("“{name}” has been moved or deleted.").format(name=path.name))
        elif path.suffix.lower() == SUFFIX:
            self._open_here(path)
        elif not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            text = tr("No program on this computer opens “{name}”. It is in {folder}")
            self.say(text.format(name=path.name, folder=path.parent))
