import ctypes
import os
import sys

import pytest
from hypothesis import settings

if sys.platform != "win32":  # there, offscreen has no fonts
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
else:  # A command writes to a pipe in the console's code page, and the tests read UTF-8.
    ctypes.windll.kernel32.AllocConsole()
    ctypes.windll.kernel32.SetConsoleOutputCP(65001)
os.environ["LANGUAGE"] = "en"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def no_sound_card():
    """No test may open a real device. Those about sound ask for miniaudio's null back end."""
    from cal24_gui.ui.services import sounds

    sounds.BACKENDS = ()


@pytest.fixture(scope="session")
def qapp_args():
    from cal24_gui.ui.app import ARGUMENTS

    return ARGUMENTS
