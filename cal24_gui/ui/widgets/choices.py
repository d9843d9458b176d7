"""Menus and tabs, which pick one of several values."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QFrame, QMenu, QPushButton

from cal24_gui.core.presets import PRESETS, SCHOOL_GAMES, Variant, preset_name
from cal24_gui.ui.dialogs.custom_rules import CustomRules
from cal24_gui.ui.services.settings import Settings
from cal24_gui.ui.widgets.controls import button, framed, row
from cal24_gui.words.language import tr
from cal24_gui.words.rules import preset_titles, variant_summary


class MenuButton(QPushButton):
    """A button that names the current choice, and drops a menu of the others."""

    chosen = Signal(object)

    def __init__(self, options: Mapping[Any, str], caption: str = "{choice}") -> None:
        super().__init__()
        attach_menu(self)
        self._caption = caption
        self._titles = dict(options)
        group = QActionGroup(self)
        self.entries = {value: group.addAction(title) for value, title in options.items()}
        for value, action in self.entries.items():
            action.setCheckable(True)
            action.triggered.connect(partial(self._pick, value))
            self.menu().addAction(action)

    def show_value(self, value: Hashable) -> None:
        self.entries[value].setChecked(True)
        self.setText(self._caption.format(choice=self._titles[value]))

    def _pick(self, value: Hashable, _checked: bool = True) -> None:
        self.show_value(value)
        self.chosen.emit(value)


def attach_menu(owner: QPushButton) -> None:
    """The pointer leaves while the menu is open, unseen, and the button would stay hovered."""

    def unhover() -> None:
        owner.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        owner.update()

    owner.setProperty("role", "menu")
    owner.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    owner.setMenu(QMenu(owner))
    owner.menu().aboutToHide.connect(unhover)


def menu_button(text: str, role: str = "menu") -> QPushButton:
    made = QPushButton(text)
    attach_menu(made)
    made.setProperty("role", role)
    return made


def add_check(menu: QMenu, text: str, toggled: Callable[[bool], object]) -> QAction:
    """`toggled` hears only of the user's own choice."""
    action = menu.addAction(text)
    action.setCheckable(True)
    action.triggered.connect(lambda: toggled(action.isChecked()))
    return action


def tabs(
    titles: Mapping[str, str], choose: Callable[[str], object], role: str
) -> dict[str, QPushButton]:
    """Buttons of which one is down. They must be given the same parent."""
    made = {name: button(title, partial(choose, name), role) for name, title in titles.items()}
    for tab in made.values():
        tab.setCheckable(True)
        tab.setAutoExclusive(True)
    return made


def segments(made: Mapping[str, QPushButton]) -> QFrame:
    """Sets tabs side by side in one frame."""
    return framed(row(*made.values(), gap=0, margin=3), "segments")


class RulesMenu(MenuButton):
    """It names the game that its page shows it, and only reports a pick."""

    picked = Signal(object)

    def __init__(self, settings: Settings) -> None:
        super().__init__(preset_titles(), tr("{choice} rules"))
        self.shown = Variant()
        self._settings = settings
        for preset, action in self.entries.items():
            detail = f"   ·   {variant_summary(PRESETS[preset])}" if preset else "…"
            action.setText(action.text() + detail)
        more = self.menu().addMenu(tr("More games"))
        for preset, action in self.entries.items():
            if preset not in SCHOOL_GAMES:
                self.menu().removeAction(action)
                more.addAction(action)
        self.chosen.connect(self._choose)

    def show_variant(self, variant: Variant) -> None:
        self.shown = variant
        self.show_value(preset_name(variant))
        self.setToolTip(variant_summary(variant))

    def _choose(self, preset: str | None) -> None:
        self.show_variant(self.shown)
        if preset:
            self.picked.emit(PRESETS[preset])
            return

        def keep() -> None:
            self._settings.custom_variant = dialog.variant()
            self.picked.emit(dialog.variant())

        dialog = CustomRules(self._settings.custom_variant or self.shown, self)
        dialog.accepted.connect(keep)
        dialog.open()
