"""Play, saves and history, through restarts, changes of language and a locked file."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from threading import Event, current_thread, main_thread

import pytest

from cal24_gui.files.writing.document import Content, Document


@contextmanager
def locked(app):
    with closing(sqlite3.connect(app.folder / "history.sqlite3")) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


@pytest.fixture
def impatient(monkeypatch):
    """SQLite gives up on a lock at once. Gives the threads that it was opened on."""
    connect, threads = sqlite3.connect, set()

    def at_once(path, timeout=None):
        if timeout:
            threads.add(current_thread())
        return connect(path, timeout=0)

    monkeypatch.setattr(sqlite3, "connect", at_once)
    return threads


@pytest.fixture
def slow_save(app, tmp_path):
    """A save under way. Calling what this gives lets it end."""
    may_end = Event()

    def lines(check_cancelled):
        while not may_end.wait(0.005):
            check_cancelled()
        yield "whole"

    app.window.saver.save(
        tmp_path / "out.txt", lambda task: Document(Content.MARKS, lines=lines(task))
    )
    yield lambda: (may_end.set(), app.settle())
    may_end.set()


def test_find_another_way_survives_a_change_of_language_and_a_restart(table):
    table.type("(9-8)*8*3")
    table.set_language("zh_CN")
    table.set_language("en")
    table.restart()
    table.click("Find another way")
    table.type("(9-8/8)*3")
    assert table.message.endswith("A new way! You have found all 2 ways!")
    assert len(table.history) == 1


def test_the_hints_the_clock_and_writing_survive_a_restart(app):
    app.click("Hint", "(")
    app.wait(42)
    app.restart()
    assert app.expression == "("
    app.click("Start again")
    app.answer()
    assert [(r.outcome, r.hints, r.seconds) for r in app.history] == [("helped", 1, 42)]


def test_each_player_finds_their_hand_as_they_left_it(table):
    table.type("9-")
    table.window.players.choose("B")
    table.settle()
    assert table.expression == ""
    table.window.players.choose("")
    assert table.expression == "9 −"


def test_a_saved_game_that_cannot_be_read_gives_way_to_a_new_one(app):
    app.close()
    [saved] = app.folder.glob("in-play-*.json")
    saved.write_bytes(saved.read_bytes()[:200])
    app.start()
    assert app.table.mode.live


def test_a_long_name_is_refused_with_the_limit(app):
    app.button("Me").menu().aboutToShow.emit()
    app.pick("Me", "Add a player")
    app.type("n" * 31 + "\n")
    assert app.dialog.problem.text() == "A name has at most 30 characters."
    app.press("Backspace", "Return")
    assert app.window.players.current == "n" * 30


def test_closing_waits_for_a_save_and_says_so(app, slow_save, tmp_path):
    app.window.close()
    assert app.status == "Saving “out.txt”… Cal24 will close when that is done."
    slow_save()
    assert ((tmp_path / "out.txt").read_bytes(), app.window.isVisible()) == (b"whole\n", False)


def test_a_save_outlasts_a_change_of_language(app, slow_save, tmp_path):
    app.set_language("zh_CN")
    slow_save()
    assert ((tmp_path / "out.txt").read_bytes(), "已保存" in app.status) == (b"whole\n", True)


@pytest.mark.usefixtures("slow_save")
@pytest.mark.parametrize(
    "stop", [lambda app: app.click("Stop"), lambda app: app.window.terminate()]
)
def test_a_save_that_is_stopped_leaves_no_file(app, tmp_path, stop):
    app.qtbot.waitUntil(lambda: bool(list(tmp_path.glob(".cal24-*"))))
    stop(app)
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == []


@pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's folders and signals")
def test_a_terminated_window_closes_in_good_order(tmp_path):
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-m", "cal24_gui"], env=environment) as program:
        while program.poll() is None and not list(tmp_path.glob("Cal24/in-play-*")):
            time.sleep(0.05)
        program.terminate()
    assert program.returncode == 143
    assert "geometry" in (tmp_path / "Cal24/settings.ini").read_text()


def test_a_hand_too_large_to_search_is_named_and_the_rest_are_exported(app, tmp_path, monkeypatch):
    app.click("Solve", "Many hands")
    app.paste("1 1 1 1 1 24 → 24\n1 2 3 4 5 6 → 24")
    app.click("6 cards", "Use these 2 hands")
    monkeypatch.setattr("cal24_gui.core.solver.searching.MAX_KEPT", 500)
    app.click("Export 2…", "Save…")
    app.choose_file(tmp_path / "out.txt")
    assert app.status.endswith("outgrow memory: 1 2 3 4 5 6 → 24")
    assert (tmp_path / "out.txt").read_text("utf-8").startswith("1 1 1 1 1 24 → 24")


def test_the_main_thread_never_opens_the_history(impatient, table):
    table.answer()
    table.restart()
    table.click("Progress")
    table.pick("History", "Erase…")
    table.click("Erase")
    table.window.players.add("B")
    table.settle()
    assert impatient
    assert main_thread() not in impatient


@pytest.mark.usefixtures("impatient")
def test_rounds_that_could_not_be_saved_are_saved_at_closing(table):
    table.answer()
    table.click("Next hand")
    with locked(table):
        table.answer()
        assert "cannot be saved" in table.status
    table.restart()
    assert len(table.history) == 2


@pytest.mark.usefixtures("impatient")
def test_a_failed_erase_says_that_nothing_was_erased(table):
    table.answer()
    table.click("Progress")
    with locked(table):
        table.pick("History", "Erase…")
        table.click("Erase")
    assert table.status.startswith("Nothing was erased")
    assert len(table.history) == 1


def test_an_odd_row_is_told_of_once(table):
    table.answer()
    with closing(sqlite3.connect(table.folder / "history.sqlite3")) as db, db:
        db.execute("UPDATE rounds SET outcome = 'drawn'")
    table.restart()
    assert "passed over" in table.status
    table.restart()
    assert table.status == ""
