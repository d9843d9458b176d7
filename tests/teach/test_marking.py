"""A teacher's weeks with no window: papers, classes and marks, kept in a real file."""

import sqlite3
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from runner import Harness

from cal24_gui import first_solution
from cal24_gui.core.cards import hand_text
from cal24_gui.core.dealing import technique_for
from cal24_gui.core.library import Kind, Library
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_grids
from cal24_gui.store.library_file import LibraryFile
from cal24_gui.teach.classes.answers import entered, sheet_in, stored_answers
from cal24_gui.teach.classes.marks import Pupil, PupilAnswers, Ruling
from cal24_gui.teach.classes.roster import member_for, read_pupils, revised, roster_of
from cal24_gui.teach.papers.sheet import Section, Sheet
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.ui.worksheets.words import going_over

CLASSIC = Variant()
HANDS = tuple(map(CLASSIC.challenge, [(3, 8, 8, 9), (1, 5, 5, 5), (4, 4, 7, 8), (1, 1, 4, 6)]))
SHEET = Sheet((Section(CLASSIC, 4, points=5, printings=(HANDS,), edited=True),), "A")
RIGHT = "3×8×(9-8)"
_SEEDS = count()


class Teacher(Harness):
    """Each is one window. Its saves are written as they are asked for, and heard of afterwards."""

    def __init__(self, folder, sheet=SHEET):
        self.file, self.heard, random = LibraryFile(folder), [], Random(next(_SEEDS))
        self.library = Library(self.read, self.write, self.now, random)
        self.read()
        super().__init__(Worksheets(self.library, lambda: sheet, lambda *_: ["page"], random))
        self.editor = self.state.editor
        self.do(lambda: None)

    def now(self):
        return datetime(2027, 1, 1) + timedelta(seconds=next(_SEEDS))

    def read(self):
        self.library.refresh(self.file.read(list(Kind)))

    def write(self, changes):
        self.heard.append((changes, self.file.write(changes)))

    def do(self, event, *arguments, settle=True):
        super().do(event, *arguments, settle=settle)
        while self.heard:
            super().do(self.library.note_written, *self.heard.pop(0), settle=settle)

    def add_class(self, text, key=None):
        self.do(self.state.keep_class, key, "3B", read_pupils(text))

    def enter(self, *lines):
        for line in lines:
            self.do(self.marking.enter, line)

    def paste(self, text, settle=True):
        self.do(self.state.open_table, "form", partial(read_grids, text), CLASSIC, settle=settle)

    def names(self, kind):
        return [record.name for record in self.library.of_kind(kind)]

    @property
    def marking(self):
        return self.state.marking

    @property
    def scores(self):
        return {each.pupil.name: each.score for each in self.marking.marks.marked}


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.add_class("Ann\nBen\nCy")
    return teacher


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Ann\n\nBen Lee\n", [("1", "Ann"), ("2", "Ben Lee")]),
        ("学号\t姓名\t性别\n007\t张三\t男\n012\t李四\t女", [("007", "张三"), ("012", "李四")]),
        (
            "Name\n1. Ann\n2、张三\n5 Ben\nCy",
            [("1", "Ann"), ("2", "张三"), ("5", "Ben"), ("6", "Cy")],
        ),
        ("张三、李四，王 五", [("1", "张三"), ("2", "李四"), ("3", "王 五")]),
        ("Lee, Ann\n3,Ann", [("1", "Lee, Ann"), ("3", "Ann")]),
    ],
)
def test_a_class_is_read_with_or_without_numbers(text, pupils):
    assert [(each.number, each.name) for each in read_pupils(text)] == pupils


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
    teacher.paste(f"Name\tWrong\nBen\t{text}")
    assert teacher.scores == {"Ann": score, "Ben": score}


def test_digits_run_together_only_at_the_keys_since_a_table_may_be_of_a_longer_paper(teacher):
    teacher.enter("12")
    teacher.paste("Name,Wrong\nBen,12")
    assert teacher.state.importer.refusal.cause is Cause.NO_SUCH_QUESTION
    assert teacher.scores == {"Ann": 10}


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
    teacher.add_class("Ann\nBen\nCy")
    teacher.enter("b1", "", "")
    assert [pupil_answers.version for _, pupil_answers in teacher.marking.class_answers] == [
        1,
        1,
        0,
    ]


def test_rows_are_matched_to_the_class_and_the_others_are_put_to_the_teacher(teacher):
    teacher.paste(f"Name,Q1\n ben ,{RIGHT}\nAnne,{RIGHT}\nDi,1+1\nBen,1+1")
    assert teacher.scores == {"Ben": 5}
    assert [pupil.name for pupil, _ in teacher.marking.unmatched] == ["Anne", "Di", "Ben"]
    teacher.do(teacher.marking.match, 0)
    teacher.do(teacher.state.add_unmatched)
    teacher.do(teacher.marking.match, None)
    assert teacher.scores == {"Ann": 5, "Ben": 5, "Di": 0}


def test_two_who_share_a_name_are_told_apart_by_number_or_not_at_all():
    roster = revised((), read_pupils("1 Ann\n2 Ann"), partial(next, map(str, count())))
    assert member_for(Pupil("Ann", "02"), roster, by_name=True) == roster[1]
    assert member_for(Pupil("Ann"), roster, by_name=True) is None


def test_a_table_with_hands_of_its_own_makes_a_paper_and_its_names_a_class(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.paste("Name,1 2 3 4\nDi,1×2×3×4")
    assert Teacher(tmp_path).scores == {"Di": 1}
    assert teacher.names(Kind.PAPER) == ["form", ""]


@pytest.mark.parametrize("headers", ["numbers", "hands"])
@pytest.mark.parametrize("day", [0, 1, 2])
def test_a_table_is_marked_against_its_own_day_of_a_pack_with_versions(tmp_path, day, headers):
    """Headers with numbers are of the day that is open, and those with hands name their day."""
    teacher = Teacher(tmp_path, Sheet((Section(CLASSIC, 2),), "A", versions=2, sheets=3))
    teacher.add_class("Ann\nBen")
    _, version_b = teacher.editor.sheet.versions_of(day)
    hands = [question.challenge.ranks for question in version_b]
    first, second = map(first_solution, hands)
    if headers == "numbers":
        teacher.do(teacher.state.choose_sheet, day)
        columns = "Q1,Q2"
    else:
        columns = ",".join(map(hand_text, hands))
    teacher.paste(f"Name,Version,{columns}\nAnn,B,{first},{second}\nBen,B,{first},1+1")
    assert teacher.state.sheet_number == day
    for shown in range(3):
        teacher.do(teacher.state.choose_sheet, shown)
        assert teacher.scores == ({"Ann": 2, "Ben": 1} if shown == day else {})


def test_an_import_can_be_undone_and_a_bad_one_changes_nothing(teacher):
    teacher.enter("1")
    teacher.paste("nothing of use")
    assert teacher.state.importer.refusal.cause is Cause.NO_QUESTIONS
    teacher.paste(f"Name,Q1\nAnn,{RIGHT}")
    assert teacher.scores == {"Ann": 5}
    teacher.do(teacher.library.undo)
    assert teacher.scores == {"Ann": 15}


def test_a_table_with_almost_no_answers_gets_no_marks_until_its_columns_are_chosen(teacher):
    teacher.paste(f"Name,Q1,Q2,Work\nAnn,maybe,never,{RIGHT}")
    assert teacher.scores == {}
    teacher.do(teacher.state.importer.choose_columns, {3: 0}, 0)
    assert teacher.scores == {"Ann": 5}


def test_unreadable_answers_are_put_one_by_one_and_any_verdict_can_be_overruled(teacher):
    teacher.paste(f"Name,Q1\nAnn,3@8\nBen,{RIGHT}\nCy,3@9")
    assert teacher.marking.under_review == (0, 0)
    teacher.do(teacher.marking.rule, Ruling.HALF)
    assert teacher.marking.under_review == (2, 0)
    teacher.do(teacher.marking.correct, RIGHT)
    assert teacher.marking.under_review is None
    teacher.do(teacher.marking.click, 1, 0)
    teacher.do(teacher.marking.rule, Ruling.WRONG)
    assert teacher.scores == {"Ann": 2.5, "Ben": 0, "Cy": 5}


def test_a_paper_with_marks_is_changed_only_in_a_copy(teacher):
    teacher.enter("1")
    marked = teacher.state.paper_key
    teacher.do(teacher.editor.set_points, 2)
    assert teacher.scores == {"Ann": 6}
    teacher.do(teacher.editor.swap)
    assert teacher.state.was_copied
    assert teacher.scores == {}
    teacher.do(teacher.state.open_paper, marked)
    assert teacher.editor.hands == HANDS
    assert teacher.scores == {"Ann": 6}


def test_pupils_keep_their_marks_through_a_change_of_the_list(teacher):
    teacher.enter("1", "12", "123")
    teacher.add_class("1 Anna\n5 Cy\n6 Di", teacher.state.class_key)
    assert teacher.scores == {"Anna": 15, "Cy": 5}
    teacher.do(teacher.library.undo)
    assert teacher.scores == {"Ann": 15, "Ben": 10, "Cy": 5}


def test_deleting_a_class_leaves_no_name_in_the_file_and_can_be_undone(teacher):
    teacher.add_class("Zebedee", teacher.state.class_key)
    teacher.enter("1")
    assert b"Zebedee" in teacher.file.path.read_bytes()
    teacher.do(teacher.library.delete, teacher.state.class_key)
    assert b"Zebedee" not in teacher.file.path.read_bytes()
    assert [each.kind for each in teacher.file.read(list(Kind))] == [Kind.PAPER]
    teacher.do(teacher.library.undo)
    assert Teacher(teacher.file.path.parent).scores == {"Zebedee": 15}


def unread_desk(teacher):
    library = Library(lambda: None, teacher.write, teacher.now, Random(0))
    return Harness(Worksheets(library, lambda: SHEET, lambda *_: ["page"], Random(0)))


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
    teacher.do(teacher.marking.clear, "marks")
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

    teacher.loop.send(teacher.editor.set_points, 2)  # The end of this save is not heard of yet.
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", full)
        teacher.do(teacher.editor.set_points, 3)
    assert teacher.state.unsaved
    teacher.do(teacher.library.try_again)
    assert Teacher(tmp_path).editor.section.points == 3


def test_a_newer_file_is_left_alone(teacher):
    with sqlite3.connect(teacher.file.path) as db:
        db.execute("PRAGMA user_version = 2")
    db.close()
    before = teacher.file.path.read_bytes()
    teacher.enter("1")
    assert teacher.library.refusal.cause is Cause.NEWER_LIBRARY
    assert teacher.file.path.read_bytes() == before


def test_a_damaged_file_is_set_aside_and_what_the_window_has_is_saved_anew(teacher, tmp_path):
    teacher.file.path.write_bytes(b"rubbish" * 1000)
    teacher.enter("1")
    assert teacher.library.refusal.cause is Cause.LIBRARY_DAMAGED
    teacher.enter("12")
    assert Teacher(tmp_path).scores == {"Ann": 15, "Ben": 10}
    assert (tmp_path / "teaching-damaged-1.sqlite3").exists()


def test_a_follow_up_has_the_most_missed_questions_and_new_hands_of_their_techniques(teacher):
    teacher.enter("23", "3", "123")
    teacher.do(teacher.state.make_follow_up, "Next")
    hands, sheet = teacher.editor.hands, teacher.editor.sheet
    assert sheet.title == "Next"
    assert sheet.points == SHEET.points
    assert set(hands) & set(HANDS) == {HANDS[1], HANDS[2]}
    techniques = sorted(technique_for(hand, never_cancelled) for hand in hands)
    assert techniques == ["fractions", "fractions", "overshoot", "overshoot"]


@pytest.mark.parametrize("missed", range(1, 7))
def test_a_follow_up_keeps_a_missed_question_in_its_own_section(tmp_path, missed):
    teacher = Teacher(tmp_path, Sheet((Section(CLASSIC, 2),) * 3, "A"))
    teacher.add_class("Ann")
    old = list(teacher.editor.sheet.hands())
    teacher.enter(str(missed))
    teacher.do(teacher.state.make_follow_up, "Next")
    expected = [[], [], []]
    expected[(missed - 1) // 2] = [old[missed - 1]]
    sections = teacher.editor.sheet.sections
    assert [[hand for hand in each.printings[0] if hand in old] for each in sections] == expected


def test_a_second_follow_up_of_the_same_name_is_numbered(teacher):
    for _ in range(2):
        teacher.enter("23")
        teacher.do(teacher.state.make_follow_up, "Next")
    assert teacher.names(Kind.PAPER)[:2] == ["Next 2", "Next"]


def test_going_over_gives_the_number_the_share_and_the_commonest_wrong_answer(teacher):
    teacher.paste(
        "Name,Q1,Q2,Q3,Q4\n"
        + "".join(
            f"{name},{RIGHT},5×(5-1/5),{third},4×6×1×1\n"
            for name, third in [("Ann", "4+4+7+8"), ("Ben", "4+4+7+8"), ("Cy", "4×7-8+4")]
        )
    )
    caption = "Question 3: 33% got it right. The commonest wrong answer: 4+4+7+8"
    assert going_over(teacher.marking.marks) == [(HANDS[2], caption)]


def test_the_class_shows_each_pupil_across_the_papers(teacher):
    teacher.enter("2", "", "x")
    teacher.do(teacher.state.new_paper)
    teacher.enter("23", "3", "")
    teacher.do(teacher.state.turn_to, "class")
    report = teacher.state.report
    assert [each.share for each in report.pupils] == [0.625, 0.875, 1]
    assert report.pupils[0].weak == [("fractions", 0), ("overshoot", 0.5)]
    assert report.weak == [("fractions", 0.6), ("overshoot", 0.6)]


class AnyTeaching(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.teacher = Teacher(Path(self.folder.name))
        self.state, self.library = self.teacher.state, self.teacher.library

    def teardown(self):
        self.folder.cleanup()

    @rule(
        text=st.sampled_from(["Name,Q1\nAnn,3@8\nDi,1+1", "Name,1 2 3 4\nAnn,1+1", "junk"]),
        settle=st.booleans(),
    )
    def paste(self, text, settle):
        self.teacher.paste(text, settle)

    @rule(text=st.sampled_from(["Ann\nBen", "Ben"]), is_new=st.booleans())
    def keep_a_class(self, text, is_new):
        self.teacher.add_class(text, None if is_new else self.state.class_key or None)

    @rule(event=st.sampled_from(["remove", "swap"]), settle=st.booleans())
    def edit_the_paper(self, event, settle):
        self.teacher.do(getattr(self.teacher.editor, event), settle=settle)

    @precondition(lambda self: self.state.marking)
    @rule(
        event=st.sampled_from(
            [
                ("enter", "1"),
                ("enter", "x"),
                ("click", 0, 0),
                ("rule", Ruling.HALF),
                ("correct", RIGHT),
                ("match", 0),
                ("clear", ""),
            ]
        ),
        settle=st.booleans(),
    )
    def mark(self, event, settle):
        self.teacher.do(getattr(self.state.marking, event[0]), *event[1:], settle=settle)

    @rule(which=st.sampled_from(["paper_key", "class_key"]))
    def delete(self, which):
        if key := getattr(self.state, which):
            self.teacher.do(self.library.delete, key)

    @rule(
        event=st.sampled_from(
            [("new_paper",), ("add_unmatched",), ("turn_to", "class"), ("make_follow_up", "")]
        )
    )
    def act(self, event):
        self.teacher.do(getattr(self.state, event[0]), *event[1:])

    @rule()
    def undo(self):
        self.teacher.do(self.library.undo)

    @invariant()
    def the_file_has_all_that_the_window_shows(self):
        assert {
            each.key: each for each in self.teacher.file.read(list(Kind))
        } == self.library.records
        assert sheet_in(self.library.records[self.state.paper_key]) == self.teacher.editor.sheet

    @invariant()
    def all_marks_fit_their_paper_and_belong_to_a_class(self):
        for record in self.library.of_kind(Kind.ANSWERS):
            class_key, paper_key, _, member = record.key.split("/")
            sheet = sheet_in(self.library.records[paper_key])
            assert member in [each.key for each in roster_of(self.library.records[class_key])]
            assert stored_answers(record.body, sheet.versions, len(sheet.questions(0)))


AnyTeaching.TestCase.settings = settings(max_examples=25, stateful_step_count=30)
TestAnyTeaching = AnyTeaching.TestCase
