"""One window for a data folder, tried with real processes."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's folders")

CASES = Path(__file__).parents[1] / "cases"


@pytest.fixture
def start(tmp_path):
    """Starts the app, and kills what is still running when the test ends."""
    with ExitStack() as stack:

        def start(*arguments, home=tmp_path):
            command = [sys.executable, "-m", "cal24_gui", *map(str, arguments)]
            program = subprocess.Popen(command, env=os.environ | {"XDG_DATA_HOME": str(home)})
            stack.enter_context(program)
            stack.callback(program.kill)
            return program

        yield start


def wait_until(holds):
    deadline = time.monotonic() + 25
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def wait_for_window(home):
    """A window saves its games soon after it opens."""
    wait_until(lambda: list(home.glob("Cal24/in-play-*")))
    next(home.glob("Cal24/in-play-*")).unlink()


def kept_names(home):
    address = f"file:{home}/Cal24/teaching.sqlite3?mode=ro"
    try:
        with closing(sqlite3.connect(address, uri=True)) as db:
            return [name for (name,) in db.execute("SELECT name FROM records")]
    except sqlite3.OperationalError:
        return []


def test_a_second_start_hands_its_file_to_the_open_window_and_exits(start, tmp_path):
    first = start()
    wait_for_window(tmp_path)
    (tmp_path / "作业 1.txt").write_text("3 8 8 9\n1 5 5 5\n")
    assert start(tmp_path / "作业 1.txt").wait(25) == 0
    wait_until(lambda: kept_names(tmp_path) == ["作业 1.txt"])
    assert start("--language", "zh", CASES / "class-tables/week-1.cal24").wait(25) == 0
    wait_until(lambda: "Week 1" in kept_names(tmp_path))
    assert first.poll() is None


def test_of_three_starts_at_once_one_stays(start, tmp_path):
    programs = [start() for _ in range(3)]
    wait_until(lambda: [each.poll() for each in programs].count(0) == 2)
    wait_for_window(tmp_path)
    assert [each.poll() for each in programs].count(None) == 1


def test_a_kill_and_a_lock_of_another_computer_keep_nobody_out(start, tmp_path):
    first = start()
    wait_for_window(tmp_path)
    first.kill()
    first.wait()
    (tmp_path / "Cal24/settings.ini.lock").write_text("1\ncal24\nanother-computer\n")
    second = start()
    wait_for_window(tmp_path)
    second.terminate()
    assert second.wait(10) == 143
    assert "geometry" in (tmp_path / "Cal24/settings.ini").read_text()


def test_another_data_folder_has_a_window_of_its_own(start, tmp_path):
    programs = [start(home=tmp_path / name) for name in "ab"]
    for name in "ab":
        wait_for_window(tmp_path / name)
    assert [each.poll() for each in programs] == [None, None]
