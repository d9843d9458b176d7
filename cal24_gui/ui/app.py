"""The life of the process: it opens the window, logs errors, and closes on a signal."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from traceback import format_exception
from types import TracebackType

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QSocketNotifier,
    QStandardPaths,
    Qt,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from cal24_gui import __version__
from cal24_gui.files import resource
from cal24_gui.files.writing.atomic import clear_drafts
from cal24_gui.paper.typeset import choose_font
from cal24_gui.ui.one_window import OneWindow
from cal24_gui.ui.touch import FingerScrolling
from cal24_gui.ui.widgets.controls import warn
from cal24_gui.ui.window import Window
from cal24_gui.words.language import set_language, tr

ARGUMENTS = ["cal24", "-style", "Fusion"]
_MAX_LOG_BYTES = 1_000_000


def run(language: str | None, file: Path | None = None) -> int:
    set_language(language or "")  # With no display there is no window to read the setting.
    app = application()
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))
    sys.excepthook = partial(report_error, folder)
    one_window = OneWindow(folder)
    if not one_window.claim(file):
        return 0
    clear_drafts(folder)
    try:
        while True:
            window = Window(folder, language)
            one_window.called.connect(window.come_forward)
            window.come_forward(file)
            with closing_on_signals(window):
                status = app.exec()
            if not window.is_to_reopen:
                return status
            file = None
            window.deleteLater()  # None of its timers may write into the restored folder.
            app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    finally:
        one_window.release()


def application() -> QApplication:
    reach_fcitx()
    qInstallMessageHandler(_explain_no_display)
    app = QApplication(ARGUMENTS)
    qInstallMessageHandler(None)
    configure(app)
    return app


def configure(app: QApplication) -> None:
    app.setApplicationName("Cal24")
    app.setDesktopFileName("cal24")
    app.setWindowIcon(QIcon(str(resource.FOLDER / "icon.svg")))
    choose_font()
    app.setFont(app.font())  # This drops the system's own, smaller fonts for menus and messages.
    app.setCursorFlashTime(0)  # A blinking cursor would keep an idle app awake.
    # On macOS, Tab would skip the buttons.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    FingerScrolling(app)


def reach_fcitx() -> None:
    """PySide has no plugin for fcitx, which answers to the one for ibus."""
    names = "QT_IM_MODULES", "QT_IM_MODULE", "XMODIFIERS"
    if any("fcitx" in os.environ.get(name, "") for name in names):
        os.environ["QT_IM_MODULE"] = "ibus"
        if modules := os.environ.get("QT_IM_MODULES"):  # Qt takes the first of these that loads.
            os.environ["QT_IM_MODULES"] = f"{modules};ibus"
        os.environ["IBUS_USE_PORTAL"] = "1"  # Qt would otherwise look for ibus-daemon.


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
        print(message, file=sys.stderr)  # It names the display or the library at fault.


def report_error(
    folder: Path, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Stands in for `sys.excepthook`: logs it, and says where."""
    details = "".join(format_exception(kind, error, trace))
    if sys.stderr:  # A windowed build has none.
        sys.stderr.write(details)
    log = folder / "cal24.log"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        full = log.exists() and log.stat().st_size > _MAX_LOG_BYTES
        with log.open("w" if full else "a", encoding="utf-8", errors="replace") as file:
            file.write(
                f"{datetime.now():%Y-%m-%d %H:%M:%S} Cal24 {__version__} {sys.platform}\n"
                f"{details}\n"
            )
        text = tr("Something went wrong in Cal24. The details are in {path}").format(path=log)
    except OSError:
        text = tr("Something went wrong in Cal24, and the details could not be saved.")
    # An error in painting or in a timer comes again and again: one box is enough.
    if not isinstance(QApplication.activeModalWidget(), QMessageBox):
        box = warn(QApplication.activeWindow(), text)
        box.setDetailedText(details)
        if not box.parent():  # If the window never opened, no event loop runs.
            box.exec()


@contextmanager
def closing_on_signals(window: Window) -> Iterator[None]:
    """Python runs no handler while Qt waits, so the signal wakes Qt through a pipe."""
    if sys.platform == "win32":  # There only a TCP socket would do, which may be forbidden.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        yield
        return
    reader, writer = os.pipe()
    with os.fdopen(reader, "rb", buffering=0) as signals, os.fdopen(writer, "wb"):
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: None)
        notifier = QSocketNotifier(reader, QSocketNotifier.Type.Read)

        def close() -> None:
            notifier.setEnabled(False)
            window.terminate()
            QApplication.exit(128 + signals.read(1)[0])

        notifier.activated.connect(close)
        yield
        notifier.setEnabled(False)  # The next window's pipe may get the same number.
        signal.set_wakeup_fd(-1)
