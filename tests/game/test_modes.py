from dataclasses import replace
from datetime import date
from random import Random

import pytest

from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import PRESETS
from cal24_gui.core.pulse import keep_going
from cal24_gui.game.modes.daily import daily_hand
from cal24_gui.game.modes.practice import Practice
from cal24_gui.game.progress import days_in_a_row, fitting_level
from cal24_gui.game.puzzle import deal_at


def practise(mode, outcomes):
    """Plays a hand for each letter: w wins, m misses."""
    for outcome in outcomes:
        mode.begin(mode.dealer()(keep_going))
        mode.win("") if outcome == "w" else mode.miss()
        mode.recent = mode.results
    return mode.results


@pytest.fixture
def mode():
    return Practice(lambda: 0, lambda _: None, Random(1))


def test_the_level_follows_the_player(mode):
    assert [result.level for result in practise(mode, "w" * 7)] == [1, 1, 1, 2, 2, 2, 3]
    assert fitting_level(practise(mode, "mm")) == 2
    assert fitting_level([replace(result, seconds=300) for result in mode.results[:6]]) == 1


def test_a_missed_hand_comes_back_later_until_it_is_solved(mode):
    first, *later = [result.challenge for result in practise(mode, "m" + "w" * 40)]
    assert later.count(first) == 1
    assert later.index(first) >= 5


def test_unsolvable_hands_come_only_on_request(mode):
    assert all(result.level for result in practise(mode, "w" * 20))
    mode.unsolvable_too = True
    assert not all(result.level for result in practise(mode, "w" * 20))


@pytest.mark.parametrize("preset", ["classic", "beginner"])
@pytest.mark.parametrize("level", LEVELS)
def test_each_level_can_be_dealt(preset, level):
    assert deal_at(level, PRESETS[preset], Random(1), keep_going).level == level


def test_the_daily_hands_are_pinned():
    """Everyone must get these, on any platform. New difficulty weights would change them."""
    hands = [daily_hand(date(2027, 1, 1), level, keep_going) for level in LEVELS]
    assert [puzzle.level for puzzle in hands] == list(LEVELS)
    assert [puzzle.challenge.ranks for puzzle in hands] == [
        (1, 2, 2, 13),
        (6, 6, 12, 13),
        (6, 6, 8, 10),
        (6, 12, 6, 9),
        (6, 8, 9, 10),
    ]


def test_a_run_of_days_is_alive_until_a_whole_day_is_missed():
    days = {date(2027, 1, day) for day in (1, 3, 4)}
    assert [days_in_a_row(days, date(2027, 1, today)) for today in (4, 5, 6)] == [2, 2, 0]
