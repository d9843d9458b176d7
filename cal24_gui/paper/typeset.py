"""Fonts, and phrases with their arithmetic typeset, for any painter."""

import os
import sys
from functools import cache
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QFontDatabase,
    QGuiApplication,
    QPainter,
    QPalette,
    QTextDocument,
)

from cal24_gui.paper.drawn import make_room_for_fractions, paint_roots_and_fractions
from cal24_gui.words.language import tr
from cal24_gui.words.notation import END_OF_ROOT, MARKED_FRACTION

_FAMILIES = ("Inter", "Segoe UI", "Noto Sans", "Microsoft YaHei UI", "Noto Sans CJK SC")
_USUAL_PIXELS = 15
_NEEDS_DRAWING = "needs-drawing"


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
    if needs_drawing(html):
        make_room_for_fractions(document)
        document.setProperty(_NEEDS_DRAWING, True)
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
    context: Any = QAbstractTextDocumentLayout.PaintContext()  # PySide6 6.9's stub has no fields.
    context.palette.setColor(QPalette.ColorRole.Text, color)
    document.documentLayout().draw(painter, context)
    if document.property(_NEEDS_DRAWING):
        paint_roots_and_fractions(painter, document, color)
