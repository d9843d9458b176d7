"""What happens to an error that nobody expected."""

import sys
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication, QMessageBox

from cal24_gui import __version__
from cal24_gui.ui.widgets.controls import warn
from cal24_gui.words.language import tr

_MAX_LOG_BYTES = 1_000_000


def report_error(
    folder: Path, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Stands in for `sys.excepthook`: logs it, and says where."""
    from traceback import format_exception

    details = "".join(format_exception(kind, error, trace))
    if sys.stderr:  # a windowed build has none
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
        if not box.parent():  # the window may never have opened, and then no event loop runs
            box.exec()
