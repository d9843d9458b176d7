from dataclasses import replace

import pytest

from cal24_gui.core.answers.checker import check_written
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_grids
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
