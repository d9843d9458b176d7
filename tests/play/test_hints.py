from functools import cache
from itertools import islice, pairwise
from random import Random

import pytest
from player import Player

from cal24_gui import Rules, check
from cal24_gui.core.answers.tokens import tokenize
from cal24_gui.core.cards import Card, Challenge
from cal24_gui.core.dealing import rate_and_solve, solvable_deals
from cal24_gui.core.presets import PRESETS
from cal24_gui.core.solver.solutions import search
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.timeline import Timeline
from cal24_gui.play.hints.finding import find_hint
from cal24_gui.play.hints.hint import Stage
from cal24_gui.play.modes.attempt import moved
from cal24_gui.play.modes.mode import Choices
from cal24_gui.play.round.clicking import accepts, press
from cal24_gui.play.round.round import Round
from cal24_gui.play.round.writing import finish_step, write
from cal24_gui.ui.board.words import table_text


def hint_after(start, keys):
    timeline = Timeline((start,))
    for key in keys:
        timeline = moved(timeline, press(timeline.now, key))
    puzzle = rate_and_solve(start.challenge, never_cancelled)
    return timeline.now, find_hint(puzzle, timeline, None, never_cancelled)


def deal(*ranks, **rules):
    return Challenge(tuple(map(Card, ranks)), Rules(**rules))


@cache
def can_be_clicked_out(round_):
    """Tries every key, with no more brackets than three cards can need."""
    keys = [*range(len(round_.challenge.values)), *"+−×÷^", ")" * (round_.text.count(")") < 3)]
    keys += ["("] * (round_.text.count("(") < 3 and not round_.text.endswith("("))
    if round_.keys and round_.keys[-1] in tuple("+−×÷^"):  # A second sign would undo the first.
        keys = [key for key in keys if key not in tuple("+−×÷^")]
    after = (press(round_, key) for key in keys if key != "" and accepts(round_, key))
    return round_.verdict.ok or any(map(can_be_clicked_out, after))


@pytest.mark.parametrize("seed", range(40))
def test_a_hint_says_undo_exactly_when_no_clicks_can_finish(seed):
    random = Random(seed)
    start = None
    while not start or not rate_and_solve(start.challenge, never_cancelled).easiest:
        rules = {"target": random.randrange(7), "whole_steps": random.random() < 0.3}
        rules |= {"use_all_cards": random.random() < 0.8, "extra_operators": "^" * (seed % 2)}
        start = Round(deal(*(random.randrange(5) for _ in range(3)), **rules), auto_brackets=False)
    keys = ["("] * random.randrange(2) + [0, random.choice("+−×÷"), 1, ")", random.choice("+−×÷")]
    now, found = hint_after(start, keys[: random.randint(2, len(keys))])
    can_finish = can_be_clicked_out(now) or can_be_clicked_out(finish_step(now))
    assert (found.undo == 0) == can_finish, now.text
    steps = [*map(str, found.start.steps), str(found.written or found.plan.tree)]
    assert check(now.challenge.values, ", ".join(steps), now.challenge.rules).ok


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
    now, found = hint_after(Round(start, auto_brackets=False), keys)

    def bare(text):
        return "".join(t.text + " " for t in tokenize(text, start.rules) if t.kind not in "()")

    assert found.undo == 0
    assert bare(str(found.written or found.plan.tree)).startswith(bare(now.text))
    assert check(now.challenge.values, str(found.written or found.plan.tree), start.rules).ok


def hints_while_typing(challenge, answer):
    """Yields the text and its hint after each character, until the answer wins."""
    puzzle, timeline = rate_and_solve(challenge, never_cancelled), Timeline((Round(challenge),))
    for character in answer:
        timeline = moved(timeline, write(timeline.now, timeline.now.line + character))
        if timeline.now.verdict.ok:
            return
        yield timeline.now.text, find_hint(puzzle, timeline, None, never_cancelled)
    raise AssertionError(f"{answer} does not win")


@pytest.mark.parametrize(
    ("start", "answer"),
    [
        (deal(12, 2, 4, 1, extra_operators="^√!"), "4!*1^(12+2)"),
        (deal(12, 12, 0, 5, 7), "12+12+0*(5+7)"),
        (deal(13, 11, 5, 5), "(13+11)*5/5"),
        (deal(3, 4, -6, 10), "3*(10+4+(-6))"),
    ],
)
def test_a_hint_goes_on_from_every_start_of_these_answers(start, answer):
    for text, found in hints_while_typing(start, answer):
        assert found.undo == 0, text


@pytest.mark.parametrize(
    ("start", "answer"),
    [
        (deal(1, 5, 2, 3), "(1-5)*-2*3"),
        (deal(3, 3, 8, 8), "8/3=8/3, 3-8/3=1/3, 8/(1/3)=24"),
        (deal(1, 3, 4, 6), "1-3/4=1/4, 6/(1/4)=24"),
        (deal(5, 2, 1, 1, extra_operators="^√!"), "5**2-sqrt(1*1)"),
    ],
)
def test_no_start_of_an_unusual_answer_is_called_hopeless(start, answer):
    for text, found in hints_while_typing(start, answer):
        assert not found.hopeless, text


@pytest.mark.parametrize("name", PRESETS)
def test_no_start_of_a_right_answer_is_called_hopeless(name):
    random, variant = Random(name), PRESETS[name]
    count = 8 if variant.deck.size <= 4 else 2
    for dealt in islice(solvable_deals(variant, random, never_cancelled), count):
        ways = list(islice(search(dealt.ranks, dealt.rules, never_cancelled), 30))
        way = random.choice(ways)
        for text, found in hints_while_typing(dealt, str(way).replace(" ", "")):
            assert found.undo == 0, text
        for text, found in hints_while_typing(dealt, ",".join(way.steps).replace(" ", "")):
            assert not found.hopeless, text


def test_merged_cards_get_hints_too():
    _, found = hint_after(Round(deal(3, 3, 8, 8), True), [2, "÷", 0])
    assert [str(step) for step in found.steps] == ["3 − 8/3 = 1/3", "8 ÷ (1/3) = 24"]
    _, found = hint_after(Round(deal(3, 3, 8, 8), True), [2, "÷", 0, "+", 1, "+", 3])
    assert found.undo == 2


def test_once_the_target_is_written_the_hint_is_about_the_spare_cards():
    _, found = hint_after(Round(deal(4, 6, 7, 7), auto_brackets=False), [0, "×", 1])
    assert [clue.kind for clue in found.told(Stage.ASK)] == ["there", "spare"]


def said(player):
    return table_text(player.mode)


def lit(player):
    attempt = player.mode.attempt
    return sorted(attempt.round.table[place][0] for place in attempt.coaching.lit)


@pytest.fixture
def child():
    player = Player()
    player.do(player.session.choose, Choices(PRESETS["beginner"]))
    player.do(player.mode.open, PRESETS["beginner"].challenge((8, 2, 6, 1)))
    return player


def click(player, *keys):
    for key in keys:
        player.do(player.mode.press, key)


def test_hints_give_out_the_explanation_and_light_its_cards(child):
    told = []
    while child.mode.may_ask_for_hint:
        assert not child.mode.may_give_up
        child.do(child.mode.ask_for_hint)
        told.append((said(child), lit(child)))
    assert told == [
        ("You have an 8. What would you need with it to make 24?", [8]),
        ("You have an 8, and 3 × 8 = 24. Can 2 and 6 make 3?", [2, 6]),
        ("Next, do 6 ÷ 2 = 3.", [2, 6]),
    ]
    assert child.mode.may_give_up


def test_a_hint_stays_while_it_is_being_used_and_the_next_keeps_to_its_plan(child):
    for _ in range(2):
        child.do(child.mode.ask_for_hint)
    hint_ = said(child)
    click(child, 2, "÷", 1)
    assert said(child) == hint_
    child.do(child.mode.ask_for_hint)
    assert said(child) == "Next, do 3 × 8 = 24."


def test_a_hint_goes_once_the_player_strays_and_more_help_takes_the_move_back(child):
    child.do(child.mode.ask_for_hint)
    click(child, 0, "×", 2, "×", 1)
    assert not child.mode.attempt.coaching.on_show
    child.do(child.mode.ask_for_hint)
    assert said(child) == "That cannot make 24. Undo once."
    child.do(child.mode.ask_for_hint)
    assert said(child) == "Which sign makes 24 from 2 and 48?"


def test_a_hint_that_has_no_proof_does_not_say_cannot(child):
    child.do(child.mode.open, PRESETS["classic"].challenge((1, 5, 2, 3)))
    child.do(child.mode.write, "(1-5)*2*")  # Only a leading minus, in −3, can finish this.
    child.do(child.mode.ask_for_hint)
    assert said(child) == "Try another way. Undo once."


def test_a_hint_works_out_a_step_whose_result_goes_on_the_right(child):
    child.do(child.mode.open, PRESETS["classic"].challenge((1, 3, 4, 6)))
    child.do(child.mode.write, "3/4")
    child.do(child.mode.ask_for_hint)
    assert said(child).startswith("You have a 6.")
    assert (3, 4) in child.mode.attempt.round.unused.values()


@pytest.mark.parametrize("name", PRESETS)
def test_a_hint_asks_before_it_tells_and_never_repeats_itself(child, name):
    for dealt in islice(solvable_deals(PRESETS[name], Random(1), never_cancelled), 12):
        child.do(child.mode.open, dealt)
        told = []
        while child.mode.may_ask_for_hint:
            child.do(child.mode.ask_for_hint)
            told.append(said(child))
        assert told[0].endswith("?")
        assert "=" not in told[0]
        assert not any(earlier in later for earlier, later in pairwise(told)), told


def test_the_last_step_is_not_given_again_as_the_answer(child):
    click(child, 0, "×", 2, "×", 3)
    for _ in range(2):
        child.do(child.mode.ask_for_hint)
    assert said(child) == "Next, do 48 ÷ 2 = 24."
    assert not child.mode.may_ask_for_hint


def test_hints_light_each_of_two_equal_cards_for_its_own_part(child):
    child.do(child.mode.open, PRESETS["classic"].challenge((6, 1, 8, 6)))
    places = []
    for _ in range(2):
        child.do(child.mode.ask_for_hint)
        places += child.mode.attempt.coaching.lit
    assert sorted(places) == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("hints", "outcome", "stars"), [(0, "won", 3), (3, "helped", 2), (4, "shown", 1)]
)
def test_a_hand_whose_steps_were_all_given_is_no_win(child, hints, outcome, stars):
    for count in range(hints):
        if count == 3:
            click(child, 2, "÷", 1)
        child.do(child.mode.ask_for_hint)
    child.win()
    assert child.recorded[-1].outcome == outcome
    assert child.session.stars_today == stars


def test_an_unsolvable_hand_has_no_hint():
    assert hint_after(Round(deal(6, 6, 7, 7)), [0])[1] is None


def test_a_hint_never_leads_a_child_who_knows_only_sums_to_a_product():
    hand = PRESETS["sums"].challenge((2, 4, 8, 10))
    start = Round(hand, True)
    after = finish_step(write(start, "10-4"))  # From here only a product wins, as in 6 × 8 ÷ 2.
    found = find_hint(
        rate_and_solve(hand, never_cancelled), Timeline((start, after), 1), None, never_cancelled
    )
    assert found.undo == 1
    assert not found.hopeless
