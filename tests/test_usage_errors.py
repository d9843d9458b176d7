"""Mistakes in the use of a command are told. Cal24's own words are in the chosen language."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cal24_gui.cli import commands
from cal24_gui.words.language import set_language

SHEET = "worksheet --output s.pdf"
# Each mistake stands beside a part of what click or Cal24 says of it in English.
CLICKS_MISTAKES = {
    "zzz": "No such command 'zzz'.",
    "solv": "No such command 'solv'.",
    "--zzz": "No such option",
    "solve 4 6 --zzz": "No such option",
    "--versio": "Did you mean",
    "worksheet --co 3": "--count",
    "check": "Missing argument 'CARDS'.",
    "check 3889": "Missing argument 'ANSWER'.",
    "mark": "Missing argument 'ANSWERS'.",
    "worksheet": "Missing option '--output'.",
    "mark 1 2": "Got unexpected extra argument (2)",
    "mark 1 2 3": "Got unexpected extra arguments (2 3)",
    "solve 4 6 --steps=1": "Option '--steps' does not take a value.",
    "solve 4 6 --target zzz": "Invalid value for '--target': 'zzz' is not a valid integer.",
    "solve 4 6 --format zzz": "'zzz' is not one of 'xlsx', ",
    f"{SHEET} --sheets 21": "21 is not in the range 1<=x<=20.",
    f"{SHEET} --versions zzz": "'zzz' is not a valid integer",
}
OWN_MISTAKES = {
    "solve 4 6 --first --easiest": "--first and --easiest exclude each other",
    "solve": "give either the cards or --file",
    "solve 4 6 --columns 2": "--columns goes with --file",
    "solve 4 6 --format pdf": "--format pdf needs --output",
    "solve --file s.txt --output s.txt": "s.txt would replace a file that is needed",
    "mark s.txt --output s.pdf": "a PDF of the class needs --sheet",
    "mark s.txt --slips s.pdf --follow-up s.pdf": "each need a file of their own",
    f"{SHEET} --levels 6": "give a level from 1 to 5",
    f"{SHEET} --code \udcff": "it is not valid UTF-8",
    f"{SHEET} --title {'1' * 101}": "Invalid value for --title: at most 100 characters",
    f"{SHEET} --key s.txt --no-key": "--key and --no-key exclude each other",
    f"{SHEET} --key s.pdf": "--key and --output name the same file",
    f"{SHEET} --open s.txt --count 2": "--open takes the hands and the rules from its sheet",
    f"{SHEET} --file s.txt --technique add": "--technique chooses among dealt hands",
}
MISTAKES = CLICKS_MISTAKES | OWN_MISTAKES
# These are typed as they stand in any language, as are options and what is quoted.
NAMES = {"cal", "solve", "check", "worksheet", "mark", "txt", "pdf", "PDF", "UTF"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("s.txt").write_text("3 8 8 9")
    yield
    set_language("en")


def error_of(line):
    result = CliRunner().invoke(commands.cal24, shlex.split(line))
    assert result.exit_code == 2
    return result.stderr


def error_on_a_chinese_system(line):
    """Qt reads the system's language just once, so this takes a new process."""
    command = [sys.executable, "-m", "cal24_gui", *line.split()]
    environment = os.environ | {"LANGUAGE": "zh_CN"}
    result = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    assert result.returncode == 2
    return result.stderr


def english_in(error):
    """Only what follows click's stock phrases is Cal24's own."""
    own = error.partition("Error: ")[2]
    assert own
    prose = re.sub(r"^Invalid value for|'[a-z0-9_-]+'|--[a-z-]+", "", own)
    return set(re.findall("[A-Za-z]{2,}", prose)) - NAMES


@pytest.mark.parametrize("line", MISTAKES)
def test_a_mistake_keeps_its_english_words(line):
    error = error_of(line)
    assert MISTAKES[line] in error
    assert "Error: " in error


@pytest.mark.parametrize("place", ["--language zh_CN {}", "{} --language zh", "{} --language=ZH"])
@pytest.mark.parametrize("line", OWN_MISTAKES)
def test_none_of_cal24s_own_words_is_left_in_english(line, place):
    assert not english_in(error_of(place.format(line)))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the variable")
@pytest.mark.parametrize("line", ["solve", f"{SHEET} --levels 6"])
def test_the_systems_language_counts_where_none_is_chosen(line):
    assert not english_in(error_on_a_chinese_system(line))


def test_english_can_be_chosen_on_a_chinese_system():
    assert "Error: give either the cards" in error_on_a_chinese_system("solve --language en")


def test_a_title_that_looks_like_the_option_does_not_choose_the_language():
    assert "Error: --key and" in error_of(f"{SHEET} --title --language=zh --key s.pdf")
