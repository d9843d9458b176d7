"""Fonts, and phrases with their arithmetic typeset, for any painter."""

import os
import sys
from collections.abc import Iterator
from functools import cache
from typing import cast

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QFontDatabase,
    QFontInfo,
    QGuiApplication,
    QPainter,
    QPainterPath,
    QPalette,
    QPen,
    QTextBlock,
    QTextCharFormat,
    QTextDocument,
    QTextLine,
    QTransform,
)

from cal24_gui.paper import fractions
from cal24_gui.words.language import tr
from cal24_gui.words.notation import END_OF_ROOT, MARKED_FRACTION

_FAMILIES = ("Inter", "Segoe UI", "Noto Sans", "Microsoft YaHei UI", "Noto Sans CJK SC")
_USUAL_PIXELS = 15
_RAISED = QTextCharFormat.VerticalAlignment.AlignSuperScript


def sized_font(pixels: float, bold: bool = False) -> QFont:
    sized = QGuiApplication.font()
    sized.setPixelSize(max(1, round(pixels)))
    sized.setBold(bold)
    sized.setFeature(QFont.Tag("pwid"), has_narrow_quotes())
    return sized


def has_narrow_quotes() -> bool:
    """A Chinese font gives each curly quote a whole square, unless it is asked not to."""
    return tr("narrow", "curly quotes: narrow, or wide") == "narrow"


def follow_language() -> None:
    if (font := sized_font(_USUAL_PIXELS)) != QGuiApplication.font():
        QGuiApplication.setFont(font)


def choose_font() -> None:
    chosen = sized_font(_USUAL_PIXELS)
    chosen.setFamilies([*filter(QFontDatabase.hasFamily, _FAMILIES), chosen.family()])
    QGuiApplication.setFont(chosen)


@cache
def load_fonts() -> object:
    """Fonts need an application. If none runs this starts one, which the cache keeps alive."""
    if running := QGuiApplication.instance():
        return running
    if sys.platform == "linux":  # Elsewhere there is always a display, and offscreen has no fonts.
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QGuiApplication(["cal24"])
    choose_font()
    return app


def typeset(html: str, font: QFont, style: str = "") -> QTextDocument:
    document = QTextDocument()
    document.setDocumentMargin(0)
    document.setDefaultFont(font)
    document.setDefaultStyleSheet(style)
    document.setHtml(html)
    if MARKED_FRACTION.search(html):
        for block in _blocks(document):
            fractions.make_room(block, QFontInfo(font).pixelSize())
    return document


def needs_drawing(html: str) -> bool:
    """Tells whether it has roots or fractions, which only `paint_document` can show."""
    return END_OF_ROOT in html or bool(MARKED_FRACTION.search(html))


def paint_html(
    painter: QPainter, area: QRectF, html: str, font: QFont, color: QColor, centred: bool = False
) -> None:
    """Paints the text on one line, and shrinks it if the area is too narrow."""
    document = typeset(html, font)
    size = document.size()
    scale = min(1, area.width() / max(1, size.width()))
    painter.save()
    left = area.center().x() - scale * size.width() / 2 if centred else area.left()
    painter.translate(left, area.center().y() - scale * size.height() / 2)
    painter.scale(scale, scale)
    paint_document(painter, document, color)
    painter.restore()


def paint_document(painter: QPainter, document: QTextDocument, color: QColor) -> None:
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette.setColor(QPalette.ColorRole.Text, color)
    document.documentLayout().draw(painter, context)
    paint_roots_and_fractions(painter, document, color)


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
    raised = [run for run in block.textFormats() if run.format.verticalAlignment() == _RAISED]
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
