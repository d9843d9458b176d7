"""The arrow that shows a new player what to click."""

from math import sin, tau

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from cal24_gui.ui import theme

# The arrow points up and to the left, in a square of 100.
_OUTLINE = (6, 6), (82, 40), (56, 50), (92, 80), (80, 94), (46, 60), (34, 86)
_FRAMES_A_BOB = 30


class Pointer(QWidget):
    """It follows its target, which may be sliding. Clicks go straight through it."""

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.target: QWidget | None = None
        self._board = board
        self._bobs = False
        self._frame = 0
        self._timer = QTimer(self, interval=33)
        self._timer.timeout.connect(self._follow)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def point_at(self, target: QWidget | None, bobs: bool) -> None:
        self.target, self._bobs = target, bobs
        self.setVisible(bool(target))
        self.raise_()
        self._follow()

    def showEvent(self, event: object) -> None:
        self._timer.start()

    def hideEvent(self, event: object) -> None:
        self._timer.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / 100, self.height() / 100)
            painter.setPen(QPen(QColor(theme.BLACK), 5, j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(QColor(theme.HINTED))
            painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in _OUTLINE]))

    def _follow(self) -> None:
        if not self.target:
            return
        self._frame += 1
        width, height = self.target.width(), self.target.height()
        side = min(height * 0.62, 64)
        bob = 4 * sin(tau * self._frame / _FRAMES_A_BOB) if self._bobs else 0
        tip = QPointF(0.62 * width + bob, max(0.35 * height, 0.8 * height - side) + bob)
        self.setFixedSize(round(side), round(side))
        self.move(self.target.mapTo(self._board, tip.toPoint()))
