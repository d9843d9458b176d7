"""Buttons whose sign is drawn, since many fonts lack it."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QPushButton

from cal24_gui.ui.widgets.controls import equip


def _strokes(*lines: list[tuple[float, float]]) -> QPainterPath:
    path = QPainterPath()
    for line in lines:
        path.addPolygon(QPolygonF([QPointF(*point) for point in line]))
    return path


def backspace_sign() -> QPainterPath:
    outline = [(-11, 0), (-4, -7), (10, -7), (10, 7), (-4, 7), (-11, 0)]
    return _strokes([*outline], [(-1, -3), (5, 3)], [(5, -3), (-1, 3)])


def arrow_sign(direction: int) -> QPainterPath:
    """Undo for -1, redo for 1."""
    d = direction
    path = _strokes([(4 * d, -9), (9 * d, -4), (4 * d, 1)], [(9 * d, -4), (-2 * d, -4)])
    path.cubicTo(-11 * d, -4, -11 * d, 8, -2 * d, 8)
    path.lineTo(3 * d, 8)
    return path


class GlyphButton(QPushButton):
    def __init__(self, sign: QPainterPath, name: str, on_click: Callable[[], object], role: str):
        super().__init__()
        equip(self, on_click, role)
        self._sign = sign
        self.setAccessibleName(name)
        self.setToolTip(name)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, self.height() / 2)
            scale = self.height() / 50
            painter.scale(scale, scale)
            pen = QPen(self.palette().buttonText(), 1.9, c=Qt.PenCapStyle.RoundCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.strokePath(self._sign, pen)
