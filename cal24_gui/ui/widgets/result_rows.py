"""A list of hands, each as its cards, with an answer and a mark."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QStyledItemDelegate,
)

from cal24_gui.core.cards import Challenge, hand_text
from cal24_gui.core.expression import Expression
from cal24_gui.paper.typeset import paint_html, sized_font
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.badges import Badge, BadgeLinks, Learn, badge_for
from cal24_gui.ui.widgets.card_art import CANVAS, paint_card
from cal24_gui.ui.widgets.stars import paint_stars, stars_width
from cal24_gui.ui.widgets.tables import CellOption, Index
from cal24_gui.words.language import tr
from cal24_gui.words.notation import equation, html_of

_STAR_RADIUS = 10
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class ResultRow(NamedTuple):
    challenge: Challenge
    answer: Expression | None  # It is the player's, or else the easiest.
    mark: str
    solved: bool
    why: str | None = None  # It tells why the hand was dealt, in the place of the badge.
    stars: int | None = None  # These are drawn in the place of the mark.


class ResultRows(QListWidget):
    def __init__(self, open_: Callable[[Challenge], object], learn: Learn) -> None:
        super().__init__()
        self.rows: list[ResultRow] = []
        self.setAccessibleName(tr("The hands"))
        self.setToolTip(tr("Click a hand to open it in Solve"))
        self.setItemDelegate(_RowPainter(self))
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.links = BadgeLinks(self, self.badge_at, learn)
        for signal in (self.clicked, self.activated):
            signal.connect(lambda index: open_(self.rows[index.row()].challenge))

    def fill(self, rows: list[ResultRow]) -> None:
        if rows != self.rows:  # Otherwise the selection would be lost.
            self.rows = rows
            self.clear()
            for each in rows:
                cards = hand_text(each.challenge.ranks)
                self.addItem(f"{cards}: {each.mark}. {each.answer or ''}")

    def mark_width(self, area: QRectF) -> float:
        """Every row gives its mark the same room, so that the badges line up."""
        if self.rows[0].stars is not None:
            return stars_width(_STAR_RADIUS)
        advance = QFontMetricsF(sized_font(14, bold=True)).horizontalAdvance
        return min(max(advance(row.mark) for row in self.rows) + 10, area.width() / 4)

    def badge_at(self, index: Index) -> Badge | None:
        shown, area = self.rows[index.row()], QRectF(self.visualRect(index))
        area.adjust(0, 0, -self.mark_width(area) - 14, 0)
        return badge_for(shown.answer, area) if shown.answer and shown.why is None else None


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: ResultRows) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: CellOption, index: Index) -> QSize:
        visible_rows = min(max(5, len(self._view.rows)), 8)
        return QSize(1, min(max(42, self._view.viewport().height() // visible_rows), 110))

    def initStyleOption(self, option: CellOption, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: CellOption, index: Index) -> None:
        super().paint(painter, option, index)
        challenge, answer, mark, solved, why, stars = self._view.rows[index.row()]
        colors, area = theme.colors(), QRectF(option.rect).adjusted(8, 0, -8, 0)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        area.setLeft(_paint_cards(painter, area, challenge) + 10)
        painter.setFont(sized_font(14, bold=solved))
        painter.setPen(QColor(colors.accent if solved else colors.muted))
        width = self._view.mark_width(QRectF(option.rect))
        if stars is None:
            mark = painter.fontMetrics().elidedText(mark, Qt.TextElideMode.ElideRight, int(width))
            painter.drawText(area, _MIDDLE | Qt.AlignmentFlag.AlignRight, mark)
        else:
            middle = QPointF(area.right() - width / 2, area.center().y())
            paint_stars(painter, middle, _STAR_RADIUS, stars)
        area.adjust(0, 0, -width - 12, 0)
        if badge := self._view.badge_at(index):
            badge.paint(painter)
            area.setRight(badge.box.left() - 8)
        elif why:
            painter.setFont(sized_font(14))
            painter.setPen(QColor(colors.muted))
            painter.drawText(area, _MIDDLE | Qt.AlignmentFlag.AlignRight, why)
            area.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(why) - 8, 0)
        if answer:
            shown = answer if answer.value == (24, 1) else equation(answer)
            paint_html(painter, area, html_of(shown), sized_font(18), QColor(colors.text))
        painter.restore()


def _paint_cards(painter: QPainter, area: QRectF, challenge: Challenge) -> float:
    """Returns where the cards end."""
    step = min(0.68 * area.height(), max(130, 0.3 * area.width()) / len(challenge.cards))
    scale = 0.9 * step / CANVAS.width()
    top = area.center().y() - scale * CANVAS.height() / 2
    for place, (card, value) in enumerate(zip(challenge.cards, challenge.values, strict=True)):
        painter.save()
        painter.translate(area.left() + place * step, top)
        painter.scale(scale, scale)
        paint_card(painter, card, value)
        painter.restore()
    return area.left() + step * len(challenge.cards)
