import pytest

from cal24_gui.core.cards import read_hand
from cal24_gui.core.presets import Deck
from cal24_gui.core.reasons import Cause, Refusal


@pytest.mark.parametrize(
    "text",
    [
        "1 8 10 11",
        "1,8,10,11",
        "１，８，１０，１１",
        "1、8、10、11",
        "[1, 8, 10, 11]",
        "a 8 T j",
        "♠A ♥8 10♦️ J♣",
        "A♠8♥10♦J♣",
        "As 8h 10d Jc",
        "As8hTdJc",
        "红桃A 黑桃8 方块10 梅花J",
        "A810J",
        " a8tj ",
    ],
)
def test_a_hand_is_read_as_people_type_it(text):
    assert read_hand(text) == (1, 8, 10, 11)


def test_digits_run_together_split_into_the_ranks_of_the_deck():
    assert read_hand("101044") == (10, 10, 4, 4)
    assert read_hand("1010", ranks=range(10)) == (1, 0, 1, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("11213", Cause.AMBIGUOUS_HAND),
        ("3 8 8 ?", Cause.NOT_A_CARD),
        ("3 8 8 5²", Cause.NOT_A_CARD),
        ("-3-3-7-7", Cause.DASH_OR_SIGN),
        ("3 4 - 6 10", Cause.NOT_A_CARD),
        ("3 8 8.5", Cause.NOT_A_CARD),
        ("3 8 1'2", Cause.NOT_A_CARD),
        ("3 " + "9" * 5000, Cause.CARD_RANGE),
    ],
)
def test_anything_else_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal) as refusal:
        read_hand(text)
    assert refusal.value.cause is cause


def test_equal_ranks_are_given_different_suits():
    assert len(set(Deck().with_suits((5, 5, 5, 5)))) == 4
    assert not any(card.suit for card in Deck().with_suits((5, 25)))


@pytest.mark.parametrize("text", ["3 4 -6 10", "3,4,−6,10", "3、4、－6、10", "(3) (4) (-6) (10)"])
def test_negative_cards(text):
    assert read_hand(text) == (3, 4, -6, 10)


@pytest.mark.parametrize(
    "text", ["3♠ 4♣ 6♥ Q♦", "♠3♣4♥6♦Q", "黑桃3 梅花4 红桃6 方块Q", "3s 4c 6h qd"]
)
def test_a_red_suit_is_a_sign_only_where_the_deck_says_so(text):
    assert read_hand(text, ranks=Deck(red_is_negative=True).ranks) == (3, 4, -6, -12)
    assert read_hand(text) == (3, 4, 6, 12)


def test_dashes_between_cards_are_no_signs():
    assert read_hand("3-8-8-9", ranks=Deck(red_is_negative=True).ranks) == (3, 8, 8, 9)
