import json
from dataclasses import replace
from pathlib import Path

import pytest

from cal24_gui.core.answers.written import check_written
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_class_grids, read_grids
from cal24_gui.files.sheet_file import read_sheet
from cal24_gui.teach.marks import mark_class
from cal24_gui.teach.reading.class_table import Source, class_table
from cal24_gui.teach.sheet import Section, Sheet

VARIANT = Variant()
HANDS = ((1, 2, 3, 4), 24), ((1, 2, 3, 4), 10), ((3, 8, 8, 9), 24), ((4, 6), 24)
SHEET = Sheet(
    (Section(VARIANT, printings=(tuple(VARIANT.challenge(*each) for each in HANDS),)),), "A"
)


def read(text, sheet=SHEET):
    return class_table(read_grids(text.replace("|", "\t"), never_cancelled), Source(VARIANT, sheet))


def numbers(table):
    """By column, the number of its question."""
    return {column: table.candidates[place].number for column, place in table.asked.items()}


@pytest.mark.parametrize(
    ("headers", "asked"),
    [
        ("Name|3 8 8 9|Points - 3 8 8 9|Feedback - 3 8 8 9", {1: 3}),
        ("Name|Q1|Q1 [Score]|Q3 answer", {1: 1, 3: 3}),
        ("1、您的姓名|2、班级|3、第1题|4、第2题", {2: 1, 3: 2}),
        ("1、您的姓名|2、班级|3、算式|4、算式", {2: 1, 3: 2}),
        ("Name|1 2 3 4 = 10|1 2 3 4 = 24|4 6", {1: 2, 2: 1, 3: 4}),
        ("Name|1 2 3 4|4 3 2 1|Time", {1: 1, 2: 2}),
        ("Class|3\nName|Q1|Q2|Q3", {1: 1, 2: 2, 3: 3}),
    ],
)
def test_each_column_gets_its_question_of_the_sheet(headers, asked):
    table = read(f"{headers}\nA|x|y|z")
    assert (numbers(table), [pupil.name for pupil in table.pupils]) == (asked, ["A"])


def test_another_target_is_not_the_sheets_question():
    with pytest.raises(Refusal):
        read("Name|3 8 8 9 = 10\nA|x")


def test_a_forms_score_column_is_passed_over_without_a_sheet_too():
    table = read("Name|3 8 8 9|3 8 8 9 [Score]|1 5 5 5\nA|x|1|y", None)
    assert (numbers(table), table.passed_over) == ({1: 1, 3: 2}, ["3 8 8 9 [Score]"])


@pytest.mark.parametrize("other", ["Name|{}", "Class name|{}"])
@pytest.mark.parametrize("filled", ["", "3B"])
def test_the_names_are_in_the_column_that_tells_pupils_apart(other, filled):
    table = read(other.format("Your name") + f"|Q1\n{filled}|A|x\n{filled}|B|y")
    assert [pupil.name for pupil in table.pupils] == ["A", "B"]


def test_other_rules_keep_the_corrections_and_the_chosen_columns():
    table = read("Class|Who|3 8 8 9|1 2 3 4\n3B|A|x|y", None).corrected(0, 0, "z")
    table = replace(table, asked={2: 0}, name_column=1, chosen=True)
    again = table.read_again(Source(PRESETS["beginner"]))
    assert (again.pupils, again.questions[0].challenge.rules.whole_steps) == ([("A", ["z"])], True)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("6+6+6+6=24或6×6-6-6=24", "correct"),
        ("6+6+6+6 or 6×6-6+6", "wrong_result"),
        ("不会", "blank"),
        ("No solution.", "has_solution"),
    ],
)
def test_what_pupils_write_besides_one_answer(answer, reason):
    assert check_written(VARIANT.challenge((6, 6, 6, 6)), True, answer).reason == reason


def test_the_version_that_the_headers_name_is_marked_whichever_was_asked_for():
    a, b = ([VARIANT.challenge(hand)] for hand in [(1, 2, 3, 4), (3, 8, 8, 9)])
    sheet = Sheet((Section(VARIANT, printings=(tuple(a), tuple(b))),), "A", versions=2)
    table = read("Name|3 8 8 9\nA|x", sheet)
    assert table.source.printing == 1
    assert table.questions[0].challenge == b[0]


def test_a_header_that_is_repeated_on_a_later_page_is_no_pupil():
    assert [pupil.name for pupil in read("Name|Q1\nA|x\nName|Q1\nB|y").pupils] == ["A", "B"]


def test_a_table_past_the_limit_is_refused():
    with pytest.raises(Refusal) as refusal:
        read("Name|Q1|Q2|Q3|Q4\n" + "A|w|x|y|z\n" * 25_001)
    assert refusal.value.cause is Cause.TOO_MANY_ANSWERS


CASES = Path(__file__).parents[1] / "cases" / "class-tables"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
FOR_CLASSES = {"two-versions.csv", "ticks.csv", "wrong-numbers.csv"}


def scores(table):
    marks = mark_class(table.questions, table.pupils, never_cancelled)
    return {pupil.name: pupil.score for pupil in marks.pupils}


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - FOR_CLASSES))
def test_tables_as_forms_and_office_programs_save_them(name):
    case = EXPECTED[name]
    sheet = read_sheet(CASES / case["sheet"]) if "sheet" in case else None
    table = class_table(read_class_grids(CASES / name, never_cancelled), Source(VARIANT, sheet))
    assert not table.is_in_doubt
    assert scores(table) == case["scores"]


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("1、姓名|2、性别|3、算式|4、算式\nA|女|1+2|3+4", {2: 1, 3: 2}),
        ("Q1|Q2|Q3|Q4|Q5\nA|1+2|3+4|5+6|7+8", {1: 1, 2: 2, 3: 3, 4: 4}),
        ("Name|Q1|Q2\nA|oops|3+4", {1: 1, 2: 2}),
        ("姓名|第一题|第三题\nA|1+2|3+4", {1: 1, 2: 3}),
        ("Name|Q1 score|Q1|Q2 score|Q2\nA|1|1+2|0|3+4", {2: 1, 4: 2}),
        ("Week 1|Q1 to 4|2026\nName|Q1|Q2\nA|1+2|3+4", {1: 1, 2: 2}),
        ("姓名|题目|\n|1|2\nA|1+2|3+4", {1: 1, 2: 2}),
    ],
)
def test_a_forms_other_fields_and_a_title_do_not_mislead(text, asked):
    table = read(text)
    assert numbers(table) == asked
    assert [pupil.name for pupil in table.pupils] == ["A"]


def test_the_time_taken_is_no_name():
    table = read("用时|Q1\n307秒|1+2")
    assert table.name_column is None


def test_headers_with_other_hands_win_over_a_sheet_that_only_happens_to_be_open():
    grids = read_grids("Name\t1 5 5 5\nA\tx", never_cancelled)
    table = class_table(grids, Source(VARIANT, SHEET, or_headers=True))
    assert table.source.sheet is None
    assert table.questions[0].challenge.ranks == (1, 5, 5, 5)


@pytest.mark.parametrize(
    ("cells", "in_doubt"),
    [("yes|no", True), ("24|2026-03-08", True), ("1+2|what", False), ("-|", False)],
)
def test_columns_with_almost_nothing_readable_are_in_doubt(cells, in_doubt):
    assert read(f"Name|Q1|Q2\nA|{cells}").is_in_doubt == in_doubt


def test_a_quoted_cell_is_one_cell_whatever_its_length():
    answer = "\n" * 500 + "(9-8)*8*3," + " " * 600
    table = read(f'Name,3 8 8 9\nA,"{answer}"\nB,"{answer}"', None)
    assert scores(table) == {"A": 1, "B": 1}


@pytest.mark.parametrize("row", ["A,1+2\n", '{"Name": "A", "Q1": "1+2"}\n'])
def test_too_many_rows_are_refused_before_any_is_built(row):
    with pytest.raises(Refusal) as refusal:
        read_class_grids(row * 100_100, pytest.fail)
    assert refusal.value.cause is Cause.TOO_MANY_ANSWERS


def test_the_fence_round_a_table_from_a_chat_is_no_pupil():
    assert [pupil.name for pupil in read("```\nName|Q1\n---|---\nA|x\n```").pupils] == ["A"]
