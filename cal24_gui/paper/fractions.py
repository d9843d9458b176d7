"""Stacks the fractions of a text document, which Qt cannot do by itself.

The text 8/3 stays in its line, where a PDF's reader can find it, but is made invisible and given
the size of the stacked fraction. The figures are then drawn over it, as outlines.
"""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFont,
    QFontMetricsF,
    QPainterPath,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTransform,
)

from cal24_gui.words.notation import FRACTION

Run = Any  # This is a QTextLayout.FormatRange, whose fields the stubs of PySide6 6.9 lack.

INK = QTextCharFormat.Property.UserProperty  # This keeps the brush that the text had.

# These lengths are in ems of the text around the fraction.
TOP = 1.05  # The numerator reaches this far above the baseline.
_LINE_HEIGHT = 1.75
_FIGURES = 0.8
_BAR_HEIGHT, _BAR_THICKNESS, _BAR_GAP = 0.36, 0.06, 0.12
_OVERHANG, _MARGIN = 0.07, 0.06

_OUTLINE_PIXELS = 100  # Outlines are taken at this size, so hinting cannot bend them.


def runs_in(block: QTextBlock) -> list[Run]:
    return block.textFormats()


def fractions_in(block: QTextBlock) -> Iterator[tuple[Run, str]]:
    text = block.text().encode("utf-16-le")  # Qt counts in UTF-16 units.
    for run in runs_in(block):
        if run.format.toolTip() == FRACTION:
            yield run, text[2 * run.start : 2 * (run.start + run.length)].decode("utf-16-le")


def make_room(block: QTextBlock, em: float) -> None:
    for run, text in list(fractions_in(block)):
        font = run.format.font().resolve(block.document().defaultFont())
        font.setPixelSize(round(_LINE_HEIGHT * em * em / QFontMetricsF(font).height()))
        width = (outline(text, font).boundingRect().width() + 2 * _MARGIN) * em
        font.setLetterSpacing(
            QFont.SpacingType.PercentageSpacing,
            100 * width / QFontMetricsF(font).horizontalAdvance(text),
        )
        hidden = QTextCharFormat()
        hidden.setFont(font)
        hidden.setProperty(INK, run.format.foreground())
        hidden.setForeground(Qt.GlobalColor.transparent)
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + run.start)
        cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
        cursor.mergeCharFormat(hidden)


def outline(text: str, font: QFont) -> QPainterPath:
    """The shape is in ems, about the point of the baseline that is under its middle."""
    top, bottom = (_figures(part, font) for part in text.strip("()").split("/"))
    width = max(top.boundingRect().width(), bottom.boundingRect().width()) + 2 * _OVERHANG
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addRect(QRectF(-width / 2, -_BAR_HEIGHT - _BAR_THICKNESS / 2, width, _BAR_THICKNESS))
    path.addPath(top.translated(0, -_BAR_HEIGHT - _BAR_GAP))
    path.addPath(bottom.translated(0, -_BAR_HEIGHT + _BAR_GAP - bottom.boundingRect().top()))
    return path


def _figures(digits: str, font: QFont) -> QPainterPath:
    large = QFont(font)
    large.setPixelSize(_OUTLINE_PIXELS)
    large.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 100)
    path = QPainterPath()
    path.addText(QPointF(-QFontMetricsF(large).horizontalAdvance(digits) / 2, 0), large, digits)
    scale = _FIGURES / _OUTLINE_PIXELS
    return QTransform.fromScale(scale, scale).map(path)
