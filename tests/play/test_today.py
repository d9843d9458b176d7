"""The rating and today's hands, played by simulated children of known skill."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta
from functools import cache
from random import Random
from statistics import mean

import pytest
from tools.children import MONDAY, Child, is_a_win, result_of

from cal24_gui.core.dealing import rate_and_solve
from cal24_gui.core.presets import PRESETS
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.comebacks import due_on
from cal24_gui.play.day import deal_for_player, sum_up
from cal24_gui.play.dealer import stock_of
from cal24_gui.play.progress import overview_of
from cal24_gui.play.rating import hand_rating, rating_of
from cal24_gui.play.results import Outcome, Purpose
from cal24_gui.play.stats import Ability, Past, skills

CLASSIC, TABLES = PRESETS["classic"], PRESETS["tables"]
TUESDAY = MONDAY + timedelta(1)
CHILDREN = [
    Child(1100, 90, "never"),
    Child(1400, 20, "never"),
    Child(1000, 90, "always"),
    Child(1150, 45, "always"),
    Child(1050, 60, "when stuck"),
]
each_child = pytest.mark.parametrize("child", CHILDREN, ids=str)


def puzzle_of(*ranks):
    return rate_and_solve(CLASSIC.challenge(ranks), never_cancelled)


@cache
def weeks_of(child):
    """Five days of Times tables, eight times over."""
    return [child.play(TABLES, days=5, seed=seed) for seed in range(8)]


def days_of(child):
    """Yields each day's results, with the history before it."""
    for history in weeks_of(child):
        for start in range(0, len(history), 8):
            yield history[:start], history[start : start + 8]


@each_child
def test_a_child_wins_most_hands_and_meets_three_techniques_in_five_days(child):
    weeks = weeks_of(child)
    assert 0.70 <= mean(is_a_win(each) for history in weeks for each in history) <= 0.85
    assert all(len({each.technique for each in history}) >= 3 for history in weeks)


@each_child
def test_a_day_varies_and_climbs(child):
    for _, day in days_of(child):
        first, last = (hand_rating(each.challenge, each.level) for each in (day[0], day[-1]))
        assert last > first
        assert max(Counter(each.technique for each in day).values()) <= 4
        assert len({each.challenge.key for each in day}) == 8


@each_child
def test_no_technique_comes_before_its_lesson_and_a_day_has_one_at_most(child):
    for before, day in days_of(child):
        met = {Technique.ADD, *(each.technique for each in before)}
        new = [each for each in day if each.technique not in met]
        assert len({each.technique for each in new}) <= 1
        taught = [each for each in day if each.occasion == Purpose.NEW_TECHNIQUE]
        assert taught == new[:2]
        assert len(taught) in (0, 2)


@each_child
def test_progress_and_the_summary_foretell_the_next_day(child):
    for before, day in days_of(child):
        yesterday = day[0].day - timedelta(1)
        if not before:
            continue
        overview = overview_of(before, TABLES, yesterday, never_cancelled)
        came_back = [each.challenge.key for each in day if each.occasion == Purpose.AGAIN]
        foretold = [each.result.challenge.key for each in overview.missed if each.days_to_wait == 1]
        assert came_back == foretold
        assert sum_up(before, TABLES, yesterday, never_cancelled).coming_back == len(came_back)
        assert overview.course.focus in (None, *(each.technique for each in day))


def test_the_ratings_of_children_are_in_the_order_of_their_skill():
    weak, strong = (mean(rating_of(each, TABLES) for each in weeks_of(c)) for c in CHILDREN[:2])
    assert weak + 150 < strong


def test_no_win_lowers_the_rating_though_it_is_slow_or_has_the_first_hint():
    before, easy = (
        weeks_of(CHILDREN[1])[0],
        rate_and_solve(TABLES.challenge((1, 1, 3, 8)), never_cancelled),
    )
    hinted, slow, quick = (
        rating_of([*before, result_of(easy, outcome, seconds=seconds, hints=hints)], TABLES)
        for outcome, seconds, hints in [
            (Outcome.HELPED, 3, 1),
            (Outcome.WON, 900, 0),
            (Outcome.WON, 3, 0),
        ]
    )
    assert rating_of(before, TABLES) < hinted < slow < quick


def test_each_game_has_its_own_rating_and_a_sprint_changes_none():
    history = [result_of(puzzle_of(3, 3, 8, 8), Outcome.WON)]
    assert rating_of(history, CLASSIC) > 1000
    assert rating_of(history, PRESETS["beginner"]) == 1000
    assert rating_of([replace(history[0], mode="sprint")], CLASSIC) == 1000


def test_stars_go_by_how_a_hand_was_won_and_by_nothing_else():
    puzzle = puzzle_of(1, 1, 3, 8)
    outcomes = Outcome.WON, Outcome.HELPED, Outcome.SHOWN, Outcome.MISSED
    results = [replace(result_of(puzzle, each, seconds=999), tries=9) for each in outcomes]
    assert [each.stars for each in results] == [3, 2, 1, 0]
    sprint = result_of(puzzle, Outcome.WON, TUESDAY, mode="sprint")
    assert Past().plus([*results, sprint]).stars == {MONDAY: 6, TUESDAY: 0}


@pytest.mark.parametrize(
    ("outcomes", "ability"),
    [
        (["missed"] * 4, None),
        (["won"] * 4, None),
        (["won"] * 3 + ["missed"] * 2, Ability.ALONE),
        (["won"] * 2 + ["helped"] * 3, Ability.WITH_A_HINT),
        (["helped"] * 2 + ["shown"] * 3, Ability.NOT_YET),
        (["missed"] * 40 + ["won"] * 9, Ability.ALONE),
    ],
)
def test_a_technique_is_judged_by_its_latest_hands_and_never_by_fewer_than_five(outcomes, ability):
    history = [result_of(puzzle_of(1, 1, 3, 8), Outcome(each)) for each in outcomes]
    assert skills(history)[Technique.FACTORS].ability is ability


def days_it_is_due(history, days):
    skilled = [result_of(puzzle_of(3, 3, 8, 8), Outcome.WON)] * 30
    return [n for n in days if due_on(MONDAY + timedelta(n), skilled + history, CLASSIC)]


def test_a_miss_comes_back_after_one_three_and_seven_days_and_starts_again_if_missed():
    puzzle = puzzle_of(2, 5, 6, 9)
    history, first_due = [result_of(puzzle, Outcome.MISSED)], []
    for outcome in [Outcome.WON, Outcome.MISSED, Outcome.WON, Outcome.WON, Outcome.WON]:
        first_due.append(days_it_is_due(history, range(30))[0])
        history.append(result_of(puzzle, outcome, MONDAY + timedelta(first_due[-1])))
    assert first_due == [1, 4, 5, 8, 15]
    assert days_it_is_due(history, range(99)) == []


def test_a_win_on_the_day_of_the_miss_does_not_put_off_its_return():
    puzzle = puzzle_of(2, 5, 6, 9)
    history = [result_of(puzzle, Outcome.MISSED), result_of(puzzle, Outcome.WON)]
    assert days_it_is_due(history, range(3)) == [1, 2]


def test_a_miss_far_above_the_rating_waits():
    history = [result_of(puzzle_of(3, 3, 8, 8), Outcome.MISSED, mode="daily")]
    assert due_on(TUESDAY, history, CLASSIC) == []


def play_a_day(history, day, variant=CLASSIC):
    random, stock, dealt = Random(1), stock_of(variant, never_cancelled), []
    for _ in range(9):
        dealt.append(deal_for_player(history, stock, day, random, never_cancelled))
        history.append(result_of(dealt[-1].puzzle, Outcome.WON, day, purpose=dealt[-1].purpose))
    return dealt


def test_a_week_away_makes_no_more_than_eight_and_the_hands_come_back_in_disguise():
    missed = [puzzle_of(3, 8, n, n) for n in range(1, 11)]
    history = [result_of(puzzle_of(3, 3, 8, 8), Outcome.WON)] * 30
    history += [result_of(puzzle, Outcome.MISSED) for puzzle in missed]
    dealt = play_a_day(history, MONDAY + timedelta(7))
    assert [each.purpose for each in dealt] == [
        Purpose.WARM_UP,
        *[Purpose.AGAIN] * 4,
        *[Purpose.NEW_TECHNIQUE] * 2,
        Purpose.STRETCH,
        None,
    ]
    for puzzle, *_ in dealt[1:5]:
        [old] = [each.challenge for each in missed if each.challenge.key == puzzle.challenge.key]
        assert puzzle.challenge.ranks != old.ranks
        assert Counter(puzzle.challenge.cards) != Counter(old.cards)
        assert len(set(puzzle.challenge.cards)) == 4


def test_the_summary_tells_what_came_back_and_its_rows_have_all_the_days_stars():
    history = [result_of(puzzle_of(1, 1, 3, 8), Outcome.WON)] * 3
    history += [result_of(puzzle_of(1, 1, 3, 8), Outcome.MISSED)]
    play_a_day(history, TUESDAY)
    summary = sum_up(history, CLASSIC, TUESDAY, never_cancelled)
    assert [row.missed_on for row in summary.rows] == [None, MONDAY, *[None] * 7]
    assert sum(row.result.stars for row in summary.rows) == Past().plus(history).stars[TUESDAY]


@pytest.mark.parametrize("name", PRESETS)
def test_every_game_has_days_of_hands_and_deals_the_technique_that_progress_names(name):
    variant, history = PRESETS[name], []
    for day in (MONDAY, TUESDAY):
        focus = overview_of(history, variant, day, never_cancelled).course.focus
        puzzles = [each.puzzle for each in play_a_day(history, day, variant)]
        assert all(variant.could_deal(each.challenge) and each.easiest for each in puzzles)
        assert focus in (None, *(each.technique for each in puzzles))


def test_a_new_players_warm_up_is_of_the_first_level():
    stock = stock_of(CLASSIC, never_cancelled)
    for seed in range(10):
        dealt = deal_for_player([], stock, MONDAY, Random(seed), never_cancelled)
        assert (dealt.puzzle.level, dealt.purpose) == (1, Purpose.WARM_UP)
