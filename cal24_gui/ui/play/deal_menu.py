"""The one menu that says what is dealt."""

from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from cal24_gui.core.presets import preset_name
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.modes.today import Today
from cal24_gui.ui.page import Services
from cal24_gui.ui.widgets.choices import RulesMenu, add_check
from cal24_gui.words.game import level_names
from cal24_gui.words.language import tr
from cal24_gui.words.rules import preset_titles
from cal24_gui.words.techniques import short_name, technique_names

Wish = Technique | int | None


class DealMenu(RulesMenu):
    """It has the games. Once the day is done, it has the levels and the techniques too."""

    def __init__(self, services: Services) -> None:
        super().__init__(services.settings)
        self._games = services.games
        self.wishes: dict[Wish, QAction] = {}
        self._group = QActionGroup(self)
        menu = self.menu()
        separator = menu.addSeparator()
        self._add_wish(menu, None, tr("Hands that fit me"))
        levels, techniques = menu.addMenu(tr("A level")), menu.addMenu(tr("A technique"))
        for level, name in level_names().items():
            self._add_wish(levels, level, name)
        for technique, name in technique_names().items():
            self._add_wish(techniques, technique, name)
        self._unsolvable = add_check(
            menu, tr("Deal hands with no solution too"), self._allow_unsolvable
        )
        self._after_the_day = menu.actions()[menu.actions().index(separator) :]
        menu.aboutToShow.connect(self._ask_what_is_available)

    def show_mode(self, mode: Mode) -> None:
        is_example = mode.attempt and mode.attempt.is_example
        self.show_variant(mode.choices.variant if is_example else mode.variant)
        self.setEnabled(not mode.keeps_its_rules)
        is_offered = isinstance(mode, Today) and mode.is_done
        for action in self._after_the_day:
            action.setVisible(is_offered)
        if isinstance(mode, Today) and is_offered:
            self._show_wish(mode)

    def _show_wish(self, mode: Today) -> None:
        wish = mode.wish
        self.wishes[wish].setChecked(True)
        if wish and not (mode.opened or mode.drill):
            name = short_name(wish) if isinstance(wish, Technique) else level_names()[wish]
            self.setText(f"{preset_titles()[preset_name(self.shown)]} · {name}")
        if available := mode.known_available:
            for each, action in self.wishes.items():
                action.setEnabled(each in (None, *available.levels, *available.techniques))
        self._unsolvable.setChecked(mode.choices.unsolvable_too)
        self._unsolvable.setEnabled(not mode.choices.variant.rules.school)

    def _add_wish(self, menu: QMenu, wish: Wish, name: str) -> None:
        self.wishes[wish] = action = menu.addAction(name, partial(self._keep, wish))
        action.setCheckable(True)
        self._group.addAction(action)

    def _ask_what_is_available(self) -> None:
        if self._unsolvable.isVisible():
            self._games.send(self._games.state.today.ask_what_is_available)

    def _keep(self, wish: Wish) -> None:
        if isinstance(wish, Technique):
            self._settings.technique = wish
        else:
            self._settings.level, self._settings.technique = wish, None

    def _allow_unsolvable(self, on: bool) -> None:
        self._settings.unsolvable_too = on
