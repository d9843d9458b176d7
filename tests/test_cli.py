import io
import json
import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from cal24_gui.cli import commands
from cal24_gui.cli.code_page import recoded

CASES = Path(__file__).parent / "cases/hand-files"


def cal24(command, *more):
    return CliRunner().invoke(
        commands.cal24, [*shlex.split(command), *map(str, more)], catch_exceptions=False
    )


def apart(*arguments, stdout=subprocess.PIPE, **environment):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    kept = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, "-m", "cal24_gui", *arguments]
    return subprocess.run(
        command, env=kept | environment, stdout=stdout, stderr=subprocess.PIPE, encoding="utf-8"
    )


@pytest.mark.parametrize(
    ("command", "status", "text"),
    [
        ("solve 3 8 8 9", 0, "(9 − 8) × 3 × 8 = 24"),
        ("solve 3，3，8，8 --steps", 0, "8 ÷ (1/3) = 24"),
        ("solve A555 --first", 0, "(5 − 1 ÷ 5) × 5"),
        ("solve 2 4 8 10 --easiest", 0, "11 distinct solutions"),
        ("solve 1 2 3 4 --target 10", 0, "4 + 3 + 2 + 1 = 10"),
        ("solve 6 6 7 7", 1, "No solution"),
        ("solve 6 6 7 7 --first", 1, "No solution"),
        ("solve 3 8 8 Z", 2, "“Z” is not a card"),
        ("solve 1 2 3 4 5 6 7 8 9", 2, "2 to 8 cards, not 9"),
        ("solve 3 8 8 9 --target -1", 2, "0 to 9,999,999"),
        ("solve 3 8 8 9 --output no/such/folder.txt", 2, "folder does not exist"),
        ("check '3 8 8 9' '(9-8)*8*3'", 0, "Correct"),
        ("check '1 1 5 6' '-(1-5)*6*1'", 0, "Correct"),
        ("check '1 2 7 7' '7*7/2*1'", 1, "That makes 49/2"),
        ("check '2 3 4 8' '8/2(3*4)'", 1, "two ways"),
        ("solve 3 3 8 8 --rules beginner", 1, "With fractions allowed: 8 ÷ (3 − 8 ÷ 3) = 24"),
        ("solve 3 3 8 8 --whole-steps --any-cards", 0, "3 × 8 = 24"),
        ("solve 1 1 1 1 --operators 'sqrt,!'", 0, "(1 + 1 + 1 + 1)!"),
        ("solve J Q 1 3 --face-value 10", 0, "10 + 10 + 3 + 1"),
        ("solve 1 2 3 4 5 15 --rules krypto", 0, "5 + 4 + 3 + 2 + 1 = 15"),
        ("solve 3 6 25 50 75 100 --rules countdown --target 952", 0, "= 952"),
        ("solve 3 6 25 50 75 100 --rules countdown", 2, "--target"),
        ("solve 1 2 3 4 5 6 --rules advanced", 2, "at most 5 cards"),
        ("solve 1 2 3 4 --operators %", 2, "“%” is not one of"),
        ("check '1 1 2 5' '5^2-1*1' --rules advanced", 0, "Correct"),
        ("check 11213 1", 2, "several hands"),
    ],
)
def test_output_and_exit_status(command, status, text):
    result = cal24(command)
    assert result.exit_code == status
    assert text in result.output


def test_json_has_the_promised_shape():
    steps = ["8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ (1/3) = 24"]
    solutions = [{"expression": "8 ÷ (3 − 8 ÷ 3)", "steps": steps, "technique": "fractions"}]
    assert json.loads(cal24("solve 3 3 8 8 --format json").stdout) == [
        {"hand": [3, 3, 8, 8], "target": 24, "solutions": solutions}
    ]
    assert json.loads(cal24("solve 6 6 7 7 --format json").stdout)[0]["solutions"] == []


def test_the_name_of_the_output_picks_the_format(tmp_path):
    cal24("solve 3 3 8 8 --output", tmp_path / "out.CSV")
    assert (tmp_path / "out.CSV").read_bytes().decode() == (
        "\ufeffHand,Target,No.,Solution,Technique\r\n3 3 8 8,24,1,8 ÷ (3 − 8 ÷ 3),Fractions\r\n"
    )


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_with_no_display_it_points_to_the_command_line():
    result = apart()
    assert result.returncode == 2
    assert "cal24 solve" in result.stderr
    assert "无法打开窗口" in apart(LANGUAGE="zh_CN").stderr


def test_help_and_errors_are_utf_8_whatever_the_code_page():
    assert "√" in apart("check", "--help", PYTHONIOENCODING="cp1252").stdout
    assert "牌" in apart("solve", "x", "--language", "zh", PYTHONIOENCODING="cp1252").stderr


def test_the_self_test_passes():
    assert "self-test passed" in apart("--self-test", QT_QPA_PLATFORM="offscreen").stdout


@pytest.mark.parametrize("command", ["", "solve", "check", "worksheet", "mark"])
def test_help_is_in_the_chosen_language(command):
    chinese = cal24(f"{command} --help --language zh").output
    assert chinese.startswith("用法：")
    assert not re.search(r"\b(?:the|default|required|Options)\b", chinese, re.I)
    assert cal24(f"{command} --help --language en").output.startswith("Usage:")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the variable")
@pytest.mark.parametrize(("preferred", "start"), [("ug:zh_CN", "用法"), ("de:en:zh_CN", "Usage")])
def test_the_first_preferred_language_that_cal24_speaks_is_taken(preferred, start):
    assert apart("--help", LANGUAGE=preferred).stdout.startswith(start)


def test_the_language_can_be_chosen_before_or_after_the_command():
    assert "无解" in cal24("--language zh solve 6 6 7 7").output
    assert "无解" in cal24("solve 6 6 7 7 --language zh").output
    assert "No solution" in cal24("solve 6 6 7 7").output


def test_a_file_is_solved_and_its_bad_lines_reported():
    result = cal24("solve --format json --file", CASES / "bad-lines.txt")
    assert [len(entry["solutions"]) for entry in json.loads(result.stdout)] == [2, 1, 0, 1]
    *problems, account = result.stderr.splitlines()
    assert [line[:7] for line in problems] == ["Line 3:", "Line 5:"]
    assert account == "4 hands found · 2 lines need a look"
    assert result.exit_code == 2
    assert cal24("solve --file", CASES / "plain.txt").exit_code == 0


def test_an_ambiguous_file_names_the_option_that_settles_it(tmp_path):
    (path := tmp_path / "list.csv").write_text("1,3,8,8,9\n2,1,5,5,5")
    assert "--columns 2,3,4,5" in cal24("solve --file", path).stderr
    assert "1 5 5 5 → 24" in cal24("solve --columns B-E --file", path).stdout


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("solve --file nowhere.txt", "no such file"),
        ("solve", "either the cards or --file"),
        ("solve 1 2 3 4 --format pdf", "needs --output"),
        ("worksheet --output x.pdf --count 1001", "1 to 1,000 questions"),
        ("worksheet --output x.pdf --count 600", "Only 556 hands fit"),
        ("worksheet --output x.pdf --code ' '", "1 to 20 characters"),
        ("worksheet --output x.doc", "kinds of file"),
    ],
)
def test_bad_input_is_named(command, text):
    result = cal24(command)
    assert result.exit_code == 2
    assert text in result.stderr


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        (["worksheet", "--language", "zh", "--paper", "letter"], "姓名"),
        (["solve", "3", "3", "8", "8", "--steps"], "8÷(1/3)=24"),
    ],
)
def test_a_pdf_needs_no_display(tmp_path, arguments, text):
    assert apart(*arguments, "--output", tmp_path / "out.pdf").returncode == 0
    assert text in "".join(PdfReader(tmp_path / "out.pdf").pages[0].extract_text().split())


@pytest.mark.parametrize("name", ["out.txt", "out.csv", "out.json"])
def test_a_text_export_does_not_load_qt_gui(tmp_path, name):
    result = apart("solve", "3388", "--output", tmp_path / name, PYTHONPROFILEIMPORTTIME="1")
    assert result.returncode == 0
    assert "PySide6.QtCore" in result.stderr
    assert "PySide6.QtGui" not in result.stderr


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's files or signals")


@on_linux
@pytest.mark.parametrize(
    "command",
    ["solve 3 8 8 9", "solve 6 6 7 7", "check '4 6' 4*6", "worksheet --output {}/s.pdf", "--help"],
)
def test_a_full_disk_is_not_taken_for_no_solution(command, tmp_path):
    with Path("/dev/full").open("wb") as full:
        result = apart(*shlex.split(command.format(tmp_path)), stdout=full)
    assert result.returncode == 2
    assert result.stderr == "Error: The output could not be written. No space left on device\n"


@on_linux
@pytest.mark.parametrize(
    ("name", "cause"), [("loop.pdf", "symbolic links"), ("x" * 300 + ".pdf", "too long")]
)
@pytest.mark.parametrize("command", ["solve 3 8 8 9", "solve --file {}", "worksheet"])
def test_an_output_that_cannot_be_named_is_bad_input(qapp, tmp_path, command, name, cause):
    (tmp_path / "loop.pdf").symlink_to("loop.pdf")
    result = cal24(command.format(CASES / "plain.txt"), "--output", tmp_path / name)
    assert result.exit_code == 2
    assert cause in result.stderr


@on_linux
@pytest.mark.parametrize(
    "command", ["worksheet --output x.pdf --code", "worksheet --output x.pdf --title", "solve 3 8"]
)
def test_an_argument_that_is_not_utf_8_is_bad_input(command):
    result = apart(*command.split(), b"\xff")
    assert result.returncode == 2
    assert "Traceback" not in result.stderr


@on_linux
def test_being_terminated_leaves_no_half_written_file(tmp_path):
    (tmp_path / "hands.txt").write_text("2 3 4 5 7 9 11 13")
    arguments = shlex.split("solve --file hands.txt --cards 8 --output out.csv")
    with subprocess.Popen([sys.executable, "-m", "cal24_gui", *arguments], cwd=tmp_path) as command:
        while command.poll() is None and not list(tmp_path.glob(".cal24-*")):
            time.sleep(0.01)
        command.terminate()
    assert command.returncode == 143
    assert [path.name for path in tmp_path.iterdir()] == ["hands.txt"]


def test_a_hand_too_large_to_search_is_named_and_the_rest_are_written(tmp_path, monkeypatch):
    monkeypatch.setattr("cal24_gui.core.solver.searching.MAX_KEPT", 500)
    (path := tmp_path / "list.txt").write_text("1 1 1 1 1 1\n\n1 2 3 4 5 6\n1 1 1 1 1 24")
    result = cal24("solve --cards 6 --format json --file", path)
    assert [entry["hand"][-1] for entry in json.loads(result.stdout)] == [1, 24]
    assert result.stderr.splitlines()[-1].startswith("Line 3: ")
    assert result.exit_code == 2
    assert "1 2 3 4 5 6" in result.stderr


def test_a_painter_that_fails_to_start_saves_nothing(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr("PySide6.QtGui.QPainter.begin", lambda *_: False)
    result = cal24("solve 3 8 8 9 --output", tmp_path / "out.pdf")
    assert result.exit_code == 2
    assert "could not be drawn" in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("solve 3 4 -6 10", 0, "3 4 −6 10 → 24: 4 distinct solutions"),
        ("solve -3 -3 7 7", 1, "If the negative counts too: "),
        ("solve -3 -3 7 7 --either-sign", 0, "× 7 = −24"),
        ("solve -13 -Q 1 2 --rules signed --first", 0, "−13 −12 1 2 → 24"),
        ("solve 3 4 -6 10 --rules beginner", 2, "allow nothing below zero"),
        ("solve 3 4 -6 10 --stepz", 2, "No such option"),
        ("solve 2 3 4 --rules three-cards", 0, "1 solution"),
        ("check '-3 -3 7 7' '(-3+(-3)/7)*7' --rules signed", 0, "That makes −24"),
        ("check '3 8 8 9' '9-8=1×8=8×3=24'", 1, "Your idea is right!"),
    ],
)
def test_negative_cards_and_written_steps(command, status, said):
    result = cal24(command)
    assert result.exit_code == status
    assert said in result.output


@pytest.mark.parametrize("format_name", ["text", "csv", "json"])
def test_explanations_are_given_on_request_and_still_read_back(tmp_path, format_name):
    cal24(f"solve 1 2 6 8 --explain --format {format_name} --output", tmp_path / "out")
    assert "You have an 8, and 3 × 8 = 24." in (tmp_path / "out").read_text("utf-8")
    again = cal24("solve --file", tmp_path / "out")
    assert again.exit_code == 0
    assert again.stdout.count("→") == 1


def test_a_guess_is_named_and_changes_no_exit_status(tmp_path):
    (path := tmp_path / "a.txt").write_text("3 8 8 9\nRead pages 10, 11, 12, 13")
    result = cal24("solve --easiest --file", path)
    assert result.exit_code == 0
    assert "Line 2: A guess" in result.stderr
    assert "10 11 12 13 → 24" in result.stdout


def test_a_table_with_almost_no_answers_gets_no_marks(tmp_path):
    (path := tmp_path / "a.csv").write_text("Name,3 8 8 9\nA,yes\nB,no")
    result = cal24("mark", path)
    assert result.exit_code == 2
    assert "Almost nothing" in result.stderr
    assert result.stdout == ""


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the size of files as Linux does")
@pytest.mark.parametrize(
    "name", ["a.xlsx", "a.pdf", "a.csv", "a.txt", "a.json", "a.docx", "a.cal24"]
)
def test_every_format_says_that_there_is_no_room_and_leaves_nothing(tmp_path, name):
    is_sheet = name in ("a.docx", "a.cal24")
    line = "worksheet --count 99" if is_sheet else "solve 1 2 3 4 5 6 --steps"
    script = f'ulimit -f 4; "$0" -B -m cal24_gui {line} --output {name}'
    command = ["sh", "-c", script, sys.executable]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert result.stderr.startswith(f"Error: “{name}” could not be saved.")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("code_page", "format_name", "written"),
    [
        ("cp936", "text", "解 9 - 8 × 3".encode("gbk")),
        ("cp437", "text", rb"\u89e3 9 - 8 * 3"),
        ("cp936", "json", rb"\u89e3 9 \u2212 8 \u00d7 3"),
        ("cp936", "csv", "解 9 − 8 × 3".encode()),
        ("cp65001", "json", "解 9 − 8 × 3".encode()),
    ],
)
def test_a_pipe_on_windows_gets_what_its_code_page_can_show(code_page, format_name, written):
    pipe = io.TextIOWrapper(io.BytesIO(), code_page)
    recoded(pipe, format_name).write("解 9 − 8 × 3".encode())
    assert pipe.buffer.getvalue() == written
