"""A match at one keyboard: two players who buzz, or one against the computer."""

from random import Random
from statistics import median

import pytest
from player import Player

from cal24_gui.core.dealing import deal_at, rate_and_solve
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.play.computer import Thinking, think
from cal24_gui.play.modes.match import NO_HEAD_START, PLAYER, HeadStart
from cal24_gui.play.modes.mode import Choices, Phase
from cal24_gui.play.modes.scoreboard import FIRST_TO_FIVE, Goal
from cal24_gui.play.rating import rated_rounds
from cal24_gui.ui.play.match_words import lobby_news, match_text, result_text, team_name
from cal24_gui.words.reasons import refusal_text


def started(goal=FIRST_TO_FIVE, head_start=NO_HEAD_START, alone=False):
    player = Player("match")
    player.do(player.mode.scoreboard.set_goal, goal)
    player.do(player.mode.set_head_start, head_start)
    player.start_race(alone)
    return player


def win_for(player, side):
    player.wait(1)
    player.do(player.mode.buzz, side)
    player.win()
    player.do(player.mode.next_hand)


def answer_wrongly(player):
    player.do(player.mode.write, "99")
    player.do(player.mode.submit)


def with_list(hands):
    player = Player("match")
    player.storage.kept["a record"] = hands
    player.do(player.mode.load_hands, "a record", "Monday")
    return player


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
    player.do(player.mode.buzz, 0)
    fail(player)
    assert player.mode.scoreboard.scores == [-1, 0]
    assert player.mode.answering == 1
    assert player.mode.seconds_left == 20
    assert match_text(player.mode).endswith("Red loses a point. Blue, your answer?")
    fail(player)
    assert player.mode.scoreboard.scores == [-1, 0]
    assert "The answer: " in match_text(player.mode)


def test_whoever_has_buzzed_may_not_skip():
    player = started()
    attempt = player.mode.attempt
    player.do(player.mode.buzz, 0)
    player.give_up()
    assert player.mode.live is attempt
    assert player.recorded == []


def test_a_head_start_holds_the_other_side_back_on_every_hand():
    player = started(head_start=HeadStart(1, 10))
    for _ in range(2):
        player.wait(9)
        player.do(player.mode.buzz, 0)
        assert player.mode.answering is None
        assert player.mode.may_buzz(1)
        assert match_text(player.mode) == "Blue has a head start."
        win_for(player, 0)
    assert player.mode.scoreboard.scores == [2, 0]


@pytest.mark.parametrize(
    ("goal", "winners", "result"),
    [(Goal(points=3), [1, 0, 1, 1], "Blue wins!"), (Goal(hands=5), [0, 0, 0, 0, 1], "Red wins!")],
)
def test_a_match_runs_to_its_goal(goal, winners, result):
    player = started(goal)
    for side in winners:
        assert player.mode.running
        win_for(player, side)
    assert player.mode.phase is Phase.OVER
    assert result_text(player.mode) == result


def test_a_match_that_is_ended_early_has_a_ranking_that_survives_a_restart():
    player = started()
    win_for(player, 0)
    win_for(player, 1)
    player.do(player.mode.end)
    player.restart()
    assert player.mode.scoreboard.ranking == [(1, 0, 1), (1, 1, 1)]
    assert result_text(player.mode) == "A draw!"


def test_the_hands_of_a_list_come_in_order_and_end_the_match():
    player = with_list([Variant().challenge(hand) for hand in ((3, 8, 8, 9), (6, 6, 7, 7))])
    player.start_race()
    assert player.mode.attempt.challenge.ranks == (3, 8, 8, 9)
    win_for(player, 0)
    player.restart()
    player.wait(1)
    player.do(player.mode.skip)
    assert match_text(player.mode).endswith("These cards cannot make 24.")
    player.do(player.mode.next_hand)
    assert player.mode.phase is Phase.OVER


def test_a_list_that_cannot_be_played_says_why_in_the_lobby():
    player = with_list(Refusal(Cause.NO_HANDS))
    assert player.mode.phase is Phase.LOBBY
    assert lobby_news(player.mode) == refusal_text(Refusal(Cause.NO_HANDS))


def test_a_list_that_is_too_long_is_cut_and_the_lobby_says_so():
    player = with_list([Variant().challenge((3, 8, 8, 9))] * 501)
    assert len(player.mode.source.hands) == 500
    assert lobby_news(player.mode) == "Only the first 500 hands of this list are used."


def test_the_choices_of_the_lobby_last_over_a_restart():
    player = Player("match")
    player.do(player.mode.scoreboard.set_name, 1, " 明  B ")
    player.do(player.mode.set_level, 5)
    player.restart()
    player.start_race()
    assert [team_name(player.mode, side) for side in (0, 1)] == ["Red", "明 B"]
    assert player.mode.attempt.puzzle.level == 5


def test_the_quickest_point_is_the_record_of_its_game():
    player = started()
    for side, seconds in ((0, 8), (1, 3), (0, 5)):
        player.wait(seconds)
        win_for(player, side)
    player.do(player.mode.to_lobby)
    assert lobby_news(player.mode) == "The record to beat: a point in 4.0 s, by Blue"
    player.do(player.session.choose, Choices(PRESETS["beginner"]))
    assert lobby_news(player.mode).startswith("No record yet")


def test_alone_a_player_needs_no_buzz_and_a_wrong_answer_costs_no_point():
    player = started(alone=True)
    answer_wrongly(player)
    player.win()
    assert player.mode.scoreboard.scores == [1, 0]


def test_the_computer_answers_when_its_time_has_come_and_shows_how():
    player = started(head_start=HeadStart(PLAYER, 5), alone=True)
    player.mode.thinking = Thinking(10, succeeds=True)
    player.wait(14.9)
    assert player.mode.live
    player.wait(0.1)
    assert player.mode.scoreboard.scores == [0, 1]
    assert player.mode.attempt.walkthrough.solution == player.mode.attempt.puzzle.easiest
    assert match_text(player.mode).startswith("A point for the computer.")


def test_when_the_computer_gives_up_the_player_has_all_the_time_there_is():
    player = started(alone=True)
    player.mode.thinking = Thinking(10, succeeds=False)
    player.wait(500)
    assert match_text(player.mode) == "The computer has given up. Take your time!"
    player.win()
    assert player.mode.scoreboard.scores == [1, 0]


@pytest.mark.parametrize(("succeeds", "scores"), [(True, [0, 1]), (False, [0, 0])])
def test_a_skip_gives_the_computer_the_point_only_if_it_was_going_to_win_it(succeeds, scores):
    player = started(alone=True)
    player.mode.thinking = Thinking(60, succeeds)
    player.give_up()
    assert player.mode.scoreboard.scores == scores


def thoughts(puzzle, rounds):
    random = Random(1)
    return [think(puzzle, rounds, random) for _ in range(400)]


@pytest.mark.parametrize("seconds", [6, 45])
def test_the_computer_takes_about_as_long_as_the_player_does(seconds):
    player = Player(choices=Choices(level=2))
    for _ in range(12):
        player.wait(seconds)
        player.win()
        player.do(player.mode.next_hand)
    rounds = rated_rounds(player.recorded, Variant())
    times = [each.seconds for each in thoughts(player.mode.attempt.puzzle, rounds)]
    assert 0.7 * seconds < median(times) < 1.4 * seconds


def test_the_computer_is_slower_and_fails_more_often_on_a_harder_hand():
    puzzles = (deal_at(level, Variant(), Random(1), never_cancelled) for level in (1, 4))
    easy, hard = (thoughts(puzzle, []) for puzzle in puzzles)
    assert median(each.seconds for each in hard) > 2 * median(each.seconds for each in easy)
    assert 0.6 < sum(each.succeeds for each in easy) / 400 < 0.9
    assert 0 < sum(each.succeeds for each in hard) / 400 < 0.3


def test_the_computer_never_solves_a_hand_that_has_no_solution():
    puzzle = rate_and_solve(Variant().challenge((6, 6, 7, 7)), never_cancelled)
    assert not any(each.succeeds for each in thoughts(puzzle, []))
