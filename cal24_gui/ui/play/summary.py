"""The summary that follows today's eight hands."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QPushButton, QWidget

from cal24_gui.play.day import Summary
from cal24_gui.play.lessons import lesson_for
from cal24_gui.play.modes.race import Played
from cal24_gui.ui import theme
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.screens import Review, result_row
from cal24_gui.ui.play.today_words import (
    day_score_text,
    purpose_text,
    rating_change_text,
    tomorrow_text,
)
from cal24_gui.ui.widgets.controls import column, label
from cal24_gui.words.language import tr


class TodaySummary(Review):
    def __init__(self, services: Services, onward: QPushButton) -> None:
        super().__init__(services, onward)
        self.rating, self.change = label(role="headline"), label(role="note")
        self.tomorrow = label(role="muted", wrap=True)
        self._curve = _Curve()
        for line in (self.heading, self.note):
            line.setAlignment(Qt.AlignmentFlag.AlignLeft)
            line.setWordWrap(False)
        for line in (self.rating, self.change):
            line.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.banner.addWidget(self._curve, 1)
        self.banner.addLayout(column(self.rating, self.change, gap=0))
        self.banner.setContentsMargins(24, 8, 24, 10)
        self.buttons.insertWidget(0, self.tomorrow, 100)

    def show_summary(self, summary: Summary, days_in_a_row: int) -> None:
        rows = [
            result_row(Played(each.puzzle, each.result))._replace(why=purpose_text(each))
            for each in summary.rows
        ]
        first, last = round(summary.ratings[0]), round(summary.ratings[-1])
        to_learn = summary.weak if lesson_for(summary.weak) else None
        score = day_score_text(summary, days_in_a_row)
        self.show_rows(rows, tr("Done for today"), score, last >= first, to_learn)
        self.rating.setText(f"{last:,}")
        self.change.setText(rating_change_text(last - first))
        self.tomorrow.setText(tomorrow_text(summary))
        self._curve.ratings = summary.ratings
        self._curve.update()


class _Curve(QWidget):
    """The rating through the day."""

    def __init__(self) -> None:
        super().__init__()
        self.ratings: list[float] = []

    def paintEvent(self, event: QPaintEvent) -> None:
        if len(self.ratings) < 2:
            return
        area = QRectF(self.rect()).adjusted(max(16, self.width() - 260), 10, -20, -10)
        low, steps = min(self.ratings), len(self.ratings) - 1
        span = max(40, max(self.ratings) - low)
        points = [
            area.bottomLeft()
            + QPointF(area.width() * place / steps, area.height() * (low - rating) / span)
            for place, rating in enumerate(self.ratings)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.GOLD), 3, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(QPolygonF(points))
