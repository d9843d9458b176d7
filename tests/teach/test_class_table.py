import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from cal24_gui.core.answers.written import check_written
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_class_grids, read_grids
from cal24_gui.files.sheet_file import read_sheet
from cal24_gui.teach.classes.marks import Pupil, PupilAnswers, Ruling, mark_class
from cal24_gui.teach.classes.reading.rows import Source
from cal24_gui.teach.classes.reading.table import class_table
from cal24_gui.teach.papers.sheet import Section, Sheet
from cal24_gui.words.marks import how_it_was_read

VARIANT = Variant()
HANDS = ((1, 2, 3, 4), 24), ((1, 2, 3, 4), 10), ((3, 8, 8, 9), 24), ((4, 6), 24)
SHEET = Sheet(
    (Section(VARIANT, printings=(tuple(VARIANT.challenge(*each) for each in HANDS),)),), "A"
)


def read(text, sheet=SHEET):
    return class_table(read_grids(text.replace("|", "\t"), never_cancelled), Source(VARIANT, sheet))


def names(table):
    return [pupil.name for pupil, _ in table.class_answers]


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
    assert numbers(table) == asked
    assert names(table) == ["A"]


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
    assert names(table) == ["A", "B"]


def test_the_teacher_may_choose_the_columns():
    table = read("Class|Who|3 8 8 9|1 2 3 4\n3B|A|x|y", None)
    table = replace(table, asked={3: 0}, name_column=1, chosen=True)
    assert table.class_answers == [(Pupil("A"), PupilAnswers(answers=("y",)))]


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
    assert table.candidates[0].challenge == b[0]


def test_a_header_that_is_repeated_on_a_later_page_is_no_pupil():
    assert names(read("Name|Q1\nA|x\nName|Q1\nB|y")) == ["A", "B"]


def test_a_table_past_the_limit_is_refused():
    with pytest.raises(Refusal) as refusal:
        read("Name|Q1|Q2|Q3|Q4\n" + "A|w|x|y|z\n" * 25_001)
    assert refusal.value.cause is Cause.TOO_MANY_ANSWERS


CASES = Path(__file__).parents[1] / "cases" / "class-tables"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def scores(table):
    marks = mark_class(table.versions, table.class_answers, never_cancelled)
    return {each.pupil.name: each.score for each in marks.marked}


@pytest.mark.parametrize("name", sorted(EXPECTED))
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
    assert names(table) == ["A"]


def test_the_time_taken_is_no_name():
    table = read("用时|Q1\n307秒|1+2")
    assert table.name_column is None


def test_headers_with_other_hands_win_over_a_sheet_that_only_happens_to_be_open():
    grids = read_grids("Name\t1 5 5 5\nA\tx", never_cancelled)
    table = class_table(grids, Source(VARIANT, SHEET, or_headers=True))
    assert table.source.sheet is None
    assert table.candidates[0].challenge.ranks == (1, 5, 5, 5)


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
    assert names(read("```\nName|Q1\n---|---\nA|x\n```")) == ["A"]


WEEK = read_sheet(CASES / "week-1.cal24")


@pytest.mark.parametrize(
    ("row", "score"),
    [("√|✓|✔️|对", 4), ("×|✗|错|x", 0), ("½|0.5|1|0", 2), ("1|1|1/2|1", 3.5), ("√||√|", 2)],
)
@pytest.mark.parametrize("headers", ["Q1|Q2|Q3|Q4", "1|2|3|4"])
def test_ticks_are_the_teachers_rulings(headers, row, score):
    table = read(f"Name|{headers}\nA|{row}", WEEK)
    assert not table.is_in_doubt
    assert scores(table) == {"A": score}


def test_a_one_among_typed_answers_is_no_tick():
    assert scores(read("Name|Q1|Q2\nA|5*5-5/5|1\nB|1|1", WEEK)) == {"A": 1, "B": 0}


def test_a_tick_among_typed_answers_earns_nothing_and_is_pointed_out():
    table = read("Name|Q1|Q2\nA|5*5-5/5|√", WEEK)
    assert scores(table) == {"A": 1}
    assert any(note.endswith("earns no mark: A.") for note in how_it_was_read(table))


@pytest.mark.parametrize(
    ("cell", "wrong"),
    [("", []), ("无", []), ("1，3", [1, 3]), ("2-4", [2, 3, 4]), ("第2题", [2]), ("1|4", [1, 4])],
)
def test_a_column_of_wrong_numbers_leaves_the_others_right(cell, wrong):
    [(pupil, pupil_answers)] = read(f"No.|Name|Wrong\n007|A|{cell}", WEEK).class_answers
    assert pupil == Pupil("A", "007")
    assert pupil_answers.rulings == tuple(
        Ruling.WRONG if number in wrong else Ruling.RIGHT for number in (1, 2, 3, 4)
    )


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("A|5", Cause.NO_SUCH_QUESTION),
        ("A|0", Cause.NO_SUCH_QUESTION),
        ("A|3-1", Cause.NO_SUCH_QUESTION),
        ("A|1 2 3 4 5", Cause.NO_SUCH_QUESTION),
        ("A|two", Cause.NO_SUCH_QUESTION),
        ("C|1", Cause.NO_SUCH_VERSION),
    ],
)
def test_what_is_not_on_the_paper_is_refused_by_its_row(row, cause):
    with pytest.raises(Refusal, match="Row 3") as refusal:
        read(f"姓名|卷别|错题\n甲|B卷|1\n乙|{row}", WEEK)
    assert refusal.value.cause is cause


def test_a_class_with_no_wrong_numbers_at_all_gets_full_marks():
    assert scores(read("姓名,错题\n甲,\n乙,", WEEK)) == {"甲": 4, "乙": 4}


def test_wrong_numbers_need_their_sheet():
    with pytest.raises(Refusal) as refusal:
        read("Name|Wrong\nA|1 2 3 4", None)
    assert refusal.value.cause is Cause.NUMBERS_NEED_SHEET


@pytest.mark.parametrize(
    "text", ["Name|Wrong\nA|absent", "姓名|Q1|Q2\nA|缺考", "姓名|Q1|备注\nA||缺考"]
)
def test_a_pupil_may_be_absent(text):
    table = read(text, WEEK)
    assert table.class_answers == [(Pupil("A"), PupilAnswers(absent=True))]
    assert not table.is_in_doubt


def test_the_cards_of_typed_answers_show_a_rows_version():
    table = read("Name|Q1|Q2\nAn|5*5-5/5|\nBo|(3/3+3)*6|10+10+5-1", WEEK)
    assert scores(table) == {"An": 1, "Bo": 2}
    assert how_it_was_read(table)[:2] == [
        "The cards in their answers show the version of: Bo (B).",
        "With no version given, marked as version A: An.",
    ]


def test_headers_with_one_versions_hands_still_give_every_version():
    table = read("Name|1 5 10 10\nA|10+10+5-1", WEEK)
    assert table.versions == [[WEEK.questions(0)[1]], [WEEK.questions(1)[1]]]
    assert table.class_answers[0][1].version == 1


@pytest.mark.parametrize("title", ["", "Class 3\nWeek 12\n"])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    ("name", "right", "encoding"),
    [
        *product(["Ann", "张三"], ["√", "✓", "3×8×(9-8)"], ["utf-8", "utf-16", "gb18030"]),
        ("José", "3×8÷(9-8)", "cp1252"),
    ],
)
def test_a_table_that_looks_like_no_prose_reads_in_any_encoding(
    tmp_path, title, separator, name, right, encoding
):
    text = f"{title}Name|3 8 8 9|1 5 5 5\n{name}|{right}|×\nBen|×|×\nCy|{right}|×\nDi|×|×\n"
    path = tmp_path / "marks.csv"
    path.write_text(text.replace("|", separator), encoding=encoding)
    table = class_table(read_grids(path, never_cancelled), Source(VARIANT))
    assert scores(table) == {name: 1, "Ben": 0, "Cy": 1, "Di": 0}
