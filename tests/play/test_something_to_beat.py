from collections import Counter
from itertools import islice
from random import Random

import pytest
from player import Player

from cal24_gui import Rules
from cal24_gui.core.dealing import draws
from cal24_gui.core.presets import PRESETS, Deck, Variant
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.play.modes.mode import Choices, Phase
from cal24_gui.ui.board.words import table_text


def sprint(player, wins):
    player.do(player.mode.to_lobby)
    player.start_race()
    for _ in range(wins):
        player.win()
        player.wait(1)
    player.wait(200)
    return player.mode.solved > player.mode.best


def win_and_go_on(player, times):
    for _ in range(times):
        player.win()
        player.do(player.mode.next_hand)


def test_a_best_is_kept_for_each_set_of_rules():
    player = Player("sprint")
    assert [sprint(player, wins) for wins in (2, 2, 3, 1)] == [True, False, True, False]
    player.restart()
    player.do(player.mode.to_lobby)
    assert player.mode.best == 3
    player.do(player.session.choose, Choices(PRESETS["beginner"]))
    assert player.mode.best == 0


def test_in_a_sprint_hints_cost_time():
    player = Player("sprint")
    player.start_race()
    for _ in range(2):
        player.do(player.mode.ask_for_hint)
    player.win()
    assert player.mode.solved == 1
    assert player.mode.seconds_left == 100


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


def test_a_set_is_played_in_order_and_then_today_goes_on():
    player, hands = Player(), [(4, 6, 7, 7), (6, 6, 7, 7), (1, 2, 3, 4)]
    player.do(player.mode.open, *map(Variant().challenge, hands))
    win_and_go_on(player, 1)
    player.do(player.mode.claim_no_solution)
    player.do(player.mode.next_hand)
    win_and_go_on(player, 1)
    assert [(r.challenge.ranks, r.outcome) for r in player.recorded] == [(h, "won") for h in hands]
    assert player.mode.phase is Phase.PLAYING
    assert player.mode.set_size == 0


def test_a_hint_that_could_add_nothing_costs_no_time():
    player = Player("sprint")
    player.start_race()
    while player.mode.may_ask_for_hint:
        player.do(player.mode.ask_for_hint)
    left = player.mode.seconds_left
    player.do(player.mode.ask_for_hint)
    assert player.mode.seconds_left == left > 0
