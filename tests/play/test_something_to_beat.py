from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice
from random import Random

import pytest
from player import TODAY, Player

from cal24_gui import Rules
from cal24_gui.core.dealing import draws, rate_and_solve
from cal24_gui.core.presets import PRESETS, Deck, Variant
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.play.modes.mode import Choices, Phase
from cal24_gui.play.modes.series import Played
from cal24_gui.play.modes.sprint import TWENTY_HANDS, TWO_MINUTES
from cal24_gui.play.progress import Outcome, streak
from cal24_gui.ui.board.words import table_text


def sprint(player, wins):
    player.do(player.mode.to_lobby)
    player.start_race(TWO_MINUTES)
    for _ in range(wins):
        player.win()
        player.wait(1)
    player.wait(200)
    return player.mode.is_new_best


def win_and_go_on(player, times):
    for _ in range(times):
        player.win()
        player.do(player.mode.next_hand)


def test_a_best_is_kept_for_each_course_and_set_of_rules():
    player = Player("sprint")
    assert [sprint(player, wins) for wins in (2, 2, 3, 1)] == [True, False, True, False]
    player.restart()
    player.do(player.mode.to_lobby)
    assert player.mode.best(TWO_MINUTES).solved == 3
    assert player.mode.best(TWENTY_HANDS) is None
    player.do(player.session.choose, Choices(PRESETS["beginner"]))
    assert player.mode.best(TWO_MINUTES) is None


def test_in_a_sprint_hints_cost_time_and_a_shown_answer_scores_nothing():
    player = Player("sprint")
    player.start_race(TWO_MINUTES)
    for _ in range(3):
        player.do(player.mode.ask_for_hint)
    player.win()
    assert player.mode.solved == 0
    assert player.mode.seconds_left == 90


def test_a_long_streak_is_marked():
    player, said = Player(), []
    player.do(player.session.choose, Choices(PRESETS["beginner"]))
    for _ in range(7):
        player.win()
        said.append(table_text(player.mode).splitlines()[-1])
        player.do(player.mode.next_hand)
    assert said[4] == "5 in a row!"


def test_a_skipped_daily_hand_comes_back_with_its_hints_and_its_clock():
    player = Player("daily")
    first = player.mode.attempt.challenge
    player.wait(30)
    player.do(player.mode.ask_for_hint)
    player.do(player.mode.next_hand)
    player.restart()
    win_and_go_on(player, 4)
    hand = player.mode.attempt
    assert hand.challenge == first
    assert hand.hints == 1
    assert hand.seconds == 30
    assert player.mode.number == 1
    assert not player.mode.may_skip


def test_past_days_can_be_played_but_do_not_count_for_the_days_in_a_row():
    player = Player("daily")
    mode = player.mode
    for later in range(2):
        player.today = TODAY + timedelta(later)
        player.sit_at("daily")
        win_and_go_on(player, 5)
    player.do(mode.open, date(2026, 12, 31), False)
    win_and_go_on(player, 5)
    assert mode.phase is Phase.OVER
    assert mode.days_in_a_row == (2, True)
    assert mode.calendar == {TODAY: True, date(2027, 1, 2): True, date(2026, 12, 31): False}


def test_the_beginner_daily_has_its_own_hands_and_score():
    player = Player("daily")
    win_and_go_on(player, 1)
    player.do(player.mode.open, TODAY, True)
    assert all(PRESETS["beginner"].could_deal(each.challenge) for each in player.mode.puzzles)
    assert player.mode.played == []
    player.do(player.mode.open, TODAY, False)
    assert player.mode.number == 2


def test_krypto_deals_its_target_from_its_own_56_cards():
    variant = PRESETS["krypto"]
    stock = Counter(card.rank for card in variant.deck.cards)
    assert list(stock.values()) == [3] * 6 + [4] * 4 + [2] * 7 + [1] * 8
    for dealt in islice(draws(variant, Random(1), never_cancelled), 500):
        assert not Counter([*dealt.ranks, dealt.target]) - stock


@pytest.mark.parametrize(
    ("target", "text", "then"),
    [
        (26, "4*6", "24 is 2 away from 26.\n26 itself can be made."),
        (99, "4*6", "24 is 75 away from 99.\nThe best is 51 away."),
        (99, "4*6*2", "48 is 51 away from 99.\nNobody could get closer!"),
    ],
)
def test_a_player_can_settle_for_a_near_result(target, text, then):
    player, variant = Player(), Variant(Rules(target, True, False), Deck("tiles", 3))
    player.do(player.mode.open, variant.challenge((2, 4, 6)))
    assert not player.mode.near_result
    player.do(player.mode.write, text)
    player.do(player.mode.accept_near_result)
    assert table_text(player.mode) == then
    assert player.recorded[-1].outcome == "near"


def test_a_set_is_played_in_order_and_then_practice_goes_on():
    player, hands = Player(), [(4, 6, 7, 7), (6, 6, 7, 7), (1, 2, 3, 4)]
    player.do(player.mode.open, *map(Variant().challenge, hands))
    win_and_go_on(player, 1)
    player.do(player.mode.claim_no_solution)
    player.do(player.mode.next_hand)
    win_and_go_on(player, 1)
    assert [(r.challenge.ranks, r.outcome) for r in player.recorded] == [(h, "won") for h in hands]
    assert player.mode.phase is Phase.PLAYING
    assert player.mode.set_size == 0


def test_a_daily_hand_that_another_window_has_played_counts_once():
    one = Player("daily")
    other = Player("daily", one.storage)
    for _ in range(3):
        one.give_up()
    other.give_up()
    other.give_up()
    other.sit_at("practice")
    other.sit_at("daily")
    assert other.mode.number == 4
    assert other.mode.calendar == {TODAY: False}


def test_an_untouched_daily_moves_on_at_midnight_and_a_begun_one_stays():
    idle, busy, tomorrow = Player("daily"), Player("daily"), TODAY + timedelta(1)
    busy.give_up()
    for player in (idle, busy):
        player.today = tomorrow
        player.wait(1)
    assert idle.mode.day == tomorrow
    assert busy.mode.day == TODAY


def test_a_hint_that_could_add_nothing_costs_no_time():
    player = Player("sprint")
    player.start_race(TWO_MINUTES)
    while player.mode.may_ask_for_hint:
        player.do(player.mode.ask_for_hint)
    left = player.mode.seconds_left
    player.do(player.mode.ask_for_hint)
    assert player.mode.seconds_left == left > 0


def test_a_sprint_advises_what_was_missed_most_and_leaves_the_streak_of_practice():
    player = Player()
    player.win()
    sprint = player.session.sprint
    for ranks in [(1, 1, 3, 8), (5, 5, 5, 5), (4, 4, 7, 8)]:
        puzzle = rate_and_solve(Variant().challenge(ranks), never_cancelled)
        skipped = replace(player.recorded[0], mode="sprint", outcome=Outcome.MISSED)
        sprint.played.append(Played(puzzle, skipped))
    assert sprint.to_learn == "overshoot"
    assert streak([*player.recorded, skipped]) == 1
