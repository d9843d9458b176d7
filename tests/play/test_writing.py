from dataclasses import replace
from random import Random

import pytest

from cal24_gui import Rules
from cal24_gui.core.cards import Card, Challenge
from cal24_gui.play.round.clicking import press
from cal24_gui.play.round.round import Round
from cal24_gui.play.round.writing import finish_step, write


def fresh(*ranks, **rules):
    return Round(Challenge(tuple(map(Card, ranks)), Rules(**rules)), auto_brackets=False)


def typed(round_, text):
    for character in text:
        round_ = write(round_, round_.line + character)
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
        ("5¹²+1", "5¹² + 1"),
        ("9减去8乘以3除以8", "9 − 8 × 3 ÷ 8"),
        ("8:3=2.6", "8 ÷ 3 = 2.6"),
        ("8/3=8/3", "8 ÷ 3 = 8/3"),
    ],
)
def test_typing_is_tidied_without_changing_its_meaning(keys, text):
    assert typed(fresh(3, 8, 8, 9), keys).text == text


def test_of_two_equal_cards_the_clicked_one_is_used():
    assert press(fresh(3, 8, 8, 9), 2).used == (2,)


def test_clicks_alone_never_write_anything_unreadable():
    random = Random(1)
    for _ in range(100):
        round_ = fresh(1, random.choice([2, -12]), 12, 12, extra_operators="^√!")
        for _ in range(30):
            round_ = press(round_, random.choice([0, 1, 2, 3, *"+−×÷^√!()"]))
            assert round_.verdict.reason not in ("unreadable", "card_not_dealt")


@pytest.mark.parametrize("auto_brackets", [False, True])
@pytest.mark.parametrize(
    ("hand", "text"),
    [
        ((3, 8, 8, 9), "9-8=1, 1×8=8, 8×3=24"),
        ((3, 8, 8, 9), "9-8=1 1*8=8 8*3=24"),
        ((3, 8, 8, 9), "①9－8＝1②3×8＝24③24÷1＝24。"),
        ((3, 8, 8, 9), "8除以8等于1，9减1等于8，8乘以3等于24"),
        ((3, 3, 8, 8), "8/3=8/3; 3-8/3=1/3; 8/1/3"),
        ((1, 5, 5, 5), "1/5=0.2\n5-0.2=4.8\n4.8*5"),
        ((3, 4, -6, 10), "10-4=6, 3*-6=-18, 6-(-18)=24"),
        ((3, 4, -6, 10), "10-4=6 -6*3=-18 6--18"),
    ],
)
def test_steps_win_whether_typed_or_pasted(hand, text, auto_brackets):
    now = start = replace(fresh(*hand), auto_brackets=auto_brackets)
    for character in text:
        now = now if now.verdict.ok else write(now, now.line + character)
    for end in (now, write(start, text)):
        assert end.verdict.ok
        assert len(end.steps) == 3
        assert len(end.piles) == 1
        assert end.text == ""


def test_a_step_merges_once_it_is_finished():
    now = typed(fresh(3, 8, 8, 9), "9-8=1")
    assert not now.steps
    for after in (typed(now, ","), typed(now, " "), finish_step(now)):
        assert list(map(str, after.steps)) == ["9 − 8 = 1"]
        assert after.text == ""


def test_a_false_step_stays_to_be_corrected_and_those_before_it_merge():
    now = write(fresh(3, 8, 8, 9), "9-8=1, 1*8=9, 9*3=24")
    assert len(now.steps) == 1
    assert now.text == "1*8=9, 9*3=24"
    assert now.refusal.reason == "wrong_step"
    assert now.refusal.step == 2


def test_a_fraction_card_can_be_typed():
    now = finish_step(typed(fresh(3, 3, 8, 8), "8/3"))
    assert typed(now, "3-8/3").so_far == (1, 3)


def test_steps_chained_by_equals_do_not_merge():
    now = finish_step(typed(fresh(3, 8, 8, 9), "9-8=1*8=8*3=24"))
    assert now.steps == []
    assert now.fault.reason == "run_on"
