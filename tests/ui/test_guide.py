"""The teacher's guide, under Help."""

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QAction, QColor

from cal24_gui.ui import theme
from cal24_gui.ui.dialogs.guide import FOLDER, PICTURE_WIDTH, Guide


def open_guide(app, entry="&Teacher's guide"):
    [action] = [each for each in app.window.menuBar().findChildren(QAction) if each.text() == entry]
    action.trigger()
    app.settle()
    [guide] = [each for each in app.window.findChildren(Guide) if each.isVisible()]
    return guide


def inside(pages, text):
    cursor = pages.document().find(text)
    assert not cursor.isNull()
    cursor.setPosition(cursor.selectionStart() + 1)
    return cursor


def follow(qtbot, pages, text):
    pages.setTextCursor(inside(pages, text))
    qtbot.mouseClick(pages.viewport(), Qt.MouseButton.LeftButton, pos=pages.cursorRect().center())


def top_line(pages):
    return pages.cursorForPosition(QPoint(20, 12)).block().text()


def test_it_is_in_the_language_of_the_window(app):
    assert "Make a paper" in open_guide(app).pages.toPlainText()
    app.set_language("zh_CN")
    assert "出一份练习卷" in open_guide(app, "教师指南(&T)").pages.toPlainText()


def test_the_window_can_be_used_while_it_is_open(app):
    assert not open_guide(app).isModal()


def test_a_link_goes_to_its_heading_on_the_same_page(app, qtbot):
    app.set_language("zh_CN")
    pages = open_guide(app, "教师指南(&T)").pages
    follow(qtbot, pages, "建班级")
    assert top_line(pages) == "建班级"


def test_a_link_goes_to_another_page_and_back_returns(app, qtbot):
    pages = open_guide(app).pages
    follow(qtbot, pages, "Teach on the projector")
    assert top_line(pages) == "On the projector"
    pages.backward()
    assert top_line(pages) == "For teachers"


def test_a_link_to_the_source_code_is_plain_text(app):
    assert "(../cal24_gui/" in (FOLDER / "architecture.md").read_text("utf-8")
    pages = open_guide(app).pages
    pages.setSource(QUrl("architecture.md"))
    assert "../cal24_gui/" not in pages.toHtml()


@pytest.mark.parametrize("page", ["teaching.md", "teaching.zh-CN.md", "solving.md"])
def test_whole_pictures_fit_over_the_smallest_window(app, page):
    app.window.resize(app.window.minimumSize())
    pages = open_guide(app).pages
    pages.setSource(QUrl(page))
    app.settle()
    picture = inside(pages, "\N{OBJECT REPLACEMENT CHARACTER}").block().layout().lineAt(0)
    assert picture.naturalTextWidth() == PICTURE_WIDTH
    assert picture.height() <= pages.viewport().height()
    assert pages.horizontalScrollBar().maximum() == 0


def test_its_links_follow_a_change_to_dark(app):
    pages = open_guide(app).pages
    app.window.settings.scheme = "dark"
    app.settle()
    assert inside(pages, "Print it").charFormat().foreground().color() == QColor(theme.DARK.accent)
