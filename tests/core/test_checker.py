import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cal24_gui import Rules, check
from cal24_gui.core.presets import PRESETS

with (Path(__file__).parents[1] / "cases/answers.tsv").open(encoding="utf-8") as file:
    CASES = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
ADVANCED = PRESETS["advanced"].rules


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['rules']} {case['answer']}")
def test_typed_answers_get_their_verdict(case):
    verdict = check(map(int, case["hand"].split()), case["answer"], PRESETS[case["rules"]].rules)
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
    ],
)
def test_other_ways_to_write_a_right_answer(answer):
    assert check([3, 8, 8, 9], answer).ok


@pytest.mark.parametrize(
    ("answer", "reason", "subject", "position"),
    [
        ("(9-8)*8?3", "unreadable", "?", 7),
        ("(9-8)*8*3=25", "unreadable", "25", 10),
        ("(9-8)*8*３²", "unreadable", "²", 9),
        ("9--8", "unreadable", "-", 2),
        ("(9-8", "incomplete", ")", None),
        ("9*3", "card_left_over", "8 8", None),
        ("9*9", "card_not_dealt", "9", None),
        ("9*3/(8-8)", "division_by_zero", "27 ÷ 0", None),
        ("3+8+8+9=28", "wrong_result", "28", None),
        ("(3-8-8)/9", "wrong_result", "−13/9", None),
        ("1" * 201, "too_large", "", None),
        ("(" * 21 + "3" + ")" * 21, "too_large", "", None),
    ],
)
def test_the_verdict_names_what_is_wrong(answer, reason, subject, position):
    verdict = check([3, 8, 8, 9], answer)
    assert (verdict.reason, verdict.subject, verdict.position) == (reason, subject, position)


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


@given(st.text() | st.text("0123456789+-*/()[]^√!= ajqkxsqrtKſ²٣"))
def test_it_never_raises(text):
    assert check([1, 2, 3, 9], text, ADVANCED).reason


@pytest.mark.parametrize("answer", ["1 − (−2)", "−(−1) + 2", "1 + (−2^1)", "(−1)^2"])
def test_an_answer_with_minus_signs_is_written_back_as_it_reads(answer):
    rules = Rules(use_all_cards=False, extra_operators="^")
    assert str(check([1, 1, 2], answer, rules).tree) == answer
