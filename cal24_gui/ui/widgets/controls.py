"""Small makers of buttons, labels and layouts, so that a page reads as its own outline."""

from collections.abc import Callable
from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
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
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None  # A pair adds a stretch factor.


def button(text: str, on_click: Callable[[], object], role: str = "") -> QPushButton:
    made = QPushButton(text)
    equip(made, on_click, role)
    return made


def equip(made: QPushButton, on_click: Callable[[], object], role: str) -> None:
    made.setProperty("role", role)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the typing where it was.
    made.setAutoDefault(not role.startswith("key"))  # On the pad, Enter submits instead.
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda: on_click())


class OnceButton(QPushButton):
    """A double click is one click, for a button whose second press would cost something."""

    def __init__(self, text: str, on_click: Callable[[], object], role: str) -> None:
        super().__init__(text)
        equip(self, on_click, role)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pass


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


def order_tabs(page: QWidget) -> None:
    """Has Tab go through the controls as they are laid out, whenever each was made."""
    for first, second in pairwise(_controls_in(page)):
        QWidget.setTabOrder(first, second)


def _controls_in(part: QWidget | QLayout) -> list[QWidget]:
    if isinstance(part, QLayout):
        items = (part.itemAt(at) for at in range(part.count()))
        inner = (item.widget() or item.layout() for item in items if item)
        return [control for each in inner if each is not None for control in _controls_in(each)]
    if part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        return [part]
    layout = part.layout()
    return list(part.findChildren(QAbstractButton)) if layout is None else _controls_in(layout)


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader speak the text."""
    if not text:
        return
    if QAccessible.isActive():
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


def _strokes(*lines: list[tuple[float, float]]) -> QPainterPath:
    path = QPainterPath()
    for line in lines:
        path.addPolygon(QPolygonF([QPointF(*point) for point in line]))
    return path


def backspace_sign() -> QPainterPath:
    outline = [(-11, 0), (-4, -7), (10, -7), (10, 7), (-4, 7), (-11, 0)]
    return _strokes([*outline], [(-1, -3), (5, 3)], [(5, -3), (-1, 3)])


class GlyphButton(QPushButton):
    def __init__(self, sign: QPainterPath, name: str, on_click: Callable[[], object], role: str):
        super().__init__()
        equip(self, on_click, role)
        self._sign = sign
        self.setAccessibleName(name)
        self.setToolTip(name)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, self.height() / 2)
            scale = self.height() / 50
            painter.scale(scale, scale)
            pen = QPen(self.palette().buttonText(), 1.9, c=Qt.PenCapStyle.RoundCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.strokePath(self._sign, pen)
