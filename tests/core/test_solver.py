import re
from itertools import combinations_with_replacement, islice
from math import comb, prod
from pathlib import Path
from random import Random

import pytest

from cal24_gui import Rules, check, first_solution, solve
from cal24_gui.core.equivalence import idea_of
from cal24_gui.core.expression import leaf
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.solver import searching
from cal24_gui.core.solver.solutions import plainest, search

REFERENCE = Path(__file__).parents[3] / "shared/data/solutions.tsv"
COUNTDOWN = (3, 6, 25, 50, 75, 100)


def hands(low=1, high=13):
    return list(combinations_with_replacement(range(low, high + 1), 4))


def solvable(all_hands, **rules):
    return [hand for hand in all_hands if first_solution(hand, Rules(**rules))]


def listed(hand, **rules):
    return [str(solution) for solution in solve(hand, Rules(**rules))]


@pytest.mark.parametrize(
    ("high", "total", "any_steps", "whole"),
    [(9, 495, 404, 397), (10, 715, 566, 556), (13, 1820, 1362, 1346)],
)
def test_how_many_hands_are_solvable(high, total, any_steps, whole):
    deck = hands(1, high)
    assert len(deck) == total
    assert len(solvable(deck)) == any_steps
    assert len(solvable(deck, whole_steps=True)) == whole


@pytest.mark.parametrize(("target", "with_one", "distinct"), [(24, 1362, 3017), (36, 1270, 2418)])
def test_how_many_distinct_solutions_the_deck_has(target, with_one, distinct):
    counts = [len(solve(hand, Rules(target))) for hand in hands()]
    assert sum(map(bool, counts)) == with_one
    assert sum(counts) == distinct


def test_four_real_deals_in_five_are_solvable():
    deals = sum(prod(comb(4, hand.count(rank)) for rank in set(hand)) for hand in solvable(hands()))
    assert round(100 * deals / comb(52, 4), 2) == 80.46


def test_digits_make_ten():
    assert len(solvable(hands(0, 9), target=10)) == 552


@pytest.mark.skipif(not REFERENCE.exists(), reason="the reference table is not beside this clone")
def test_every_hand_has_the_same_solutions_as_the_reference_table():
    rows = [line.split("\t") for line in REFERENCE.read_text("utf-8").splitlines()]
    table = {tuple(map(int, hand.split())): answers for hand, *answers in rows}
    table[2, 2, 8, 12][-1] = "12×8/(2×2)"  # misprinted there
    for hand in hands():
        theirs = sorted(idea_of(check(hand, answer).tree) for answer in table.get(hand, []))
        assert sorted(idea_of(solution.tree) for solution in solve(hand)) == theirs, hand


@pytest.mark.parametrize(
    ("hand", "target", "count"),
    [
        ("2 4 8 10", 24, 11),
        ("2 4 6 6", 24, 6),
        ("1 2 3 4", 24, 3),
        ("2 2 3 3", 24, 3),
        ("3 8 8 9", 24, 2),
        ("1 1 5 5", 24, 2),
        ("4 6 7 7", 24, 2),
        ("1 3 6 10", 24, 1),
        ("3 3 8 8", 24, 1),
        ("5 5 5 5", 24, 1),
        ("6 6 7 7", 24, 0),
        ("1 2 3 4 5", 24, 47),
        ("2 3 5 7 11", 24, 22),
        ("1 2 3 4 5 6", 24, 737),
        ("2 3 5 7 11 13", 24, 279),
        ("3 6 25 50 75 100", 952, 6),
        ("2 3 5 7 9 11 13", 24, 6473),
        pytest.param("2 3 4 5 7 9 11 13", 24, 177038, marks=pytest.mark.slow),
    ],
)
def test_distinct_solutions_of_known_hands(hand, target, count):
    assert len(set(listed(map(int, hand.split()), target=target))) == count


@pytest.mark.parametrize(
    ("hand", "target", "answer"),
    [((1, 5, 12, 13), 60, "5 ÷ (13 ÷ 12 − 1)"), ((1, 9, 11, 12), 99, "9 ÷ (12 ÷ 11 − 1)")],
)
def test_it_finds_what_floats_miss(hand, target, answer):
    assert answer in listed(hand, target=target)


@pytest.mark.slow
def test_countdown_tiles_make_most_targets():
    rules = {"whole_steps": True, "use_all_cards": False}
    missed = [n for n in range(100, 1000) if not solvable([COUNTDOWN], target=n, **rules)]
    assert 900 - len(missed) == 832
    assert missed[0] == 340


@pytest.mark.slow
@pytest.mark.parametrize(("extras", "count"), [("^", 1416), ("!", 1769), ("^√!", 1807)])
def test_extra_operators_solve_more_hands(extras, count):
    assert len(solvable(hands(), extra_operators=extras)) == count


def test_a_solution_shows_its_spare_cards_and_its_steps():
    solution = next(s for s in solve([3, 8, 8, 9]) if str(s) == "(9 − 8) × 3 × 8")
    assert solution.steps == ["9 − 8 = 1", "1 × 3 = 3", "3 × 8 = 24"]
    assert "4 × 6 + (7 − 7)" in listed([4, 6, 7, 7])


def test_fractions_in_steps_cannot_be_misread():
    assert solve([3, 3, 8, 8])[0].steps == ["8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ (1/3) = 24"]


def test_a_division_that_comes_out_whole_is_done_early():
    assert "(10 − 4) × (8 ÷ 2)" in listed([2, 4, 8, 10])


def test_cards_that_may_be_left_out_are_not_shown():
    assert sorted(listed([4, 6, 24], use_all_cards=False)) == ["24", "4 × 6"]


def test_faces_can_count_as_ten():
    assert "10 + 10 + 3 + 1" in listed([1, 3, 11, 13], face_value=10)


def test_for_zero_the_spare_cards_are_multiplied_away():
    assert listed([3, 5, 7, 7], target=0) == ["(7 − 7) × (5 + 3)"]


def test_fewer_extra_operators_come_first():
    counts = [len(re.findall("[√!^]", s)) for s in listed([2, 3, 4, 9], extra_operators="^√!")]
    assert counts == sorted(counts)
    assert counts[0] == 0 < counts[-1]


def test_a_negative_exponent_is_found():
    assert "3 ÷ 2^(1 − 4)" in listed([1, 2, 3, 4], extra_operators="^")


@pytest.mark.parametrize(
    ("hand", "rules"),
    [
        ([24], {}),
        ([1] * 9, {}),
        ([1] * 6, {"extra_operators": "!"}),
        ([1, 10_000], {}),
        ([1, -10_000], {}),
        ([1, 2.0], {}),
        ([1, True], {}),
        ([1, 2], {"target": -1}),
        ([1, 2], {"target": 10_000_000}),
        ([1, 2], {"extra_operators": "%"}),
        ([1, 2], {"face_value": -3}),
    ],
)
@pytest.mark.parametrize("function", [solve, first_solution])
def test_cards_or_rules_out_of_range_raise_value_error(function, hand, rules):
    with pytest.raises(ValueError, match=r"card|target|operator"):
        function(hand, Rules(**rules))


@pytest.mark.parametrize("rules", [Rules(), Rules(extra_operators="!")])
def test_a_search_that_would_outgrow_memory_is_refused(monkeypatch, rules):
    monkeypatch.setattr(searching, "MAX_KEPT", 50)
    with pytest.raises(Refusal) as refusal:
        solve([1, 2, 3, 4, 5], rules)
    assert refusal.value.cause is Cause.SEARCH_TOO_LARGE


def test_a_cancel_check_that_raises_stops_the_search():
    def stop():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        list(search([2, 3, 4, 5, 7, 9, 11, 13], Rules(), stop))


def test_spare_cards_may_make_zero_by_multiplying():
    """4 5 9 13 makes 0 or 1 in no other way. A solver that misses it counts 177,031."""
    solutions = islice(search([2, 3, 4, 5, 7, 9, 11, 13], Rules()), 200)
    assert "11 × 3 − 7 − 2 + (9 − 5 − 4) × 13" in map(str, solutions)


def test_the_plainest_solutions_have_the_fewest_extras_of_all():
    rules, basic = Rules(extra_operators="^√!"), set(solvable(hands()))
    hard = [hand for hand in hands() if hand not in basic]
    for hand in [(7, 11, 11, 13), (1, 1, 1, 1), *Random(1).sample(hard, 10)]:
        every = {idea_of(each.tree): each.tree.extras for each in solve(hand, rules)}
        found = [each.tree for each in plainest(hand, rules)]
        fewest = {min(every.values())} if every else set()
        assert {tree.extras for tree in found} == fewest
        assert {idea_of(tree) for tree in found} <= set(every)


def test_no_extras_are_tried_where_the_four_operators_will_do(monkeypatch):
    monkeypatch.setattr(searching, "MAX_KEPT", 20_000)
    hand, rules = (4, 9, 16, 25, 36), Rules(target=2, extra_operators="^√!")
    assert {str(each) for each in plainest(hand, rules)} == set(listed(hand, target=2))
    with pytest.raises(Refusal):
        solve(hand, rules)


@pytest.mark.parametrize("cards", [(1, 1, 2, 2, 3, 4), (-3, 0, 3, 8, 8)])
def test_a_solutions_steps_read_as_their_questions_do(cards):
    for solution in solve(cards):
        steps = [part.last_step for part in solution.tree.parts() if part.left]
        assert solution.tree.steps() == steps
        assert solution.steps == [f"{each.question} = {leaf(each.result)}" for each in steps]
