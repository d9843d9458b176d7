"""One child's day, through the real loop."""

from datetime import timedelta

import pytest
from player import Player

from cal24_gui.core.presets import PRESETS
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.modes.mode import Choices, Phase
from cal24_gui.play.results import Purpose
from cal24_gui.ui.play.today_words import opening_text


@pytest.fixture
def child():
    return Player(choices=Choices(PRESETS["tables"]))


def win_and_go_on(child, times=1):
    for _ in range(times):
        if child.mode.attempt.is_example:
            child.do(child.mode.next_hand)
        child.win()
        child.do(child.mode.next_hand)


def show_me(child):
    while not child.mode.may_give_up:
        child.do(child.mode.ask_for_hint)
    child.do(child.mode.give_up)


def test_a_new_technique_comes_with_its_example_once_and_then_with_two_hands(child):
    win_and_go_on(child)
    child.restart()
    assert child.mode.attempt.walkthrough.lesson == "factors"
    assert opening_text(child.mode).startswith("A new trick: Find a pair. 24 is 3 × 8")
    child.do(child.mode.next_hand)
    assert opening_text(child.mode) == "Try the new trick: Find a pair."
    for _ in range(2):
        assert child.mode.live.puzzle.technique is Technique.FACTORS
        win_and_go_on(child)
    assert [each.occasion for each in child.recorded] == ["warm_up", *["new_technique"] * 2]


def test_a_hand_that_is_shown_and_then_built_earns_one_star_over_a_restart(child):
    show_me(child)
    child.restart()
    child.do(child.mode.try_again)
    child.win()
    assert [(each.outcome, each.stars) for each in child.recorded] == [("shown", 1)]
    assert child.session.stars_today == 1


@pytest.mark.parametrize("tries_it", [False, True])
def test_a_last_hand_that_is_shown_and_left_is_a_miss_and_ends_the_day(child, tries_it):
    win_and_go_on(child, 7)
    show_me(child)
    if tries_it:
        child.do(child.mode.try_again)
    assert child.mode.complete
    child.do(child.mode.next_hand)
    assert [row.result.stars for row in child.mode.summary.rows] == [3] * 7 + [0]


def test_the_table_says_when_a_hand_has_come_back(child):
    missed = child.mode.attempt.challenge.key
    child.give_up()
    win_and_go_on(child, 7)
    child.today += timedelta(1)
    child.restart()
    win_and_go_on(child)
    assert child.mode.attempt.challenge.key == missed
    assert opening_text(child.mode) == (
        "This hand has come back (missed yesterday). Can you do it now?"
    )


def test_a_chosen_level_waits_until_the_day_is_done_each_day():
    child = Player(choices=Choices(level=5))
    for _ in range(2):
        assert child.mode.purpose is Purpose.WARM_UP
        child.finish_the_day()
        assert child.mode.attempt.puzzle.level == 5
        child.today += timedelta(1)
        child.restart()


def test_a_drill_is_five_hands_and_then_the_day_goes_on(child):
    child.do(child.mode.start_drill, Technique.OVERSHOOT)
    for _ in range(5):
        child.restart()
        assert child.mode.attempt.puzzle.technique is Technique.OVERSHOOT
        win_and_go_on(child)
    assert child.mode.purpose is Purpose.WARM_UP


def test_a_drill_of_a_technique_that_the_game_lacks_has_its_lessons_rules(child):
    child.do(child.mode.start_drill, Technique.FRACTIONS)
    child.restart()
    assert child.mode.phase is Phase.PLAYING
    assert child.mode.attempt.puzzle.technique is Technique.FRACTIONS
    child.do(child.mode.return_to_chosen_rules)
    assert child.mode.variant == PRESETS["tables"]
