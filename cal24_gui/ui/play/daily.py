"""The Daily table."""

from datetime import date

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget, QWidgetAction

from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.play.modes.daily import Daily
from cal24_gui.play.modes.state import Phase
from cal24_gui.play.progress import Outcome
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.calendar import Calendar
from cal24_gui.ui.play.review import Review
from cal24_gui.ui.play.table import ModeTable
from cal24_gui.ui.widgets.choices import MenuButton, attach_menu
from cal24_gui.ui.widgets.controls import STRETCH, button, column, framed, label
from cal24_gui.words.game import clock_text, day_text
from cal24_gui.words.language import tr

_MARKS = {Outcome.WON: "✅", Outcome.HELPED: "💡"}


class DailyTable(ModeTable[Daily]):
    def __init__(self, services: Services, mode: Daily) -> None:
        super().__init__(services, mode)
        self._skip = self.event_button(tr("Skip for now"), mode.next_hand)
        self.extras.addWidget(self._skip)

        self.calendar, self._popup = Calendar(self._open_day), Calendar(self._open_day)
        self._day = QPushButton()
        attach_menu(self._day)
        self._day.setToolTip(tr("Click a day to play its hands."))
        holder = QWidgetAction(self._day)
        holder.setDefaultWidget(self._popup)
        self._day.menu().addAction(holder)
        self._edition = MenuButton(
            {False: tr("Classic"), True: tr("Beginner")}, tr("{choice} rules")
        )
        self._edition.chosen.connect(
            lambda beginner: services.games.send(self._open_edition, beginner)
        )
        self.tools.addWidget(self._day)
        self.tools.addWidget(self._edition)

        how = label(tr("Click a day to play its hands."), "muted", wrap=True)
        self._aside = framed(column(self.calendar, how, STRETCH, gap=2, margin=8))
        self._copy_button = button("", self._copy)
        onward = button(tr("Go on practising"), lambda: services.drill(services.settings.technique))
        self.review = Review(services, onward, self._aside)
        self.review.buttons.insertWidget(0, self._copy_button)
        self.screens.addWidget(self.review)

    def draw(self) -> None:
        super().draw()
        mode = self.mode
        self.felt.status.setText(f"{mode.number} / {len(LEVELS)}")
        self._skip.setVisible(mode.may_skip)
        self.next_button.setText(tr("See my result") if mode.complete else tr("Next hand"))
        self._day.setText(day_text(mode.day) if mode.day else "")
        self._edition.show_value(mode.beginner)
        for calendar in (self.calendar, self._popup):
            calendar.show_days(mode)
        if mode.phase is Phase.OVER:
            self._copy_button.setText(tr("Copy my result"))
            perfect = all(result.outcome is Outcome.WON for result in mode.results)
            self.review.show_series(mode, self._score(), self._streak(), perfect)

    def screen_for(self, phase: Phase) -> QWidget:
        return self.review if phase is Phase.OVER else self.playing

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._aside.setVisible(self.width() > 740)  # the date above opens it too

    def _open_day(self, day: date) -> None:
        self._day.menu().close()
        self.services.games.send(self.mode.open, day, self.mode.beginner)

    def _open_edition(self, beginner: bool) -> None:
        if self.mode.day:
            self.mode.open(self.mode.day, beginner)

    def _score(self) -> str:
        results = self.mode.results
        time = clock_text(sum(result.seconds for result in results))
        return tr("{solved} of {count} in {time}").format(
            solved=self.mode.solved, count=len(results), time=time
        )

    def _streak(self) -> str:
        count, is_best = self.mode.days_in_a_row
        if self.mode.day != self.mode.today:
            return tr("A past day does not count towards your days in a row.")
        if count < 2:
            return tr("Five new hands come tomorrow.")
        text = (
            tr("{count} days in a row: your best yet") if is_best else tr("{count} days in a row")
        )
        return text.format(count=count)

    def _copy(self) -> None:
        mode = self.mode
        title = tr("Cal24 Daily, {date}").format(date=mode.day)
        edition = f" ({tr('Beginner')})" if mode.beginner else ""
        marks = "".join(_MARKS.get(result.outcome, "❌") for result in mode.results)
        QApplication.clipboard().setText("\n".join([title + edition, marks, self._score()]))
        self._copy_button.setText(tr("Copied."))
