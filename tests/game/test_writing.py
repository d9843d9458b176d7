from random import Random

import pytest

from cal24_gui import Rules
from cal24_gui.core.cards import Card
from cal24_gui.core.challenge import Challenge
from cal24_gui.game.round.round import BACKSPACE
from cal24_gui.game.round.writing import Writing


def fresh(*ranks, **rules):
    return Writing(Challenge(tuple(map(Card, ranks)), Rules(**rules)))


def typed(round_, text):
    for character in text:
        round_ = round_.write(round_.text + character)
    return round_


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("(9-8)*8", "(9 − 8) × 8"),
        ("9 - 8 ) x q", "(9 − 8) × Q"),
        ("24=9-8)*3", "24 = (9 − 8) × 3"),
        ("1 2", "1 2"),
        ("2**3", "2^3"),
        ("sqrt9+3!", "√9 + 3!"),
        ("-(1-5)", "−(1 − 5)"),
        ("9——8", "9 − 8"),
        ("2……3", "2^3"),
        ("5²", "5²"),
    ],
)
def test_typing_is_tidied_without_changing_its_meaning(keys, text):
    assert typed(fresh(3, 8, 8, 9), keys).text == text


def test_of_two_equal_cards_the_clicked_one_is_used():
    assert fresh(3, 8, 8, 9).press(2).used == {2}


def test_backspace_takes_a_whole_card():
    assert fresh(3, 12).press(0).press("+").press(1).press(BACKSPACE).text == "3 +"


def test_clicks_alone_never_write_anything_unreadable():
    random = Random(1)
    for _ in range(100):
        round_ = fresh(1, 2, 12, 12, extra_operators="^√!")
        for _ in range(30):
            round_ = round_.press(random.choice([0, 1, 2, 3, BACKSPACE, *"+−×÷^√!()"]))
            assert round_.verdict.reason not in ("unreadable", "card_not_dealt")
