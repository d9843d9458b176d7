"""Today's eight hands: a mark for each above the table."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cal24_gui.play.day import HANDS_A_DAY
from cal24_gui.play.results import Result
from cal24_gui.ui import theme
from cal24_gui.words.language import tr


class TodayMarks(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.solved: list[bool] | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(24)

    def show_results(self, results: list[Result] | None) -> None:
        """With None it only keeps its room in the row."""
        self.solved, text = None, ""
        if results is not None:
            self.solved = [each.solved for each in results[:HANDS_A_DAY]]
            text = tr("Today: {played} of %n hand(s)", None, HANDS_A_DAY).format(
                played=len(self.solved)
            )
        self.setToolTip(text)
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.solved is None:
            return
        colors, caption = theme.colors(), tr("Today") if self.width() > 200 else ""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            indent = painter.fontMetrics().horizontalAdvance(caption) + 10 if caption else 0
            step = min(30, (self.width() - indent) / HANDS_A_DAY)
            left = (self.width() - indent - HANDS_A_DAY * step) / 2
            painter.setPen(QColor(colors.muted))
            painter.drawText(
                QRectF(left, 0, indent, self.height()), Qt.AlignmentFlag.AlignVCenter, caption
            )
            painter.setPen(Qt.PenStyle.NoPen)
            fills = [colors.accent if solved else theme.ALARM for solved in self.solved]
            for place in range(HANDS_A_DAY):
                painter.setBrush(QColor(fills[place] if place < len(fills) else colors.border))
                mark = QRectF(left + indent + place * step, self.height() / 2 - 4, 0.8 * step, 8)
                painter.drawRoundedRect(mark, 4, 4)
