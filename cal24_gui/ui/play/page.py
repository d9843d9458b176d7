"""Play: the choice of mode, rules and level, above the chosen mode's table."""

from collections.abc import Callable
from functools import partial
from typing import Any, Self, cast

from PySide6.QtWidgets import QStackedWidget

from cal24_gui.core.challenge import Challenge
from cal24_gui.ui import theme
from cal24_gui.ui.lazy import load
from cal24_gui.ui.page import Page, Services
from cal24_gui.ui.play.practice import PracticeTable
from cal24_gui.ui.play.table import Table
from cal24_gui.ui.play.welcome import Welcome
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.widgets.choices import MenuButton, tabs
from cal24_gui.ui.widgets.controls import STRETCH, column, framed, give_focus, lead_focus, row
from cal24_gui.ui.widgets.game_menu import GameMenu
from cal24_gui.ui.words.game import level_names, mode_names

_TABLES = {
    "practice": "play.practice.PracticeTable",
    "sprint": "play.sprint.SprintTable",
    "daily": "play.daily.DailyTable",
    "duel": "play.duel.DuelTable",
}


class PlayPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._tables: dict[str, Table[Any]] = {}
        self._stack = QStackedWidget()
        self._tabs = tabs(mode_names(), self.choose, "segment")
        self.rules = GameMenu(self.settings)
        self.rules.changed.connect(self._rules_changed)
        self._level = self._level_menu()
        modes = framed(row(*self._tabs.values(), gap=0, margin=3), "segments")
        top = row(modes, STRETCH, self.rules, self._level, gap=6)
        self.setLayout(column(top, Welcome(self.settings), (self._stack, 1), margin=theme.MARGIN))
        self.choose("practice")

    @property
    def table(self) -> Table[Any]:
        return cast(Table[Any], self._stack.currentWidget())

    def commands(self) -> dict[str, Callable[[], object]]:
        return self.table.commands()

    def take_over(self, old: Self) -> None:
        for name, table in sorted(old._tables.items(), key=lambda each: each[1] is old.table):
            self.choose(name)
            self.table.take_over(table)

    def choose(self, name: str) -> None:
        if name not in self._tables:
            self._tables[name] = load(_TABLES[name])(self.services)
            self._stack.addWidget(self._tables[name])
            self._tables[name].start()
        self._stack.setCurrentWidget(self._tables[name])
        self._tabs[name].setChecked(True)
        self.rules.setVisible(name != "daily")
        self._level.setVisible(name == "practice")
        lead_focus(self, self.table)
        give_focus(self)

    def open(self, challenge: Challenge) -> None:
        self.choose("practice")
        cast(PracticeTable, self.table).open(challenge)

    def _rules_changed(self) -> None:
        if self.isVisible():
            self.table.rules_changed()

    def _level_menu(self) -> MenuButton:
        levels = {"": tr("My level")} | {str(level): name for level, name in level_names().items()}
        menu = MenuButton(levels)
        menu.entries[""].setText(tr("My level: it follows how I do"))
        saved = self.settings.text("level")
        menu.show_value(saved if saved in levels else "")
        menu.chosen.connect(partial(self.settings.set, "level"))
        menu.menu().addSeparator()
        option = menu.menu().addAction(tr("Deal hands with no solution too"))
        option.setCheckable(True)
        option.setChecked(self.settings.flag("unsolvable"))
        option.toggled.connect(partial(self.settings.set_flag, "unsolvable"))
        return menu
