"""The solver, the checker and the textbook recursion must agree on any hand under any rules."""

from dataclasses import replace
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cal24_gui import Rules, check, first_solution, solve
from cal24_gui.core.equivalence import idea_of
from cal24_gui.core.expression import leaf
from cal24_gui.core.rules import card_values
from cal24_gui.core.solver.general.search import GeneralSearch
from cal24_gui.core.solver.search_tree import answers

CARDS = st.one_of(st.integers(0, 4), st.integers(0, 13), st.sampled_from([25, 100]))


def rule_sets(*extras):
    return st.builds(
        Rules,
        target=st.one_of(st.just(24), st.integers(0, 2), st.integers(0, 40)),
        whole_steps=st.booleans(),
        use_all_cards=st.booleans(),
        extra_operators=st.sampled_from(extras),
        either_sign=st.booleans(),
        face_value=st.sampled_from([None, None, 1, 10]),
    )


def assert_sound(hand, rules):
    """Each listed solution reads back right, with its own steps, and none is listed twice."""
    solutions = solve(hand, rules)
    for solution in solutions:
        verdict = check(hand, str(solution), rules)
        assert verdict.ok, solution
        assert [str(step) for step in verdict.tree.steps()] == solution.steps
    for place, solution in enumerate(solutions[:30] + solutions[-30:]):
        gap = [", ", "\n", " ", ";"][place % 4]
        assert check(hand, gap.join(solution.steps) or str(solution), rules).ok, solution
    ideas = {idea_of(solution.tree) for solution in solutions}
    assert len(ideas) == len({str(solution) for solution in solutions}) == len(solutions)
    first = first_solution(hand, rules)
    assert idea_of(first.tree) in ideas if solutions else first is None
    assert not first or check(hand, str(first), rules).ok
    return ideas


def assert_agreement(hand, rules):
    ideas = assert_sound(hand, rules)
    found = set(answers([leaf((card, 1)) for card in card_values(hand, rules)], rules))
    assert bool(found) == bool(ideas)
    for answer in found:
        assert idea_of(answer) in ideas, str(answer)


@settings(max_examples=300)
@given(st.lists(CARDS, min_size=2, max_size=4), rule_sets(""))
def test_small_hands(hand, rules):
    assert_agreement(hand, rules)


SIGNED = st.integers(-3, 3) | st.integers(-13, 13)


@settings(max_examples=400)
@given(st.lists(SIGNED, min_size=2, max_size=4), rule_sets(""))
def test_signed_hands(hand, rules):
    assert_agreement(hand, replace(rules, whole_steps=False))


@settings(max_examples=6)
@given(st.lists(SIGNED, min_size=5, max_size=5), rule_sets(""))
def test_five_signed_cards(hand, rules):
    assert_agreement(hand, replace(rules, whole_steps=False))


@settings(max_examples=100)
@given(st.lists(SIGNED, min_size=2, max_size=3), rule_sets("^", "√", "!", "^√!"))
def test_signed_hands_with_extra_operators(hand, rules):
    assert_agreement(hand, replace(rules, whole_steps=False))


def test_the_steps_of_eight_large_cards_are_accepted_back():
    hand, rules = [9973, -9967, 9949, 9941, 9931, 9929, 9923, 9907], Rules(79_520)
    steps = ", ".join(first_solution(hand, rules).steps)
    assert check(hand, steps, rules).ok


@pytest.mark.slow
@pytest.mark.parametrize(("highest", "counts"), [(10, (6927, 7275)), (13, (17_227, 18_258))])
def test_how_many_signed_hands_are_solvable(highest, counts):
    hands = list(combinations_with_replacement([*range(-highest, 0), *range(1, highest + 1)], 4))
    for either_sign, count in zip((False, True), counts, strict=True):
        rules = Rules(either_sign=either_sign)
        assert sum(first_solution(hand, rules) is not None for hand in hands) == count


def test_whole_steps_and_negative_cards_do_not_go_together():
    with pytest.raises(ValueError, match="allow nothing below zero"):
        solve([3, 4, -6, 10], Rules(whole_steps=True))


@settings(max_examples=5)
@given(st.lists(CARDS, min_size=5, max_size=5), rule_sets(""))
def test_five_cards(hand, rules):
    assert_agreement(hand, rules)


@settings(max_examples=150)
@given(st.lists(CARDS, min_size=2, max_size=3), rule_sets("^", "√", "!", "^√", "√!", "^!", "^√!"))
def test_extra_operators(hand, rules):
    assert_agreement(hand, rules)


@settings(max_examples=12)
@given(st.lists(CARDS, min_size=4, max_size=4), rule_sets("^", "√", "^√"))
def test_four_cards_with_powers_and_roots(hand, rules):
    assert_agreement(hand, rules)


@settings(max_examples=15)
@given(st.lists(CARDS, min_size=5, max_size=6), rule_sets(""))
def test_larger_hands_are_sound(hand, rules):
    ideas = assert_sound(hand, rules)
    assert bool(ideas) == bool(
        GeneralSearch(rules).wins((card, 1) for card in card_values(hand, rules))
    )


@settings(max_examples=150)
@given(
    st.lists(st.fractions(-6, 6, max_denominator=3), min_size=1, max_size=3),
    st.integers(0, 6),
    st.sampled_from(["", "^", "√!"]),
)
def test_the_general_search_takes_fractions_and_negatives(fractions, target, extras):
    numbers = [fraction.as_integer_ratio() for fraction in fractions]
    rules = Rules(target, extra_operators=extras)
    assert bool(GeneralSearch(rules).wins(numbers)) == any(
        answers([leaf(n) for n in numbers], rules)
    )
