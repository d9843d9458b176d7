import csv
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cal24_gui import Rules, check
from cal24_gui.core.answers.checker import own_cards
from cal24_gui.core.answers.parser import MAX_LENGTH
from cal24_gui.core.answers.steps import parse_steps
from cal24_gui.core.answers.tokens import tokenize
from cal24_gui.core.presets import PRESETS
from cal24_gui.words.reasons import verdict_text


def read_cases(name):
    with (Path(__file__).parents[1] / "cases" / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


CASES = read_cases("answers.tsv") + read_cases("written-answers.tsv")
RULES = {name: variant.rules for name, variant in PRESETS.items()} | {
    "either-sign": Rules(either_sign=True)
}
ADVANCED = PRESETS["advanced"].rules


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['rules']} {case['answer']}")
def test_typed_answers_get_their_verdict(case):
    verdict = check(map(int, case["hand"].split()), case["answer"], RULES[case["rules"]])
    assert verdict.reason in case["reason"].split("|")
    assert verdict.ok == (case["reason"] == "correct")


@pytest.mark.parametrize(
    "answer",
    [
        "(9—8)·8·3",
        "(9——8)X8x3。",
        "{9–8}∗8⋅3 =",
        "=(9-8)*8*3",
        "\ufeff(9\u00a0-\u30008)*8*3\n",
        "(9-8)(8)(3)",
        "(9-8)8*3",
        "3*-(8-9)*8",
        "(9-8)×8×3\n=1×8×3\n=24",
        "1=9-8, 8=1*8, 24=8*3",
        "9-8=1\n1*8=8\n8*3=24\n",
        "8-9=-1 -1*3=-3 -3*-8=24",
        "9-8=1 (3*8)*1=24",
        "9减8得1；1乘8得8；8乘3得24。",
        "8/8=1.0, 9-1=8, 8*3=48/2=24",
    ],
)
def test_other_ways_to_write_a_right_answer(answer):
    assert check([3, 8, 8, 9], answer).ok


@pytest.mark.parametrize(
    ("answer", "reason", "subject", "position"),
    [
        ("(9-8)*8?3", "unreadable", "?", 7),
        ("(9-8)*8*3=25", "wrong_step", "25", None),
        ("(9-8)*8*３²", "operator_not_allowed", "^", None),
        ("9--8", "unreadable", "-", 2),
        ("(9-8", "incomplete", ")", None),
        ("9*3", "card_left_over", "8 8", None),
        ("9*9", "card_not_dealt", "9", None),
        ("9*3/(8-8)", "division_by_zero", "27 ÷ 0", None),
        ("3+8+8+9=28", "wrong_result", "28", None),
        ("(3-8-8)/9", "wrong_result", "−13/9", None),
        ("1" * 2001, "too_large", "", None),
        ("(" * 21 + "3" + ")" * 21, "too_large", "", None),
    ],
)
def test_the_verdict_names_what_is_wrong(answer, reason, subject, position):
    verdict = check([3, 8, 8, 9], answer)
    assert verdict.reason == reason
    assert verdict.subject == subject
    assert verdict.position == position


@pytest.mark.parametrize(
    ("hand", "answer", "outcome"),
    [
        ([2, 2], "-2^2", "−4"),
        ([2, 3, 2], "2^3^2", "512"),
        ([4, 3], "√4^3", "8"),
        ([9, 1], "(√9)!*1", "6"),
        ([8, 2, 3], "8^(2/3)", "4"),
        ([2, 1, 3], "2^(1-3)", "1/4"),
        ([10, 12], "10^12", "1000000000000"),
        ([10, 13], "10^13", "too_large"),
        ([15, 1], "15!*1", "too_large"),
        ([9, 1], "√9!*1", "not_exact"),
        ([1, 5], "√(1-5)", "not_exact"),
        ([0, 0], "0^0", "not_exact"),
        ([1, 2], "(1/2)!", "not_exact"),
        ([0, 1, 2], "0^(1-2)", "division_by_zero"),
    ],
)
def test_extra_operators_bind_and_stay_exact(hand, answer, outcome):
    verdict = check(hand, answer, ADVANCED)
    assert outcome == (verdict.subject if verdict.tree else verdict.reason)


def test_a_face_is_typed_as_its_letter_or_its_value():
    rules = Rules(face_value=10)
    assert check([11, 13, 1, 3], "J+10+A+3", rules).ok
    assert check([11, 13, 1, 3], "11+10+3", rules).reason == "card_not_dealt"


@given(st.text() | st.text("0123456789+-*/()[]^√!=,. ajqkxsqrtKſ²⁻٣除"))
def test_it_never_raises(text):
    for hand in ([1, 2, 3, 9], [1, -1, 2, -2]):
        assert verdict_text(check(hand, text, ADVANCED), ADVANCED)


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*"11223-+*/==,() √!^", "1/2", "=1", "-1", "0.5"]), max_size=24))
def test_it_never_raises_on_what_is_nearly_steps(pieces):
    rules = Rules(1, use_all_cards=len(pieces) % 2 == 0, extra_operators="^√!")
    for hand in ([1, 1, 2, 3], [1, -1, 2, -2]):
        verdict = check(hand, "".join(pieces), rules)
        assert verdict_text(verdict, rules)
        assert not verdict.ok or check(hand, str(verdict.tree), rules).ok


@pytest.mark.parametrize(
    "piece", ["1-", "1=", "1!=", "1*1=", "1-1=0 ", "1/2=", "-1=-1 ", "√", "9^9*"]
)
def test_the_readings_of_the_longest_text_stay_few(piece):
    text = piece * (MAX_LENGTH // len(piece) - 1) + "1"
    table = dict(enumerate((card, 1) for card in [1, -1, 1, -1, 1, -1, 2, -2]))
    assert len(parse_steps(list(tokenize(text[:600], ADVANCED)), table, True, ADVANCED)) < 1000
    assert verdict_text(check([1, -1, 1, -1, 2], text, ADVANCED), ADVANCED)


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("9-8=1, 1+8=9, 9×3=24", "Step 3: 9 × 3 makes 27, not 24."),
        ("8÷3=2.67, 9-8=1", "Step 1: 8 ÷ 3 does not make a whole number."),
        (
            "8-9=-1, 3*8=24",
            "Step 1: 8 − 9 goes below zero. Take the smaller number from the bigger.",
        ),
        ("9-8=1, 1×8=8, 8×8=64", "Step 3: The 8 is used up already. Use each number only once."),
        ("8×3×(8-8)", "The 8 is used up already. Use each number only once."),
        ("9-8=1, 1×8=8, 1×3=3", "Step 3: The 1 is used up already. Use each number only once."),
        ("8×3×(8-7)", "There is no 7 in this hand. Use only its cards."),
        ("9-8, 1×8, 8×3", "Step 1: What does 9 − 8 make? Write = and the result."),
        ("(9-8)×8×3=2×8×3=24", "(9 − 8) × 8 × 3 makes 24, not 2×8×3."),
        ("9-8=1×8=8×3=24", "each step by itself: 9 − 8 = 1; 1 × 8 = 8; 8 × 3 = 24"),
        ("9-8=1×8=8×3=25", "Step 3: 8 × 3 makes 24, not 25."),
    ],
)
def test_the_message_names_the_step_and_what_it_comes_to(answer, said):
    rules = RULES["beginner"]
    assert verdict_text(check([3, 8, 8, 9], answer, rules), rules).endswith(said)


def test_a_card_that_is_the_target_does_not_make_other_work_right():
    rules = Rules(use_all_cards=False)
    assert check([24, 3, 4], "3+4=7", rules).reason == "wrong_result"
    assert check([2, 3, 4, 8], "3*8=24, 2+4=6", rules).ok


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("(9-8)*8*3=1*8*3=24", (9, 8, 8, 3)),
        ("24=3×[4+10+(-6)]", (3, 4, 10, -6)),
        ("8÷3=8/3, 3-8/3=1/3, 8÷(1/3)=24", (8, 3, 3, 8)),
        ("9-8=1 1*8=8 8*3", (9, 8, 8, 3)),
        ("3 8 8 ?", ()),
    ],
)
def test_an_answer_shows_its_own_cards(text, hand):
    assert own_cards(text) == hand


@pytest.mark.parametrize("answer", ["1 − (−2)", "−(−1) + 2", "1 + (−2^1)", "(−1)^2"])
def test_an_answer_with_minus_signs_is_written_back_as_it_reads(answer):
    rules = Rules(use_all_cards=False, extra_operators="^")
    assert str(check([1, 1, 2], answer, rules).tree) == answer


@pytest.mark.parametrize(
    ("cards", "answer"),
    [
        ((3, 3, 8, 8), "8/3=2 2/3, 3-2 2/3=1/3, 8÷(1/3)=24"),
        ((3, 3, 8, 8), "8÷3=2又2/3，3-2又2/3=1/3，8÷1/3=24"),
        ((2, 3, 4, 36), "4-2=2 2/3=2/3 36×2/3=24"),
        ((6, 6, 6, 6), "答：6十6十6十6二24✓"),
        ((1, 5, 5), "5X5一1"),
    ],
)
def test_mixed_numbers_and_handwriting_are_read(cards, answer):
    assert check(cards, answer).ok


def test_a_side_with_thousands_of_digits_is_judged_without_being_written_out():
    assert check([3, 8], "3*8=" + "14!*" * 190 + "9^12*" * 240 + "1/0").reason == "wrong_step"


def test_a_wrong_mixed_number_is_a_wrong_step():
    assert check((3, 3, 8, 8), "8/3=2 1/3, 3-2 1/3=1/3, 8÷(1/3)=24").reason == "wrong_step"
