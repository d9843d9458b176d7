from functools import cache
from random import Random

import pytest

from cal24_gui import Rules, check
from cal24_gui.core.answers.tokens import tokenize
from cal24_gui.core.cards import Card
from cal24_gui.core.challenge import Challenge
from cal24_gui.core.pulse import keep_going
from cal24_gui.game.hints.hint import Hint, hint
from cal24_gui.game.puzzle import size_up
from cal24_gui.game.round.clicking import accepts, press
from cal24_gui.game.round.round import Round
from cal24_gui.game.round.timeline import Timeline


def hint_after(start, keys):
    timeline = Timeline((start,))
    for key in keys:
        timeline = timeline.then(press(timeline.now, key))
    return timeline.now, hint(size_up(start.challenge, keep_going), timeline, keep_going)


def deal(*ranks, **rules):
    return Challenge(tuple(map(Card, ranks)), Rules(**rules))


@cache
def can_be_clicked_out(round_):
    """Tries every key, with no more brackets than three cards can need."""
    keys = [*range(len(round_.challenge.values)), *"+−×÷^", ")" * (round_.text.count(")") < 3)]
    keys += ["("] * (round_.text.count("(") < 3 and not round_.text.endswith("("))
    after = (press(round_, key) for key in keys if key != "" and accepts(round_, key))
    return round_.verdict.ok or any(map(can_be_clicked_out, after))


@pytest.mark.parametrize("seed", range(40))
def test_a_hint_says_undo_exactly_when_no_clicks_can_finish(seed):
    random = Random(seed)
    start = None
    while not start or not size_up(start.challenge, keep_going).easiest:
        rules = {"target": random.randrange(7), "whole_steps": random.random() < 0.3}
        rules |= {"use_all_cards": random.random() < 0.8, "extra_operators": "^" * (seed % 2)}
        start = Round(deal(*(random.randrange(5) for _ in range(3)), **rules))
    keys = ["("] * random.randrange(2) + [0, random.choice("+−×÷"), 1, ")", random.choice("+−×÷")]
    now, found = hint_after(start, keys[: random.randint(2, len(keys))])
    assert (found.undo == 0) == can_be_clicked_out(now), now.text
    assert check(now.challenge.values, str(found.tree), now.challenge.rules).ok


@pytest.mark.parametrize(
    ("start", "keys"),
    [
        (deal(1, 3, 4, 5), [2, "+", 3]),  # 4 + 5 is no use as 9, but it may go on × …
        (deal(1, 1, 1, 1, extra_operators="!"), [0, "+", 1]),
        (deal(9, 9, 9, 9, extra_operators="√"), ["√", 0, "+"]),
        (deal(3, 6, 25, 50, 75, 100, target=952), ["(", 5, "+"]),
        (deal(3, 4, -6, 10), [1, "−", 2]),
        (deal(2, 3, 4, 5, 7, 9, 11, 13), [7, "÷", 0]),
    ],
)
def test_the_answer_goes_on_from_what_is_written(start, keys):
    now, found = hint_after(Round(start), keys)

    def bare(text):
        return "".join(t.text + " " for t in tokenize(text, start.rules) if t.kind not in "()")

    assert found.undo == 0
    assert bare(str(found.tree)).startswith(bare(now.text))
    assert check(now.challenge.values, str(found.tree), start.rules).ok


def test_merged_cards_get_hints_too():
    _, found = hint_after(Round(deal(3, 3, 8, 8), merging=True), [2, "÷", 0])
    assert [str(step) for step in found.steps] == ["3 − 8/3 = 1/3", "8 ÷ (1/3) = 24"]
    _, found = hint_after(Round(deal(3, 3, 8, 8), merging=True), [2, "÷", 0, "+", 1, "+", 3])
    assert found.undo == 2


def test_the_aim_passes_over_an_idle_last_step():
    _, found = hint_after(Round(deal(4, 6, 7, 7)), [0, "×", 1])
    assert found.aim.result == (24, 1)
    assert (24, 1) not in (found.aim.a, found.aim.b)


def test_the_aim_is_never_a_step_that_is_multiplied_away():
    start = deal(10, 2, 5, 5, 9, 7, 7, 7)
    tree = check(start.ranks, "(7+5)*2+(7-7)*(10+9+5)").tree
    assert Hint(0, Round(start), [], tree).aim == ("×", (12, 1), (2, 1), (24, 1))


def test_an_unsolvable_hand_has_no_hint():
    assert hint_after(Round(deal(6, 6, 7, 7)), [0])[1] is None
