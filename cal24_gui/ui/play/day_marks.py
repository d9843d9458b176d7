"""Today's eight hands: a mark for each above the table, which fills with the hand's stars."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cal24_gui.play.day import HANDS_A_DAY
from cal24_gui.play.results import Result
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.card_art import paint_text
from cal24_gui.words.language import tr


class TodayMarks(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.stars: list[int] | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(24)

    def show_results(self, results: list[Result] | None) -> None:
        """With None it only keeps its room in the row."""
        self.stars, text = None, ""
        if results is not None:
            self.stars = [each.stars for each in results[:HANDS_A_DAY]]
            text = tr("Today: {played} of %n hand(s)", None, HANDS_A_DAY).format(
                played=len(self.stars)
            )
        self.setToolTip(text)
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.stars is None:
            return
        step = min(28, self.width() / HANDS_A_DAY)
        left = (self.width() - HANDS_A_DAY * step) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in range(HANDS_A_DAY):
                is_played = place < len(self.stars)
                centre = QRectF(left + place * step, 0, step, self.height()).center()
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.PLAYED_DAY if is_played else theme.colors().border))
                radius = (0.44 if is_played else 0.2) * step
                painter.drawEllipse(centre, radius, radius)
                if is_played:
                    text = str(self.stars[place] or "•")
                    paint_text(painter, text, centre, step / 2, step, QColor(theme.BLACK))
