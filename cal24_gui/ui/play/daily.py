"""The Daily table."""

from PySide6.QtWidgets import QApplication, QWidget

from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.game.modes.daily import Daily
from cal24_gui.game.modes.state import Phase
from cal24_gui.game.progress import Outcome
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.review import Review
from cal24_gui.ui.play.table import Table
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.controls import button
from cal24_gui.ui.words.game import clock_text

_MARKS = {Outcome.WON: "✅", Outcome.HELPED: "💡", Outcome.MISSED: "❌"}


class DailyTable(Table[Daily]):
    def __init__(self, services: Services, mode: Daily) -> None:
        super().__init__(services, mode)
        self.review = Review(services.solve, button(tr("Copy my result"), self._copy, "primary"))
        self.screens.addWidget(self.review)

    def draw(self) -> None:
        super().draw()
        mode = self.mode
        self.felt.status.setText(f"{mode.number} / {len(LEVELS)}")
        self.next_button.setText(tr("See my result") if mode.complete else tr("Next hand"))
        if mode.phase is Phase.OVER:
            note = tr("That was {date}. Five new hands come tomorrow.").format(date=mode.occasion)
            self.review.show_game(mode, self._score(), note)

    def screen_for(self, phase: Phase) -> QWidget:
        return self.review if phase is Phase.OVER else self.playing

    def _score(self) -> str:
        results = self.mode.results
        return tr("{solved} of {count} solved in {time}").format(
            solved=self.mode.solved,
            count=len(results),
            time=clock_text(sum(result.seconds for result in results)),
        )

    def _copy(self) -> None:
        title = tr("Cal24 Daily, {date}").format(date=self.mode.occasion)
        marks = "".join(_MARKS[result.outcome] for result in self.mode.results)
        QApplication.clipboard().setText("\n".join([title, marks, self._score()]))
        self.review.note.setText(tr("Copied."))
