from random import Random

import pytest

from cal24_gui import Rules, first_solution
from cal24_gui.core.presets import PRESETS, Deck, Game
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.searching import keep_going
from cal24_gui.game.dealing import deal


@pytest.mark.parametrize("game", PRESETS.values(), ids=PRESETS)
def test_deals_come_from_the_deck_and_are_solvable(game):
    random = Random(1)
    for _ in range(20):
        dealt = deal(game, random, keep_going)
        assert len(dealt.cards) == game.deck.size
        assert all(dealt.cards.count(card) <= game.deck.cards.count(card) for card in dealt.cards)
        assert first_solution(dealt.ranks, dealt.rules)


@pytest.mark.parametrize("size", [2, 4, 8])
def test_rules_that_allow_no_deal_are_refused(size):
    with pytest.raises(Refusal) as refusal:
        deal(Game(Rules(9_999_991), Deck("0-9", size)), Random(1), keep_going)
    assert refusal.value.cause is Cause.NOTHING_TO_DEAL
