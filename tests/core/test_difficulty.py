import csv
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement, permutations, product
from pathlib import Path
from statistics import correlation, median

import pytest

from cal24_gui import Rules, difficulty, first_solution, solve
from cal24_gui.core.arithmetic import BASIC, BINARY
from cal24_gui.core.difficulty.model import (
    LEVELS,
    hand_features,
    level_of,
    placed_steps,
    rate,
    step_features,
)
from cal24_gui.core.difficulty.step_trees import step_trees
from cal24_gui.core.expression import EXTRA_OPERATOR, leaf, step_effort
from cal24_gui.core.presets import PRESETS
from cal24_gui.core.solver.search_tree import answers
from cal24_gui.core.weights import EASE

TIMES = Path(__file__).parents[3] / "shared/data/human-times.csv"
DECK = list(combinations_with_replacement(range(1, 14), 4))
EIGHT = (2, 3, 4, 5, 7, 9, 11, 13)


def deals(preset, count):
    variant, source = PRESETS[preset], random.Random(1)
    for _ in range(count):
        target = (
            source.randint(*variant.deck.targets) if variant.deck.targets else variant.rules.target
        )
        cards = source.sample(variant.deck.cards, variant.deck.size)
        yield [card.rank for card in cards], replace(variant.rules, target=target)


def levels(questions):
    scores = (difficulty(hand, rules) for hand, rules in questions)
    return Counter(level_of(score) for score in scores if score is not None)


def ranks(values):
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


def shape(tree):
    if not tree.left:
        return str(tree)
    sides = [shape(tree.left), shape(tree.right)]
    return f"({tree.symbol.join(sorted(sides) if tree.symbol in '+×' else sides)})"


@pytest.mark.skipif(not TIMES.exists(), reason="the solving times are not beside this clone")
def test_scores_follow_real_solving_times():
    """The weights were fitted to these, so the bar is above the cross-validated figure."""
    rows = list(csv.DictReader(TIMES.read_text("utf-8").splitlines()))
    scores = [difficulty(map(int, row["hand"].split())) for row in rows]
    assert correlation(ranks(scores), ranks([float(row["seconds"]) for row in rows])) > 0.92


def test_the_levels_split_the_solvable_classic_hands_evenly():
    counts = levels((hand, Rules()) for hand in DECK)
    assert counts.total() == 1362
    assert all(265 < counts[level] < 280 for level in LEVELS)


@pytest.mark.parametrize(
    ("hand", "level"),
    [((1, 1, 4, 6), 1), ((1, 1, 3, 8), 1), ((3, 3, 8, 8), 5), ((2, 5, 7, 8), 5), ((1, 3, 4, 6), 5)],
)
def test_well_known_hands_are_at_the_ends_of_the_scale(hand, level):
    assert level_of(difficulty(hand)) == level


def test_beginners_meet_every_level_often():
    counts = levels(deals("beginner", 400))
    assert all(counts[level] > 30 for level in LEVELS)


@pytest.mark.parametrize("preset", ["advanced", "make-10", "krypto", "countdown"])
def test_other_presets_spread_over_the_levels(preset):
    assert len(levels(deals(preset, 60))) >= 4


@pytest.mark.parametrize("preset", PRESETS)
def test_a_hand_has_a_score_exactly_when_it_has_a_solution(preset):
    for hand, rules in deals(preset, 40):
        assert (difficulty(hand, rules) is None) == (first_solution(hand, rules) is None), hand


@pytest.mark.parametrize("target", [0, 1, 6])
@pytest.mark.parametrize("rules", [Rules(), Rules(whole_steps=True), Rules(use_all_cards=False)])
def test_zeros_and_tiny_hands_are_rated_when_solvable(rules, target):
    rules = replace(rules, target=target)
    for size in (2, 3, 4, 5):
        for hand in combinations_with_replacement((0, 1, 6), size):
            assert (difficulty(hand, rules) is None) == (first_solution(hand, rules) is None), hand


def test_needing_an_extra_operator_is_harder_and_merely_allowing_one_is_not():
    rules = Rules(extra_operators="^√!")
    needing = [difficulty(hand, rules) for hand in DECK[::20] if difficulty(hand) is None]
    assert level_of(median(score for score in needing if score is not None)) == 5
    assert difficulty([2, 4, 8, 10], rules) == difficulty([2, 4, 8, 10])


def test_leaving_cards_out_makes_a_hand_easier():
    assert difficulty([3, 3, 8, 8], Rules(use_all_cards=False)) < 0 < difficulty([3, 3, 8, 8])


def test_faces_are_rated_as_what_they_count_for():
    assert difficulty([1, 3, 11, 13], Rules(face_value=10)) == difficulty([1, 3, 10, 10])


@pytest.mark.parametrize("hand", [(2, 4, 8, 10), (2, 3, 5, 7, 11)])
def test_the_order_of_the_cards_does_not_matter(hand):
    (score,) = {difficulty(order) for order in permutations(hand)}
    assert score == round(score, 4)


def test_the_largest_numbers_do_not_overflow():
    assert -10 < difficulty([9999, 1000, 9998, 9997], Rules(9_999_000)) < 10


@pytest.mark.parametrize("hand", [[24], [1] * 9, [1, 10_000], [1, 2.0]])
def test_cards_out_of_range_raise_value_error(hand):
    with pytest.raises(ValueError, match="card"):
        difficulty(hand)


@pytest.mark.parametrize("rules", [Rules(), Rules(9973)])
def test_a_large_hand_gets_a_bounded_search(rules):
    checks = []
    assert rate(EIGHT, rules, lambda: checks.append(1)) == difficulty(EIGHT, rules)
    assert 1 < len(checks) < 2000


@pytest.mark.parametrize("hand", [EIGHT[:4], EIGHT])
def test_a_cancel_check_that_raises_stops_the_rating(hand):
    def stop():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        rate(hand, Rules(), stop)


@pytest.mark.parametrize(
    ("hand", "target"),
    [((2, 4, 8, 10), 24), ((3, 3, 8, 8), 24), ((2, 2, 4, 4), 0), ((0, 1, 1, 5), 1), ((2,) * 4, 4)],
)
def test_the_step_trees_are_those_of_the_recursion_once_each(hand, target):
    every = answers([leaf((card, 1)) for card in hand], Rules(target))
    expected = {shape(tree) for tree in every if all(p.value[0] >= 0 for p in tree.parts())}
    assert sorted(map(shape, step_trees(hand, (target, 1), False))) == sorted(expected)


def test_every_weight_belongs_to_a_feature():
    names = set()
    for hand in DECK[::5]:
        names.update(name for name, _ in hand_features(hand))
        for tree in step_trees(hand, (24, 1), False):
            names.update(name for step in placed_steps(tree) for name, _ in step_features(step, 24))
    assert set(EASE) <= names


def test_a_step_always_costs_something_and_far_less_than_an_extra_operator():
    numbers = [(0, 1), (1, 1), (-3, 1), (4, 1), (6, 1), (1, 3), (10**12, 1)]
    for symbol, a, b in product(BASIC, numbers, numbers):
        if isinstance(result := BINARY[symbol](a, b), tuple):
            assert 0 < step_effort(symbol, a, b, result) < EXTRA_OPERATOR / 100


def test_fractions_and_negative_steps_cost_more():
    assert step_effort("÷", (8, 1), (3, 1), (8, 3)) > step_effort("÷", (8, 1), (2, 1), (4, 1))
    assert step_effort("−", (2, 1), (8, 1), (-6, 1)) > step_effort("−", (8, 1), (2, 1), (6, 1))


@pytest.mark.parametrize(
    ("hand", "easiest"),
    [
        ((2, 4, 8, 10), "10 + 8 + 4 + 2"),
        ((3, 8, 8, 9), "(9 − 8) × 3 × 8"),
        ((4, 6, 7, 7), "7 + 7 + 6 + 4"),
    ],
)
def test_the_plainest_solution_is_listed_first(hand, easiest):
    assert str(solve(hand)[0]) == easiest
