"""A finger drag scrolls, and a tap is a click."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QDialog,
    QHeaderView,
    QListWidget,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QScroller,
    QTableWidget,
    QTextBrowser,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
)

from cal24_gui.ui.page import page_titles
from cal24_gui.ui.touch import FingerScrolling
from cal24_gui.ui.widgets.fields import combo

LINES = [f"line {number}" for number in range(200)]


class Finger:
    def __init__(self):
        self.device = QTest.createTouchDevice()

    def touch(self, action, widget, spot):
        window = widget.window()
        sequence = QTest.touchEvent(window.windowHandle(), self.device, False)
        getattr(sequence, action)(0, widget.mapTo(window, spot), window.windowHandle())
        sequence.commit()

    def tap(self, widget, spot):
        self.touch("press", widget, spot)
        self.touch("move", widget, spot + QPoint(2, 3))  # No finger is quite still.
        self.touch("release", widget, spot + QPoint(2, 3))

    def drag(self, view, by, until):
        """It stays down until the view has followed it."""
        start = view.viewport().rect().center()
        self.touch("press", view.viewport(), start)
        for part in range(1, 5):
            self.touch("move", view.viewport(), start + by * part / 4)
        until()
        self.touch("release", view.viewport(), start + by)


@pytest.fixture(autouse=True)
def started(qapp, qtbot):
    qtbot.waitUntil(lambda: qapp.findChild(FingerScrolling) is not None)


@pytest.fixture(scope="session")
def finger(qapp):
    return Finger()


def selection(view):
    if isinstance(view, QAbstractItemView):
        return view.selectionModel().selectedIndexes(), view.currentIndex()
    if isinstance(view, QPlainTextEdit | QTextBrowser):
        return view.textCursor().selectedText()
    return None


def check_drag(qtbot, finger, view):
    bar = view.verticalScrollBar()
    bar.setValue(0)
    before = selection(view)
    finger.drag(view, QPoint(0, -60), lambda: qtbot.waitUntil(lambda: bar.value() > 0))
    assert selection(view) == before
    stop_gliding()


def stop_gliding():
    for scroller in QScroller.activeScrollers():
        scroller.stop()


def give_room(bar):
    """Lets a view with little in it scroll, so that none goes untried."""

    def widen():
        bar.setMaximum(max(bar.maximum(), 100))

    bar.rangeChanged.connect(widen)  # The view takes the room back at each layout.
    widen()


def check_views_on_screen(app, finger):
    views = [
        view
        for view in (app.dialog or app.window).findChildren(QAbstractScrollArea)
        if not isinstance(view, QHeaderView)
        and view.visibleRegion().contains(view.viewport().geometry().center())
    ]
    for view in views:
        inner = [each for each in views if each is not view and view.isAncestorOf(each)]
        for each in inner:
            each.hide()
        give_room(view.verticalScrollBar())
        check_drag(app.qtbot, finger, view)
        for each in inner:
            each.show()
    return len(views)


def test_every_view_on_every_page_scrolls(table, finger):
    table.give_up()
    table.window.solve(table.window.settings.variant.challenge((2, 4, 8, 10)))
    counts = {}
    for name in page_titles():
        table.window.open(name)
        table.settle()
        table.qtbot.wait(20)
        counts[name] = check_views_on_screen(table, finger)
    assert all(counts[name] for name in ("solve", "progress", "worksheets"))
    table.click("Solve", "Many hands")
    assert check_views_on_screen(table, finger)


def test_the_help_and_the_grid_of_marks_scroll(app, finger):
    app.press("F1")
    app.qtbot.waitUntil(app.dialog.isActiveWindow)
    assert check_views_on_screen(app, finger)
    app.dialog.close()
    app.click("Worksheets", "Mark", "New class…")
    app.type("3B")
    app.paste("\n".join(f"学生{chr(0x4E00 + n)}" for n in range(50)))
    app.click("Keep this list")
    app.qtbot.wait(20)
    marks = app.page.state.marking.marks
    check_drag(app.qtbot, finger, app.page.mark.grid.view)
    assert app.page.state.marking.marks == marks


def a_list():
    view = QListWidget()
    view.addItems(LINES)
    return view


def a_table():
    return QTableWidget(200, 20)


def a_tree():
    view = QTreeWidget()
    view.addTopLevelItems([QTreeWidgetItem([line]) for line in LINES])
    return view


def a_text():
    return QPlainTextEdit("\n".join(LINES))


def a_document():
    view = QTextBrowser()
    view.setPlainText("\n".join(LINES))
    return view


def a_tall_button():
    view = QScrollArea(widgetResizable=True)
    view.setWidget(QPushButton(checkable=True, minimumHeight=3000))
    return view


@pytest.fixture
def show(qtbot):
    """Puts a widget in a dialog that the app knows nothing of, as a future one would be."""
    dialog = QDialog()
    qtbot.addWidget(dialog)

    def show(widget):
        layout = QVBoxLayout(dialog)
        layout.addWidget(QPushButton())  # It takes the focus.
        layout.addWidget(widget)
        dialog.resize(300, 400)
        with qtbot.waitActive(dialog):
            dialog.show()
            dialog.activateWindow()
        return widget

    return show


@pytest.mark.parametrize("make", [a_list, a_table, a_tree, a_text, a_document, a_tall_button])
def test_any_kind_of_view_scrolls_with_nothing_added_to_it(qtbot, finger, show, make):
    check_drag(qtbot, finger, show(make()))


def test_a_table_moves_as_far_as_the_finger_both_ways(qtbot, finger, show):
    view = show(a_table())
    row, column = view.rowHeight(0), view.columnWidth(0)

    def moved():
        qtbot.waitUntil(lambda: view.rowAt(0) == 4)
        qtbot.waitUntil(lambda: view.columnAt(0) == 1)

    finger.drag(view, QPoint(-column, -4 * row), moved)


def test_a_drag_does_not_press_the_button_under_it_but_a_tap_does(qtbot, finger, show):
    view = show(a_tall_button())
    check_drag(qtbot, finger, view)
    assert not view.widget().isChecked()
    finger.tap(view.viewport(), QPoint(50, 50))
    assert view.widget().isChecked()


def test_a_drag_in_a_short_list_selects_nothing(finger, show):
    view = show(QTableWidget(8, 2))
    finger.drag(view, QPoint(0, -60), lambda: None)
    assert not view.selectedIndexes()


def test_a_tap_selects_and_gives_the_focus_and_two_taps_open(qtbot, finger, show, qapp):
    view = show(a_list())
    spot = view.visualItemRect(view.item(3)).center()
    with qtbot.waitSignal(view.doubleClicked):
        finger.tap(view.viewport(), spot)
        assert view.selectedItems() == [view.item(3)]
        assert view.hasFocus()
        finger.tap(view.viewport(), spot)


def test_a_mouse_drag_still_selects(show):
    view = show(a_table())
    window = view.window()
    start = view.viewport().mapTo(window, QPoint(20, view.rowViewportPosition(5) + 5))
    end = start - QPoint(0, 3 * view.rowHeight(0))
    QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(window.windowHandle(), end)
    QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=end)
    assert len(view.selectedIndexes()) == 4
    assert view.verticalScrollBar().value() == 0


def test_the_list_of_a_combo_box_scrolls_and_a_tap_chooses(qtbot, finger, show):
    box = show(combo({line: line for line in LINES}, LINES[0], lambda: None))
    finger.tap(box, box.rect().center())
    view = box.view()
    qtbot.waitUntil(view.isVisible)
    bar = view.verticalScrollBar()
    finger.drag(view, QPoint(0, -60), lambda: qtbot.waitUntil(lambda: bar.value() > 0))
    stop_gliding()
    assert view.isVisible()
    assert box.currentText() == LINES[0]
    spot = view.viewport().rect().center()
    line = view.indexAt(spot + QPoint(2, 3)).data()
    finger.tap(view.viewport(), spot)
    qtbot.waitUntil(lambda: box.currentText() == line)


def test_a_view_may_go_while_a_finger_is_on_it(qtbot, finger, show):
    view = show(a_list())
    dialog = view.window()
    finger.touch("press", dialog, QPoint(100, 300))
    with qtbot.waitSignal(view.destroyed):
        view.deleteLater()
    finger.touch("move", dialog, QPoint(100, 200))
    qtbot.wait(50)
    finger.touch("release", dialog, QPoint(100, 200))
    button = dialog.findChild(QPushButton)
    with qtbot.waitSignal(button.clicked):
        finger.tap(button, button.rect().center())
