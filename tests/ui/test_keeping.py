"""What is kept can be carried away, is not lost unasked, and leaves no trace once it is removed."""

import shutil
import sqlite3
from contextlib import closing

from PySide6.QtGui import QAction


def file_menu(app, entry):
    next(each for each in app.window.findChildren(QAction) if each.text() == entry).trigger()


def test_a_backup_carries_a_players_history_and_a_paper_to_an_empty_folder(app, tmp_path):
    app.answer()
    app.click("Worksheets")
    app.name_the_paper("Week 1")
    file_menu(app, "&Back up…")
    app.choose_file(tmp_path / "all.zip")
    assert app.status == "Backed up everything to “all.zip”."
    app.close()
    shutil.rmtree(app.folder)
    app.start()
    file_menu(app, "&Restore…")
    app.choose_file(tmp_path / "all.zip")
    app.click("Restore")
    assert app.window.is_to_reopen
    app.restart()
    assert (app.status, len(app.history)) == ("The backup is restored.", 1)
    assert app.page.editor.sheet.title == "Week 1"


def test_a_file_that_is_no_backup_is_refused_before_any_question(app, tmp_path):
    (tmp_path / "notes.zip").write_text("notes")
    file_menu(app, "&Restore…")
    app.choose_file(tmp_path / "notes.zip")
    assert app.dialog.text() == "That is not a backup of Cal24, so nothing was changed."


def test_a_history_that_is_locked_is_not_exported_as_empty(app, tmp_path):
    app.answer()
    app.click("Progress")
    with closing(sqlite3.connect(app.folder / "history.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        app.pick("History", "Export")
        app.choose_file(tmp_path / "history.csv")
    assert app.dialog.text().startswith("This file could not be read.")
    assert not (tmp_path / "history.csv").exists()


def test_closing_asks_if_the_very_last_save_fails(app):
    app.click("Worksheets")
    with closing(sqlite3.connect(app.folder / "teaching.sqlite3")) as other:
        other.execute("PRAGMA user_version = 99")
    app.click("Deal again", wait=False)
    assert not app.window.close()
    app.click("Close anyway")


def test_a_removed_player_leaves_no_name_in_the_data_folder(app):
    app.window.players.add("林知夏")
    app.window.settings.variant = app.window.settings.solve_variant
    app.settle()
    app.answer()
    app.window.players.remove()
    app.settle()
    app.restart()
    data = b"".join(path.read_bytes() for path in app.folder.iterdir())
    name = "林知夏".encode()
    assert not [each for each in (name, name.hex().encode(), b"u6797") if each in data]
