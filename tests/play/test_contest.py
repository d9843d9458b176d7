"""A Sprint with a code, as a room of computers plays it."""

import re
from datetime import timedelta
from itertools import product
from random import Random

import pytest
from player import Player

from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.rules import Rules
from cal24_gui.play.contest_code import GAMES, code_digits, new_contest_code, read_code
from cal24_gui.play.modes.mode import Choices, Phase
from cal24_gui.play.modes.series import COUNT_IN_SECONDS
from cal24_gui.play.modes.sprint import TWO_MINUTES
from cal24_gui.ui.play.match_words import contest_note

SHORT, LONG = (
    "352 000",
    "352 099",
)  # These are Classic for two minutes, and Times tables for 20 hands.


def contestant(code, **options):
    player = Player("sprint", **options)
    player.do(player.mode.type_code, code)
    player.do(player.mode.start_contest)
    player.wait(COUNT_IN_SECONDS)
    return player


def hands_won(player, count):
    hands = []
    for _ in range(count):
        hands.append(player.mode.attempt.challenge)
        player.wait(2)
        player.win()
        player.wait(1)
    return hands


def test_every_game_and_course_has_codes_of_six_digits_that_read_back():
    assert set(GAMES) == set(PRESETS)
    random = Random(1)
    for game, is_long, _ in product(GAMES, (False, True), range(50)):
        code = new_contest_code(PRESETS[game], is_long, random)
        assert re.fullmatch(r"\d{3} \d{3}", str(code))
        assert read_code(str(code)) == (code.seed, game, is_long)


def test_custom_rules_get_no_code():
    assert new_contest_code(Variant(Rules(36)), False, Random(1)) is None


@pytest.mark.parametrize("typed", ["352099", " 352-099 ", "３５２　０９９"])
def test_a_code_may_be_typed_in_any_usual_way(typed):
    assert read_code(typed) == (1000, "tables", True)


def test_one_wrong_digit_or_two_swapped_is_never_a_code():
    digits = code_digits(LONG)
    slips = {digits[:at] + new + digits[at + 1 :] for at in range(6) for new in "0123456789"}
    slips |= {digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :] for at in range(5)}
    assert [each for each in slips if read_code(each)] == [digits]


def test_a_code_deals_the_same_hands_whatever_was_chosen_or_played_before():
    other = Player("sprint", choices=Choices(PRESETS["krypto"], level=5))
    other.start_race(TWO_MINUTES)
    other.do(other.mode.end)
    other.do(other.mode.type_code, LONG)
    other.do(other.mode.start_contest)
    other.wait(COUNT_IN_SECONDS)
    assert hands_won(other, 20) == hands_won(contestant(LONG), 20)
    assert other.mode.phase is Phase.OVER
    assert other.mode.seconds_spent == 59


def test_a_code_deals_these_hands_in_every_release():
    assert [hand.ranks for hand in hands_won(contestant(SHORT), 4)] == [
        (8, 10, 1, 13),
        (10, 6, 6, 1),
        (8, 1, 5, 12),
        (8, 9, 5, 1),
    ]


def test_a_contest_has_no_hints_and_nothing_stops_its_clock():
    player = contestant(SHORT)
    player.do(player.mode.ask_for_hint)
    player.do(player.mode.pause)
    player.sit_at("practice")
    player.wait(30)
    player.sit_at("sprint")
    assert player.mode.live.hints == 0
    assert player.mode.seconds_left == 90


def test_a_contest_goes_on_while_the_window_is_closed():
    player = contestant(SHORT)
    hands_won(player, 1)
    player.loop.save()
    player.today += timedelta(1)
    player.crash()
    assert player.mode.phase is Phase.OVER
    assert player.mode.solved == 1


def test_a_contest_sets_no_best_and_a_second_go_at_its_code_is_marked():
    player = contestant(SHORT)
    for note in ("Contest code 352 000", "Contest code 352 000  ·  Go number 2"):
        hands_won(player, 2)
        player.wait(120)
        assert contest_note(player.mode) == note
        assert not player.mode.is_new_best
        player.do(player.mode.type_code, SHORT)
        player.do(player.mode.start_contest)
        player.wait(COUNT_IN_SECONDS)
    assert player.mode.best(TWO_MINUTES) is None
