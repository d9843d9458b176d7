from dataclasses import replace
from datetime import date
from random import Random

import pytest
from player import TODAY, Player

from cal24_gui import Rules
from cal24_gui.core.dealing import deal_at
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.play.modes.sprint import CONTEST, TWO_MINUTES
from cal24_gui.play.modes.state import Choices, FeedbackKind, Phase
from cal24_gui.play.progress import days_in_a_row, fitting_level
from cal24_gui.play.round.moves import Submit, Write

IMPOSSIBLE = Choices(Variant(Rules(9_999_991)))


def practise(player, outcomes):
    """Plays a hand for each letter: w wins, m misses."""
    for outcome in outcomes:
        if outcome == "w" and player.mode.hand.puzzle.easiest:
            player.win()
        player.give_up()
    return player.recorded


def answer_wrongly(player):
    player.do(player.mode.move, Write("99"))
    player.do(player.mode.move, Submit())


@pytest.fixture
def player():
    return Player()


@pytest.fixture
def sprinter():
    player = Player("sprint")
    player.do(player.mode.start, TWO_MINUTES)
    return player


@pytest.fixture
def duellists():
    player = Player("duel")
    player.do(player.mode.start)
    return player


def test_the_level_follows_the_player(player):
    assert [result.level for result in practise(player, "w" * 7)] == [1, 1, 1, 2, 2, 2, 3]
    assert fitting_level(practise(player, "mm"), Variant()) == 2
    assert (
        fitting_level([replace(result, seconds=300) for result in player.recorded[:6]], Variant())
        == 1
    )


def test_a_missed_hand_comes_back_later_until_it_is_solved(player):
    first, *later = [result.challenge for result in practise(player, "m" + "w" * 40)]
    assert later.count(first) == 1
    assert later.index(first) >= 5


def test_unsolvable_hands_come_only_on_request(player):
    assert all(result.level for result in practise(player, "w" * 20))
    player.do(player.session.choose, Choices(unsolvable_too=True))
    assert not all(result.level for result in practise(player, "w" * 20))


def test_a_win_counts_once_in_the_streak_when_the_next_deal_fails(player):
    player.win()
    player.do(player.session.choose, IMPOSSIBLE)
    assert (player.mode.phase, player.mode.news.note) == (Phase.LOBBY, FeedbackKind.REFUSED)
    assert player.mode.streak == 1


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
    errand = player.mode.errand
    player.do(player.mode.move, Write("("))
    player.mode.receive(errand, errand.run(never_cancelled))
    assert player.mode.hand.hints == 0


def test_the_clock_runs_only_in_sight(player):
    player.do(player.session.tick, 5)
    player.sit_at("duel")
    player.do(player.session.tick, 100)
    assert player.session.practice.hand.seconds == 5


@pytest.mark.parametrize("after", [0, 0.3, 0.7])
def test_a_sprint_paused_just_after_a_win_stays_paused(sprinter, after):
    sprinter.win()
    sprinter.do(sprinter.session.tick, after, settle=False)
    sprinter.do(sprinter.mode.pause)
    sprinter.do(sprinter.session.tick, 60)
    assert (sprinter.mode.phase, sprinter.mode.seconds_left) == (Phase.PAUSED, 120)
    sprinter.do(sprinter.mode.resume)
    assert (sprinter.mode.phase, sprinter.mode.number) == (Phase.PLAYING, 2)


def test_a_sprint_takes_no_answer_once_time_is_up(sprinter):
    sprinter.do(sprinter.session.tick, 121)
    sprinter.win()
    assert (sprinter.mode.phase, sprinter.mode.seconds_spent) == (Phase.OVER, 120)
    assert sprinter.recorded == []


def test_a_sprint_comes_back_from_a_restart_paused():
    player = Player("sprint")
    player.do(player.mode.start, CONTEST)
    player.give_up()
    player.restart()
    assert (player.mode.phase, player.mode.number, player.mode.course) == (Phase.PAUSED, 2, CONTEST)


def test_a_daily_hand_that_was_never_seen_cannot_be_skipped():
    player = Player("daily")
    player.win()
    for _ in range(2):
        player.do(player.mode.next_hand)
        player.do(player.session.tick, 0.2)
    assert (len(player.recorded), player.mode.number) == (1, 2)


def test_the_daily_goes_on_from_the_history_and_starts_anew_the_next_day():
    first, second = Player("daily"), Player()
    practise(first, "wm")
    second.session.recall(first.recorded)
    second.sit_at("daily")
    assert second.mode.hand.challenge == first.mode.hand.challenge
    second.do(second.mode.ask_for_hint)
    second.do(second.session.look_at, second.mode, date(2027, 1, 2))
    assert second.mode.number == 1
    assert [result.occasion for result in second.recorded] == [TODAY.isoformat()]


def test_in_a_duel_only_the_first_to_buzz_may_answer(duellists):
    duellists.win()
    assert duellists.mode.scores == [0, 0]
    for who in (1, 0):
        duellists.do(duellists.mode.buzz, who)
    duellists.win()
    assert duellists.mode.scores == [0, 1]


def test_a_duellist_who_fails_hands_over_the_turn_once(duellists):
    duellists.do(duellists.mode.buzz, 0)
    duellists.do(duellists.session.tick, 20)
    assert (duellists.mode.answering, duellists.mode.seconds_left) == (1, 20)
    answer_wrongly(duellists)
    assert (duellists.mode.phase, duellists.mode.winners) == (Phase.FINISHED, [None])


@pytest.mark.parametrize("preset", ["classic", "beginner"])
@pytest.mark.parametrize("level", LEVELS)
def test_each_level_can_be_dealt(preset, level):
    assert deal_at(level, PRESETS[preset], Random(1), never_cancelled).level == level


def test_a_run_of_days_is_alive_until_a_whole_day_is_missed():
    days = {date(2027, 1, day) for day in (1, 3, 4)}
    assert [days_in_a_row(days, date(2027, 1, today)) for today in (4, 5, 6)] == [2, 2, 0]
