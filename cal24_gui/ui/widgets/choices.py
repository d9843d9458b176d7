"""Ways to pick one of several values."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QValidator
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QLineEdit,
    QMenu,
    QPushButton,
    QSpinBox,
    QToolTip,
    QWidget,
)

from cal24_gui.core.presets import PRESETS, Variant, preset_name
from cal24_gui.paper.typeset import sized_font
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


def combo(options: Mapping[Any, str], value: Hashable, changed: Callable[[], object]) -> QComboBox:
    """`currentData()` gives the value, which must be a string, a number, a bool or None."""
    box = QComboBox(maxVisibleItems=20)
    for data, title in options.items():
        box.addItem(title, data)
    box.setCurrentIndex(list(options).index(value) if value in options else 0)
    box.currentIndexChanged.connect(lambda: changed())
    return box


class _Spin(QSpinBox):
    """Qt would drop a key that does not fit without a word, and so make 25 of 2.5."""

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        states = QValidator.State
        judged: Any = super().validate(text, position)  # PySide6 6.9's stub says `object`.
        state, text_kept, position_kept = judged
        if state != states.Invalid:
            return state, text_kept, position_kept
        note = tr("Type a whole number from {least} to {most:,}.")
        note = note.format(least=self.minimum(), most=self.maximum())
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), note, self)
        return states.Intermediate, text, position


def spin(least: int, most: int, value: int, changed: Callable[[], object]) -> QSpinBox:
    box = _Spin(minimum=least, maximum=most, value=value)
    box.valueChanged.connect(lambda: changed())
    return box


def show_values(values: Mapping[QWidget, Any]) -> None:
    """Sets each control without its signals, and leaves the cursor alone where nothing changes."""
    for control, value in values.items():
        with QSignalBlocker(control):
            if isinstance(control, QComboBox):
                data = [control.itemData(place) for place in range(control.count())]
                control.setCurrentIndex(data.index(value) if value in data else 0)
            elif isinstance(control, QCheckBox):
                control.setChecked(value)
            elif isinstance(control, QSpinBox) and control.value() != value:
                control.setValue(value)
            elif isinstance(control, QLineEdit) and control.text() != value:
                control.setText(value)


def show_options(box: QComboBox, options: Mapping[Any, str], value: Hashable) -> None:
    """Fills the box anew, without its signals, only if its options have changed."""
    if list(options.values()) != [box.itemText(place) for place in range(box.count())]:
        with QSignalBlocker(box):
            box.clear()
            for data, title in options.items():
                box.addItem(title, data)
    show_values({box: value})


class RulesMenu(MenuButton):
    """It names the game that its page shows it, and only reports a pick."""

    picked = Signal(object)

    def __init__(self, settings: Settings, scope: str = "") -> None:
        """`scope` says where a pick holds, if not on the three pages that share their rules."""
        super().__init__(preset_titles(), tr("{choice} rules"))
        self.shown = Variant()
        self._settings = settings
        for preset, action in self.entries.items():
            detail = f"   ·   {variant_summary(PRESETS[preset])}" if preset else "…"
            action.setText(action.text() + detail)
        for first, title in (("sums", tr("By what you know")), ("advanced", tr("Other games"))):
            heading = QAction(title, self, enabled=False, font=sized_font(12, bold=True))
            self.menu().insertAction(self.entries[first], heading)
            self.menu().insertSeparator(heading)
        self.menu().addSeparator()
        scope = scope or tr("Play, Solve and Hands share these rules")
        self.menu().addAction(scope).setEnabled(False)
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
        from cal24_gui.ui.dialogs.custom_rules import CustomRules

        def keep() -> None:
            self._settings.custom_variant = dialog.variant()
            self.picked.emit(dialog.variant())

        dialog = CustomRules(self._settings.custom_variant or self.shown, self)
        dialog.accepted.connect(keep)
        dialog.open()
