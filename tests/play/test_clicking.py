import pytest

from cal24_gui.core.presets import PRESETS
from cal24_gui.play.modes.attempt import nudge
from cal24_gui.play.round.clicking import drop, press
from cal24_gui.play.round.round import Round


def after(now, *keys):
    for key in keys:
        now = press(now, key)
    return now


@pytest.fixture
def table():
    return Round(PRESETS["beginner"].challenge((10, 3, 7, 1)), merging=True)


@pytest.mark.parametrize("keys", [(0, "+", 2), ("+", 2), (2, "+", 0)])
def test_any_merge_can_follow_a_refused_one(table, keys):
    clicked = after(table, 0, "÷", 1)
    dragged = after(drop(table, 0, 1), "÷")
    for refused in (clicked, dragged):
        assert refused.refusal
        assert nudge(refused, keys[0]) is None
        assert [step.result for step in after(refused, *keys).steps] == [(17, 1)]


def test_a_merge_can_follow_a_step_that_changed_nothing():
    table = Round(PRESETS["advanced"].challenge((1, 3, 7, 10)), merging=True)
    assert [str(step) for step in after(table, 0, "√", 0, "+", 1).steps] == ["1 + 3 = 4"]


def test_a_card_that_the_player_selected_is_let_go_by_another_click(table):
    assert after(table, 0, 0).chosen is None
