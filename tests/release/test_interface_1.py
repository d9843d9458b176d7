"""The public interface as release 1.0.0 offered it. It may grow, so these hold. Never edit."""

import csv
import json
import shlex
from enum import StrEnum
from importlib.metadata import entry_points
from inspect import signature

import pytest
from openpyxl import load_workbook

import cal24_gui
from cal24_gui import Rules, check, difficulty, first_solution, read_hands, solve

RULES = "--whole-steps --any-cards --operators '^ sqrt !' --face-value 10 --target 6"


@pytest.fixture
def cal24(qapp, tmp_path, monkeypatch, capsys):
    """Runs the installed command, and gives its exit status and its output."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.txt").write_text("3 8 8 9\n6 6 7 7\n")
    (tmp_path / "bad.txt").write_text("3 8 8 9\n3 8 8 ?\n")
    (tmp_path / "wide.csv").write_text("1,2,3,4\n2,4,4,8\n")

    def run(command):
        monkeypatch.setattr("sys.argv", ["cal24", *shlex.split(command)])
        with pytest.raises(SystemExit) as end:
            entry_points(group="console_scripts")["cal24"].load()()
        return end.value.code, capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("Rules", ["target", "whole_steps", "use_all_cards", "extra_operators", "face_value"]),
        ("solve", ["cards", "rules"]),
        ("first_solution", ["cards", "rules"]),
        ("check", ["cards", "answer", "rules"]),
        ("difficulty", ["cards", "rules"]),
        ("read_hands", ["path", "cards", "columns"]),
    ],
)
def test_names_and_parameters_keep_their_places(name, parameters):
    assert name in cal24_gui.__all__
    assert list(signature(getattr(cal24_gui, name)).parameters)[: len(parameters)] == parameters


def test_rules_keep_their_defaults_and_fields():
    rules = Rules()
    assert (rules.target, rules.whole_steps, rules.use_all_cards) == (24, False, True)
    assert (rules.extra_operators, rules.face_value) == ("", None)


def test_solutions_have_an_expression_and_steps():
    [solution] = solve([4, 6])
    assert check([4, 6], str(solution)).ok
    assert solution.steps == [f"{solution} = 24"]
    assert str(first_solution([4, 6])) == str(solution)
    assert (solve([6, 6, 7, 7]), first_solution([6, 6, 7, 7])) == ([], None)


def test_difficulty_is_a_float_or_none():
    assert isinstance(difficulty([3, 3, 8, 8]), float)
    assert difficulty([1, 1, 4, 6]) < difficulty([3, 3, 8, 8])
    assert difficulty([6, 6, 7, 7]) is None


@pytest.mark.parametrize(
    ("answer", "rules", "reason"),
    [
        ("(9-8)*8*3", Rules(), "correct"),
        ("(9-8)*8?3", Rules(), "unreadable"),
        ("(9-8)*", Rules(), "incomplete"),
        ("3^(9-8)*8", Rules(), "operator_not_allowed"),
        ("4*6", Rules(), "card_not_dealt"),
        ("3*8", Rules(), "card_left_over"),
        ("9*3/(8-8)", Rules(), "division_by_zero"),
        ("9^8^8^3", Rules(extra_operators="^"), "too_large"),
        ("√3+8+8+9", Rules(extra_operators="√"), "not_exact"),
        ("8/3*9+8", Rules(whole_steps=True), "step_not_whole"),
        ("3+8+8+9", Rules(), "wrong_result"),
    ],
)
def test_a_verdict_has_ok_and_a_reason(answer, rules, reason):
    verdict = check([3, 8, 8, 9], answer, rules)
    assert isinstance(verdict.reason, StrEnum)
    assert (verdict.ok, verdict.reason) == (reason == "correct", reason)


def test_a_list_has_hands_targets_and_problems(tmp_path):
    (path := tmp_path / "list.txt").write_text("3 8 8 9\n3 8 8 ?\n1 2 3 4 = 10\n")
    found = read_hands(str(path))
    assert (found.hands, found.targets) == ([(3, 8, 8, 9), (1, 2, 3, 4)], [None, 10])
    assert [problem.line for problem in found.problems] == [2]
    path.write_text("7,2,3,4\n9,4,4,8\n")
    assert read_hands(path, cards=3, columns=[2, 3, 4]).hands == [(2, 3, 4), (4, 4, 8)]


def test_bad_input_raises_value_error(tmp_path):
    (empty := tmp_path / "empty.txt").touch()
    for call in (lambda: solve([24]), lambda: Rules(10**7), lambda: read_hands(empty)):
        with pytest.raises(ValueError, match=r"\w"):
            call()


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("--help", 0),
        ("--version", 0),
        ("--language zh solve 3 8 8 9", 0),
        ("solve 3 8 8 9 --first --steps --language en", 0),
        (f"solve 2 3 J --easiest {RULES}", 0),
        ("solve 3 8 8 9 --rules classic --format text", 0),
        ("solve 3 3 8 8 --rules beginner", 1),
        ("solve 1 1 1 1 --rules advanced --first", 0),
        ("solve 1 2 3 4 --rules make-10", 0),
        ("solve 1 2 3 4 5 15 --rules krypto", 0),
        ("solve 3 6 25 50 75 100 952 --rules countdown --first", 0),
        ("solve 6 6 7 7", 1),
        ("solve 3 8 8 Z", 2),
        ("solve 3 8 8 9 --output out.pdf", 0),
        ("solve --file good.txt --output out --format xlsx", 0),
        ("solve --file wide.csv --cards 3 --columns 2-4", 0),
        ("solve --file bad.txt", 2),
        ("solve --file missing.txt", 2),
        ("check '3 8 8 9' '(9-8)*8*3'", 0),
        ("check '3 8 8 9' '3+8+8+9' --rules classic", 1),
        (f"check '2 3 J' '2*3' {RULES}", 0),
        ("check '3 8 8 Z' '3*8'", 2),
        ("worksheet --output s.pdf --count 3 --levels 1-3 --code A1 --versions 2", 0),
        ("worksheet --output s.pdf --title T --paper Letter --numbers --steps --all-ways", 0),
        (f"worksheet --output s.pdf --rules classic --count 1 --cards 2 {RULES}", 0),
        ("worksheet --output s.pdf --file wide.csv --cards 3 --columns 2-4", 0),
        ("worksheet --output s.pdf --file bad.txt", 2),
        ("worksheet --output s.pdf --count 0", 2),
    ],
)
def test_flags_and_exit_statuses(cal24, command, status):
    assert cal24(command)[0] == status


def test_the_self_test_is_offered(cal24):
    assert "--self-test" in cal24("--help")[1]


def test_json_keeps_its_fields(cal24):
    solved, unsolvable = json.loads(cal24("solve --file good.txt --format json")[1])
    assert list(solved)[:3] == ["hand", "target", "solutions"]
    assert (solved["hand"], solved["target"], unsolvable["solutions"]) == ([3, 8, 8, 9], 24, [])
    for solution in solved["solutions"]:
        assert list(solution)[:2] == ["expression", "steps"]
        assert check(solved["hand"], solution["expression"]).ok
        assert len(solution["steps"]) == 3


@pytest.mark.parametrize("steps", ["", "--steps"])
def test_tables_keep_their_columns(cal24, tmp_path, steps):
    for name in ("out.csv", "out.xlsx"):
        cal24(f"solve --file good.txt --output {name} {steps}")
    text = (tmp_path / "out.csv").read_text("utf-8-sig")
    cells = load_workbook(tmp_path / "out.xlsx").active.values
    header = ["Hand", "Target", "No.", "Solution", *(["Steps"] if steps else [])]
    for rows in (list(csv.reader(text.splitlines())), [list(map(str, row)) for row in cells]):
        assert rows[0][: len(header)] == header
        assert [row[:3] for row in rows[1:]] == [
            ["3 8 8 9", "24", "1"],
            ["3 8 8 9", "24", "2"],
            ["6 6 7 7", "24", "0"],
        ]
