"""Joins a loop to Qt: a signal for its views, and a timer while time matters."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QObject, QTimer, Signal

from cal24_gui.core.loop import Loop, S


class QtLoop(QObject, Generic[S]):
    """A view sends its events through `send`, and draws `state` whenever `changed` is emitted."""

    changed = Signal()

    def __init__(self, loop: Loop[S], parent: QObject) -> None:
        super().__init__(parent)
        self.send = loop.send
        self._loop = loop
        self._ticker = QTimer(self, interval=100)
        self._ticker.timeout.connect(self._tick)
        self.destroyed.connect(lambda: loop.close())
        loop.on_change = self._follow

    @property
    def state(self) -> S:
        return self._loop.state

    def watch(self, draw: Callable[[], None]) -> None:
        """Has a view's method called now, and after every change for as long as the view lives."""
        self.changed.connect(draw)
        self._loop.tick()

    def _tick(self) -> None:
        self._loop.tick()

    def _follow(self) -> None:
        if not self.state.ticking:
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()
        self.changed.emit()
