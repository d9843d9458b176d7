import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QMessageBox, QTextBrowser

from cal24_gui.ui import theme
from cal24_gui.ui.errors import report_error


def test_it_remembers_its_size(app):
    app.window.resize(800, 610)
    app.restart()
    assert app.window.size() == QSize(800, 610)


def test_how_to_play_opens_with_f1(app):
    app.press("F1")
    assert "each card exactly once" in app.dialog.findChild(QTextBrowser).toPlainText()


def test_it_follows_the_colour_scheme_of_the_system(app, qapp, monkeypatch):
    hints = qapp.styleHints()
    for scheme, colors in ((Qt.ColorScheme.Dark, theme.DARK), (Qt.ColorScheme.Light, theme.LIGHT)):
        monkeypatch.setattr(type(hints), "colorScheme", lambda _, scheme=scheme: scheme)
        hints.colorSchemeChanged.emit(scheme)
        assert theme.colors() == colors


def test_an_error_on_the_worker_reaches_the_main_thread(app):
    errors = []
    app.window.worker.start("test", lambda _: 1 // 0, pytest.fail, errors.append)
    app.settle()
    assert [type(error) for error in errors] == [ZeroDivisionError]


def test_an_unexpected_error_is_logged_and_shown_with_no_stderr(app, monkeypatch):
    monkeypatch.setattr("sys.stderr", None)
    for _ in range(2):
        report_error(app.folder, KeyError, KeyError("odd"), None)
    log = app.folder / "cal24.log"
    assert log.read_text("utf-8").count("KeyError: 'odd'") == 2
    [box] = app.window.findChildren(QMessageBox)
    assert box.text().endswith(str(log))
