"""A match at one keyboard: two players who buzz, or one against the computer."""

from random import Random
from statistics import median

import pytest
from player import Player
from tools.children import result_of

from cal24_gui.core.dealing import deal_at, rate_and_solve
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.play.computer import Strength, Thinking, strength_of, think
from cal24_gui.play.modes.match import COMPUTER, GUEST, Entrant
from cal24_gui.play.modes.mode import Choices, Phase
from cal24_gui.play.results import Outcome
from cal24_gui.ui.play.match_words import lobby_news, match_text, result_text, team_name

ME, BEN = Entrant(None, ""), Entrant(None, "B")


def started(first=GUEST, second=GUEST, histories=None):
    player = Player("match")
    player.storage.results |= histories or {}
    player.do(player.mode.set_players, {"": "Me", "B": "Ben"}, "")
    player.do(player.mode.enter_side, 0, first)
    player.do(player.mode.enter_side, 1, second)
    player.start_race()
    return player


def history_of(outcome, count=20, seconds=20, level=3, variant=PRESETS["classic"]):
    puzzle = deal_at(level, variant, Random(1), never_cancelled)
    return [result_of(puzzle, Outcome(outcome), seconds=seconds)] * count


def win_for(player, side):
    player.wait(1)
    player.do(player.mode.buzz, side)
    player.win()
    player.do(player.mode.next_hand)


def answer_wrongly(player):
    player.do(player.mode.write, "99")
    player.do(player.mode.submit)


def test_a_race_counts_three_two_one_before_any_card_is_shown():
    player = Player("match")
    player.do(player.mode.start)
    counted = []
    while not player.mode.attempt:
        counted.append(player.mode.counted_second)
        player.wait(1)
    assert counted == [3, 2, 1]


def test_only_the_first_to_buzz_may_answer():
    player = started()
    player.win()
    assert player.mode.scoreboard.scores == [0, 0]
    for side in (1, 0):
        player.do(player.mode.buzz, side)
    player.win()
    assert player.mode.scoreboard.scores == [0, 1]


@pytest.mark.parametrize("fail", [answer_wrongly, lambda player: player.wait(20)])
def test_a_buzz_with_no_right_answer_costs_a_point_and_the_turn_that_follows_is_free(fail):
    player = started()
    win_for(player, 0)
    win_for(player, 1)
    player.do(player.mode.buzz, 0)
    fail(player)
    assert player.mode.scoreboard.scores == [0, 1]
    assert player.mode.answering == 1
    assert player.mode.seconds_left == 20
    assert match_text(player.mode).endswith("Red loses a point. Blue, your answer?")
    fail(player)
    assert player.mode.scoreboard.scores == [0, 1]
    assert "The answer: " in match_text(player.mode)


def test_whoever_has_buzzed_may_not_skip():
    player = started()
    attempt = player.mode.attempt
    player.do(player.mode.buzz, 0)
    player.give_up()
    assert player.mode.live is attempt
    assert player.recorded == []


def test_a_score_never_goes_below_zero_and_the_table_does_not_say_that_it_has():
    player = started()
    player.do(player.mode.buzz, 0)
    player.wait(20)
    assert player.mode.scoreboard.scores == [0, 0]
    assert match_text(player.mode) == "Time is up.\nBlue, your answer?"


def test_the_hands_suit_the_weaker_player_who_has_a_head_start_on_each():
    player = started(ME, BEN, {"": history_of("won", level=5), "B": history_of("missed")})
    for _ in range(3):
        player.restart()
        player.do(player.mode.set_players, {"": "Me", "B": "Ben"}, "")
        assert player.mode.attempt.puzzle.level == 1
        player.wait(19)
        player.do(player.mode.buzz, 0)
        assert player.mode.answering is None
        assert player.mode.may_buzz(1)
        assert match_text(player.mode) == "Ben has a head start."
        win_for(player, 0)
    assert player.mode.scoreboard.scores == [3, 0]


@pytest.mark.parametrize("rival", [BEN, GUEST, COMPUTER])
def test_a_strong_player_gets_hard_hands_and_gives_no_head_start_to_an_equal_or_a_stranger(rival):
    elsewhere = history_of("won", level=5, variant=PRESETS["beginner"])
    player = started(ME, rival, {"": history_of("won", level=5), "B": elsewhere})
    assert player.mode.head_start.seconds == 0
    assert player.mode.attempt.puzzle.level >= 4


@pytest.mark.parametrize(("first", "recorded_for"), [(ME, {"", "B"}), (GUEST, {"B"})])
def test_a_match_makes_a_day_count_for_those_who_play_it_and_earns_no_stars(first, recorded_for):
    player = started(first, BEN)
    win_for(player, 1)
    assert set(player.storage.results) == recorded_for
    assert player.session.days_in_a_row == len(recorded_for) - 1
    assert player.session.stars_today == 0


def test_a_removed_player_is_left_in_no_other_players_file():
    player = started(ME, Entrant(None, "Ben Li"))
    player.loop.save()
    assert b"Ben Li" in player.storage.files[""]
    player.loop.switch_player("C", Choices())
    player.loop.forget("Ben Li", ["", "C"])
    assert b"Ben Li" not in player.storage.files[""]


def test_the_first_to_five_wins():
    player = started(ME, BEN)
    for side in (1, 0, 1, 1, 0, 1, 1):
        assert player.mode.running
        win_for(player, side)
    assert player.mode.phase is Phase.OVER
    assert result_text(player.mode) == "Ben wins!"


def test_a_match_that_is_ended_early_has_a_ranking_that_survives_a_restart():
    player = started()
    win_for(player, 0)
    win_for(player, 1)
    player.do(player.mode.end)
    player.restart()
    assert player.mode.scoreboard.ranking == [(1, 0, 1), (1, 1, 1)]
    assert result_text(player.mode) == "A draw!"


def test_the_lobby_offers_a_rival_and_nobody_plays_against_themselves():
    player = Player("match")
    player.do(player.mode.set_players, {"": "Me"}, "")
    assert player.mode.entrants == [ME, COMPUTER]
    player.do(player.mode.set_players, {"": "Me", "B": "Ben"}, "")
    assert player.mode.entrants == [ME, BEN]
    player.do(player.mode.enter_side, 0, BEN)
    player.restart()
    player.do(player.mode.set_players, {"": "Me", "B": "Ben"}, "")
    assert [team_name(player.mode, side) for side in (0, 1)] == ["Ben", "Me"]


def test_the_quickest_point_is_the_record_of_its_game():
    player = started()
    for side, seconds in ((0, 8), (1, 3), (0, 5)):
        player.wait(seconds)
        win_for(player, side)
    player.do(player.mode.to_lobby)
    assert lobby_news(player.mode) == "The record to beat: a point in 4.0 s"
    player.do(player.session.choose, Choices(PRESETS["beginner"]))
    assert lobby_news(player.mode).startswith("No record yet")


@pytest.mark.parametrize(("sides", "scores"), [((ME, COMPUTER), [1, 0]), ((COMPUTER, ME), [0, 1])])
def test_alone_a_player_needs_no_buzz_and_a_wrong_answer_costs_no_point(sides, scores):
    player = started(*sides)
    answer_wrongly(player)
    player.win()
    assert player.mode.scoreboard.scores == scores


def test_the_computer_answers_when_its_time_has_come_and_shows_how():
    player = started(ME, COMPUTER)
    player.mode.thinking = Thinking(10, succeeds=True)
    player.wait(9.9)
    assert player.mode.live
    player.wait(0.1)
    assert player.mode.scoreboard.scores == [0, 1]
    assert player.mode.attempt.walkthrough.solution == player.mode.attempt.puzzle.easiest
    assert match_text(player.mode).startswith("A point for the computer.")


def test_when_the_computer_gives_up_the_player_has_all_the_time_there_is():
    player = started(ME, COMPUTER)
    player.mode.thinking = Thinking(10, succeeds=False)
    player.wait(500)
    assert match_text(player.mode) == "The computer has given up. Take your time!"
    player.win()
    assert player.mode.scoreboard.scores == [1, 0]


@pytest.mark.parametrize(("succeeds", "scores"), [(True, [0, 1]), (False, [0, 0])])
def test_a_skip_gives_the_computer_the_point_only_if_it_was_going_to_win_it(succeeds, scores):
    player = started(ME, COMPUTER)
    player.mode.thinking = Thinking(60, succeeds)
    player.give_up()
    assert player.mode.scoreboard.scores == scores


def thoughts(puzzle, strength):
    random = Random(1)
    return [think(puzzle, strength, random) for _ in range(400)]


@pytest.mark.parametrize("seconds", [6, 45])
def test_the_computer_takes_about_as_long_as_the_player_does(seconds):
    history = history_of("won", 12, seconds, level=2)
    puzzle = rate_and_solve(history[0].challenge, never_cancelled)
    times = [each.seconds for each in thoughts(puzzle, strength_of(history, Variant()))]
    assert 0.7 * seconds < median(times) < 1.4 * seconds


def test_the_computer_is_slower_and_fails_more_often_on_a_harder_hand():
    puzzles = (deal_at(level, Variant(), Random(1), never_cancelled) for level in (1, 4))
    easy, hard = (thoughts(puzzle, Strength()) for puzzle in puzzles)
    assert median(each.seconds for each in hard) > 2 * median(each.seconds for each in easy)
    assert 0.6 < sum(each.succeeds for each in easy) / 400 < 0.9
    assert 0 < sum(each.succeeds for each in hard) / 400 < 0.3
