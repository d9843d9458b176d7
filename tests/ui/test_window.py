import os
import shutil
import signal
from itertools import pairwise
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QMessageBox, QPushButton, QTextBrowser

from cal24_gui import Rules
from cal24_gui.core.presets import PRESETS, Deck, Variant
from cal24_gui.ui import theme
from cal24_gui.ui.app import closing_on_signals, reach_fcitx, report_error
from cal24_gui.words.language import LANGUAGES


def test_it_remembers_its_size(app):
    app.window.resize(790, 610)  # With its frame it must fit the test screen, which is 800 wide.
    app.restart()
    assert app.window.size() == QSize(790, 610)


def test_how_to_play_opens_with_f1(app):
    app.press("F1")
    assert "each card exactly once" in app.dialog.findChild(QTextBrowser).toPlainText()


def test_it_follows_the_colour_scheme_of_the_system(app, qapp, monkeypatch):
    hints = qapp.styleHints()
    for scheme, colors in ((Qt.ColorScheme.Dark, theme.DARK), (Qt.ColorScheme.Light, theme.LIGHT)):
        monkeypatch.setattr(type(hints), "colorScheme", lambda _, scheme=scheme: scheme)
        hints.colorSchemeChanged.emit(scheme)
        assert theme.colors() == colors


def test_an_unexpected_error_is_logged_and_shown_with_no_stderr(app, monkeypatch):
    monkeypatch.setattr("sys.stderr", None)
    for _ in range(2):
        report_error(app.folder, KeyError, KeyError("odd"), None)
    log = app.folder / "cal24.log"
    assert log.read_text("utf-8").count("KeyError: 'odd'") == 2
    [box] = app.window.findChildren(QMessageBox)
    assert box.text().endswith(str(log))


def test_the_settings_of_version_1_open(app):
    app.close()
    shutil.copy(Path(__file__).parents[1] / "cases/settings-1.ini", app.folder / "settings.ini")
    app.start()
    assert app.window.settings.variant == Variant(
        Rules(5, True, False, "√", 10), Deck("A-K", 3, (5, 9))
    )
    assert (app.window.players.current, app.window.players.ids) == ("明, 2", ["", "明, 2", "B"])
    assert app.window.settings.level == 2
    assert app.button("Brackets for me").isChecked()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_fits_the_smallest_window(app, language):
    app.window.settings.language = language
    app.window.settings.unsolvable_too = True
    app.window.settings.variant = PRESETS["advanced"]
    app.restart()
    app.window.resize(app.window.minimumSize())
    for name in ("play", "solve", "many hands", "worksheets", "progress", "settings"):
        page = app.window.open("solve" if name == "many hands" else name)
        if name == "solve":
            page.one_hand.entry.field.setText("2 4 8 10")
        elif name == "many hands":
            page.many_hands.load("2 4 8 10\n3 8 8 9")
        elif name == "worksheets":
            page.make.fields.days.setValue(5)
        app.settle()  # a button may count what is still being found
        app.qtbot.wait(50)
        for button in page.findChildren(QPushButton):
            if button.isVisible() and button.property("role") not in ("key", "rank"):
                assert button.width() >= button.sizeHint().width(), (name, button.text())


@pytest.mark.parametrize("size", [(780, 470), (800, 600), (1900, 1000)])
def test_the_parts_of_the_table_never_overlap(app, size):
    app.window.setMaximumSize(4000, 4000)  # or Windows keeps it within the screen
    app.window.resize(*size)
    for way_in in ([], ["Match", "Start"]):
        app.start_race(*way_in)
        app.qtbot.wait(10)
        board = app.board
        parts = board.felt.title, board.felt.spread, board.felt.message, board.line, board.pad
        boxes = [QRect(part.mapTo(app.window, QPoint()), part.size()) for part in parts]
        assert all(above.bottom() < below.top() for above, below in pairwise(boxes)), boxes
        assert app.window.size().toTuple() == size


def test_on_windows_the_start_needs_no_socket(app, monkeypatch):
    handlers = {}
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        patch.delattr("socket.socketpair")
        patch.setattr("signal.signal", handlers.__setitem__)
        with closing_on_signals(app.window):
            assert handlers == {signal.SIGINT: signal.SIG_DFL}


def test_fcitx_is_reached_through_ibus_where_qt_is_given_a_list_of_modules(monkeypatch):
    monkeypatch.setattr(os, "environ", {"QT_IM_MODULES": "wayland;fcitx"})
    reach_fcitx()
    assert os.environ["QT_IM_MODULES"] == "wayland;fcitx;ibus"
