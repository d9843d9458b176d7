from datetime import date
from random import Random

import pytest
from player import Player

from cal24_gui import Rules
from cal24_gui.core.dealing import deal_at
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.play.modes.attempt import FeedbackKind
from cal24_gui.play.modes.mode import Choices, Phase
from cal24_gui.play.stats import Past

IMPOSSIBLE = Choices(Variant(Rules(9_999_991)))


def practise(player, outcomes):
    """Plays a hand for each letter: w wins, m misses."""
    for outcome in outcomes:
        if getattr(player.mode, "summary", None):
            player.do(player.mode.next_hand)
        if player.mode.attempt.is_example:
            player.do(player.mode.next_hand)
        if outcome == "w" and player.mode.attempt.puzzle.easiest:
            player.win()
        player.give_up()
    return player.recorded


def answer_wrongly(player):
    player.do(player.mode.write, "99")
    player.do(player.mode.submit)


@pytest.fixture
def player():
    return Player()


@pytest.fixture
def sprinter():
    player = Player("sprint")
    player.start_race()
    return player


def test_unsolvable_hands_come_only_on_request(player):
    assert all(result.level for result in practise(player, "w" * 20))
    player.do(player.session.choose, Choices(unsolvable_too=True))
    assert not all(result.level for result in practise(player, "w" * 20))


def test_a_win_counts_once_when_the_next_deal_fails(player):
    player.win()
    player.do(player.session.choose, IMPOSSIBLE)
    assert player.mode.phase is Phase.LOBBY
    assert player.mode.feedback.kind is FeedbackKind.REFUSED
    assert player.session.stars_today == 3


@pytest.mark.parametrize("struggle", [answer_wrongly, lambda p: p.do(p.mode.ask_for_hint), None])
@pytest.mark.parametrize(
    "leave",
    [
        lambda player: player.do(player.mode.open, Variant().challenge((1, 2, 3, 4))),
        lambda player: player.do(player.session.choose, Choices(PRESETS["make-10"])),
        lambda player: player.do(player.session.choose, Choices(level=4)),
    ],
)
def test_a_hand_that_is_left_is_a_miss_only_after_a_hint_or_a_try(player, struggle, leave):
    if struggle:
        struggle(player)
    leave(player)
    assert [result.outcome for result in player.recorded] == (["missed"] if struggle else [])


def test_a_hint_for_an_earlier_position_is_dropped(player):
    player.do(player.mode.ask_for_hint, settle=False)
    player.do(player.mode.write, "(")
    assert player.mode.attempt.hints == 0


def test_the_clock_runs_only_on_screen(player):
    player.wait(5)
    player.sit_at("match")
    player.wait(100)
    assert player.session.today.attempt.seconds == 5


@pytest.mark.parametrize("after", [0, 0.3, 0.7])
def test_a_sprint_paused_just_after_a_win_stays_paused(sprinter, after):
    sprinter.win()
    sprinter.wait(after, settle=False)
    sprinter.do(sprinter.mode.pause)
    sprinter.wait(60)
    assert sprinter.mode.phase is Phase.PAUSED
    assert sprinter.mode.seconds_left == 120
    sprinter.do(sprinter.mode.resume)
    assert sprinter.mode.phase is Phase.PLAYING
    assert len(sprinter.mode.played) == 1


def test_a_sprint_takes_no_answer_once_time_is_up(sprinter):
    sprinter.wait(121)
    sprinter.win()
    assert sprinter.mode.phase is Phase.OVER
    assert sprinter.mode.seconds_left == 0
    assert sprinter.recorded == []


def test_a_sprint_comes_back_from_a_restart_paused():
    player = Player("sprint")
    player.start_race()
    player.give_up()
    player.restart()
    assert player.mode.phase is Phase.PAUSED
    assert len(player.mode.played) == 1


@pytest.mark.parametrize("preset", ["classic", "beginner"])
@pytest.mark.parametrize("level", LEVELS)
def test_each_level_can_be_dealt(preset, level):
    assert deal_at(level, PRESETS[preset], Random(1), never_cancelled).level == level


def test_a_run_of_days_is_alive_until_a_whole_day_is_missed():
    past = Past(stars={date(2027, 1, day): 0 for day in (1, 3, 4)})
    assert [past.days_in_a_row(date(2027, 1, today)) for today in (4, 5, 6)] == [2, 2, 0]
