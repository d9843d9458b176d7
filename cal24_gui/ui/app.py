"""Starts the application and opens the window."""

import os
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QMessageLogContext,
    QStandardPaths,
    Qt,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from cal24_gui.files import resource
from cal24_gui.paper.typeset import choose_font
from cal24_gui.ui.services.errors import report_error
from cal24_gui.ui.signals import closing_on_signals
from cal24_gui.ui.window import Window
from cal24_gui.words.language import set_language, tr

ARGUMENTS = ["cal24", "-style", "Fusion"]  # setStyle would have PySide make all of QStyle's enums


def run(language: str | None) -> int:
    set_language(
        language or ""
    )  # in case there is no display, and so no window to read the setting
    app = application()
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)
    sys.excepthook = partial(report_error, Path(folder))
    window = Window(Path(folder), language)
    window.show()
    QTimer.singleShot(100, lambda: app.setWindowIcon(icon()))  # drawing it would delay the cards
    QTimer.singleShot(700, window.load_ahead)  # and so would this
    with closing_on_signals(window):
        return app.exec()


def icon() -> QIcon:
    return QIcon(str(resource.FOLDER / "icon.svg"))


def application() -> QApplication:
    _reach_fcitx()
    qInstallMessageHandler(_explain_no_display)
    app = QApplication(ARGUMENTS)
    qInstallMessageHandler(None)
    configure(app)
    return app


def configure(app: QApplication) -> None:
    app.setApplicationName("Cal24")
    app.setDesktopFileName("cal24")
    choose_font()
    app.setFont(app.font())  # this drops the system's own, smaller fonts for menus and messages
    app.setCursorFlashTime(0)  # a blinking cursor would keep an idle app awake
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # for macOS


def _reach_fcitx() -> None:
    """PySide has no plugin for fcitx, which answers to the one for ibus."""
    named = " ".join(os.environ.get(name, "") for name in ("QT_IM_MODULE", "XMODIFIERS"))
    if "fcitx" in named:
        os.environ["QT_IM_MODULE"] = "ibus"
        os.environ["IBUS_USE_PORTAL"] = "1"  # or Qt looks for a program named ibus-daemon


def _explain_no_display(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
    """Qt aborts the process when it cannot open a window. This gets a word in first."""
    if kind == QtMsgType.QtFatalMsg:
        sentence = tr(
            "Cal24 cannot open a window: there is no display, or Qt lacks a system library.\n"
            "The command line needs neither. Try: cal24 solve 3 8 8 9"
        )
        print(sentence, file=sys.stderr, flush=True)
        os._exit(2)
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        print(message, file=sys.stderr)  # it names the display or the library at fault
