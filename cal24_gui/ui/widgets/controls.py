"""Small makers of buttons, labels and layouts, so that a page reads as its own outline."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from cal24_gui.ui import theme
from cal24_gui.words.language import tr

Box = TypeVar("Box", bound=QBoxLayout)
STRETCH = None
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None  # a pair gives a stretch factor


def button(text: str, on_click: Callable[[], object], role: str = "") -> QPushButton:
    made = QPushButton(text)
    equip(made, on_click, role)
    return made


def equip(made: QPushButton, on_click: Callable[[], object], role: str) -> None:
    made.setProperty("role", role)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the typing where it was
    made.setAutoDefault(not role.startswith("key"))  # Enter presses it; on the pad, Enter submits
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda: on_click())


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Plain text always, since it may come from a user or a file."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    return made


def literal(text: str) -> str:
    """A user's text for a button or a menu, where a lone & would mark a shortcut."""
    return text.replace("&", "&&")


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def row(*items: Item, gap: int = theme.GAP, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = theme.GAP, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def framed(layout: QLayout, name: str = "panel") -> QFrame:
    frame = QFrame()
    frame.setObjectName(name)
    frame.setLayout(layout)
    return frame


def panel(caption: str, content: QWidget | QLayout) -> QFrame:
    return framed(column(label(caption, "caption"), (content, 1), gap=4, margin=12))


def lead_focus(container: QWidget, first: QWidget) -> None:
    """Names where `give_focus` goes. A focus proxy would make Tab skip the widgets before it."""
    container.setProperty("first", first)


def give_focus(widget: QWidget) -> None:
    while first := widget.property("first"):
        widget = first
    widget.setFocus()


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader speak the text."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def show_text(line: QLabel, text: str) -> None:
    """Hides a label that has nothing to say, and has a screen reader speak what is new."""
    if text != line.text():
        line.setText(text)
        announce(line, text)
    line.setVisible(bool(text))


def warn(parent: QWidget | None, text: str, confirm: str = "") -> QMessageBox:
    """With `confirm` it is a question, and that button makes it `accepted`."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Cal24", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    if confirm:
        box.addButton(confirm, QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
    return box


def _filled(box: Box, items: tuple[Item, ...], gap: int, margin: int) -> Box:
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    for entry in items:
        item, stretch = entry if isinstance(entry, tuple) else (entry, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


class Dialog(QDialog):
    """A dialog of the main window, which is deleted when it closes."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)

    def lay_out(self, accept_text: str, *items: Item) -> QPushButton:
        """Puts the items above Cancel and the button that accepts, which it returns."""
        cancel, accept = (
            button(tr("Cancel"), self.reject),
            button(accept_text, self.accept, "primary"),
        )
        cancel.setAutoDefault(False)
        accept.setDefault(True)
        self.setLayout(column(*items, row(STRETCH, cancel, accept), margin=theme.MARGIN))
        return accept
