"""Mistakes in the use of a command are told in the chosen language."""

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
MISTAKES = {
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
    "solve 4 6 --first --easiest": "--first and --easiest exclude each other",
    "solve": "give either the cards or --file",
    "solve 4 6 --columns 2": "--columns goes with --file",
    "solve 4 6 --format pdf": "--format pdf needs --output",
    "solve --file s.txt --output s.txt": "s.txt would replace a file that is needed",
    "mark s.txt --output s.pdf": "a PDF of the class needs --sheet",
    "mark s.txt --slips s.pdf --follow-up s.pdf": "each need a file of their own",
    f"{SHEET} --sheets 21": "21 is not in the range 1<=x<=20.",
    f"{SHEET} --versions zzz": "'zzz' is not a valid integer",
    f"{SHEET} --levels 6": "give a level from 1 to 5",
    f"{SHEET} --code \udcff": "it is not valid UTF-8",
    f"{SHEET} --title {'1' * 101}": "Invalid value for --title: at most 100 characters",
    f"{SHEET} --key s.txt --no-key": "--key and --no-key exclude each other",
    f"{SHEET} --key s.pdf": "--key and --output name the same file",
    f"{SHEET} --open s.txt --count 2": "--open takes the hands and the rules from its sheet",
    f"{SHEET} --file s.txt --technique add": "--technique chooses among dealt hands",
}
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


def english_in(text):
    prose = re.sub(r"'[a-z0-9_-]+'|--[a-z-]+", "", text)
    return set(re.findall("[A-Za-z]{2,}", prose)) - NAMES


@pytest.mark.parametrize("line", MISTAKES)
def test_a_mistake_keeps_its_english_words(line):
    error = error_of(line)
    assert MISTAKES[line] in error
    assert "Error: " in error


@pytest.mark.parametrize("place", ["--language zh_CN {}", "{} --language zh", "{} --language=ZH"])
@pytest.mark.parametrize("line", MISTAKES)
def test_nothing_about_a_mistake_is_left_in_english(line, place):
    error = error_of(place.format(line))
    assert "错误：" in error
    assert not english_in(error)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the variable")
@pytest.mark.parametrize("line", ["--zzz", "zzz", "solve --language zzz", "solve --target"])
def test_the_systems_language_counts_where_none_is_chosen(line):
    error = error_on_a_chinese_system(line)
    assert "错误：" in error
    assert not english_in(error)


def test_english_can_be_chosen_on_a_chinese_system():
    assert "Error: No such option" in error_on_a_chinese_system("mark --zzz --language en")


def test_the_usage_line_and_the_hint_are_chinese_too():
    assert error_of("check --language zh").splitlines() == [
        "用法： cal24 check [选项] 牌 算式",
        "运行 cal24 check --help 可查看帮助。",
        "",
        "错误：缺少参数 '牌'.",
    ]


def test_an_option_with_no_value_is_named_in_chinese():
    assert error_of("solve --language zh --target") == "错误：选项 '--target' 后面需要一个值。\n"


def test_a_file_that_may_not_be_read_is_named_in_chinese(monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # A test that runs as root may read all.
    assert "错误：'答题表' 的值不对：无法读取 's.txt'。" in error_of("mark s.txt --language zh")


def test_a_title_that_looks_like_the_option_does_not_choose_the_language():
    assert "Error: --key and" in error_of(f"{SHEET} --title --language=zh --key s.pdf")
