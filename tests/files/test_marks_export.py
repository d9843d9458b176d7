from dataclasses import replace
from itertools import combinations_with_replacement, islice
from pathlib import Path

import pytest
from openpyxl import load_workbook

from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_class_grids
from cal24_gui.files.sheet_file import read_sheet
from cal24_gui.files.writing.document import Content
from cal24_gui.files.writing.formats import format_of
from cal24_gui.paper.marks_export import marks_document
from cal24_gui.teach.classes.marks import Pupil, PupilAnswers, Ruling, mark_class
from cal24_gui.teach.classes.reading.rows import Source
from cal24_gui.teach.classes.reading.table import class_table
from cal24_gui.teach.papers.sheet import Question, Section, Sheet
from cal24_gui.words.language import LANGUAGES, set_language

RIGHT, HALF, WRONG = Ruling


def section(preset, points, *versions):
    variant = PRESETS[preset]
    printings = tuple(tuple(variant.challenge(*hand) for hand in hands) for hands in versions)
    return Section(variant, len(versions[0]), points=points, printings=printings)


SHEET = Sheet(
    (
        section("beginner", 5, [[(1, 2, 6, 8)], [(3, 8)]], [[(3, 8, 8, 9)], [(4, 6)]]),
        section("signed", 3, [[(-3, 8), 24]], [[(-2, 5), 10]]),
    ),
    "A",
    versions=2,
)
CLASS_ANSWERS = [
    (Pupil("=An", "007"), PupilAnswers(0, ("8/(2/6)*1", "=3*8", "-3*8"))),
    (Pupil("Bo", "2"), PupilAnswers(1, ("9-8=1\n1*8*3=24", "√", "-2*5"), (WRONG, None, HALF))),
    (Pupil("Bo", "3"), PupilAnswers(1, rulings=(RIGHT, HALF, WRONG))),
    (Pupil("明"), PupilAnswers(absent=True)),
    (Pupil("Later"), PupilAnswers(1)),
    (Pupil("Blank"), PupilAnswers(0, ("", "", ""))),
]


def export(path, class_answers=CLASS_ANSWERS):
    marks = mark_class([SHEET.questions(0), SHEET.questions(1)], class_answers, never_cancelled)
    with path.open("wb") as file:
        format_of(path, Content.MARKS).write(marks_document(marks), file)
    return path


def reopened(path, sheet=None, or_headers=False):
    source = Source(Variant(), sheet, or_headers=or_headers)
    return class_table(read_class_grids(path, never_cancelled), source)


def scores(table):
    return [
        each.score
        for each in mark_class(table.versions, table.class_answers, never_cancelled).marked
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["marks.csv", "marks.xlsx"])
@pytest.mark.parametrize("sheet", [None, SHEET], ids=["alone", "with its sheet"])
def test_an_export_opens_again_with_the_same_scores(qapp, tmp_path, name, language, sheet):
    set_language(language)
    try:
        table = reopened(export(tmp_path / name), sheet)
    finally:
        set_language("en")
    assert table.class_answers == CLASS_ANSWERS
    assert scores(table) == [8, 1.5, 7.5, 0]
    assert not table.passed_over
    assert not table.other_tables
    assert not table.is_in_doubt


def test_an_export_of_version_b_alone_opens_again(tmp_path):
    table = reopened(export(tmp_path / "marks.csv", CLASS_ANSWERS[1:3]))
    assert table.class_answers == CLASS_ANSWERS[1:3]
    assert scores(table) == [1.5, 7.5]


def test_an_export_does_not_pass_for_the_marks_of_another_sheet(tmp_path):
    other = read_sheet(Path(__file__).parents[1] / "cases/class-tables/week-1.cal24")
    path = export(tmp_path / "marks.csv")
    assert scores(reopened(path, other, or_headers=True)) == [8, 1.5, 7.5, 0]
    with pytest.raises(Refusal) as refusal:
        reopened(path, other)
    assert refusal.value.cause is Cause.MARKS_OF_ANOTHER_SHEET


def test_a_sheet_with_other_points_marks_an_export_anew(tmp_path):
    plain = replace(SHEET, sections=tuple(replace(each, points=0) for each in SHEET.sections))
    assert scores(reopened(export(tmp_path / "marks.csv"), plain)) == [2, 0.5, 1.5, 0]


@pytest.mark.parametrize(("old", "new"), [("hands", "feet"), ("3½", "3?"), ("[3, 8]", "[]")])
def test_an_export_whose_last_columns_were_changed_is_refused(tmp_path, old, new):
    path = export(tmp_path / "marks.csv")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(Refusal) as refusal:
        reopened(path)
    assert refusal.value.cause is Cause.DAMAGED_EXPORT


def test_a_workbook_has_just_one_sheet(tmp_path):
    assert load_workbook(export(tmp_path / "marks.xlsx")).sheetnames == ["Cal24"]


def test_a_workbook_of_1_2_with_its_sheet_to_print_opens_again():
    assert scores(reopened(Path(__file__).parents[1] / "cases/release-1.2/marks.xlsx")) == [4, 0, 1]


def export_of_many(path, questions, pupils):
    hands = map(Variant().challenge, combinations_with_replacement(range(1, 14), 4))
    paper = [Question(hand, 1, number) for number, hand in enumerate(islice(hands, questions), 1)]
    given = PupilAnswers(rulings=(RIGHT,) * (questions - 1) + (WRONG,))
    marks = mark_class([paper], [(Pupil("Ann"), given)] * pupils, never_cancelled)
    with path.open("wb") as file:
        format_of(path, Content.MARKS).write(marks_document(marks), file)
    return path


@pytest.mark.parametrize("name", ["marks.csv", "marks.xlsx"])
def test_marks_for_the_longest_paper_open_again(tmp_path, name):
    table = reopened(export_of_many(tmp_path / name, 1000, 2))
    assert [given.rulings.count(RIGHT) for _, given in table.class_answers] == [999, 999]


def test_a_table_that_could_not_be_opened_again_is_not_written(tmp_path):
    with pytest.raises(Refusal) as refusal:
        export_of_many(tmp_path / "marks.csv", 1001, 1)
    assert refusal.value.cause is Cause.TOO_MANY_TO_OPEN_AGAIN
