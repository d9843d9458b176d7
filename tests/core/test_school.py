"""The school games, and the levels of generator 2."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, islice
from random import Random

import pytest

from cal24_gui import Rules, check, solve
from cal24_gui.core.dealing import available_for, deal_at, draws, every_hand, rate_and_solve
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.solver.school import all_steps_fit, hand_fits_school, school_trees
from cal24_gui.core.solver.solutions import easiest
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.techniques.plan import plan_of
from cal24_gui.teach.papers.generator import dealt
from cal24_gui.teach.papers.sheet import Section, Sheet, question_key


def puzzle(rules, *ranks):
    return rate_and_solve(PRESETS[rules].challenge(ranks), never_cancelled)


@pytest.mark.parametrize(
    ("name", "count"),
    [("sums", 57), ("tables", 532), pytest.param("powers", 2554, marks=pytest.mark.slow)],
)
def test_so_many_hands_suit_each_game(name, count):
    variant = PRESETS[name]
    hands = combinations_with_replacement(variant.deck.ranks, 4)
    assert sum(hand_fits_school(hand, variant.rules) for hand in hands) == count


@pytest.mark.parametrize("name", ["sums", "tables"])
def test_the_first_solution_and_its_explanation_suit_the_game(name):
    for hand in every_hand(PRESETS[name]):
        first, *others = solve(hand.ranks, hand.rules)
        assert all_steps_fit(first.tree, name)
        assert all_steps_fit(plan_of(first.tree).tree, name)
        assert check(hand.ranks, str(first), hand.rules).ok
        assert len(others) + 1 == len(solve(hand.ranks, Rules(whole_steps=True)))


def test_every_hand_of_powers_has_a_small_whole_power():
    random = Random(1)
    for level in [1, 2, 3, 4, 5] * 4:
        easiest = deal_at(level, PRESETS["powers"], random, never_cancelled).easiest
        exponents = [step.b for step in easiest.steps() if step.symbol == "^"]
        assert exponents
        assert set(exponents) <= {(2, 1), (3, 1), (4, 1), (5, 1)}


def test_a_hand_that_does_not_suit_is_not_dealt_but_any_right_answer_wins():
    rules = PRESETS["tables"].rules
    assert not hand_fits_school((4, 4, 10, 10), rules)
    assert str(solve((4, 4, 10, 10), rules)[0]) == "(10 × 10 − 4) ÷ 4"
    assert check((1, 2, 3, 4), "2×(3×4)×1", rules).ok


def test_a_school_game_with_no_hands_is_refused():
    variant = Variant(Rules(target=999, school="sums"))
    with pytest.raises(Refusal):
        deal_at(1, variant, Random(1), never_cancelled)


def test_levels_are_held_within_their_technique():
    levels = Counter(rate_and_solve(hand, never_cancelled).level for hand in every_hand(Variant()))
    assert [levels[level] for level in range(1, 6)] == [252, 365, 227, 410, 108]
    assert puzzle("classic", 13, 6, 3, 2).level == 2
    assert puzzle("classic", 5, 5, 5, 5).level == 3
    assert puzzle("three-cards", 3, 5, 9).level == 3


def test_the_offer_has_only_what_can_be_dealt():
    offer = available_for(PRESETS["tables"], never_cancelled)
    assert offer.techniques == {"add", "factors", "top_up", "overshoot"}
    assert available_for(PRESETS["three-cards"], never_cancelled).levels == {1, 2, 3}


@pytest.mark.parametrize("name", ["tables", "classic"])
def test_the_versions_of_a_sheet_have_the_same_technique_and_level_at_each_place(name):
    sheet = dealt(Sheet((Section(PRESETS[name], 10),), "A1", versions=3, sheets=2), never_cancelled)
    kinds = []
    for hands in sheet.sections[0].printings:
        puzzles = [rate_and_solve(hand, never_cancelled) for hand in hands]
        kinds.append([(each.level, each.technique) for each in puzzles])
    assert kinds[0] == kinds[1] == kinds[2]
    assert kinds[3] == kinds[4] == kinds[5]
    assert list(dict.fromkeys(level for level, _ in kinds[0])) == [1, 2, 3, 4, 5]
    assert len(set(map(question_key, sheet.hands()))) == 60


def test_a_school_game_that_next_to_no_hand_suits_runs_out_of_deals_and_can_be_stopped():
    powers = PRESETS["powers"]
    odd = replace(powers, rules=replace(powers.rules, target=191))
    checks = []
    found = list(islice(draws(odd, Random(1), lambda: checks.append(1)), 600))
    assert len(found) < 50
    assert 3000 < len(checks) < 5000


def test_the_easiest_power_has_one_card_as_its_exponent_wherever_one_way_does():
    def has_plain_exponents(solution):
        return not re.search(r"\^\((?!−\d+\))", str(solution))

    rules, choices = PRESETS["powers"].rules, 0
    for hand in combinations((-12, -8, -4, -2, 1, 2, 3, 4, 8), 4):
        plain = set(map(has_plain_exponents, school_trees(hand, rules)))
        if plain == {True, False}:
            choices += 1
            assert has_plain_exponents(easiest(hand, rules, never_cancelled))
    assert choices > 5
