"""The rating and today's hands, played by simulated players of known skill."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from random import Random
from statistics import mean

import pytest

from cal24_gui.core.dealing import rate_and_solve
from cal24_gui.core.presets import PRESETS
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.day import deal_for_player, due_hands, sum_up
from cal24_gui.play.rating import chance_of_winning, hand_rating, latest_rating, rated_rounds
from cal24_gui.play.results import Outcome, Purpose, Result

CLASSIC = PRESETS["classic"]
MONDAY = date(2027, 1, 4)


def result_of(puzzle, outcome, day=MONDAY, seconds=20.0, purpose=None, mode="practice"):
    occasion = purpose or ""
    challenge, level, technique = puzzle.challenge, puzzle.level, puzzle.technique
    return Result(challenge, mode, occasion, level, technique, outcome, seconds, 0, 0, "", day)


def puzzle_of(*ranks):
    return rate_and_solve(CLASSIC.challenge(ranks), never_cancelled)


def rating_after(history, variant=CLASSIC):
    return latest_rating(rated_rounds(history, variant))


def simulate(skill, seconds, days, seed, variant=CLASSIC):
    """To each player, each hand is up to some 100 points harder or easier than its rating."""
    random, history = Random(seed), []
    for day in (MONDAY + timedelta(count) for count in range(days)):
        for _ in range(8):
            puzzle, purpose = deal_for_player(history, variant, day, random, never_cancelled)
            quirk = Random(f"{seed} {puzzle.challenge.key[0]}").gauss(0, 60)
            chance = chance_of_winning(skill, hand_rating(puzzle.challenge, puzzle.level) + quirk)
            outcome = Outcome.WON if random.random() < chance else Outcome.MISSED
            history.append(result_of(puzzle, outcome, day, seconds, purpose))
    return history


def test_after_twenty_hands_each_player_wins_most_and_the_ratings_are_in_order():
    ratings = []
    for skill, seconds in [(1100, 90), (1350, 30), (1600, 8)]:
        histories = [simulate(skill, seconds, days=8, seed=seed) for seed in range(4)]
        wins = [each.solved for history in histories for each in history[20:]]
        assert 0.70 <= mean(wins) <= 0.85, skill
        ratings.append(mean(rating_after(history[:20]) for history in histories))
    assert ratings == sorted(ratings)


def test_a_slow_right_answer_never_lowers_the_rating_and_a_quick_one_gains_more():
    before = simulate(1400, 20, days=2, seed=1)
    easy = puzzle_of(1, 1, 3, 8)
    slow, quick = (
        rating_after([*before, result_of(easy, Outcome.WON, seconds=s)]) for s in (9e3, 3)
    )
    assert rating_after(before) < slow < quick


def test_each_game_has_its_own_rating_and_a_sprint_changes_none():
    history = [result_of(puzzle_of(3, 3, 8, 8), Outcome.WON)]
    assert rating_after(history) > 1000
    assert rating_after(history, PRESETS["beginner"]) == 1000
    assert rating_after([replace(history[0], mode="sprint")]) == 1000


def days_it_is_due(history, days):
    return [n for n in days if due_hands(history, CLASSIC, 2000, MONDAY + timedelta(n))]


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
    assert due_hands(history, CLASSIC, 1000, MONDAY + timedelta(1)) == []


def play_a_day(history, day, variant=CLASSIC):
    random, dealt = Random(1), []
    for _ in range(9):
        dealt.append(deal_for_player(history, variant, day, random, never_cancelled))
        history.append(result_of(dealt[-1].puzzle, Outcome.WON, day, purpose=dealt[-1].purpose))
    return dealt


def test_a_week_away_makes_no_more_than_eight_and_the_hands_come_back_in_disguise():
    missed = [puzzle_of(3, 8, n, n) for n in range(1, 11)]
    history = [result_of(puzzle_of(3, 3, 8, 8), Outcome.WON)] * 30
    history += [result_of(puzzle, Outcome.MISSED) for puzzle in missed]
    dealt = play_a_day(history, MONDAY + timedelta(7))
    assert [purpose for _, purpose in dealt] == [
        Purpose.WARM_UP,
        *[Purpose.AGAIN] * 4,
        Purpose.WEAK_TECHNIQUE,
        Purpose.AT_RATING,
        Purpose.STRETCH,
        None,
    ]
    assert dealt[5].puzzle.technique is Technique.FACTORS
    for puzzle, _ in dealt[1:5]:
        [old] = [each.challenge for each in missed if each.challenge.key == puzzle.challenge.key]
        assert puzzle.challenge.ranks != old.ranks
        assert Counter(puzzle.challenge.cards) != Counter(old.cards)
        assert len(set(puzzle.challenge.cards)) == 4


def test_the_summary_tells_what_came_back_and_what_will():
    history = [result_of(puzzle_of(1, 1, 3, 8), Outcome.MISSED)]
    tuesday = MONDAY + timedelta(1)
    play_a_day(history, tuesday)
    history.append(result_of(puzzle_of(1, 1, 4, 6), Outcome.MISSED, tuesday))
    summary = sum_up(history, CLASSIC, tuesday, never_cancelled)
    assert [row.missed_on for row in summary.rows] == [None, MONDAY, *[None] * 6]
    assert summary.ratings[0] == rating_after(history[:1])
    assert summary.coming_back == 1


@pytest.mark.parametrize("name", PRESETS)
def test_every_game_has_a_day_of_hands(name):
    dealt = play_a_day([], MONDAY, PRESETS[name])
    assert all(PRESETS[name].could_deal(puzzle.challenge) for puzzle, _ in dealt)
    assert all(puzzle.easiest for puzzle, _ in dealt)


def test_a_new_players_warm_up_is_of_the_first_level():
    for seed in range(10):
        puzzle, purpose = deal_for_player([], CLASSIC, MONDAY, Random(seed), never_cancelled)
        assert (puzzle.level, purpose) == (1, Purpose.WARM_UP)
