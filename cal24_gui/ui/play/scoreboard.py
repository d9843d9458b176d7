"""A match's scoreboard: a tile with each team's name and score, and the ranking at the end."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from cal24_gui.paper.typeset import sized_font
from cal24_gui.play.modes.match import Match
from cal24_gui.play.modes.projector import Projector
from cal24_gui.play.modes.scoreboard import Standing
from cal24_gui.ui import theme
from cal24_gui.ui.play.match_words import rank_text, team_name
from cal24_gui.ui.widgets.card_art import paint_text

_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class TeamButton(QAbstractButton):
    """A click buzzes for the side, or gives it a point. Its chip says which."""

    def __init__(self, side: int, on_click: Callable[[], object]) -> None:
        super().__init__()
        self.score = 0
        self.chip = ""
        self.ringed = False
        self._side = side
        self._dimmed = False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(lambda: on_click())

    def show_team(
        self, match: Match | Projector, chip: str, ringed: bool, dimmed: bool = False
    ) -> None:
        self.setAccessibleName(team_name(match, self._side))
        self.score, self.chip = match.scoreboard.scores[self._side], chip
        self.ringed, self._dimmed = ringed, dimmed
        self.setAccessibleDescription(f"{self.score}  {chip}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = max(3, self.height() / 20)
        outer = QRectF(self.rect()).adjusted(ring / 2, ring / 2, -ring / 2, -ring / 2)
        box = outer.adjusted(1.2 * ring, 1.2 * ring, -1.2 * ring, -1.2 * ring)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.ringed or self.hasFocus():
                style = Qt.PenStyle.DashLine if self.hasFocus() else Qt.PenStyle.SolidLine
                painter.setPen(QPen(QColor(theme.STAR), ring, style))
                painter.drawRoundedRect(outer, outer.height() / 4.5, outer.height() / 4.5)
            painter.setOpacity(0.55 if self._dimmed or self.isDown() else 1)
            _paint_bar(painter, box, self._side)
            painter.setOpacity(1)
            self._paint_words(painter, box.adjusted(box.height() / 6, 0, -box.height() / 6, 0))

    def _paint_words(self, painter: QPainter, box: QRectF) -> None:
        """On a narrow tile the chip goes under the name."""
        unit = box.height()
        box.setRight(box.right() - _paint_score(painter, box, self.score) - unit / 8)
        font = sized_font(max(12, unit / 4), bold=True)
        chip = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance(self.chip) + unit / 4, unit / 2.4)
        name = QRectF(box)
        if box.width() > 1.3 * unit + chip.width():
            chip.moveCenter(QPointF(box.right() - chip.width() / 2, box.center().y()))
            name.setRight(chip.left() - unit / 10)
        else:
            chip.setHeight(unit / 3)
            chip.moveBottomLeft(box.bottomLeft() - QPointF(0, unit / 10))
            name.setBottom(chip.top())
        _paint_name(painter, name, self.accessibleName(), min(unit / 2.6, name.height() * 0.6))
        if self.chip:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 60))
            painter.drawRoundedRect(chip, unit / 9, unit / 9)
            painter.setPen(QColor(theme.ON_FELT))
            painter.setFont(font)
            painter.drawText(chip, Qt.AlignmentFlag.AlignCenter, self.chip)


class Ranking(QWidget):
    """A bar for each side, the winner's at the top."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[Standing, str]] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_match(self, match: Match | Projector) -> None:
        self.lines = [(each, team_name(match, each.team)) for each in match.scoreboard.ranking]
        spoken = (f"{rank_text(each.rank)} {name}: {each.score}" for each, name in self.lines)
        self.setAccessibleName("; ".join(spoken))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.lines:
            return
        step = min(self.height() / len(self.lines), self.width() / 6)
        width = min(self.width(), 9 * step)
        left, top = (self.width() - width) / 2, (self.height() - step * len(self.lines)) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line, ((rank, side, score), name) in enumerate(self.lines):
                box = QRectF(left, top + (line + 0.06) * step, width, 0.88 * step)
                box.setLeft(left + 1.4 * step)
                ink = QColor(theme.GOLD if rank == 1 else theme.ON_FELT)
                place = QPointF(left + 0.65 * step, box.center().y())
                paint_text(painter, rank_text(rank), place, 0.34 * step, 1.2 * step, ink)
                _paint_bar(painter, box, side)
                box.adjust(step / 4, 0, -step / 4, 0)
                box.setRight(box.right() - _paint_score(painter, box, score) - step / 8)
                _paint_name(painter, box, name, step / 2.2)


def _paint_bar(painter: QPainter, box: QRectF, side: int) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.TEAMS[side]))
    painter.drawRoundedRect(box, box.height() / 5.5, box.height() / 5.5)


def _paint_score(painter: QPainter, box: QRectF, score: int) -> float:
    """Paints it at the right, and returns its width."""
    painter.setPen(QColor(theme.ON_FELT))
    painter.setFont(sized_font(min(0.66 * box.height(), box.width() / 3), bold=True))
    painter.drawText(box, _MIDDLE | Qt.AlignmentFlag.AlignRight, str(score))
    return painter.fontMetrics().horizontalAdvance(str(score))


def _paint_name(painter: QPainter, box: QRectF, name: str, pixels: float) -> None:
    """A long name gets smaller type, down to half the size, before it is cut short."""
    needed = QFontMetricsF(sized_font(pixels, bold=True)).horizontalAdvance(name)
    share = min(max(0.5, 0.94 * box.width() / max(1, needed)), 1)
    painter.setPen(QColor(theme.ON_FELT))
    painter.setFont(sized_font(pixels * share, bold=True))
    shown = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, int(box.width()))
    painter.drawText(box, _MIDDLE, shown)
