"""Play: the choice of mode, rules and level, above the chosen mode's table."""

from collections.abc import Callable
from typing import Any, cast

from PySide6.QtWidgets import QStackedWidget

from cal24_gui.core.cards import Challenge
from cal24_gui.core.presets import Variant
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.modes.today import Today
from cal24_gui.play.results import MATCH, SPRINT, TODAY
from cal24_gui.ui import theme
from cal24_gui.ui.board.mode_view import ModeView
from cal24_gui.ui.on_demand import load
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.play.day_marks import TodayMarks
from cal24_gui.ui.play.first_start import FirstStart
from cal24_gui.ui.widgets.choices import RulesMenu, segments, tabs
from cal24_gui.ui.widgets.controls import (
    column,
    framed,
    give_focus,
    lead_focus,
    row,
)
from cal24_gui.words.game import mode_names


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
        self._games.changed.connect(self._draw)
        self.settings.changed.connect(self._follow_first_start)

    @property
    def table(self) -> ModeView[Any]:
        return cast(ModeView[Any], self._stack.currentWidget())

    @property
    def game(self) -> Mode | None:
        return None if self._asks_first else self.table.mode

    def commands(self) -> dict[str, Callable[[], object]]:
        return {} if self._asks_first else self.table.commands()

    def choose(self, name: str) -> None:
        self._games.tab = name
        if name not in self._tables:
            self._tables[name] = self._make_table(name)
            self._stack.addWidget(self._tables[name])
            self._tools.addWidget(self._tables[name].tool_bar)
        for each, table in self._tables.items():
            table.tool_bar.setVisible(each == name and table.tools.count() > 0)
        self._stack.setCurrentWidget(self._tables[name])
        self._tabs[name].setChecked(True)
        self._show_screen()

    def open(self, *challenges: Challenge) -> None:
        self._games.send(self._games.state.today.open, *challenges)
        self.choose(Today.name)

    def _make_table(self, name: str) -> ModeView[Any]:
        session = self._games.state
        view, mode = {
            TODAY: ("today.TodayView", session.today),
            SPRINT: ("sprint.SprintView", session.sprint),
            MATCH: ("match.MatchView", session.match),
        }[name]
        return cast(ModeView[Any], load(f"play.{view}")(self.services, mode))

    @property
    def _asks_first(self) -> bool:
        """A hand that is sent from another page, or was begun before, needs no question first."""
        today = self._games.state.today
        is_begun = today.attempt and today.attempt.seen
        return not (self.settings.rules_were_chosen or today.opened or is_begun)

    def _show_screen(self) -> None:
        asks = self._asks_first
        if asks and not self.first_start:
            self.first_start = FirstStart(self.services)
            self._lines.addWidget(self.first_start)
        self._playing.setVisible(not asks)
        if self.first_start:
            self.first_start.setVisible(asks)
            self.first_start.greet()
        self.turned.emit()
        lead_focus(self, self.first_start if asks and self.first_start else self.table)
        give_focus(self)

    def _follow_first_start(self) -> None:
        if self._playing.isHidden() and self.settings.rules_were_chosen:
            self._show_screen()

    def _draw(self) -> None:
        mode = self.table.mode
        if not mode.visible:
            return
        is_for_me = isinstance(mode, Today) and not (mode.wish or mode.opened)
        self.today.show_results(self._games.state.today.played_today if is_for_me else None)
        self.rules.show_variant(mode.variant)
        self.rules.setEnabled(not mode.keeps_its_rules)
        self.table.draw()

    def _pick_rules(self, variant: Variant) -> None:
        self.settings.variant = variant
        mode = self.table.mode
        self._games.send(mode.return_to_chosen_rules)
