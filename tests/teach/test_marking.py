"""A teacher's weeks with no window: papers, classes and marks, kept in a real file."""

import sqlite3
from dataclasses import replace
from random import Random

import pytest
from runner import Harness
from teacher import CLASSIC, HANDS, RIGHT, SHEET, Teacher

from cal24_gui import first_solution
from cal24_gui.core.cards import hand_text
from cal24_gui.core.library import Kind, Library
from cal24_gui.core.reasons import Cause
from cal24_gui.teach.classes.answers import entered
from cal24_gui.teach.classes.marks import PupilAnswers, Ruling
from cal24_gui.teach.papers.sheet import Section, Sheet
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.worksheets.words import going_over
from cal24_gui.words.marks import how_it_was_read


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.keep_list("Ann\nBen\nCy")
    return teacher


@pytest.mark.parametrize(
    ("text", "questions", "wrong"),
    [("4710", 10, "4 7 10"), ("1、12，3-5", 12, "1 3 4 5 12"), ("２h 4", 4, "2h 4"), ("", 4, "")],
)
def test_the_numbers_that_are_wrong_can_be_typed_in_several_ways(text, questions, wrong):
    rulings = entered(text, PupilAnswers(), 1, questions).rulings
    signs = {Ruling.WRONG: "", Ruling.HALF: "h"}
    assert (
        " ".join(f"{n}{signs[each]}" for n, each in enumerate(rulings, 1) if each in signs) == wrong
    )


@pytest.mark.parametrize(
    ("text", "score"),
    [("1 3h", 12.5), ("第1题、Q3", 10), ("(2–4)", 5), ("1和2", 10), ("all", 0), ("全对", 20)],
)
def test_wrong_numbers_mean_the_same_typed_in_and_in_a_table(teacher, text, score):
    teacher.enter(text)
    teacher.take(f"Name\tWrong\nBen\t{text}")
    assert teacher.scores == {"Ann": score, "Ben": score}


@pytest.mark.parametrize("text", ["5", "0", "3-1", "1-", "1-2-3", "b 2", "two", "1-99999"])
def test_a_number_that_is_no_question_is_refused_and_marks_nobody(teacher, text):
    teacher.enter(text)
    assert teacher.marking.refusal.cause is Cause.NOT_A_QUESTION
    assert teacher.marking.pupil == 0
    assert teacher.scores == {}


def test_marks_from_paper_are_there_after_a_kill_and_marking_goes_on(teacher, tmp_path):
    teacher.enter("2 3h", "x")
    again = Teacher(tmp_path)
    assert again.scores == {"Ann": 12.5}
    assert again.marking.answers_of(1).absent
    assert again.marking.pupil == 2


def test_a_click_goes_round_wrong_half_and_right(teacher):
    scores = []
    for _ in range(3):
        teacher.do(teacher.marking.click, 1, 0)
        scores.append(teacher.scores["Ben"])
    assert scores == [15, 17.5, 20]


def test_each_pupil_has_their_own_version(tmp_path):
    teacher = Teacher(tmp_path, Sheet((Section(CLASSIC, 4),), "A", versions=2))
    teacher.keep_list("Ann\nBen\nCy")
    teacher.enter("b1", "", "")
    assert [teacher.marking.answers_of(at).version for at in range(3)] == [1, 1, 0]


def test_rows_are_matched_to_the_class_and_the_others_are_put_to_the_teacher(teacher):
    teacher.paste(f"Name,Q1\n ben ,{RIGHT}\nAnne,{RIGHT}\nDi,1+1\nEd,1+1")
    review = teacher.review
    anne, di, _, ben = review.rows
    assert ben.member.pupil.name == "Ben"
    teacher.do(review.give, anne, review.candidates[0])
    teacher.do(review.add_to_class, di)
    assert teacher.scores == {}
    teacher.do(teacher.state.keep_table)
    assert teacher.scores == {"Ann": 5, "Ben": 5, "Di": 0}
    teacher.undo()
    assert (teacher.scores, len(teacher.state.roster)) == ({}, 3)


def test_a_table_with_hands_of_its_own_makes_a_paper_and_its_names_a_class(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.take("Name,1 2 3 4\nDi,1×2×3×4")
    assert Teacher(tmp_path).scores == {"Di": 1}
    assert teacher.names(Kind.PAPER) == ["form", ""]


@pytest.mark.parametrize("headers", ["numbers", "hands"])
@pytest.mark.parametrize("day", [0, 1, 2])
def test_a_table_is_marked_against_its_own_day_of_a_pack_with_versions(tmp_path, day, headers):
    """Headers with numbers are of the day that is open, and those with hands name their day."""
    teacher = Teacher(tmp_path, Sheet((Section(CLASSIC, 2),), "A", versions=2, sheets=3))
    teacher.keep_list("Ann\nBen")
    _, version_b = teacher.editor.sheet.versions_of(day)
    hands = [question.challenge.ranks for question in version_b]
    first, second = map(first_solution, hands)
    if headers == "numbers":
        teacher.do(teacher.state.choose_sheet, day)
        columns = "Q1,Q2"
    else:
        columns = ",".join(map(hand_text, hands))
    teacher.take(f"Name,Version,{columns}\nAnn,B,{first},{second}\nBen,B,{first},1+1")
    assert teacher.state.sheet_number == day
    for shown in range(3):
        teacher.do(teacher.state.choose_sheet, shown)
        assert teacher.scores == ({"Ann": 2, "Ben": 1} if shown == day else {})


def test_an_import_can_be_undone_and_a_bad_one_changes_nothing(teacher):
    teacher.enter("1")
    teacher.paste("nothing of use")
    assert teacher.state.importer.refusal.cause is Cause.NO_QUESTIONS
    teacher.take(f"Name,Q1\nAnn,{RIGHT}")
    assert teacher.scores == {"Ann": 20}
    teacher.undo()
    teacher.take("Name,Wrong\nAnn,1 2")
    assert teacher.scores == {"Ann": 10}
    teacher.undo()
    assert teacher.scores == {"Ann": 15}


def test_a_table_with_almost_no_answers_gets_no_marks_until_its_columns_are_chosen(teacher):
    teacher.paste(f"Name,Q1,Q2,Work\nAnn,maybe,never,{RIGHT}")
    assert teacher.scores == {}
    teacher.do(teacher.state.importer.choose_columns, {3: 0}, 0)
    teacher.do(teacher.state.keep_table)
    assert teacher.scores == {"Ann": 5}


def test_unreadable_answers_are_put_one_by_one_and_any_verdict_can_be_overruled(teacher):
    teacher.take(f"Name,Q1\nAnn,3@8\nBen,{RIGHT}\nCy,3@9")
    assert teacher.marking.under_review == (0, 0)
    teacher.do(teacher.marking.rule, Ruling.HALF)
    assert teacher.marking.under_review == (2, 0)
    teacher.do(teacher.marking.correct, RIGHT)
    assert teacher.marking.under_review is None
    teacher.do(teacher.marking.click, 1, 0)
    teacher.do(teacher.marking.rule, Ruling.WRONG)
    assert teacher.scores == {"Ann": 2.5, "Ben": 0, "Cy": 5}


def test_deleting_a_class_leaves_no_name_in_the_file_and_can_be_undone(teacher):
    teacher.keep_list("Zebedee")
    teacher.enter("1")
    assert b"Zebedee" in teacher.file.path.read_bytes()
    teacher.do(teacher.library.delete, teacher.state.class_key)
    assert b"Zebedee" not in teacher.file.path.read_bytes()
    assert [each.kind for each in teacher.file.read(list(Kind))] == [Kind.PAPER]
    teacher.undo()
    assert Teacher(teacher.file.path.parent).scores == {"Zebedee": 15}


def unread_desk(teacher):
    library = Library(lambda: None, teacher.write, teacher.now, Random("desk"))
    return Harness(Worksheets(library, lambda: SHEET, lambda *_: ["page"], Random("desk")))


def test_no_paper_is_made_before_the_library_is_read_and_then_the_latest_opens(teacher):
    desk = unread_desk(teacher)
    desk.do(desk.state.turn_to, "make")
    assert not desk.state.has_paper
    assert not teacher.heard
    desk.do(desk.state.library.refresh, teacher.file.read(list(Kind)))
    assert desk.state.paper_key == teacher.state.paper_key
    assert desk.state.class_key == teacher.state.class_key


def test_a_paper_that_is_begun_before_the_library_is_read_stays_open(teacher):
    desk, stored = unread_desk(teacher), teacher.file.read(list(Kind))
    desk.do(desk.state.add_paper, replace(SHEET, title="Early"))
    desk.do(desk.state.library.refresh, stored)
    assert desk.state.editor.sheet.title == "Early"
    assert len(desk.state.library.of_kind(Kind.PAPER)) == 2


def test_clearing_a_papers_marks_takes_them_out_of_the_file_and_nothing_else(teacher):
    teacher.enter("1", "2")
    teacher.do(teacher.marking.clear)
    assert {each.kind for each in teacher.file.read(list(Kind))} == {Kind.PAPER, Kind.CLASS}


def test_a_paper_can_be_renamed_copied_and_deleted(teacher):
    key = teacher.state.paper_key
    teacher.do(teacher.library.rename, key, "Week 1")
    assert teacher.editor.sheet.title == "Week 1"
    teacher.do(teacher.library.copy, key, "copy", "Week 2")
    teacher.do(teacher.library.delete, key)
    assert teacher.editor.sheet.title == "Week 2"
    assert teacher.editor.hands == HANDS


def test_a_failed_save_is_said_at_once_and_is_made_good_later(teacher, tmp_path, monkeypatch):
    def full(*_, **__):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", full)
        teacher.enter("1")
        assert teacher.library.refusal.cause is Cause.LIBRARY_OUT_OF_REACH
        assert teacher.state.unsaved
    teacher.enter("12")
    assert not teacher.state.unsaved
    assert Teacher(tmp_path).scores == {"Ann": 15, "Ben": 10}


def test_an_edit_made_during_a_save_is_kept_even_if_its_own_save_fails(
    teacher, tmp_path, monkeypatch
):
    def full(*_, **__):
        raise sqlite3.OperationalError("database or disk is full")

    teacher.loop.send(
        teacher.editor.set_details, "", 2, ()
    )  # The end of this save is not heard of yet.
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", full)
        teacher.do(teacher.editor.set_details, "", 3, ())
    assert teacher.state.unsaved
    teacher.do(teacher.library.try_again)
    assert Teacher(tmp_path).editor.section.points == 3


def test_a_newer_file_is_left_alone(teacher):
    with sqlite3.connect(teacher.file.path) as db:
        db.execute("PRAGMA user_version = 99")
    db.close()
    before = teacher.file.path.read_bytes()
    teacher.enter("1")
    assert teacher.library.refusal.cause is Cause.NEWER_LIBRARY
    assert teacher.file.path.read_bytes() == before


def test_going_over_gives_the_number_the_share_and_the_commonest_wrong_answer(teacher):
    teacher.take(
        "Name,Q1,Q2,Q3,Q4\n"
        + "".join(
            f"{name},{RIGHT},5×(5-1/5),{third},4×6×1×1\n"
            for name, third in [("Ann", "4+4+7+8"), ("Ben", "4+4+7+8"), ("Cy", "4×7-8+4")]
        )
    )
    caption = "Question 3: 33% got it right. The commonest wrong answer: 4+4+7+8"
    assert going_over(teacher.marking.marks) == [(HANDS[2], caption)]


@pytest.mark.parametrize(
    ("typed", "found"),
    [("7", [1]), ("０７", [1]), ("317", [2]), ("ann lee", [0]), ("ann", [0, 2]), ("Zed", [])],
)
def test_typing_a_name_or_a_number_finds_the_pupil(tmp_path, typed, found):
    teacher = Teacher(tmp_path)
    teacher.keep_list("No.,Name\n20260301,Ann Lee\n7,Ben\n20260317,Joanna")
    teacher.do(teacher.marking.find, typed)
    assert teacher.marking.found == found
    assert teacher.marking.pupil == (found or [0])[0]


def test_the_down_key_goes_round_the_pupils_that_were_found(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.keep_list("Anna\nBen\nJoanne")
    teacher.do(teacher.marking.find, "ann")
    teacher.do(teacher.marking.step, 1)
    teacher.enter("1")
    assert (teacher.scores, teacher.marking.sought) == ({"Joanne": 15}, "")


def test_one_typed_cell_does_not_undo_a_table_of_ticks(teacher):
    teacher.paste("Name,Q1,Q2,Q3,Q4\nAnn,✓,✓,✗,✓\nBen,✓,✓,✓,no solution")
    note = "These cells are not ticks, so they are judged as answers: E3."
    assert note in how_it_was_read(teacher.review.table)
    teacher.do(teacher.state.keep_table)
    assert teacher.scores == {"Ann": 15, "Ben": 15}


def test_a_paper_of_crosses_can_come_in_two_halves(teacher):
    teacher.take("Name,Q1,Q2,Q3,Q4\nAnn,✗,,,")
    teacher.take("Name,Q1,Q2,Q3,Q4\nAnn,,,,✗")
    assert teacher.scores == {"Ann": 10}
