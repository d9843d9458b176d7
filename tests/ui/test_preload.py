"""What is loaded and built ahead, while the window is idle."""

import subprocess
import sys

from PySide6.QtWidgets import QWidget

from cal24_gui.ui.preload import PLAIN_MODULES
from cal24_gui.ui.worksheets.page import WorksheetsPage


def test_the_modules_that_the_worker_imports_have_nothing_of_qt():
    imports = "; ".join(f"import cal24_gui.{name}" for name in PLAIN_MODULES)
    program = f"import sys; {imports}; print('PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_building_ahead_disturbs_no_game_and_makes_no_paper(table):
    def in_sight():
        return [each for each in table.window.findChildren(QWidget) if each.isVisible()]

    table.type("(9-8)*")
    before = in_sight()
    table.window.load_ahead()
    table.qtbot.waitUntil(lambda: bool(table.window.findChild(WorksheetsPage)), timeout=60_000)
    table.settle()
    assert in_sight() == before
    assert not (table.folder / "teaching.sqlite3").exists()
    table.type("8*3")
    assert table.board.round.verdict.ok
    table.click("Sprint")
    assert table.table.lobby.isVisible()
    table.click("Worksheets")
    assert table.page.editor.ready
