import re
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cal24_gui import Rules, check, solve
from cal24_gui.core.answers.checker import own_cards
from cal24_gui.core.expression import leaf
from cal24_gui.core.presets import Variant
from cal24_gui.core.solver.general.search import GeneralSearch
from cal24_gui.core.solver.search_tree import answers, totals
from cal24_gui.core.techniques.ladder import LADDER, technique_of
from cal24_gui.core.techniques.plan import plan_of
from cal24_gui.play.walkthrough import Walkthrough


@pytest.fixture(scope="module")
def deck():
    return {hand: solve(hand) for hand in combinations_with_replacement(range(1, 14), 4)}


def counts(solutions):
    found = Counter(solution.technique for solution in solutions)
    return [found[technique] for technique in LADDER]


def test_the_counts_of_the_classic_deck(deck):
    assert counts(s for ways in deck.values() for s in ways) == [269, 1514, 542, 534, 55, 103, 0]
    assert counts(ways[0] for ways in deck.values() if ways) == [269, 767, 170, 126, 14, 16, 0]
    to_ten = (ways[0] for hand, ways in deck.items() if ways and max(hand) <= 10)
    assert counts(to_ten) == [64, 366, 82, 41, 3, 10, 0]


@pytest.mark.parametrize(
    ("answer", "technique"),
    [
        ("1*(9+8)+7", "add"),
        ("6/8*32", "factors"),
        ("10/2+9+10", "top_up"),
        ("13+13-6/3", "overshoot"),
        ("(7*7-1)/2", "divide"),
        ("8/(3-8/3)", "fractions"),
        ("5^2-1", "extras"),
        ("4*6*√1", "factors"),
    ],
)
def test_a_players_own_wording_has_its_technique(answer, technique):
    verdict = check(own_cards(answer), answer, Rules(extra_operators="^√"))
    assert verdict.ok
    assert technique_of(verdict.tree) == technique


def test_every_wording_of_a_hand_has_a_technique_that_is_listed(deck):
    for hand in [(2, 4, 8, 10), (1, 2, 3, 4), (4, 4, 7, 7), (2, 5, 5, 10)]:
        worded = {technique_of(each) for each in answers([leaf((n, 1)) for n in hand], Rules())}
        assert worded == {solution.technique for solution in deck[hand]}


def test_easiest_first_follows_the_ladder_and_writes_plainly(deck):
    assert str(deck[1, 6, 8, 9][0]) == "9 + 8 + 6 + 1"
    assert str(deck[1, 2, 3, 4][0]) == "1 × 2 × 3 × 4"
    for ways in (
        *deck.values(),
        solve([2, 3, 5, 7, 11]),
        solve([1, 5, 5, 5], Rules(extra_operators="^")),
    ):
        places = [LADDER.index(solution.technique) for solution in ways]
        assert places == sorted(places)


def test_every_equation_in_every_explanation_of_the_classic_deck_is_true(deck):
    number = r"\(?(\d+(?:/\d+)?)\)?"
    for solution in (solution for ways in deck.values() for solution in ways):
        text = " ".join(solution.explanation)
        equations = re.findall(rf"{number} ([+−×÷]) {number} = {number}", text)
        assert len(equations) == text.count("=") >= 3
        for a, symbol, b, result in equations:
            a, b = Fraction(a), Fraction(b)
            worked = {"+": a + b, "−": a - b, "×": a * b, "÷": a / b if b else None}[symbol]
            assert worked == Fraction(result), text


@pytest.mark.parametrize(
    ("hand", "place", "text"),
    [
        (
            (1, 2, 6, 8),
            0,
            "You have an 8, and 3 × 8 = 24. Can 2 and 6 make 3? Yes: 6 ÷ 2 = 3. So 3 × 8",
        ),
        (
            (1, 4, 5, 7),
            1,
            "4 × 7 = 28 is 4 too many. Can 1 and 5 make 4? Yes: 5 − 1 = 4. So 28 − 4",
        ),
        (
            (3, 3, 8, 8),
            0,
            "This way needs a fraction. You have an 8, and 8 ÷ (1/3) = 24. Can 3, 3 and",
        ),
        (
            (4, 6, 7, 7),
            0,
            "You have a 4 and a 6: 4 × 6 = 24. That leaves 7 and 7. Can they make 0?",
        ),
        (
            (1, 6, 8, 9),
            0,
            "Try adding up 1, 6, 8 and 9, and look for tens first. First 9 + 1 = 10.",
        ),
        ((6, 6, 10, 13), 0, "13 + 10 = 23 needs 1 more. Can 6 and 6 make 1?"),
        ((2, 5, 12, 13), 0, "12 ÷ 2 = 6 needs 18 more. Can 5 and 13 make 18?"),
    ],
)
def test_an_explanation_runs_from_the_target_back_to_the_cards(deck, hand, place, text):
    assert any(" ".join(way.explanation).startswith(text) for way in deck[hand][place:])


@settings(max_examples=250)
@given(
    st.lists(st.integers(-4, 13), min_size=2, max_size=6),
    st.sampled_from([0, 1, 10, 24]),
    st.booleans(),
    st.booleans(),
)
def test_any_solution_plays_out_to_a_win_with_its_technique(hand, target, whole, use_all):
    extras = "^√!" if len(hand) < 4 else ""
    rules = Rules(target, whole and min(hand) >= 0, use_all, extras, either_sign=not whole)
    challenge, solutions = Variant(rules).challenge(tuple(hand)), solve(hand, rules)
    for solution in solutions[:: len(solutions) // 12 + 1]:
        frames = Walkthrough(challenge, solution.tree).frames
        assert all(solution.explanation)
        assert frames[0].round.merges == ()
        assert frames[-1].round.refusal is None
        if solution.steps:
            verdict = frames[-1].round.verdict
            assert verdict.ok, solution
            plan = plan_of(solution.tree).tree
            assert min(hand) < 0 or target < 2 or technique_of(plan) is solution.technique


def test_the_trees_totals_count_its_ends():
    assert totals(((4, 1), (6, 1)), GeneralSearch(Rules())) == (6, 1)
    assert totals(((6, 1), (6, 1), (7, 1), (7, 1)), GeneralSearch(Rules()))[1] == 0
