"""Play: the choice of mode, rules and level, above the chosen mode's table."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget

from cal24_gui.core.cards import Challenge
from cal24_gui.core.presets import Variant
from cal24_gui.play.modes.today import Today
from cal24_gui.play.progress import DAILY, MATCH, SPRINT
from cal24_gui.ui import theme
from cal24_gui.ui.board.mode_view import ModeView
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.play.day_marks import TodayMarks
from cal24_gui.ui.play.today import TodayView
from cal24_gui.ui.widgets.choices import RulesMenu, segments, tabs
from cal24_gui.ui.widgets.controls import (
    add_unseen,
    column,
    framed,
    give_focus,
    lead_focus,
    row,
    turn_to,
)
from cal24_gui.words.game import mode_names

if TYPE_CHECKING:
    from cal24_gui.ui.play.first_start import FirstStart


class PlayPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._games = services.games
        self._tables: dict[str, ModeView[Any]] = {}
        self._stack = QStackedWidget()
        self._tabs = tabs(mode_names(), self.choose, "segment")
        self.rules = RulesMenu(self.settings)
        self.rules.picked.connect(self._pick_rules)
        self._tools = row(gap=0)
        self.today = TodayMarks()
        self.first_start: FirstStart | None = None  # Most starts never show it.
        top = row(segments(self._tabs), (self.today, 1), self.rules, self._tools, gap=6)
        self._playing = framed(column(top, (self._stack, 1)), "")
        self._lines = column(self._playing, margin=theme.MARGIN)
        self.setLayout(self._lines)
        self.choose(self._games.tab)
        self._games.changed.connect(self._draw_if_seen)
        self.settings.changed.connect(self._follow_first_start)
        self._games.replaced.connect(self._start_afresh)

    @property
    def table(self) -> ModeView[Any]:
        return cast(ModeView[Any], self._stack.currentWidget())

    def commands(self) -> dict[str, Callable[[], object]]:
        return {} if self._asks_first else self.table.commands()

    def prepare(self, name: str) -> None:
        """Builds a mode's table, and does not show it."""
        if name not in self._tables:
            self._tables[name] = self._make_table(name)
            add_unseen(self._stack, self._tables[name])
            self._tools.addWidget(self._tables[name].tool_bar)
            self._tables[name].tool_bar.hide()

    def choose(self, name: str) -> None:
        self._games.tab = name
        self.prepare(name)
        for each, table in self._tables.items():
            table.tool_bar.setVisible(each == name and table.tools.count() > 0)
        turn_to(self._stack, self._tables[name])
        self._tabs[name].setChecked(True)
        self._show_screen()

    def open(self, *challenges: Challenge) -> None:
        self._games.send(self._games.state.practice.open, *challenges)
        self.choose(Today.name)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_screen()

    def hideEvent(self, event: QHideEvent) -> None:
        self._games.show(None)

    def _make_table(self, name: str) -> ModeView[Any]:
        """Only Practice is imported at the start, to keep that quick."""
        session = self._games.state
        if name == SPRINT:
            from cal24_gui.ui.play.sprint import SprintView

            return SprintView(self.services, session.sprint)
        if name == DAILY:
            from cal24_gui.ui.play.daily import DailyTable

            return DailyTable(self.services, session.daily)
        if name == MATCH:
            from cal24_gui.ui.play.match import MatchView

            return MatchView(self.services, session.match)
        return TodayView(self.services, session.practice)

    def _start_afresh(self) -> None:
        for table in self._tables.values():
            table.board.reveal.show_solutions(None)  # This stops its search.
            self._stack.removeWidget(table)
            table.tool_bar.hide()
            table.tool_bar.deleteLater()
            table.deleteLater()
        self._tables = {}
        self.choose(self._games.tab)

    @property
    def _asks_first(self) -> bool:
        """A hand that is sent from another page, or was begun before, needs no question first."""
        practice = self._games.state.practice
        is_begun = practice.attempt and practice.attempt.seen
        return not (self.settings.rules_were_chosen or practice.opened or is_begun)

    def _show_screen(self) -> None:
        asks = self._asks_first
        if asks and not self.first_start:
            from cal24_gui.ui.play.first_start import FirstStart

            self.first_start = FirstStart(self.services)
            self._lines.addWidget(self.first_start)
        self._playing.setVisible(not asks)
        if self.first_start:
            self.first_start.setVisible(asks)
            self.first_start.greet()
        if self.isVisible():
            self._games.show(None if asks else self.table.mode)  # This has the table drawn.
        lead_focus(self, self.first_start if asks and self.first_start else self.table)
        give_focus(self)

    def _follow_first_start(self) -> None:
        if self._playing.isHidden() and self.settings.rules_were_chosen:
            self._show_screen()

    def _draw_if_seen(self) -> None:
        if self.table.mode.visible:
            self._draw()

    def _draw(self) -> None:
        mode = self.table.mode
        is_for_me = isinstance(mode, Today) and not (mode.wish or mode.opened)
        self.today.show_results(self._games.state.practice.played_today if is_for_me else None)
        self.rules.show_variant(mode.variant)
        self.rules.setEnabled(not mode.keeps_its_rules)
        self.rules.setVisible(mode.name != DAILY)  # It has its editions instead.
        self.table.draw()

    def _pick_rules(self, variant: Variant) -> None:
        self.settings.variant = variant
        mode = self.table.mode
        self._games.send(mode.return_to_chosen_rules)
