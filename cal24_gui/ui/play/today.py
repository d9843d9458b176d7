"""Today's table, and its menu of levels."""

from functools import cached_property
from typing import Any

from PySide6.QtWidgets import QWidget

from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.today import Today
from cal24_gui.ui.board.mode_view import ModeView
from cal24_gui.ui.on_demand import load
from cal24_gui.ui.page import Services
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.choices import MenuButton
from cal24_gui.ui.widgets.controls import button
from cal24_gui.words.game import clock_text, level_names
from cal24_gui.words.language import tr
from cal24_gui.words.techniques import short_name, technique_names


class TodayView(ModeView[Today]):
    def __init__(self, services: Services, mode: Today) -> None:
        super().__init__(services, mode)
        self._none = self.event_button(tr("No solution"), mode.claim_no_solution, "pill")
        self._another = self.event_button(tr("Find another way"), mode.find_another_way, "pill")
        self._again = self.event_button(tr("Try it myself"), mode.try_again, "next")
        self._how = self.event_button(tr("See how"), mode.see_how, "pill")
        self._leave = self.event_button(tr("Next hand"), mode.next_hand, "pill")
        self._all = button(tr("See all the ways"), self._open_in_solve, "pill")
        self.levels = LevelMenu(services.settings)
        self.levels.menu().aboutToShow.connect(
            lambda: services.games.send(mode.ask_what_is_available)
        )
        self.tools.addWidget(self.levels)
        self.felt.tools.insertWidget(0, self._none)
        self.felt.at_left.addWidget(self._another)
        self.felt.onward.addWidget(self._again)
        for each in (self._how, self._all, self._leave):
            self.felt.at_right.addWidget(each)

    @cached_property
    def summary(self) -> Any:
        onward = self.event_button(tr("Keep playing"), self.mode.next_hand)
        summary = load("play.summary.TodaySummary")(self.services, onward)
        self.screens.addWidget(summary)
        return summary

    def draw(self) -> None:
        super().draw()
        mode, attempt = self.mode, self.mode.attempt
        self.levels.show_choice(mode)
        if mode.summary:
            self.summary.show_summary(mode.summary, self.services.games.state.days_in_a_row)
        if mode.may_have_no_solution:
            self.felt.level.show_level(None)  # A level would give away that there is a solution.
        status = tr("Streak %n", None, mode.streak)
        if mode.set_size > 1:
            status = f"{mode.set_size - len(mode.waiting)} / {mode.set_size}"
        if attempt and attempt.result:
            status += f"  ·  {clock_text(attempt.seconds)}"
        self.felt.status.setText(status)
        self._another.setVisible(mode.has_another_way)
        self._none.setVisible(mode.may_have_no_solution)
        walkthrough = attempt.walkthrough if attempt else None
        for each in (self._again, self._leave):
            each.setVisible(bool(walkthrough and walkthrough.at_end))
        if walkthrough:
            self.next_button.hide()  # Having seen how, the player is asked to try it.
        has_settled = bool(attempt and attempt.near_result and attempt.puzzle.easiest)
        self._how.setVisible(has_settled and not walkthrough)
        self._all.setVisible(bool(mode.answer and attempt and (attempt.total_ways or 0) > 1))

    def screen_for(self, phase: Phase) -> QWidget:
        return self.summary if self.mode.summary else self.playing

    def _open_in_solve(self) -> None:
        assert self.mode.attempt
        self.services.solve(self.mode.attempt.challenge)


class LevelMenu(MenuButton):
    """It picks what Today deals: what fits the player, a level, or a technique."""

    def __init__(self, settings: Settings) -> None:
        techniques = {technique: short_name(technique) for technique in Technique}
        super().__init__({None: tr("For me"), **level_names(), **techniques})
        self._settings = settings
        for title, names in (
            (tr("A level"), level_names()),
            (tr("A technique"), technique_names()),
        ):
            submenu = self.menu().addMenu(title)
            for choice, name in names.items():
                self.entries[choice].setText(name)
                self.menu().removeAction(self.entries[choice])
                submenu.addAction(self.entries[choice])
        self.chosen.connect(self._keep)
        self._unsolvable = self.menu().addAction(tr("Deal hands with no solution too"))
        self._unsolvable.setCheckable(True)
        self._unsolvable.triggered.connect(self._allow_unsolvable)

    def show_choice(self, mode: Today) -> None:
        self.show_value(mode.wish)
        if available := mode.known_available:
            for choice, action in self.entries.items():
                action.setEnabled(choice in (None, *available.levels, *available.techniques))
        self._unsolvable.setChecked(mode.choices.unsolvable_too)
        self._unsolvable.setEnabled(not mode.choices.variant.rules.school)

    def _keep(self, choice: int | str | None) -> None:
        if isinstance(choice, str):
            self._settings.technique = Technique(choice)
        else:
            self._settings.level, self._settings.technique = choice, None

    def _allow_unsolvable(self) -> None:
        self._settings.unsolvable_too = self._unsolvable.isChecked()
