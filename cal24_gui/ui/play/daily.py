"""The Daily table."""

from datetime import date
from time import monotonic

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication

from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.game.modes.daily import Daily, daily_hand
from cal24_gui.game.progress import Outcome
from cal24_gui.game.puzzle import Puzzle
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.review import Review
from cal24_gui.ui.play.table import Table
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.controls import button
from cal24_gui.ui.words.game import clock_text

_MARKS = {Outcome.WON: "✅", Outcome.HELPED: "💡", Outcome.MISSED: "❌"}


class DailyTable(Table[Daily]):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Daily(monotonic, services.players.record, date.today()))
        self.review = Review(services.solve, button(tr("Copy my result"), self._copy, "primary"))
        self.screens.addWidget(self.review)
        services.players.changed.connect(self.start)

    def start(self) -> None:
        day = date.today()
        self.mode = Daily(monotonic, self.services.players.record, day)
        self.board.lay(None)
        self.draw()
        self.worker.start(
            self, lambda task: [daily_hand(day, n, task.pulse) for n in LEVELS], self._resume
        )

    def next_hand(self) -> None:
        super().next_hand()
        if self.mode.over:
            self.board.lay(None)
            self.draw()

    def draw(self) -> None:
        super().draw()
        mode = self.mode
        if mode.over and not self.board.round:
            self.review.show_game(
                mode,
                self._score(),
                tr("That was {date}. Five new hands come tomorrow.").format(date=mode.occasion),
            )
            self.show_screen(self.review)
        else:
            self.show_screen(self.playing)
            place = len(mode.played) + mode.in_play
            rules = tr("{choice} rules").format(choice=tr("Classic"))
            self.felt.status.setText(f"{rules}  ·  {place} / {len(LEVELS)}")
            onward = tr("Skip") if mode.in_play else tr("Next hand")
            self.next_button.setText(tr("See my result") if mode.over else onward)
            self.next_button.setEnabled(bool(self.board.round))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.mode.day != date.today():
            self.start()

    def _resume(self, puzzles: list[Puzzle]) -> None:
        self.mode.resume(puzzles, self.services.players.own_results(last=5000))
        self.next_hand()

    def _score(self) -> str:
        results = self.mode.results
        return tr("{solved} of {count} solved in {time}").format(
            solved=sum(result.solved for result in results),
            count=len(results),
            time=clock_text(sum(result.seconds for result in results)),
        )

    def _copy(self) -> None:
        title = tr("Cal24 Daily, {date}").format(date=self.mode.occasion)
        marks = "".join(_MARKS[result.outcome] for result in self.mode.results)
        QApplication.clipboard().setText("\n".join([title, marks, self._score()]))
        self.review.note.setText(tr("Copied."))
