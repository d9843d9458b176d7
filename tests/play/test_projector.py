"""Hands at the whiteboard, with teams and without."""

import pytest
from player import Player

from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.play.lessons import LESSONS, lesson_to_present
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.scoreboard import NO_GOAL, Goal
from cal24_gui.ui.board.words import table_text
from cal24_gui.ui.play.match_words import lobby_news, number_of_hand, projector_text, result_text
from cal24_gui.words.reasons import refusal_text


def hands_of(*hands):
    return [Variant().challenge(hand) for hand in hands]


def presenting(*hands):
    player = Player("projector")
    player.do(player.mode.present, hands_of(*hands))
    return player, player.mode


def teams(count=3, goal=NO_GOAL):
    player = Player("projector")
    player.do(player.mode.scoreboard.set_team_count, count)
    player.do(player.mode.scoreboard.set_goal, goal)
    player.start_race()
    return player


def test_two_keys_go_through_a_hint_and_the_solutions_to_the_next_hand_and_back():
    player, show = presenting((3, 8, 8, 9), (6, 6, 7, 7))
    seen = []
    for event in [show.onward] * 6 + [show.back] * 2:
        player.do(event)
        seen.append((show.at, show.attempt.coaching.on_show, show.revealed))
    assert seen == [
        (0, True, 0),
        (0, False, 1),
        (0, False, 2),
        (1, False, 0),
        (1, False, 1),
        (1, False, 1),
        (1, False, 0),
        (0, False, 0),
    ]


def test_a_given_hand_is_on_the_table_before_it_is_solved():
    player = Player("projector")
    player.do(player.mode.present, hands_of((3, 8, 8, 9)), settle=False)
    assert player.mode.live
    assert not player.mode.may_ask_for_hint


def test_the_countdown_starts_anew_with_each_hand_and_stops_at_a_right_answer_or_a_blank_screen():
    player, show = presenting((3, 8, 8, 9), (3, 8, 8, 9))
    player.do(show.next_countdown)
    player.wait(5)
    for blank in (True, False):
        player.do(show.set_blank, blank)
        player.wait(1)
    player.win()
    player.wait(5)
    assert show.seconds_left == 9
    player.do(show.next_hand)
    assert show.seconds_left == 15
    assert player.recorded == []


@pytest.mark.parametrize(
    ("hand", "answer", "said"),
    [
        ((6, 6, 7, 7), "无解", "Correct! These cards have no solution."),
        ((3, 8, 8, 9), "no solution", "There is a way. Keep looking!"),
        ((3, 8, 8, 9), r"(9-8)\times 8\times 3", "Correct! You found a pair: 8 × 3."),
    ],
)
def test_an_answer_is_read_as_a_written_one_is(hand, answer, said):
    player, show = presenting(hand)
    player.do(show.write, answer)
    player.do(show.enter)
    assert (projector_text(show) or table_text(show)) == said


def test_the_ways_of_a_hand_that_was_passed_over_are_never_shown():
    player, show = presenting((3, 8, 8, 9), (1, 2, 3, 4), (6, 6, 7, 7))
    player.do(show.next_hand, settle=False)
    player.do(show.next_hand)
    assert show.ways == []


def test_a_hand_too_large_to_search_says_so_and_is_no_dead_end(monkeypatch):
    monkeypatch.setattr("cal24_gui.core.solver.searching.MAX_KEPT", 1)
    player, show = presenting((1, 2, 3, 4, 5, 6), (3, 8, 8, 9))
    assert "memory" in projector_text(show)
    player.do(show.onward)
    assert show.at == 1


def test_a_point_can_be_taken_back_but_not_one_that_was_never_given():
    player = teams()
    for event, side in [("give_point", 2)] * 2 + [("take_point", 2), ("take_point", 0)]:
        player.do(getattr(player.mode, event), side)
    assert player.mode.scoreboard.scores == [0, 0, 1]


def test_the_scores_and_the_dealt_hands_survive_leaving_and_a_restart():
    player = teams()
    first = player.mode.attempt.challenge
    player.do(player.mode.give_point, 1)
    player.do(player.mode.next_hand)
    player.do(player.mode.leave)
    player.restart()
    assert player.mode.scoreboard.scores == [0, 1, 0]
    assert player.mode.attempt.challenge != first
    player.do(player.mode.previous_hand)
    assert player.mode.attempt.challenge == first


def test_a_hand_that_is_presented_in_the_middle_of_a_match_leads_back_to_the_dealt_ones():
    player = teams(goal=Goal(hands=5))
    player.do(player.mode.give_point, 0)
    player.do(player.mode.next_hand)
    second = player.mode.attempt.challenge
    for hand in ((3, 8, 8, 9), (1, 5, 5, 5)):
        player.do(player.mode.present, hands_of(hand))
    player.restart()
    player.do(player.mode.next_hand)
    assert player.mode.scoreboard.scores == [1, 0, 0]
    assert player.mode.attempt.challenge == second
    assert number_of_hand(player.mode) == "2 / 5"


def test_a_ranking_outlasts_leaving_until_other_hands_are_presented():
    player, show = presenting((3, 8, 8, 9))
    player.do(show.to_lobby)
    player.start_race()
    player.do(show.give_point, 0)
    player.do(show.next_hand)
    player.do(show.leave)
    player.do(show.present, hands_of((3, 8, 8, 9)))
    assert show.phase is Phase.OVER
    assert show.scoreboard.scores == [1, 0]
    player.do(show.present, hands_of((1, 5, 5, 5)))
    assert not show.with_teams
    assert show.record == 1


def test_a_hand_that_needs_fractions_is_not_called_impossible():
    player = Player("projector")
    player.do(player.mode.present, [PRESETS["tables"].challenge((3, 3, 8, 8))])
    player.do(player.mode.reveal)
    assert projector_text(player.mode) == "These cards cannot make 24 in whole numbers."


def test_the_winning_point_can_still_be_taken_back_from_the_ranking():
    player = teams(goal=Goal(points=3))
    for _ in range(3):
        player.do(player.mode.give_point, 2)
        player.do(player.mode.next_hand)
    assert result_text(player.mode) == "Yellow wins!"
    player.do(player.mode.back)
    player.do(player.mode.take_point, 2)
    player.do(player.mode.next_hand)
    assert player.mode.number == 4


def test_teams_that_start_in_the_middle_of_a_paper_count_their_hands_from_there():
    player, show = presenting(*[(3, 8, 8, 9)] * 9)
    player.do(show.next_hand)
    player.do(show.to_lobby)
    player.do(show.scoreboard.set_goal, Goal(hands=5))
    player.start_race()
    assert number_of_hand(show) == "2 / 6"


def with_list(hands):
    teacher = Player("projector")
    teacher.storage.kept["a record"] = hands
    teacher.do(teacher.mode.load_hands, "a record", "Monday")
    return teacher.mode


def test_a_list_that_cannot_be_played_says_why_in_the_lobby():
    refusal = Refusal(Cause.NO_HANDS)
    assert lobby_news(with_list(refusal)) == refusal_text(refusal)


def test_a_list_that_is_too_long_is_cut_and_the_lobby_says_so():
    mode = with_list([Variant().challenge((3, 8, 8, 9))] * 501)
    assert len(mode.source.hands) == 500
    assert lobby_news(mode) == "Only the first 500 hands of this list are used."


def test_the_last_hand_of_a_lesson_leads_to_the_next_lesson():
    player, first, second = Player("projector"), *list(LESSONS)[:2]
    hands, example = lesson_to_present(LESSONS[first], None, "seed", never_cancelled)
    player.do(lambda: player.mode.present(hands[:2], example=example))
    assert (player.mode.lesson, player.mode.next_lesson) == (first, None)
    player.do(player.mode.next_hand)
    assert player.mode.next_lesson == second
    player.do(player.mode.next_hand)
    assert (player.mode.lesson, player.mode.at) == (second, 0)


def test_the_projector_keeps_its_place_when_it_is_left():
    player, show = presenting((3, 8, 8, 9), (1, 5, 5, 5), (4, 4, 7, 8))
    player.do(show.next_hand)
    player.do(show.leave)
    player.do(show.present, hands_of((3, 8, 8, 9), (1, 5, 5, 5), (4, 4, 7, 8)))
    assert show.at == 1
