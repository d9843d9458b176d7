"""Shows whether memory levels off:  .venv/bin/pytest -n0 -s tests/tools/memory.py

It needs Linux. The events are those of the monkey test.
"""

import re
from pathlib import Path
from random import Random

from driver import Driver
from monkey import act
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from cal24_gui.ui.app import configure

EVENTS = 20_000


def megabytes():
    return int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[1]) // 1024


def test_memory_levels_off(qapp, qtbot, tmp_path):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    configure(qapp)
    app, random, used = Driver(qtbot, tmp_path), Random(1), []
    for count in range(1, EVENTS + 1):
        app.seconds += 1
        act(app, random)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # A real loop does this.
        if count % 2000 == 0:
            app.settle()
            used.append(megabytes())
            print(f"{count:7,} events{used[-1]:6} MB")
    app.close()
    assert used[-1] < 1.1 * max(used[: len(used) // 2])
