"""The green felt, and the confetti that falls on it."""

from random import Random

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QRadialGradient,
)
from PySide6.QtWidgets import QWidget

from cal24_gui.ui import theme


class Felt(QWidget):
    def __init__(self, corner: float = 18) -> None:
        super().__init__()
        self.is_bare = False  # It lies on a larger felt, which shows through.
        self._corner = corner
        self.setObjectName("felt")

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.is_bare:
            return
        area = QRectF(self.rect())
        light = QRadialGradient(area.center(), max(area.width(), area.height()) * 0.62)
        light.setColorAt(0, QColor(theme.colors().felt))
        light.setColorAt(1, QColor(theme.colors().felt_edge))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(light)
            painter.drawRoundedRect(area, self._corner, self._corner)


class Confetti(QWidget):
    """A short burst for a win. Clicks go straight through it."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._table = table
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=1300)
        self._flight.valueChanged.connect(lambda: self.update())
        self._flight.finished.connect(self.hide)
        self.hide()

    def burst(self) -> None:
        self.setGeometry(self._table.rect())
        self.show()
        self._flight.stop()
        self._flight.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        t = self._flight.currentValue()
        pieces = Random(24)  # Every frame draws the same pieces.
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, 3 * (1 - t)))
            for _ in range(90):
                across, up = pieces.uniform(-0.5, 0.5), pieces.uniform(0.7, 2.6)
                x, y = 0.5 + across * t * (2 - t), 0.75 - up * t + 2.2 * t * t
                painter.resetTransform()
                painter.translate(x * self.width(), y * self.height())
                painter.rotate(pieces.uniform(-700, 700) * t)
                painter.fillRect(QRectF(-6, -3, 12, 6), QColor(pieces.choice(theme.CONFETTI)))
