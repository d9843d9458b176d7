"""The Daily's calendar. A day finished on time is dark, and any other that was played is pale."""

from collections.abc import Callable
from datetime import date
from typing import cast

from PySide6.QtCore import QDate, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView, QToolButton

from cal24_gui.paper.typeset import sized_font
from cal24_gui.play.modes.daily import Daily
from cal24_gui.ui import theme
from cal24_gui.words.game import locale
from cal24_gui.words.language import tr


class Calendar(QCalendarWidget):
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
            self.setWeekdayTextFormat(weekend, QTextCharFormat())  # Qt would make them red
        for name, sign in (("qt_calendar_prevmonth", "‹"), ("qt_calendar_nextmonth", "›")):
            if arrow := self.findChild(QToolButton, name):
                arrow.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
                arrow.setText(sign)
        if days := self.findChild(QTableView):
            for header in (days.horizontalHeader(), days.verticalHeader()):
                header.setMinimumSectionSize(20)
        for signal in (self.clicked, self.activated):
            signal.connect(lambda day: open_day(day.toPython()))

    def show_days(self, mode: Daily) -> None:
        self.days = mode.calendar
        if mode.today:
            self.setMaximumDate(QDate(mode.today.year, mode.today.month, mode.today.day))
        if mode.day and mode.day != self._open:
            self._open = mode.day
            self.setSelectedDate(QDate(mode.day.year, mode.day.month, mode.day.day))
        self.updateCells()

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
