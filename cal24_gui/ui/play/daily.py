"""The Daily table, and the calendar that drops from its date."""

from collections.abc import Callable
from datetime import date
from functools import cached_property
from typing import cast

from PySide6.QtCore import QDate, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import (
    QApplication,
    QCalendarWidget,
    QPushButton,
    QTableView,
    QToolButton,
    QWidget,
    QWidgetAction,
)

from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.paper.typeset import sized_font
from cal24_gui.play.modes.daily import Daily
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.progress import Outcome
from cal24_gui.ui import theme
from cal24_gui.ui.board.mode_view import ModeView
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.screens import Review
from cal24_gui.ui.widgets.choices import MenuButton, attach_menu
from cal24_gui.ui.widgets.controls import button
from cal24_gui.words.game import day_text, locale, qt_date, score_text
from cal24_gui.words.language import tr

_MARKS = {Outcome.WON: "✅", Outcome.HELPED: "💡"}


class DailyTable(ModeView[Daily]):
    def __init__(self, services: Services, mode: Daily) -> None:
        super().__init__(services, mode)
        self._skip = self.event_button(tr("Skip for now"), mode.next_hand)
        self.extras.addWidget(self._skip)

        self._day = QPushButton()
        attach_menu(self._day)
        self._day.setToolTip(tr("Click a day to play its hands."))
        self._day.menu().aboutToShow.connect(self._draw_calendar)
        editions = {False: tr("Classic"), True: tr("Beginner")}
        self._edition = MenuButton(editions, tr("{choice} rules"))
        self._edition.chosen.connect(
            lambda beginner: services.games.send(mode.open_edition, beginner)
        )
        self.tools.addWidget(self._day)
        self.tools.addWidget(self._edition)

        self._copy_button = button("", self._copy)
        onward = button(tr("Go to Practice"), lambda: services.drill(services.settings.technique))
        self.review = Review(services, onward)
        self.review.buttons.insertWidget(0, self._copy_button)
        self.screens.addWidget(self.review)

    @cached_property
    def calendar(self) -> "Calendar":
        """It is made when its menu first opens, as it takes half as long as all the rest."""
        calendar, holder = Calendar(self._open_day), QWidgetAction(self._day)
        holder.setDefaultWidget(calendar)
        self._day.menu().addAction(holder)
        return calendar

    def draw(self) -> None:
        super().draw()
        mode = self.mode
        self.felt.status.setText(f"{mode.number} / {len(LEVELS)}")
        self._skip.setVisible(mode.may_skip)
        self._day.setText(day_text(mode.day) if mode.day else "")
        self._edition.show_value(mode.beginner)
        if mode.phase is Phase.OVER:
            self._copy_button.setText(tr("Copy my result"))
            perfect = all(result.outcome is Outcome.WON for result in mode.results)
            self.review.show_series(mode, self._score(), self._streak(), perfect)

    def screen_for(self, phase: Phase) -> QWidget:
        return self.review if phase is Phase.OVER else self.playing

    def _draw_calendar(self) -> None:
        self.calendar.show_days(self.mode)

    def _open_day(self, day: date) -> None:
        self._day.menu().close()
        self.services.games.send(self.mode.open, day, self.mode.beginner)

    def _score(self) -> str:
        results = self.mode.results
        seconds = sum(result.seconds for result in results)
        return score_text(self.mode.solved, len(results), seconds)

    def _streak(self) -> str:
        count, is_best = self.mode.days_in_a_row
        if self.mode.day != self.mode.today:
            return tr("A past day does not count towards your days in a row.")
        if count < 2:
            return tr("Five new hands come tomorrow.")
        if is_best:
            return tr("%n day(s) in a row: your best yet", None, count)
        return tr("%n day(s) in a row", None, count)

    def _copy(self) -> None:
        mode = self.mode
        title = tr("Cal24 Daily, {date}").format(date=mode.day)
        edition = f" ({tr('Beginner')})" if mode.beginner else ""
        marks = "".join(_MARKS.get(result.outcome, "❌") for result in mode.results)
        QApplication.clipboard().setText("\n".join([title + edition, marks, self._score()]))
        self._copy_button.setText(tr("Copied."))


class Calendar(QCalendarWidget):
    """A day that was finished on time is dark, and any other that was played is pale."""

    def __init__(self, open_day: Callable[[date], object]) -> None:
        super().__init__()
        self.days: dict[date, bool] = {}
        self._open: date | None = None
        self.setLocale(locale())
        self.setAccessibleName(tr("Calendar"))
        self.setFixedSize(238, 232)
        self.setFirstDayOfWeek(Qt.DayOfWeek.Monday)
        self.setVerticalHeaderFormat(self.VerticalHeaderFormat.NoVerticalHeader)
        self.setHorizontalHeaderFormat(self.HorizontalHeaderFormat.SingleLetterDayNames)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())  # Qt would make them red.
        for name, sign in (("qt_calendar_prevmonth", "‹"), ("qt_calendar_nextmonth", "›")):
            if arrow := self.findChild(QToolButton, name):
                arrow.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
                arrow.setText(sign)
        self.month = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self._replace_heading()
        if days := self.findChild(QTableView):
            for header in (days.horizontalHeader(), days.verticalHeader()):
                header.setMinimumSectionSize(20)
        for signal in (self.clicked, self.activated):
            signal.connect(lambda day: open_day(day.toPython()))

    def show_days(self, mode: Daily) -> None:
        self.days = mode.calendar
        if mode.today:
            self.setMaximumDate(qt_date(mode.today))
        if mode.day and mode.day != self._open:
            self._open = mode.day
            self.setSelectedDate(qt_date(mode.day))
        self.updateCells()

    def _replace_heading(self) -> None:
        """Qt puts the month before the year in every language."""
        month = self.findChild(QToolButton, "qt_calendar_monthbutton")
        year = self.findChild(QToolButton, "qt_calendar_yearbutton")
        bar = self.findChild(QWidget, "qt_calendar_navigationbar")
        if month and year and bar and (layout := bar.layout()):
            layout.replaceWidget(month, self.month)
            self.month.setMenu(month.menu())
            month.hide()
            year.hide()
        self.currentPageChanged.connect(self._name_month)
        self._name_month()

    def _name_month(self) -> None:
        first = QDate(self.yearShown(), self.monthShown(), 1)
        self.month.setText(locale().toString(first, tr("MMMM yyyy", "a month's format")))

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        painter.fillRect(rect, QColor(theme.colors().panel))
        if day.month() != self.monthShown():
            return
        colors, on_time = theme.colors(), self.days.get(cast(date, day.toPython()))
        fill = {True: colors.accent, False: colors.tint, None: colors.panel}[on_time]
        ink = colors.disabled if day > self.maximumDate() else colors.text
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        selected = day == self.selectedDate()
        painter.setPen(QPen(QColor(theme.STAR), 2) if selected else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(QRectF(rect).adjusted(2, 2, -2, -2), 7, 7)
        painter.setPen(QColor(colors.on_accent if on_time else ink))
        painter.setFont(sized_font(14))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, str(day.day()))
        painter.restore()
