"""The celebration that ends today's eight hands."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton

from cal24_gui.play.day import Summary, SummaryRow
from cal24_gui.play.modes.race import Played
from cal24_gui.play.session import Session
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.screens import Review, result_row
from cal24_gui.ui.play.today_words import cheer_text, purpose_text, stars_today_text, tomorrow_text
from cal24_gui.ui.widgets.controls import label
from cal24_gui.ui.widgets.result_rows import ResultRow
from cal24_gui.ui.widgets.stars import Week, stars_text


class TodaySummary(Review):
    def __init__(self, services: Services, onward: QPushButton) -> None:
        super().__init__(services, onward)
        self.week = Week(on_felt=True)
        self.tomorrow = label(role="muted", wrap=True)
        for line in (self.heading, self.note):
            line.setAlignment(Qt.AlignmentFlag.AlignLeft)
            line.setWordWrap(False)
        self.banner.addStretch(1)
        self.banner.addWidget(self.week)
        self.buttons.insertWidget(0, self.tomorrow, 100)

    def show_summary(self, summary: Summary, session: Session) -> None:
        heading = stars_today_text(session.stars_today)
        cheer = cheer_text(summary, session.days_in_a_row)
        self.show_rows(list(map(_row, summary.rows)), heading, cheer, proud=True)
        if session.past and session.today.day:
            self.week.show_week(session.past.stars, session.today.day)
        self.tomorrow.setText(tomorrow_text(summary))

    def resizeEvent(self, event: QResizeEvent) -> None:
        edge = 22 if self.height() > 500 else 6
        self.banner.setContentsMargins(28, edge, 20, edge)


def _row(row: SummaryRow) -> ResultRow:
    stars = row.result.stars
    shown = result_row(Played(row.puzzle, row.result))
    return shown._replace(mark=stars_text(stars), why=purpose_text(row), stars=stars)
