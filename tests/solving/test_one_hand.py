from functools import partial

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from runner import Harness

from cal24_gui import check, first_solution
from cal24_gui.core.equivalence import idea_of
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.rules import Rules
from cal24_gui.solving.one_hand import OneHand


@pytest.fixture
def parent():
    return Harness(OneHand(Variant()))


def test_a_full_hand_is_searched_at_once_and_a_short_one_on_enter(parent):
    state = parent.state
    for rank in (2, 3, 4):
        parent.do(state.add_card, rank)
    assert not state.search
    parent.do(state.submit)
    assert list(map(str, state.search.solutions)) == ["2 × 3 × 4"]
    parent.do(state.add_card, 1)
    assert len(state.search.solutions) == 3
    parent.do(state.add_card, 9)
    assert state.ranks == (9,)


def test_a_search_is_stopped_when_its_hand_is_no_longer_asked_about(parent):
    parent.do(parent.state.type_cards, "2 4 8 10", settle=False)
    assert len(parent.runner.jobs) == 1
    parent.do(parent.state.remove_card, settle=False)
    assert not parent.runner.jobs


def test_a_stopped_search_is_not_taken_for_no_solution(parent):
    state = parent.state
    parent.do(state.type_cards, "2 4 8 10", settle=False)
    parent.do(state.search.stop)
    parent.do(state.type_answer, "no solution")
    assert not state.advice
    assert not state.verdict.ok
    parent.do(state.submit)
    assert len(state.search.solutions) == 11


def test_a_solution_picked_during_the_search_stays_selected_through_the_final_sort(parent):
    parent.do(parent.state.type_cards, "2 4 8 10", settle=False)
    search, picked = parent.state.search, []

    def pick_the_last():
        if search.searching and search.solutions:
            search.select(len(search.solutions) - 1)
            picked.append(search.current)

    parent.loop.on_change = pick_the_last
    parent.runner.run_all()
    assert search.current is picked[-1]
    assert search.selected != len(search.solutions) - 1


def test_a_right_answer_selects_its_solution(parent):
    state = parent.state
    parent.do(state.type_cards, "3 8 8 9")
    parent.do(state.type_answer, "8/8=1, 9-1=8, 8*3=24")
    assert state.answer_place == state.search.selected == 1


def test_the_tree_is_searched_only_on_request_and_follows_the_selection(parent):
    state = parent.state
    parent.do(state.type_cards, "2 4 8 10")
    assert not state.tree.levels
    parent.do(state.toggle_tree)
    for place, solution in enumerate(state.search.solutions):
        parent.do(state.search.select, place)
        path = state.tree.path(solution)
        assert [each.step.result for each in path] == [s.result for s in solution.tree.steps()]
        assert all(each.leads for each in path)


def test_a_hand_from_elsewhere_takes_its_rules_away_with_it(parent):
    parent.do(parent.state.open, PRESETS["make-10"].challenge((1, 2, 3, 4)))
    assert parent.state.challenge.target == 10
    parent.do(parent.state.type_cards, "1 5 5 5")
    assert parent.state.challenge.target == 24


EVENTS = st.one_of(
    st.tuples(
        st.sampled_from(["submit", "remove_card", "allow_fractions", "show_more", "toggle_tree"])
    ),
    st.tuples(st.just("add_card"), st.sampled_from([1, 3, 8])),
    st.tuples(
        st.just("type_cards"), st.sampled_from(["", "3 8", "3388", "1 1 1 1=4", "4*6", "?", "3 -8"])
    ),
    st.tuples(st.just("type_target"), st.sampled_from(["", "11", "24"])),
    st.tuples(st.just("type_answer"), st.sampled_from(["3*8", "8/(3-8/3)", "none", "("])),
    st.tuples(st.just("open"), st.just(PRESETS["make-10"].challenge((1, 2, 3, 4)))),
    st.tuples(
        st.just("set_variant"),
        st.sampled_from([Variant(), PRESETS["beginner"], Variant(Rules(extra_operators="^"))]),
    ),
)


class AnySolving(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.parent = Harness(OneHand(Variant()))
        self.state = self.parent.state

    @rule(event=EVENTS, settle=st.booleans())
    def event(self, event, settle):
        self.parent.do(getattr(self.state, event[0]), *event[1:], settle=settle)

    @precondition(lambda self: self.state.search)
    @rule(place=st.integers(0, 3), stop=st.booleans())
    def select_or_stop(self, place, stop):
        search = self.state.search
        self.parent.do(search.stop if stop else partial(search.select, place), settle=False)

    @rule(place=st.integers(0, 3))
    def a_search_ends(self, place):
        self.parent.runner.run_one(place)

    @invariant()
    def all_that_is_on_show_is_about_the_hand_as_it_is_entered(self):
        state, search = self.state, self.state.search
        if not search:
            return
        hand = search.challenge
        assert hand == state.variant.challenge(state.ranks, int(state.target_text))
        assert all(check(hand.ranks, str(each), hand.rules).ok for each in search.solutions)
        if search.complete:
            assert bool(search.solutions) == bool(first_solution(hand.ranks, hand.rules))
        if state.answer_place is not None:
            listed = search.solutions[state.answer_place]
            assert idea_of(listed.tree) == idea_of(state.verdict.tree)


AnySolving.TestCase.settings = settings(max_examples=60, stateful_step_count=30)
TestAnySolving = AnySolving.TestCase
