"""The teacher's guide, and the pages of the manual that it links to, straight from `docs`."""

import re
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QPainter,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QWidget

from cal24_gui import docs  # type: ignore[attr-defined]  # mapped in by pyproject.toml
from cal24_gui.paper.fractions import runs_in
from cal24_gui.ui import theme
from cal24_gui.ui.dialogs.dialog import Dialog
from cal24_gui.ui.widgets.controls import STRETCH, button, column, row
from cal24_gui.words.language import tr

FOLDER = Path(docs.__path__[0])
PICTURE_WIDTH = 580  # At this width a whole picture is visible over the smallest window.


def show_teachers_guide(window: QWidget) -> "Guide":
    """It is not modal, so that its steps can be followed while it is open."""
    for earlier in window.findChildren(Guide):
        earlier.close()
    guide = Guide(window)
    guide.show()
    return guide


def anchor_of(heading: str) -> str:
    """Names a heading as GitHub does, so that one link serves both there and here."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class Guide(Dialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(tr("Teacher's guide"), window)
        self.pages = _Pages()
        self.pages.setAccessibleName(self.windowTitle())
        back = button(tr("Back", "to the page before"), self.pages.backward)
        back.setEnabled(False)
        self.pages.backwardAvailable.connect(back.setEnabled)
        close = button(tr("Close"), self.accept, "primary")
        self.setLayout(column(self.pages, row(back, STRETCH, close), margin=theme.MARGIN))
        self.resize(PICTURE_WIDTH + 100, window.height())
        page = tr("teaching.md", "the teacher's guide in this language, in docs")
        self.pages.setSource(QUrl.fromLocalFile(FOLDER / page))


class _Pages(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumWidth(PICTURE_WIDTH + 30)
        self.sourceChanged.connect(self._show_page)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Pictures are scaled here, because Qt would draw them smaller with jagged text."""
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        picture = QImage.fromData(super().loadResource(kind, name))
        ratio = self.devicePixelRatio()
        smooth = Qt.TransformationMode.SmoothTransformation
        picture = picture.scaledToWidth(round(PICTURE_WIDTH * ratio), smooth)
        with QPainter(picture) as painter:  # A picture of the window has the page's own colour.
            painter.setPen(QColor(theme.colors().muted))
            painter.drawRect(picture.rect().adjusted(0, 0, -1, -1))
        picture.setDevicePixelRatio(ratio)
        return picture

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            _style(self.document())

    def _show_page(self, url: QUrl) -> None:
        _style(self.document())
        self.scrollToAnchor(url.fragment())


def _style(document: QTextDocument) -> None:
    """Qt's Markdown takes no style sheet, and gives headings no anchors."""
    cursor = QTextCursor(document)
    cursor.beginEditBlock()  # The page is then laid out once, and not after each change.
    for block in _blocks(document):
        _add_spacing(block)
        _mark_up(block)
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            _add_borders(table)
    cursor.endEditBlock()


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def _add_spacing(block: QTextBlock) -> None:
    cursor, spacing = QTextCursor(block), QTextBlockFormat()
    is_code = block.blockFormat().hasProperty(QTextFormat.Property.BlockCodeLanguage)
    spacing.setLineHeight(4, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
    spacing.setNonBreakableLines(False)
    if block.blockFormat().headingLevel() > 1:
        spacing.setTopMargin(theme.MARGIN)
        spacing.setBottomMargin(4)
    elif not (cursor.currentList() or cursor.currentTable() or is_code):
        spacing.setTopMargin(theme.GAP)
    cursor.mergeBlockFormat(spacing)


def _mark_up(block: QTextBlock) -> None:
    """A link out of the manual, as to the source code, would be a dead end: it becomes text."""
    accent = QColor(theme.colors().accent)
    cursor = QTextCursor(block)
    for run in runs_in(block):
        look = QTextCharFormat(run.format)
        if block.blockFormat().headingLevel():
            look.setForeground(accent)
            look.setAnchor(True)
            look.setAnchorNames([anchor_of(block.text())])
        elif look.anchorHref().startswith(("../", "http")):
            look = QTextCharFormat()
        elif look.anchorHref():
            look.setForeground(accent)
        else:
            continue
        cursor.setPosition(block.position() + run.start)
        cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(look)


def _add_borders(table: QTextTable) -> None:
    lines = table.format()
    lines.setBorderCollapse(True)
    lines.setBorder(1)
    lines.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    lines.setBorderBrush(QColor(theme.colors().border))
    lines.setCellPadding(5)
    lines.setTopMargin(theme.GAP)
    lines.setBottomMargin(theme.GAP)
    table.setFormat(lines)
