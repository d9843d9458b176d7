"""A technique's badge opens its lesson."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from cal24_gui.core.presets import PRESETS
from cal24_gui.solving.survey import HandColumn
from cal24_gui.ui.learn.page import LearnPage
from cal24_gui.ui.solve.page import SolvePage


def first_badge(view, links, column=0):
    badge = links.badge_at(view.model().index(0, column))
    return badge.technique, badge.box.center().toPoint()


def click(app, view, spot):
    app.qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    app.settle()


def solve(app, hand):
    page = app.window.open("solve").one_hand
    page.entry.field.setText(hand)
    app.settle()
    return page


def test_both_badges_in_solve_open_the_lesson(app):
    view = solve(app, "3 3 8 8").list
    click(app, view, first_badge(view, view.links)[1])
    assert app.page.mode.lesson_name == "fractions"
    solve(app, "6 6 6 6")
    app.click("Add them up")
    assert app.page.mode.lesson_name == "add"


def test_a_badge_has_a_pointing_cursor_and_a_tool_tip(app):
    view = solve(app, "3 3 8 8").list
    viewport, (_, spot) = view.viewport(), first_badge(view, view.links)
    app.qtbot.mouseMove(viewport, spot)
    assert viewport.cursor().shape() == Qt.CursorShape.PointingHandCursor
    QApplication.sendEvent(viewport, QHelpEvent(QEvent.Type.ToolTip, spot, spot))
    assert QToolTip.text() == "Open the lesson “Fractions”"
    app.qtbot.mouseMove(viewport, spot / 4)
    assert viewport.cursor().shape() == Qt.CursorShape.ArrowCursor


def test_a_technique_with_no_lesson_is_no_link(app):
    app.window.settings.solve_variant = PRESETS["advanced"]
    page = solve(app, "1 1 2 5")
    click(app, page.list, first_badge(page.list, page.list.links)[1])
    app.click("Powers and roots")
    assert app.tab is page
    assert not page.details.technique.toolTip()


def test_in_a_review_the_badge_opens_the_lesson_and_the_rest_of_the_row_opens_solve(app):
    app.start_race("Sprint", "Start")
    app.give_up(5)
    app.wait(120)
    view = app.table.review.hands
    technique, spot = first_badge(view, view.links)
    click(app, view, spot)
    assert isinstance(app.page, LearnPage)
    assert app.page.mode.lesson.technique is technique
    app.click("Play")
    click(app, view, spot / 2)
    assert isinstance(app.page, SolvePage)


def test_in_hands_the_badge_opens_the_lesson_and_selects_nothing(app):
    app.click("Solve", "Many hands")
    table = app.tab.table
    table.kind.setCurrentText("Solvable")
    app.settle()
    technique, spot = first_badge(table.view, table.links, HandColumn.TECHNIQUE)
    click(app, table.view, spot)
    assert app.page.mode.lesson.technique is technique
    assert not table.view.selectionModel().hasSelection()
