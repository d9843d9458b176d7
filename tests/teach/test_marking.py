from functools import partial
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from runner import Harness

from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.reasons import Cause
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_grids
from cal24_gui.teach.worksheets import Worksheets
from cal24_gui.teach.marks import mark_class
from cal24_gui.teach.sheet import Section, Sheet
from cal24_gui.teach.sheet_editor import SheetEditor

CLASSIC = Variant()
HANDS = tuple(map(CLASSIC.challenge, [(3, 8, 8, 9), (1, 5, 5, 5)]))
SHEET = Sheet((Section(CLASSIC, 2, points=5, printings=(HANDS,), edited=True),), "A")
BY_HAND = "Name,3 8 8 9,1 5 5 5\nA,3×8,(5-1/5)×5\nB,3×8×(9-8),"
BY_NUMBER = "Name,Q1,Q2\nC,3×8×(9-8),5"
RIGHT = "3×8×(9-8)"


class Teacher(Harness):
    def __init__(self):
        super().__init__(Worksheets(SheetEditor(SHEET, lambda *_: ["page"], Random(1)), CLASSIC))
        self.editor, self.marking = self.state.editor, self.state.marking

    def paste(self, text, settle=True):
        self.do(self.marking.open, partial(read_grids, text), settle=settle)

    @property
    def scores(self):
        return {pupil.name: pupil.score for pupil in self.marking.marks.pupils}


@pytest.fixture
def teacher():
    teacher = Teacher()
    teacher.do(teacher.marking.choose_printing, None)
    teacher.paste(BY_HAND)
    return teacher


@pytest.fixture
def corrected(teacher):
    teacher.do(teacher.marking.correct, 0, 0, RIGHT)
    return teacher


def test_a_correction_is_marked_and_is_unsaved_until_a_file_holds_it(teacher):
    marking = teacher.marking
    assert teacher.scores == {"A": 1, "B": 1}
    assert not teacher.state.unsaved
    teacher.do(marking.correct, 0, 0, RIGHT, settle=False)
    assert not marking.ready
    teacher.runner.run_all()
    assert teacher.scores == {"A": 2, "B": 1}
    assert teacher.state.unsaved
    teacher.do(marking.note_exported, marking.table)
    assert not teacher.state.unsaved


def test_a_correction_made_while_the_file_is_being_written_stays_unsaved(corrected):
    being_written = corrected.marking.table
    corrected.do(corrected.marking.correct, 1, 1, "5")
    corrected.do(corrected.marking.note_exported, being_written)
    assert corrected.state.unsaved


def test_another_table_replaces_corrections_only_with_leave(corrected):
    other = "Name,1 2 3 4\nD,1×2×3×4"
    corrected.paste(other)
    corrected.do(corrected.marking.replace_table, False)
    assert corrected.scores == {"A": 2, "B": 1}
    corrected.paste(other)
    corrected.do(corrected.marking.replace_table, True)
    assert corrected.scores == {"D": 1}
    assert not corrected.state.unsaved


def test_a_bad_paste_is_refused_and_the_marks_stay(corrected):
    corrected.paste("nothing of use")
    assert corrected.marking.refusal.cause is Cause.NO_QUESTIONS
    assert corrected.scores == {"A": 2, "B": 1}


def test_marks_follow_the_rules_and_the_sheet_with_their_corrections(corrected):
    corrected.do(corrected.marking.choose_variant, PRESETS["beginner"])
    assert corrected.scores == {"A": 1, "B": 1}
    corrected.do(corrected.marking.choose_printing, 0)
    assert corrected.scores == {"A": 10, "B": 5}
    corrected.do(corrected.editor.set_points, 2)
    assert corrected.scores == {"A": 4, "B": 2}


def test_a_first_table_waits_for_a_source_that_fits_and_has_no_marks_without_one():
    teacher = Teacher()
    teacher.do(teacher.marking.choose_printing, None)
    teacher.paste(BY_NUMBER)
    assert not teacher.marking.marks
    teacher.do(teacher.marking.choose_printing, 0)
    assert teacher.scores == {"C": 5}
    teacher.do(teacher.marking.choose_printing, None)
    assert not teacher.marking.marks


def test_a_table_is_marked_against_the_open_sheet_unless_its_headers_have_other_hands():
    teacher = Teacher()
    teacher.paste(BY_NUMBER)
    assert teacher.scores == {"C": 5}
    teacher.paste("Name,1 2 3 4\nD,1×2×3×4")
    assert teacher.scores == {"D": 1}


def test_a_table_with_almost_no_answers_gets_no_marks_until_its_columns_are_chosen():
    teacher = Teacher()
    teacher.paste("Name,Q1,Q2,Work\nC,yes,no,3×8×(9-8)")
    assert teacher.marking.doubtful_table
    assert not teacher.marking.marks
    teacher.do(teacher.marking.choose_columns, {3: 0}, 0)
    assert teacher.scores == {"C": 5}


def test_answers_to_another_sheet_are_pointed_out():
    teacher = Teacher()
    teacher.paste("Name,Q1,Q2\nC,4×6,2×12\nD,4×6,2×12")
    assert teacher.marking.marks.use_other_cards
    teacher.paste(BY_HAND)
    assert not teacher.marking.marks.use_other_cards


def test_the_hardest_come_first_and_what_all_got_right_is_left_out(teacher):
    teacher.do(teacher.marking.correct, 0, 1, "?!x")
    marks = teacher.marking.marks
    assert marks.hardest_questions() == [(1, 0), (0, 0.5)]
    assert marks.hardest_techniques() == [("fractions", 0), ("factors", 0.5)]
    assert marks.unreadable == 1
    teacher.do(teacher.marking.correct, 0, 0, RIGHT)
    assert teacher.marking.hardest_hands == [HANDS[1]]


def test_no_solution_is_right_only_for_a_hand_that_has_none():
    teacher = Teacher()
    teacher.paste("Name,6 6 7 7,3 8 8 9\nA,none,none")
    assert [each.ok for each in teacher.marking.marks.pupils[0].verdicts] == [True, False]


def test_an_export_of_one_table_says_nothing_about_the_next(corrected):
    first = corrected.marking.table
    corrected.do(corrected.marking.note_exported, first)
    corrected.paste(BY_HAND)
    assert not corrected.state.unsaved
    corrected.do(corrected.marking.note_exported, first)
    assert not corrected.state.unsaved


class AnyMarking(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.teacher = Teacher()
        self.marking = self.teacher.marking
        self.unsaved = {}  # These corrections are in no file, and nobody agreed to lose them.
        self.being_written = []

    @rule(text=st.sampled_from([BY_HAND, BY_NUMBER, "junk"]), settle=st.booleans())
    def paste(self, text, settle):
        self.teacher.paste(text, settle)

    @rule(printing=st.sampled_from([None, 0]), settle=st.booleans())
    def choose_a_source(self, printing, settle):
        self.teacher.do(self.marking.choose_printing, printing, settle=settle)

    @rule(event=st.sampled_from(["remove", "swap", "add_section"]), settle=st.booleans())
    def edit_the_sheet(self, event, settle):
        self.teacher.do(getattr(self.teacher.editor, event), settle=settle)

    @precondition(lambda self: self.marking.marks)
    @rule(answer=st.sampled_from([RIGHT, "1+1", "none"]), settle=st.booleans())
    def correct(self, answer, settle):
        self.teacher.do(self.marking.correct, 0, 0, answer, settle=settle)
        if self.marking.unsaved:
            self.unsaved = self.marking.table.corrections
        else:
            self.unsaved = {}

    @precondition(lambda self: self.marking.ready)
    @rule()
    def begin_an_export(self):
        self.being_written.append(self.marking.table)

    @precondition(lambda self: self.being_written)
    @rule(succeeds=st.booleans())
    def end_an_export(self, succeeds):
        table = self.being_written.pop(0)
        if succeeds:
            self.teacher.do(self.marking.note_exported, table, settle=False)
            if table.corrections == self.unsaved:
                self.unsaved = {}

    @rule(confirmed=st.booleans())
    def answer_the_question(self, confirmed):
        if confirmed and self.marking.replacement:
            self.unsaved = {}
        self.teacher.do(self.marking.replace_table, confirmed, settle=False)

    @rule(place=st.integers(0, 1))
    def a_search_ends(self, place):
        self.teacher.runner.run_one(place)

    @invariant()
    def no_correction_is_lost_unasked(self):
        if self.unsaved:
            assert self.marking.unsaved
            assert self.marking.table.corrections == self.unsaved

    @invariant()
    def marks_that_can_be_exported_are_those_of_the_table_and_its_source(self):
        if self.marking.ready:
            table = self.marking.table
            assert table.source.sheet in (None, self.marking.source.sheet)
            assert self.marking.marks == mark_class(table.questions, table.pupils, never_cancelled)


AnyMarking.TestCase.settings = settings(max_examples=60, stateful_step_count=40)
TestAnyMarking = AnyMarking.TestCase
