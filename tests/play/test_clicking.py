"""Clicking out an answer, with Brackets for me on and off."""

import re
from itertools import combinations_with_replacement
from random import Random

import pytest
from player import Player

from cal24_gui import Rules, solve
from cal24_gui.core.answers.parser import Parser
from cal24_gui.core.answers.tokens import NUMBER, tokenize
from cal24_gui.core.cards import Card, Challenge
from cal24_gui.core.presets import PRESETS
from cal24_gui.core.rules import CLASSIC
from cal24_gui.core.timeline import Timeline
from cal24_gui.play.modes.attempt import moved
from cal24_gui.play.modes.mode import Choices
from cal24_gui.play.round.clicking import accepts, drop, is_miss, press
from cal24_gui.play.round.round import Round
from cal24_gui.play.round.writing import finish_step, write
from cal24_gui.store.soundness import is_sound
from cal24_gui.ui.board.words import table_text

ON, OFF = True, False


def deal(*ranks, auto_brackets=ON, **rules):
    return Round(Challenge(tuple(map(Card, ranks)), Rules(**rules)), auto_brackets)


def place_of(now, number):
    """Finds a card by the number on it. One that is not in the line comes first."""
    return next(place for place in (*now.unused, *now.table) if now.table[place] == number)


def key_for(now, name):
    return place_of(now, (int(name), 1)) if name.isdigit() else name


def clicked(now, keys):
    for name in keys.split():
        now = press(now, key_for(now, name))
    return now


def cards(now):
    return sorted(top for top, _ in now.table.values())


@pytest.mark.parametrize(
    ("hand", "auto_brackets", "keys", "line", "on_the_table", "so_far"),
    [
        ((7, 1, 4, 2), ON, "7 − 1", "7 − 1", [2, 4, 6], 6),
        ((7, 1, 4, 2), OFF, "7 − 1", "7 − 1", [1, 2, 4, 7], 6),
        ((7, 1, 4, 2), ON, "7 − 1 ×", "(7 − 1) ×", [2, 4, 6], 6),
        ((7, 1, 4, 2), ON, "7 − 1 × 4", "(7 − 1) × 4", [2, 24], 24),
        ((7, 1, 4, 2), OFF, "7 − 1 × 4", "7 − 1 × 4", [1, 2, 4, 7], 3),
        ((8, 5, 2, 1), ON, "8 × ( 5 − 2", "8 × (5 − 2", [1, 3, 8], 24),
        ((8, 5, 2, 1), ON, "8 × ( 5 − 2 )", "8 × (5 − 2)", [1, 24], 24),
        ((8, 5, 2, 1), OFF, "8 × ( 5 − 2 )", "8 × (5 − 2)", [1, 2, 5, 8], 24),
        ((1, 2, 4, 5), ON, "1 + 2 4 + 5 × 3", "(4 + 5) × (1 + 2)", [27], 27),
        ((1, 2, 4, 5), OFF, "1 + 2 4", "1 + 2", [1, 2, 4, 5], 3),
        ((7, 1, 4, 2), ON, "7 − 1 × +", "7 − 1 +", [2, 4, 6], 6),
        ((7, 1, 4, 2), OFF, "7 − × 4", "7 × 4", [1, 2, 4, 7], 28),
        ((7, 1, 4, 2), ON, "7 7 − 1", "7 − 1", [2, 4, 6], 6),
        ((7, 1, 4, 2), OFF, "7 − 1 ) × 4", "(7 − 1) × 4", [1, 2, 4, 7], 24),
    ],
)
def test_the_line_grows_with_each_click(hand, auto_brackets, keys, line, on_the_table, so_far):
    now = clicked(deal(*hand, auto_brackets=auto_brackets), keys)
    assert (now.line, cards(now), now.so_far) == (line, on_the_table, (so_far, 1))


@pytest.fixture(scope="module")
def classic_solutions():
    hands = combinations_with_replacement(range(1, 14), 4)
    found = [(hand, solution.tree) for hand in hands for solution in solve(hand)]
    assert len(found) == 3017
    return found


@pytest.mark.slow
def test_every_classic_solution_wins_when_clicked_step_by_step(classic_solutions):
    for hand, solution in classic_solutions:
        now = deal(*hand)
        for symbol, first, second, _ in solution.steps():
            assert not now.verdict.ok
            if [now.table[place] for place in now.used] != [first]:
                now = press(now, place_of(now, first))
            now = press(now, symbol)
            now = press(now, place_of(now, second))
        assert now.verdict.ok, solution
        assert now.line == str(now.verdict.tree)


@pytest.mark.slow
def test_every_classic_solution_wins_when_clicked_as_it_is_written(classic_solutions):
    for hand, solution in classic_solutions:
        now = clicked(
            deal(*hand, auto_brackets=OFF), " ".join(re.findall(r"\d+|\S", str(solution)))
        )
        assert now.verdict.ok, solution
        assert now.line == str(solution)


def on_paper(line, rules):
    """Gives the line's value, and the numbers that are written in it."""
    tokens = list(tokenize(line, rules))
    parser = Parser(tokens, CLASSIC)
    assert not parser.misfit, line
    worked_out = parser.finish()
    value = worked_out.value if worked_out and not parser.fault else None
    return value, sorted(token.value[0] for token in tokens if token.kind == NUMBER)


@pytest.mark.parametrize("seed", range(60))
def test_after_any_keys_the_line_is_true_on_paper_and_undo_leads_back_to_the_deal(seed):
    random = Random(seed)
    rules = {"extra_operators": random.choice(["", "", "^√!"]), "target": 1000}
    hand = [random.choice([1, 2, 3, 3, 4, 9, 12, -2 if seed % 3 else 0]) for _ in range(5)]
    rules["whole_steps"] = min(hand) >= 0 and random.random() < 0.5
    start = deal(*hand, auto_brackets=seed % 2 == 0, **rules)
    timeline = Timeline((start,))
    for _ in range(120):
        now, roll = timeline.now, random.random()
        if roll < 0.05:
            timeline = timeline.move(random.choice([-1, 1]))
        elif roll < 0.1:
            timeline = moved(timeline, random.choice([now.deselected(), now.cleared()]))
        elif roll < 0.15:
            timeline = moved(timeline, drop(now, random.randrange(5), random.randrange(5)))
        else:
            key = random.choice([0, 1, 2, 3, 4, 0, 1, 2, 3, 4, *"+−×÷^√!()"])
            timeline = moved(timeline, press(now, key))
        now = timeline.now
        value, numbers = on_paper(now.line, start.challenge.rules)
        assert numbers == sorted(abs(card) for at in now.used for card in now.piles[at].cards)
        parser = now.parse()
        parser.finish()
        assert parser.fault or now.so_far == value, now.line
        assert is_sound(now)
    while timeline.can_move(-1):
        timeline = timeline.move(-1)
    assert timeline.now == start


@pytest.mark.parametrize("seed", range(60))
def test_typing_among_clicks_keeps_the_line_true_on_paper(seed):
    random = Random(seed)
    now = deal(1, 3, 8, 13, 8, auto_brackets=seed % 2 == 0, target=1000)
    for _ in range(80):
        roll = random.random()
        if roll < 0.5:
            now = press(now, random.choice([0, 1, 2, 3, 4, *"+−×÷()"]))
        elif roll < 0.8:
            now = write(now, now.line + random.choice("138+-*/()"))
        else:
            now = write(now, now.line[:-1]) if now.is_sound else now.cleared()
        if now.is_sound and now.so_far:
            assert on_paper(now.line, CLASSIC)[0] == now.so_far, now.line
        assert is_sound(now)


def test_typed_text_means_what_it_means_on_paper_whatever_the_option():
    for auto_brackets in (ON, OFF):
        now = deal(7, 1, 4, 2, auto_brackets=auto_brackets)
        for character in "7-1*4":
            now = write(now, now.line + character)
        assert (now.line, now.so_far) == ("7 − 1 × 4", (3, 1))


def test_typing_goes_on_from_a_clicked_step_and_an_edit_of_it_parts_its_cards():
    now = clicked(deal(7, 1, 4, 2), "7 − 1")
    now = write(now, now.line + "*")
    assert now.line == "(7 − 1) ×"
    assert clicked(now, "4").line == "(7 − 1) × 4"
    now = write(now, "(7 − 2) ×", at_end=False)
    assert (cards(now), now.so_far) == ([1, 2, 4, 7], (5, 1))


def test_enter_works_out_a_typed_step_and_the_next_sign_goes_on_from_it():
    now = finish_step(write(deal(10, 3, 1, 13), "10+1"))
    assert write(now, now.line + "*3").line == "(10 + 1) × 3"


@pytest.mark.parametrize("keys", ["10 + 7", "+ 7", "7 + 10"])
def test_any_step_can_follow_a_refused_one(keys):
    start = deal(10, 3, 7, 1, whole_steps=True)
    for refused in (clicked(start, "10 ÷ 3"), press(drop(start, 0, 1), "÷")):
        assert refused.refusal.reason == "step_not_whole"
        assert cards(clicked(refused, keys)) == [1, 3, 17]


def test_a_drag_takes_the_only_order_that_the_rules_allow():
    assert press(drop(deal(3, 9, 8, 8, whole_steps=True), 0, 1), "−").line == "9 − 3"


@pytest.mark.parametrize("auto_brackets", [ON, OFF])
def test_the_last_card_wins_or_misses_with_no_closing_bracket(auto_brackets):
    start = deal(8, 5, 1, 1, auto_brackets=auto_brackets)
    assert clicked(start, "8 × ( 5 − 1 − 1").verdict.ok
    assert not is_miss(clicked(start, "8 × ( 5 − 1 +"))
    assert is_miss(clicked(start, "8 × ( 5 − 1 + 1"))


@pytest.mark.parametrize("auto_brackets", [ON, OFF])
def test_it_is_no_miss_while_a_factorial_can_still_win(auto_brackets):
    start = deal(1, 1, 1, 1, auto_brackets=auto_brackets, extra_operators="!")
    four = clicked(start, "( 1 + 1 + 1 + 1")
    assert not is_miss(four)
    assert clicked(four, ") !").verdict.ok
    assert is_miss(clicked(start, "1 × 1 × 1 × 1"))


def test_only_keys_that_can_come_next_are_accepted():
    def accepted(now):
        return "".join(key for key in "+−×÷^()" if accepts(now, key))

    start = deal(7, 1, 4, 2)
    assert [accepted(clicked(start, keys)) for keys in ("", "7", "7 ×", "7 × (", "7 × ( 4")] == [
        *("(", "+−×÷", "+−×÷(", "(", "+−×÷)")
    ]
    assert accepted(clicked(start, "7 + 1 + 4 + 2")) == ""


@pytest.fixture
def child():
    player = Player(choices=Choices(PRESETS["beginner"]))
    player.do(player.mode.open, PRESETS["beginner"].challenge((8, 2, 6, 1)))
    return player


def click(player, keys):
    for name in keys.split():
        player.do(player.mode.press, key_for(player.mode.attempt.round, name))
    return player.mode.attempt.round


def test_undo_drops_a_selection_first_and_then_takes_back_a_step(child):
    click(child, "6 ÷ 2 8 ×")
    lines = []
    for _ in range(2):
        child.do(child.mode.undo)
        lines.append((child.mode.attempt.round.line, cards(child.mode.attempt.round)))
    assert lines == [("6 ÷ 2", [1, 3, 8]), ("", [1, 2, 6, 8])]


def test_start_again_is_one_move_that_can_be_undone(child):
    missed = click(child, "8 + 2 + 6 + 1")
    assert table_text(child.mode) == "That makes 17, not 24. Undo a step, or start again."
    child.do(child.mode.start_again)
    assert child.mode.attempt.round.untouched
    child.do(child.mode.undo)
    assert child.mode.attempt.round == missed


def test_changing_the_option_starts_the_hand_again_and_keeps_its_hints(child):
    child.do(child.mode.ask_for_hint)
    click(child, "6 ÷ 2")
    child.do(child.mode.set_auto_brackets, False)
    attempt = child.mode.attempt
    assert (attempt.timeline.states, attempt.hints) == ((Round(attempt.challenge, OFF),), 1)


def test_a_hint_clears_the_selection_before_it_lights_anything(child):
    child.do(child.mode.drop, 1, 0)
    for _ in range(3):
        child.do(child.mode.ask_for_hint)
    assert table_text(child.mode) == "Next, do 6 ÷ 2 = 3."
    assert click(child, "÷").untouched


@pytest.mark.parametrize(
    ("hand", "answer", "praise"),
    [
        ((8, 6, 2, 1), "8*6*1/2", "You went big, then divided: 48 ÷ 2."),
        ((8, 6, 2, 1), "6/2*8*1", "You found a pair: 3 × 8."),
        ((7, 1, 4, 1), "1*((7-1)*4)", "You found a pair: 6 × 4."),
        ((3, 8, 7, 7), "3*8+7-7", "You found a pair: 3 × 8."),
        ((9, 8, 7, 1), "9+8*1+7", "You needed only + and −."),
        ((3, 5, 4, 5), "4+3*5+5", "You multiplied to 15, then topped up."),
        ((4, 7, 5, 1), "4*7-5+1", "You went past to 28, then took away."),
        ((1, 5, 5, 5), "(5-1/5)*5", "You used a fraction: 1/5."),
        ((12, 13, 6, 6), "12+13-6/6", ""),
    ],
)
def test_the_praise_is_true_of_the_players_own_answer(hand, answer, praise):
    player = Player()
    player.do(player.mode.open, PRESETS["classic"].challenge(hand))
    player.do(player.mode.write, answer)
    assert re.fullmatch(
        rf"Correct! ?{re.escape(praise)} ?(That is 1 of .*)?", table_text(player.mode)
    )
