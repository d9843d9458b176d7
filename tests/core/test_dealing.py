from random import Random

import pytest

from cal24_gui import Rules, first_solution
from cal24_gui.core.dealing import deal_at
from cal24_gui.core.presets import PRESETS, Deck, Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import never_cancelled


@pytest.mark.parametrize("variant", PRESETS.values(), ids=PRESETS)
def test_deals_come_from_the_deck_and_are_solvable(variant):
    random = Random(1)
    for _ in range(20):
        dealt = deal_at(3, variant, random, never_cancelled).challenge
        assert len(dealt.cards) == variant.deck.size
        assert all(
            dealt.cards.count(card) <= variant.deck.cards.count(card) for card in dealt.cards
        )
        assert first_solution(dealt.ranks, dealt.rules)


def test_a_rare_target_is_dealt_at_whatever_level_there_is():
    assert deal_at(1, Variant(Rules(1001)), Random(1), never_cancelled).easiest.value == (1001, 1)


@pytest.mark.parametrize("size", [2, 4, 8])
def test_rules_that_allow_no_deal_are_refused(size):
    with pytest.raises(Refusal) as refusal:
        deal_at(1, Variant(Rules(9_999_991), Deck("0-9", size)), Random(1), never_cancelled)
    assert refusal.value.cause is Cause.NOTHING_TO_DEAL
