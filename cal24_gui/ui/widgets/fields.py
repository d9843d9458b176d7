"""The fields of a form, and how a state's values are shown in them."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QToolTip, QWidget

from cal24_gui.words.language import tr

_FLAGS_ROLE = Qt.ItemDataRole.UserRole - 1  # QStandardItem keeps its flags under this role.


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


def spin(
    least: int, most: int, value: int, changed: Callable[[], object] = lambda: None
) -> QSpinBox:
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


def enable_option(box: QComboBox, place: int, is_enabled: bool) -> None:
    """Greys an option out, or back in, without `model().item()`.

    PySide remembers such an item after the box has deleted it, and then mistakes the next object
    at that address for it.
    """
    flags = Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEnabled
    box.setItemData(place, flags.value if is_enabled else 0, _FLAGS_ROLE)
