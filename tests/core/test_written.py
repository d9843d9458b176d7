"""Answers as pupils really write them: with words, numbered steps, or maths from a chat."""

import random
from fractions import Fraction
from operator import add, mul, sub, truediv

import pytest

from cal24_gui import check
from cal24_gui.core.answers.written import check_written
from cal24_gui.core.presets import PRESETS
from cal24_gui.core.rules import CLASSIC
from cal24_gui.words.reasons import verdict_text

HAND = [3, 8, 8, 9]
RIGHT = [
    "第一步：9-8=1 第二步：1×8=8 第三步：8×3=24",
    "第1步 9-8=1\n第2步 1×8=8\n第3步 8×3=24",
    "Step 1: 9-8=1 Step 2: 1*8=8 Step 3: 8*3=24",
    "先算9-8=1，再算1×8=8，最后8×3=24",
    "First 9 minus 8 is 1, then 1 times 8 makes 8, and finally 8 times 3 equals 24.",
    "1、9-8=1 2、1×8=8 3、8×3=24",
    "1.9-8=1 2.1×8=8 3.8×3=24",
    "1) (9-8)×8=8\n2) 8×3=24",
    "9-8=1 / 1×8=8 / 8×3=24",
    "9-8→1, 1×8→8, 8×3→24",
    "9-8=1（剩下1、3、8）1×8=8（还剩3和8）8×3=24",
    "9-8=1，还剩1、3、8；1×8=8，还剩3、8；8×3=24",
    "9-8=1 left: 1 3 8\n1*8=8 left: 3 8\n8*3=24 left: 24",
    "9-8=1，1×8=8，三八二十四",
    "九减八等于一，一八得八，三八二十四",
    "9-8=1，1×8=8，8×3=24。综合算式：(9-8)×8×3=24",
    "9-8=1 1×8=8 8×3=24 (9-8)×8×3=24",
    "(9-8)×8×3=24，因为9-8=1，1×8=8，8×3=24",
    "(9-8)×8×3; 3×8÷(9-8)",
    "(9-8)×8×3 或 3×8÷(9-8) or (9-8÷8)×3",
    "9-8=1，1×8=8，8×3=24。答：24点",
    "The answer is (9-8)*8*3 = 24!",
    "5. (9-8)×8×3=24",
    "3 8 8 9: (9-8)*8*3",
    "**(9 - 8) × 8 × 3 = 24**",
    "`(9-8)\\*8\\*3`",
    "- 9 - 8 = 1\n- 1 × 8 = 8\n- 8 × 3 = 24",
    r"\[ \boxed{\left(9-8\right) \cdot 8 \cdot 3 = 24} \]",
    r"$$\dfrac{3 \times 8}{9 - 8}$$",
    r"\begin{aligned} 9-8 &= 1 \\ 1 \times 8 &= 8 \\ 8 \times 3 &= 24 \end{aligned}",
]


@pytest.mark.parametrize("answer", RIGHT)
def test_a_right_answer_is_right_however_it_is_written(answer):
    assert check(HAND, answer).ok


@pytest.mark.parametrize(
    ("hand", "answer"),
    [
        ([3, 3, 8, 8], "8÷3=2⅔, 3-2⅔=⅓, 8÷⅓=24"),
        ([3, 3, 8, 8], "8除以3等于三分之八，3减三分之八等于三分之一，8除以三分之一等于24"),
        ([1, 5, 5, 5], "1÷5=0.2.5-0.2=4.8.4.8×5=24"),
        ([1, 3, 4, 6], r"6 \div (1 - \frac34)"),
        ([1, 1, 4, 6], "1×1=1，1×4=4，四六二十四"),
    ],
)
def test_fractions_and_times_tables_are_read_as_they_are_said(hand, answer):
    assert check(hand, answer).ok


@pytest.mark.parametrize(
    ("answer", "reason", "subject"),
    [
        ("第一步9-8=1，第二步1×8=9，第三步9×3=24", "wrong_step", "9"),
        ("9-8=1，1×8=8，三八二十五", "wrong_step", "25"),
        ("(9-8)×8×3 或 3+8+8+9", "wrong_result", "28"),
        ("3+8+8+9=28 或 (9-8)×8×3", "card_not_dealt", "9"),
        ("9-8=1、1×8=8、8×8=64", "card_not_dealt", "8"),
        ("9-8=1、8×3=24", "card_left_over", "1"),
        ("- (9-8)×8×3", "wrong_result", "−24"),
        ("(9-8)×8×3!", "operator_not_allowed", "!"),
        (r"\frac{9-8}{8 \times 3}", "wrong_result", "1/24"),
    ],
)
def test_a_wrong_answer_gets_its_true_reason(answer, reason, subject):
    verdict = check(HAND, answer)
    assert verdict.reason == reason
    assert verdict.subject == subject


@pytest.mark.parametrize(
    ("answer", "mark"),
    [("2、(9-8)×8×3=24", "、"), ("(5)(9-8)×8×3", "("), ("7-6=1、1×8=8 8 8", "、")],
)
def test_a_text_that_makes_sense_in_no_reading_goes_to_the_teacher(answer, mark):
    verdict = check(HAND, answer)
    assert verdict.reason == "unreadable"
    assert answer[verdict.position] == mark
    assert "may part the steps" in str(verdict_text(verdict, CLASSIC))


@pytest.mark.parametrize(
    "answer", ["第一步：9-8=1，第二步：1@8=8", r"$9 - 8 \times @$", "三八二十四，⅓@", "十加十@"]
)
def test_the_place_of_a_stray_mark_is_its_place_as_typed(answer):
    verdict = check([3, 8, 10, 10] if "十" in answer else HAND, answer)
    assert verdict.position == answer.index("@")


@pytest.mark.parametrize(
    ("hand", "answer", "lacks"),
    [
        ([2, 7, 8, 9], "9+7*2-8", True),
        ([2, 7, 8, 9], "9+7*2-8=24", True),
        ([2, 7, 8, 9], "9+7×2=32, 32-8=24", True),
        ([3, 3, 8, 8], "8/3-8/3", True),
        ([1, 2, 3, 4], "1+(2+3)*4", True),
        ([1, 2, 3, 4], "4*(3+2)+1", True),
        ([2, 7, 8, 9], "9+7+2+8", False),
        ([1, 3, 2, 4], "1+3*2+4", False),  # This one needs two pairs.
    ],
)
def test_the_verdict_says_where_one_pair_of_brackets_is_all_that_is_missing(hand, answer, lacks):
    verdict = check(hand, answer)
    assert not verdict.ok
    assert ("One pair of brackets" in str(verdict_text(verdict, CLASSIC))) == lacks


@pytest.mark.parametrize(
    "claim", ["无", "没有答案", "Not possible", "答：无解！", "There is no solution."]
)
def test_a_claim_that_there_is_no_solution_is_right_only_if_there_is_none(claim):
    hand = PRESETS["classic"].challenge((6, 6, 7, 7), None)
    assert check_written(hand, False, claim).ok
    assert check_written(hand, True, claim).reason == "has_solution"


OPERATIONS = {"+": add, "-": sub, "*": mul, "/": truediv}
SPELLINGS = {
    "+": ["+", "加", " plus "],
    "-": ["-", "−", "ー", "减", " minus "],
    "*": ["*", "×", "x", "乘", r" \times "],
    "/": ["/", "÷", "、", ":", "除以", r" \div "],
}
LAYOUTS = [
    "{}, {}, {}",
    "{} {} {}",
    "{}、{}、{}",
    "{}.{}.{}",
    "{} → {} → {}！",
    "(1){}(2){}(3){}",
    "1. {} 2. {} 3. {}",
    "1、{} 2、{} 3、{}",
    "1) {}\n2) {}\n3) {}",
    "({})({})({})",
    "第一步{}第二步{}第三步{}点",
    "First {}, then {}, then {}.",
    "{} (left: 1 2 3); {} (left: 4 6); {}",
    "- ${}$\n- ${}$\n- **{}**",
]


def random_way(chance):
    """Gives four cards and three whole steps that make 24 of them."""
    while True:
        hand = [chance.randint(1, 13) for _ in range(4)]
        table, steps = list(hand), []
        while len(table) > 1:
            a, b = (table.pop(chance.randrange(len(table))) for _ in range(2))
            sign = chance.choice("+-*/")
            if b == 0 or (sign == "/" and a % b) or (sign == "-" and a < b):
                break
            table.append(int(OPERATIONS[sign](a, b)))
            steps.append([a, sign, b, table[-1]])
        if len(steps) == 3 and table == [24]:
            return hand, steps


def is_right(hand, steps):
    table = list(hand)
    for a, sign, b, result in steps:
        for number in (a, b):
            if number not in table:
                return False
            table.remove(number)
        if (sign == "/" and not b) or OPERATIONS[sign](Fraction(a), b) != result:
            return False
        table.append(result)
    return table == [24]


def spoiled(steps, chance):
    steps = [list(step) for step in steps]
    place = chance.randrange(4)
    chance.choice(steps)[place] = chance.choice("+-*/") if place == 1 else chance.randint(0, 30)
    return steps


def spelt(steps, layout, chance):
    return layout.format(
        *(f"{a}{chance.choice(SPELLINGS[sign])}{b}={result}" for a, sign, b, result in steps)
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_steps_are_right_in_every_spelling_until_they_are_spoiled(layout):
    chance = random.Random(layout)
    for _ in range(40):
        hand, steps = random_way(chance)
        right = spelt(steps, layout, chance)
        assert check(hand, right).ok, right
        for _ in range(4):
            changed = spoiled(steps, chance)
            text = spelt(changed, layout, chance)
            assert check(hand, text).ok == is_right(hand, changed), text
            assert check(hand, f"{right}\n{text}").ok == is_right(hand, changed), text


PIECES = [
    *"3889124 .,、:/|()=×-\n!→$*{}⅓十八得",
    "第一步",
    "(1)",
    "2.",
    "剩",
    r"\frac",
    "then",
    "=24",
]


def test_no_jumble_of_these_spellings_raises_or_points_outside_the_text():
    chance = random.Random(1)
    for _ in range(3000):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 14)))
        assert (check(HAND, text).position or 0) < len(text)
