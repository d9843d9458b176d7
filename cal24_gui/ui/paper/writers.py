"""Adds PDF to the formats that `files` can write, and starts Qt for it where there is no window."""

import os
import sys
from functools import cache

from cal24_gui.files.writing.formats import Format, Writer


def writer_for(form: Format) -> Writer:
    if form.write:
        return form.write
    from cal24_gui.ui.paper.flow import write_report

    load_fonts()
    return write_report


@cache
def load_fonts() -> object:
    """Gives the application that holds them, which the cache keeps alive."""
    from PySide6.QtGui import QGuiApplication

    from cal24_gui.ui import theme

    if running := QGuiApplication.instance():
        return running
    if sys.platform == "linux":  # elsewhere there is always a display, and offscreen has no fonts
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QGuiApplication(["cal24"])
    theme.choose_font()
    return app
