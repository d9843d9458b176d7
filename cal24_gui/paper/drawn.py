"""Draws what a text document cannot show by itself: root signs, and stacked fractions."""

from collections.abc import Iterator
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QFontInfo,
    QPainter,
    QPainterPath,
    QPen,
    QTextBlock,
    QTextCharFormat,
    QTextDocument,
    QTextLine,
    QTransform,
)

from cal24_gui.paper import fractions
from cal24_gui.words.notation import END_OF_ROOT

_RAISED = QTextCharFormat.VerticalAlignment.AlignSuperScript


def make_room_for_fractions(document: QTextDocument) -> None:
    for block in _blocks(document):
        fractions.make_room(block, QFontInfo(document.defaultFont()).pixelSize())


def paint_roots_and_fractions(painter: QPainter, document: QTextDocument, color: QColor) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    em = QFontInfo(document.defaultFont()).pixelSize()
    for block in _blocks(document):
        _paint_fractions(painter, block, em, color)
        if END_OF_ROOT in block.text():
            painter.strokePath(_root_signs(block, em), QPen(color, em / 16))


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def _paint_fractions(painter: QPainter, block: QTextBlock, em: float, color: QColor) -> None:
    layout = block.layout()
    for run, text in fractions.fractions_in(block):
        line = layout.lineForTextPosition(run.start)
        middle = (_x(line, run.start) + _x(line, run.start + run.length)) / 2
        place = QTransform.fromTranslate(middle, line.y() + line.ascent()).scale(em, em)
        shape = place.map(fractions.outline(text, run.format.font()))
        ink = run.format.brushProperty(fractions.INK)
        has_own_color = ink.style() != Qt.BrushStyle.NoBrush
        painter.fillPath(shape.translated(layout.position()), ink if has_own_color else color)


def _root_signs(block: QTextBlock, em: float) -> QPainterPath:
    """Root signs are drawn, since no font's √ meets an overline. Outer ones stand higher."""
    raised = [run for run in fractions.runs_in(block) if run.format.verticalAlignment() == _RAISED]
    stacked = [run.start for run, _ in fractions.fractions_in(block)]
    layout, path = block.layout(), QPainterPath()
    # Each unfinished root has its position in the text, and the height in ems of what is under it.
    open_roots: list[tuple[int, float]] = []
    for at, character in enumerate(block.text()):
        if any(run.start <= at < run.start + run.length for run in raised):
            open_roots = [(start, max(height, 1.0)) for start, height in open_roots]
        elif at in stacked:
            open_roots = [(start, max(height, fractions.TOP)) for start, height in open_roots]
        elif character == "√":
            open_roots.append((at, 0.76))
        elif character == END_OF_ROOT and open_roots:
            start, height = open_roots.pop()
            open_roots = [(outer, max(reach, height + 0.14)) for outer, reach in open_roots]
            line = layout.lineForTextPosition(start)
            left, right, end = (_x(line, each) for each in (start, start + 1, at))
            base, width = line.y() + line.ascent(), min(right - left, 0.6 * em)
            top = base - (height + 0.14) * em
            path.moveTo(right - width, base - 0.34 * em)
            path.lineTo(right - 0.8 * width, base - 0.42 * em)
            path.lineTo(right - 0.5 * width, base)
            path.lineTo(right - 0.1 * width, top)
            path.lineTo(end + 0.05 * em, top)
    return path.translated(layout.position())


def _x(line: QTextLine, at: int) -> float:
    return cast(tuple[float, int], line.cursorToX(at))[0]
