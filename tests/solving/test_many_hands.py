from datetime import datetime
from functools import partial
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule
from runner import Harness

from cal24_gui.core.library import Library
from cal24_gui.core.presets import PRESETS, Deck, Variant
from cal24_gui.core.reasons import Cause
from cal24_gui.core.rules import Rules
from cal24_gui.files.reading.any_file import read_grids
from cal24_gui.solving.many_hands import ManyHands
from cal24_gui.solving.page import MANY_HANDS, Solving
from cal24_gui.solving.survey import SORT_KEYS, HandColumn, RowFilter, Sorting, Tally
from cal24_gui.words.reasons import refusal_text

THREE = "3 8 8 9\n6 6 7 7\n2 4 8 10"


class Teacher(Harness):
    def __init__(self, preset="three-cards"):
        library = Library(lambda: None, lambda _: None, lambda: datetime(2027, 1, 1), Random(1))
        super().__init__(ManyHands(PRESETS[preset], Random(1), library))
        self.importer = self.state.importer

    def paste(self, text, settle=True):
        self.do(self.importer.open, "", partial(read_grids, text), settle=settle)

    @property
    def shown(self):
        return [row.challenge.ranks for row in self.state.shown]


@pytest.fixture
def teacher():
    teacher = Teacher("classic")
    teacher.state.hands = []  # The whole deck is not needed first.
    teacher.paste(THREE)
    return teacher


def test_the_deck_is_not_solved_until_its_tab_is_shown():
    page = Harness(Solving(PRESETS["three-cards"], Random(1), Teacher().state.library))
    page.do(page.state.set_variant, PRESETS["beginner"], settle=False)
    assert not page.runner.jobs
    page.do(page.state.turn_to, MANY_HANDS)
    assert len(page.state.many.shown) == 715
    assert page.state.many.tally.solvable == 556


def test_a_new_list_is_seen_whole_and_in_its_own_order(teacher):
    teacher.do(teacher.state.sort, Sorting(HandColumn.WAYS, descending=True))
    teacher.do(teacher.state.type_cards, "8")
    assert teacher.shown == [(2, 4, 8, 10), (3, 8, 8, 9)]
    teacher.paste("6 6 7 7\n2 4 8 10")
    assert teacher.shown == [(6, 6, 7, 7), (2, 4, 8, 10)]


def test_the_selected_rows_are_chosen_once_each_and_in_order(teacher):
    teacher.do(teacher.state.select, [range(1, 3), range(2)])
    assert teacher.state.chosen == teacher.state.shown
    teacher.do(teacher.state.select, [range(2, 3)])
    assert [row.number for row in teacher.state.chosen] == [3]


def test_a_list_with_a_problem_waits_in_review_until_it_is_accepted(teacher):
    importer = teacher.importer
    teacher.paste("1 2 3 4\n1.5,2,3,4")
    teacher.do(importer.correct, 1, "1 5 5 5", settle=False)
    teacher.do(importer.accept)  # The correction has not been seen yet.
    assert len(teacher.shown) == 3
    teacher.do(importer.accept)
    assert teacher.shown == [(1, 2, 3, 4), (1, 5, 5, 5)]


def test_two_quick_corrections_both_count(teacher):
    teacher.paste("1 2 3 ?\n1 5 5 ?\n3 3 8 8")
    for place, text in enumerate(["1 2 3 4", "1 5 5 5"]):
        teacher.do(teacher.importer.correct, place, text, settle=False)
    teacher.runner.run_all()
    assert teacher.importer.review.found.hands == [(1, 2, 3, 4), (1, 5, 5, 5), (3, 3, 8, 8)]


def test_a_file_that_cannot_be_opened_is_named_and_the_list_stays(teacher, tmp_path):
    teacher.do(teacher.importer.open, "gone.txt", partial(read_grids, tmp_path / "gone.txt"))
    assert refusal_text(teacher.importer.refusal).startswith("“gone.txt” could not be opened")
    assert len(teacher.shown) == 3


def test_a_bug_in_a_search_is_raised_and_leaves_nothing_busy(teacher):
    with pytest.raises(ZeroDivisionError):
        teacher.do(teacher.importer.open, "", lambda _: 1 // 0)
    assert not teacher.importer.busy
    assert teacher.importer.refusal.cause is Cause.BUG


def test_rows_that_are_found_while_a_filter_is_applied_are_shown_too(teacher):
    teacher.do(teacher.state.set_variant, PRESETS["beginner"], settle=False)
    teacher.runner.run_one()
    teacher.do(teacher.state.type_cards, "8 8")
    assert teacher.shown == [(3, 8, 8, 9)]


def test_nothing_can_be_exported_until_the_last_row_is_there(teacher):
    seen = []
    teacher.loop.on_change = lambda: seen.append((len(teacher.shown), teacher.state.ready))
    teacher.do(teacher.state.set_variant, PRESETS["beginner"])
    assert (1, False) in seen
    assert {count for count, ready in seen if ready} == {3}


def test_a_list_under_review_is_read_again_under_other_rules(teacher):
    teacher.paste("2 3 4\n4 4 8")
    assert teacher.importer.review.found.hands == []
    teacher.do(teacher.state.set_variant, PRESETS["three-cards"])
    assert teacher.importer.review.found.hands == [(2, 3, 4), (4, 4, 8)]


BROWSING = st.one_of(
    st.tuples(st.sampled_from(["stop", "close_list", "see_lines"])),
    st.tuples(st.just("hide_answers"), st.booleans()),
    st.tuples(st.just("type_cards"), st.sampled_from(["", "8", "?"])),
    st.tuples(st.just("sort"), st.none() | st.builds(Sorting)),
    st.tuples(
        st.just("set_filter"), st.sampled_from(RowFilter), st.sampled_from([None, 1]), st.none()
    ),
    st.tuples(
        st.just("set_variant"),
        st.sampled_from([Variant(Rules(n), Deck("A-9", 2)) for n in (8, 24)]),
    ),
)
IMPORTING = st.one_of(
    st.tuples(st.sampled_from(["stop", "accept", "cancel", "ask_for_columns"])),
    st.tuples(st.just("correct"), st.integers(0, 1), st.sampled_from(["4 6", "4 ?"])),
    st.tuples(st.just("toggle_size"), st.just(3)),
    st.tuples(st.just("choose_columns"), st.just((2, 3))),
)
LISTS = ["3 8\n4 6\n1 1", "3 8\n4 6 1\n4 2", "1,3,8\n2,4,6\n3,8,1", "Dear parents"]


class AnyBrowsing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.teacher = Teacher()
        self.state = self.teacher.state
        self.state.set_variant(Variant(Rules(), Deck("A-9", 2)))

    @rule(text=st.sampled_from(LISTS), settle=st.booleans())
    def paste(self, text, settle):
        self.teacher.paste(text, settle)

    @rule(event=BROWSING, settle=st.booleans())
    def browse(self, event, settle):
        self.teacher.do(getattr(self.state, event[0]), *event[1:], settle=settle)

    @rule(event=IMPORTING, settle=st.booleans())
    def review(self, event, settle):
        self.teacher.do(getattr(self.state.importer, event[0]), *event[1:], settle=settle)

    @rule(place=st.integers(0, 2))
    def a_search_ends(self, place):
        self.teacher.runner.run_one(place)

    @invariant()
    def the_rows_are_those_of_the_list_under_the_rules_on_show(self):
        state = self.state
        assert all(row.challenge.rules == state.variant.rules for row in state.rows)
        if state.own and state.hands and not (state.solving or state.stopped):
            assert [row.challenge.ranks for row in state.rows] == state.own.found.hands

    @invariant()
    def at_rest_the_table_is_filtered_sorted_and_counted(self):
        state = self.state
        if self.teacher.runner.jobs:
            return
        admitted = list(filter(state.filter.admits, state.rows))
        if state.sorting:
            admitted.sort(key=SORT_KEYS[state.sorting.column], reverse=state.sorting.descending)
        assert state.shown == admitted
        assert state.tally == Tally().plus(admitted)
        assert not state.solving


AnyBrowsing.TestCase.settings = settings(max_examples=60, stateful_step_count=40)
TestAnyBrowsing = AnyBrowsing.TestCase
