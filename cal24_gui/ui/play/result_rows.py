"""The hands of a game that is over: their cards, an answer, its technique, and how it went."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from cal24_gui.core.cards import Challenge, hand_text
from cal24_gui.core.expression import Expression
from cal24_gui.core.techniques.ladder import technique_of
from cal24_gui.paper.typeset import paint_html, sized_font
from cal24_gui.ui import theme
from cal24_gui.ui.widgets.card_art import CANVAS, paint_card
from cal24_gui.ui.widgets.labels import paint_chip
from cal24_gui.ui.widgets.tables import Index
from cal24_gui.words.language import tr
from cal24_gui.words.notation import equation, html_of
from cal24_gui.words.techniques import short_name

_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class ResultRow(NamedTuple):
    challenge: Challenge
    answer: Expression | None  # the player's, or else the easiest
    mark: str
    solved: bool


class ResultRows(QListWidget):
    def __init__(self, open_: Callable[[Challenge], object]) -> None:
        super().__init__()
        self.rows: list[ResultRow] = []
        self.setAccessibleName(tr("The hands"))
        self.setToolTip(tr("Click a hand to open it in Solve"))
        self.setItemDelegate(_Row(self))
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        for signal in (self.clicked, self.activated):
            signal.connect(lambda index: open_(self.rows[index.row()].challenge))

    def fill(self, rows: list[ResultRow]) -> None:
        if rows != self.rows:  # or the selection would be lost
            self.rows = rows
            self.clear()
            for row in rows:
                self.addItem(f"{hand_text(row.challenge.ranks)}: {row.mark}. {row.answer or ''}")


class _Row(QStyledItemDelegate):
    def __init__(self, view: ResultRows) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, min(max(42, self._view.viewport().height() // 5), 110))

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        challenge, answer, mark, solved = self._view.rows[index.row()]
        colors, area = theme.colors(), QRectF(option.rect).adjusted(8, 0, -8, 0)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        area.setLeft(_paint_cards(painter, area, challenge) + 10)
        painter.setFont(sized_font(14, bold=solved))
        painter.setPen(QColor(colors.accent if solved else colors.muted))
        widest = max(painter.fontMetrics().horizontalAdvance(row.mark) for row in self._view.rows)
        width = min(widest + 10, area.width() / 3)
        mark = painter.fontMetrics().elidedText(mark, Qt.TextElideMode.ElideRight, int(width))
        painter.drawText(area, _MIDDLE | Qt.AlignmentFlag.AlignRight, mark)
        area.adjust(0, 0, -width - 6, 0)
        if answer:
            area.setRight(_paint_chip(painter, area, short_name(technique_of(answer))) - 8)
            shown = answer if answer.value == (24, 1) else equation(answer)
            paint_html(painter, area, html_of(shown), sized_font(18), QColor(colors.text))
        painter.restore()


def _paint_cards(painter: QPainter, area: QRectF, challenge: Challenge) -> float:
    """Gives where they end."""
    step = min(0.56 * area.height(), 0.3 * area.width() / len(challenge.cards))
    scale = 0.9 * step / CANVAS.width()
    for place, (card, value) in enumerate(zip(challenge.cards, challenge.values, strict=True)):
        painter.save()
        painter.translate(
            area.left() + place * step, area.center().y() - scale * CANVAS.height() / 2
        )
        painter.scale(scale, scale)
        paint_card(painter, card, value, plain=True)
        painter.restore()
    return area.left() + step * len(challenge.cards)


def _paint_chip(painter: QPainter, area: QRectF, text: str) -> float:
    """At the right. Gives where it starts."""
    painter.setFont(sized_font(12, bold=True))
    width = painter.fontMetrics().horizontalAdvance(text) + 16
    chip = QRectF(area.right() - width, area.center().y() - 11, width, 22)
    paint_chip(painter, chip, text, painter.font(), theme.colors())
    return chip.left()
