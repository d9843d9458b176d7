"""Today's table."""

from functools import cached_property
from typing import Any

from PySide6.QtWidgets import QWidget

from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.today import Today
from cal24_gui.ui.board.mode_view import ModeView
from cal24_gui.ui.on_demand import load
from cal24_gui.ui.page import Services
from cal24_gui.ui.play.today_words import opening_text, status_text
from cal24_gui.ui.widgets.controls import button
from cal24_gui.words.language import tr


class TodayView(ModeView[Today]):
    def __init__(self, services: Services, mode: Today) -> None:
        super().__init__(services, mode)
        self._none = self.event_button(tr("No solution"), mode.claim_no_solution, "pill")
        self._another = self.event_button(tr("Find another way"), mode.find_another_way, "pill")
        self._again = self.event_button(tr("Try it myself"), mode.try_again, "next")
        self._how = self.event_button(tr("See how"), mode.see_how, "pill")
        self._leave = self.event_button(tr("Next hand"), mode.next_hand, "pill")
        self._all = button(tr("See all the ways"), self._open_in_solve, "pill")
        self.felt.tools.insertWidget(0, self._none)
        self.felt.at_left.addWidget(self._another)
        self.felt.onward.addWidget(self._again)
        for each in (self._how, self._all, self._leave):
            self.felt.at_right.addWidget(each)

    @cached_property
    def summary(self) -> Any:
        onward = self.event_button(tr("Keep playing"), self.mode.next_hand, "primary")
        summary = load("play.summary.TodaySummary")(self.services, onward)
        self.screens.addWidget(summary)
        return summary

    def draw(self) -> None:
        super().draw()
        mode, attempt = self.mode, self.mode.attempt
        session = self.services.games.state
        if mode.summary:
            self.summary.show_summary(mode.summary, session)
        if mode.may_have_no_solution or (attempt and attempt.is_example):
            self.felt.level.show_level(None)  # A level would give away that there is a solution.
        self.felt.status.setText(status_text(mode, session.stars_today))
        is_first_win = attempt and mode.phase is Phase.FINISHED and len(attempt.ways) <= 1
        result = attempt.result if attempt and is_first_win and not attempt.walkthrough else None
        self.felt.show_stars(result.stars if result else 0)
        self._another.setVisible(mode.has_another_way)
        self._none.setVisible(mode.may_have_no_solution)
        walkthrough = attempt.walkthrough if attempt and not attempt.is_example else None
        for each in (self._again, self._leave):
            each.setVisible(bool(walkthrough and walkthrough.at_end))
        if walkthrough:
            self.next_button.hide()  # Having seen how, the player is asked to try it.
        has_settled = bool(attempt and attempt.near_result and attempt.puzzle.easiest)
        self._how.setVisible(has_settled and not walkthrough)
        self._all.setVisible(bool(mode.answer and attempt and (attempt.total_ways or 0) > 1))

    def message(self) -> str:
        return opening_text(self.mode)

    def screen_for(self, phase: Phase) -> QWidget:
        return self.summary if self.mode.summary else self.playing

    def _open_in_solve(self) -> None:
        assert self.mode.attempt
        self.services.solve(self.mode.attempt.challenge)
