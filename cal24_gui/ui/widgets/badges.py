"""The badge that names a solution's technique, and opens the lesson on it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QHelpEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractItemView, QPushButton, QToolTip

from cal24_gui.core.expression import Expression
from cal24_gui.core.techniques.ladder import Technique, technique_of
from cal24_gui.paper.typeset import sized_font
from cal24_gui.play.lessons import lesson_for
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.labels import paint_chip
from cal24_gui.words.language import tr
from cal24_gui.words.techniques import technique_names, technique_used

Learn = Callable[[Technique], object]

_HEIGHT, _PADDING = 22, 8


class Badge(NamedTuple):
    """A badge in a row of a list or a table."""

    technique: Technique
    name: str
    box: QRectF

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_chip(painter, self.box, self.name, _font(), theme.colors())
        painter.restore()


def badge_for(solution: Expression, area: QRectF, at_right: bool = True) -> Badge:
    name = technique_used(solution, short=True)
    width = QFontMetricsF(_font()).horizontalAdvance(name) + 2 * _PADDING
    left = area.right() - width if at_right else area.left()
    box = QRectF(left, area.center().y() - _HEIGHT / 2, width, _HEIGHT)
    return Badge(technique_of(solution), name, box)


class BadgeLinks(QObject):
    """Makes links of a view's badges. The view never hears of a click on one."""

    def __init__(
        self, view: QAbstractItemView, badge_at: Callable[[QModelIndex], Badge | None], learn: Learn
    ) -> None:
        super().__init__(view)
        self.badge_at = badge_at
        self._view = view
        self._learn = learn
        self._usual_cursor = view.viewport().cursor()
        self._pressed: Technique | None = None
        view.viewport().setMouseTracking(True)
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            return self._take_mouse(event)
        if isinstance(event, QHelpEvent) and (link := self._link_at(event.pos())):
            QToolTip.showText(event.globalPos(), _tip(link), self._view)
            return True
        return False

    def _take_mouse(self, event: QMouseEvent) -> bool:
        link = self._link_at(event.position().toPoint())
        if event.type() == QEvent.Type.MouseMove:
            cursor = Qt.CursorShape.PointingHandCursor if link else self._usual_cursor
            self._view.viewport().setCursor(cursor)
            return bool(self._pressed)
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        if event.type() == QEvent.Type.MouseButtonRelease:
            pressed, self._pressed = self._pressed, None
            if link and link is pressed:
                self._learn(link)
            return bool(pressed)
        # With Shift or Ctrl, a click selects rows wherever it falls.
        self._pressed = None if event.modifiers() else link
        return bool(self._pressed)

    def _link_at(self, spot: QPoint) -> Technique | None:
        index = self._view.indexAt(spot)
        badge = self.badge_at(index) if index.isValid() else None
        if badge and badge.box.contains(spot) and lesson_for(badge.technique):
            return badge.technique
        return None


class BadgeButton(QPushButton):
    """A badge that stands by itself, where the keyboard can reach it."""

    def __init__(self, learn: Learn) -> None:
        super().__init__()
        self._technique = Technique.ADD
        self.setProperty("role", "chip")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)  # A disabled widget shows no cursor.
        self.clicked.connect(lambda: learn(self._technique))

    def show_solution(self, solution: Expression) -> None:
        self._technique = technique_of(solution)
        self.setText(technique_used(solution))
        self.setEnabled(bool(lesson_for(self._technique)))
        self.setToolTip(_tip(self._technique) if self.isEnabled() else "")


def _font() -> QFont:
    return sized_font(12, bold=True)


def _tip(technique: Technique) -> str:
    return tr("Open the lesson “{technique}”").format(technique=technique_names()[technique])
