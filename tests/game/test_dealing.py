from random import Random

import pytest

from cal24_gui import Rules, first_solution
from cal24_gui.core.presets import PRESETS, Deck, Game
from cal24_gui.core.pulse import keep_going
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.game.puzzle import deal_at


@pytest.mark.parametrize("game", PRESETS.values(), ids=PRESETS)
def test_deals_come_from_the_deck_and_are_solvable(game):
    random = Random(1)
    for _ in range(20):
        dealt = deal_at(3, game, random, keep_going).challenge
        assert len(dealt.cards) == game.deck.size
        assert all(dealt.cards.count(card) <= game.deck.cards.count(card) for card in dealt.cards)
        assert first_solution(dealt.ranks, dealt.rules)


def test_a_rare_target_is_dealt_at_whatever_level_there_is():
    assert deal_at(1, Game(Rules(1001)), Random(1), keep_going).easiest.value == (1001, 1)


@pytest.mark.parametrize("size", [2, 4, 8])
def test_rules_that_allow_no_deal_are_refused(size):
    with pytest.raises(Refusal) as refusal:
        deal_at(1, Game(Rules(9_999_991), Deck("0-9", size)), Random(1), keep_going)
    assert refusal.value.cause is Cause.NOTHING_TO_DEAL
