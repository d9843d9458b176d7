"""Play: the choice of mode and of what is dealt, above the chosen mode's table."""

from collections.abc import Callable
from typing import Any, cast

from PySide6.QtWidgets import QStackedWidget

from cal24_gui.core.cards import Challenge
from cal24_gui.core.presets import Variant
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.modes.today import Today
from cal24_gui.play.modes.welcome import Welcome
from cal24_gui.play.results import MATCH, SPRINT, TODAY
from cal24_gui.ui import theme
from cal24_gui.ui.board.mode_view import ModeView
from cal24_gui.ui.on_demand import load
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.play.day_marks import TodayMarks
from cal24_gui.ui.play.deal_menu import DealMenu
from cal24_gui.ui.widgets.choices import segments, tabs
from cal24_gui.ui.widgets.controls import (
    column,
    framed,
    give_focus,
    lead_focus,
    order_tabs,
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
        self.rules = DealMenu(services)
        self.rules.picked.connect(self._pick_rules)
        self.today = TodayMarks()
        top = row(segments(self._tabs), (self.today, 1), self.rules, gap=6)
        self._top = framed(top, "")
        self.setLayout(column(self._top, (self._stack, 1), margin=theme.MARGIN))
        self.choose(self._games.tab)
        self._games.changed.connect(self._draw)
        self.settings.changed.connect(self._follow_first_start)

    @property
    def table(self) -> ModeView[Any]:
        return cast(ModeView[Any], self._stack.currentWidget())

    @property
    def game(self) -> Mode:
        return cast(Mode, self.table.mode)

    def commands(self) -> dict[str, Callable[[], object]]:
        return self.table.commands()

    def choose(self, name: str) -> None:
        self._games.tab = name
        self._tabs[name].setChecked(True)
        if self._is_new_player:
            name = Welcome.name
        self._top.setHidden(name == Welcome.name)
        if name not in self._tables:
            self._tables[name] = self._make_table(name)
            self._stack.addWidget(self._tables[name])
        self._stack.setCurrentWidget(self._tables[name])
        order_tabs(self)
        self.turned.emit()
        lead_focus(self, self.table)
        give_focus(self)

    def open(self, *challenges: Challenge) -> None:
        self._games.send(self._games.state.today.open, *challenges)
        self.choose(Today.name)

    def drill(self, technique: Technique) -> None:
        self._games.send(self._games.state.today.start_drill, technique)
        self.choose(Today.name)

    def _make_table(self, name: str) -> ModeView[Any]:
        session = self._games.state
        view, mode = {
            Welcome.name: ("welcome.WelcomeView", session.welcome),
            TODAY: ("today.TodayView", session.today),
            SPRINT: ("sprint.SprintView", session.sprint),
            MATCH: ("match.MatchView", session.match),
        }[name]
        return cast(ModeView[Any], load(f"play.{view}")(self.services, mode))

    @property
    def _is_new_player(self) -> bool:
        """A hand that is sent from another page, or was begun before, needs no welcome."""
        today = self._games.state.today
        is_begun = today.attempt and today.attempt.seen
        return not (self.settings.rules_were_chosen or today.opened or today.drill or is_begun)

    def _follow_first_start(self) -> None:
        if self._top.isHidden() and self.settings.rules_were_chosen:
            self.choose(self._games.tab)

    def _draw(self) -> None:
        mode = self.table.mode
        if not mode.visible:
            return
        today = self._games.state.today
        is_of_the_day = mode is today and not (today.opened or today.drill or today.wish)
        self.today.show_results(today.played_today if is_of_the_day and not today.summary else None)
        self.rules.show_mode(mode)
        self.table.draw()

    def _pick_rules(self, variant: Variant) -> None:
        self.settings.variant = variant
        mode = self.table.mode
        self._games.send(mode.return_to_chosen_rules)
