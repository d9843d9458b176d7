"""What is plain is read, and what is guessed is shown as a guess."""

import json
import random
from pathlib import Path

import pytest

from cal24_gui import read_hands
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_grids
from cal24_gui.solving.reading.doubt import Doubt, taken_spans
from cal24_gui.solving.reading.hand_list import read_list
from cal24_gui.solving.reading.line import Expected

CASES = Path(__file__).parents[1] / "cases" / "doubtful-lists"
EXPECTED = json.loads((CASES / "expected.json").read_bytes())
HAND = (3, 8, 8, 9)


def read(text, columns=None):
    return read_list(read_grids(text, never_cancelled), Expected(), columns)


@pytest.mark.parametrize(("name", "expected"), EXPECTED.items())
def test_lists_that_once_misled_the_reader(name, expected):
    found = read_hands(CASES / name)
    if "hands" in expected:
        assert list(map(list, found.hands)) == expected["hands"]
        assert set(found.targets) <= {None, 24}
    for hand, target, sure in zip(found.hands, found.targets, found.sure, strict=True):
        if sure and "sure_at_most" in expected:
            assert [list(hand), target or 24] in expected["sure_at_most"]


@pytest.mark.parametrize(
    "text",
    [
        "3 8 8 9",
        "3889",
        "(7) 3, 8, 8, 9 = 36",
        "Question 7: 3♠ 8♥ 8♦ 9♣ ____ = 24",
        "第三题：3、8、8、9算24点",
        "3 8 8 9 (hard)",
        "3 8 8 9 无解",
        "3 8 8 9: (9-8)*8*3",
        "Target 36: 3 8 8 9",
        "3|8|8|9|＝|36",
        "A,B,C,D\n3,8,8,9",
        "Card 1,Card 2,Card 3,Card 4,Points\n3,8,8,9,5",
        '{"id": 1, "nums": [3, 8, 8, 9], "target": 36}',
    ],
)
def test_a_line_whose_structure_accounts_for_every_number_is_sure(text):
    found = read(text)
    assert found.hands == [HAND]
    assert found.sure == [True]


@pytest.mark.parametrize(
    ("text", "target", "doubt"),
    [
        ("Read pages 3, 8, 8, 9", None, Doubt.SENTENCE),
        ("用3、8、8、9组成24点", None, Doubt.SENTENCE),
        ("3、8、8、9 号同学订正", None, Doubt.SENTENCE),
        ("Make 36 with 3 8 8 9", 36, Doubt.SENTENCE),
        ("3 8 8 9: 36", 36, Doubt.OTHER_NUMBER),
        ("3 8 8 9 (2 points)", None, Doubt.OTHER_NUMBER),
        ("3 8 8 9 5分", None, Doubt.OTHER_NUMBER),
        ("3 8 8 9 -> 3 solutions", None, Doubt.OTHER_NUMBER),
        ("3 8 8 9 1/2", None, Doubt.OTHER_NUMBER),
        ("3 8 8 9 2026-03-08", None, Doubt.OTHER_NUMBER),
        ("3 8 8 9,36", None, Doubt.OTHER_NUMBER),
        ("7、3、8、8、9", None, Doubt.QUESTION_NUMBER),
        ("3: 3.8.8.9", None, Doubt.QUESTION_NUMBER),
        ("Day 4 3 8 8 9", None, Doubt.QUESTION_NUMBER),
        ("3 8 8\t9", None, Doubt.UNLIKE_PARTS),
        ("Maths,Art,Music,Sport\n3,8,8,9", None, Doubt.UNLIKE_PARTS),
        ('{"dealt": 3, "good": 8, "bad": 8, "left": 9}', None, Doubt.UNLIKE_PARTS),
    ],
)
def test_any_other_hand_is_taken_as_a_guess(text, target, doubt):
    found = read(text)
    assert found.hands == [HAND]
    assert found.targets == [target]
    assert found.sure == [False]
    assert found.problems == []
    assert [line.reading.doubt for line in found.guesses] == [doubt]


def test_columns_that_the_user_has_chosen_are_sure():
    assert read("Maths,Art,Music,Sport\n3,8,8,9", columns=[1, 2, 3, 4]).sure == [True]


def test_a_first_number_that_may_be_a_card_offers_the_larger_size():
    assert read("7、3、8、8、9").other_sizes == [5]


def test_numbers_with_dots_that_do_not_count_up_are_question_numbers_where_most_lines_have_them():
    found = read("8.6 7 5 7\n3.5 8 7 4")
    assert found.hands == [(6, 7, 5, 7), (5, 8, 7, 4)]
    assert found.sure == [False, False]


@pytest.mark.parametrize(
    "title",
    [
        "Class 3, week 2, page 4 of 5",
        "1、2、3班",
        "Levels 1, 2 and 3",
        "1998年建校",
        "共20题，每题5分",
    ],
)
def test_a_title_with_numbers_is_passed_over(title):
    found = read(f"{title}\n3 8 8 9")
    assert found.hands == [HAND]
    assert found.passed_over == [1]


def test_a_key_repeats_no_hands_but_gives_them_when_it_stands_alone():
    key = "Answer key: Make 24\n1.   3  8  8  9  ·  3 distinct solutions"
    assert read(f"1. 3 8 8 9 = 24\n{key}").hands == [HAND]
    assert read(key).hands == [HAND]


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("At 3 do 3, 8, 8 and 9 (9 points)", "At 3 do _, _, _ and _ (9 points)"),
        ("13 3889", "13 ____"),
        ("用３、８、８、９", "用_、_、_、_"),
    ],
)
def test_the_numbers_that_were_taken_are_found_in_the_line(text, marked):
    for start, end in taken_spans(text, [HAND]):
        text = text[:start] + "_" * (end - start) + text[end:]
    assert text == marked


NUMBERS = [
    "",
    "",
    "{n}. ",
    "{n}.",
    "{n}、",
    "{n}: ",
    "({n}) ",
    "Q{n} ",
    "第{n}题：",
    "- ",
    "Day {n} ",
    "用",
]
GAPS = [" ", " ", ",", ", ", "，", "、", "\t", ";", "|", "-", "  "]
ENDS = [
    "",
    "",
    " = 24",
    ": 36",
    " (hard)",
    " (2 points)",
    " 5分",
    "组成24点",
    "{g}={g}36",
    " -> 3 ways",
]
PROSE = [
    "Read pages {}, {}, {}, {}",
    "You have a {}, {} and {}",
    "请{}、{}、{}、{}号同学订正",
    "做第{}、{}、{}、{}题",
    "{}, {}, {} and {} are absent",
    "Scores: {} {} {} {}",
    "Week {}, page {} of {}",
    "Call {}-{}-{}-{} after school",
    "{}月{}日 {}:{}0 交作业",
    "{} {} {} {} people came",
    "{}/{} got {}/{} right",
    "Room {} {}:{}0",
]


def random_list(chance):
    """Gives the text of a list, and the hands that were written into it."""
    lines, written = [], set()
    layout = [chance.choice(each) for each in (NUMBERS, GAPS, ENDS)]
    for number in range(1, chance.randint(2, 9)):
        cards = tuple(chance.randint(1, 13) for _ in range(4))
        if chance.random() < 0.4:
            lines.append(chance.choice(PROSE).format(*cards))
            continue
        if chance.random() < 0.2:
            layout = [chance.choice(each) for each in (NUMBERS, GAPS, ENDS)]
        start, gap, end = layout
        lines.append(start.format(n=number) + gap.join(map(str, cards)) + end.format(g=gap))
        written.add(cards)
    return "\n".join(lines), written


@pytest.mark.parametrize("seed", range(4))
def test_no_sure_hand_is_ever_one_that_was_not_written(seed):
    chance, sure_hands = random.Random(seed), 0
    for _ in range(400):
        text, written = random_list(chance)
        try:
            found = read(text)
        except Refusal:  # The user is asked for the columns.
            continue
        sure = {hand for hand, is_sure in zip(found.hands, found.sure, strict=True) if is_sure}
        assert sure <= written, text
        sure_hands += len(sure)
    assert sure_hands > 200
