import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cal24_gui import read_hands
from cal24_gui.core.presets import PRESETS
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_grids
from cal24_gui.solving.reading.hand_list import read_list
from cal24_gui.solving.reading.line import Expected, expected_for

CASES = Path(__file__).parents[1] / "cases/hand-files"
LISTS = CASES.parent / "lists"
EXPECTED = json.loads((LISTS / "expected.json").read_bytes())
FOUR = [(3, 8, 8, 9), (1, 5, 5, 5), (6, 6, 7, 7), (4, 10, 11, 13)]


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "list.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_hands(path, **options)

    return read


def rows(form, header=""):
    """The four hands, a line each: {n} is the line's number, {a} to {d} its cards."""
    lines = (form.format(n=n, a=a, b=b, c=c, d=d) for n, (a, b, c, d) in enumerate(FOUR, 1))
    return "\n".join([header, *lines])


def refusal_of(read, content, **options):
    with pytest.raises(Refusal) as refusal:
        read(content, **options)
    return refusal.value


@pytest.mark.parametrize("path", sorted(CASES.iterdir()), ids=lambda path: path.name)
def test_files_as_people_save_them(path):
    found = read_hands(path)
    assert found.hands == FOUR
    assert found.sure == [True] * 4
    bad_lines = [3, 5] if path.stem == "bad-lines" else []
    assert [problem.line for problem in found.problems] == bad_lines


@pytest.mark.parametrize(("name", "expected"), EXPECTED.items())
def test_teachers_lists(name, expected):
    variant = PRESETS[expected.get("rules", "classic")]
    found = read_hands(LISTS / name, variant.deck.size)
    assert list(map(list, found.hands)) == expected["hands"]
    assert found.targets == expected.get("targets", [None] * len(expected["hands"]))
    assert [problem.line for problem in found.problems] == expected.get("problems", [])


def test_the_lines_that_are_passed_over_are_listed():
    assert read_hands(LISTS / "chat.txt").passed_over == [1, 5]


@pytest.mark.parametrize(
    "text",
    [
        rows("{a}|{b}|{c}|{d}", "24 game, page 2 of 3\n2026-12-25"),
        rows("{a}-{b}-{c}-{d}", "第3周 24点"),
        rows("{a}.{b}.{c}.{d}"),
        rows("{a}○{b}○{c}□{d}=24"),
        rows("{n}. {a} {b} {c} {d}（简单）"),
        rows("{n}. {a},{b},{c},{d}"),
        rows("{n}.{a} {b} {c} {d}"),
        rows("第{n}题：{a}，{b}，{c}，{d}。"),
        rows("Q{n}: {a} {b} {c} {d} = ____"),
        rows("• {a}  {b}\t{c} {d}"),
        rows("({n})\t{a} {b} {c} {d}"),
        rows("{n}.\t{a}\t{b}\t{c}\t{d}"),
        rows("{a}.0,{b}.0,{c}.0,{d}.0", "a,b,c,d"),
        rows('"{a}";"{b}";"{c}";"{d}";', "sep=;"),
        rows('"{n}","{a} {b} {c} {d}","6.1"', '"Place","Puzzle","Seconds"'),
        rows("x,1,24,{a} {b} {c} {d}\nx,2,24,{a} {b} {c} {d}", "Solution,No.,Target,Hand"),
        rows(",{a},{b},{c},{d},,easy"),
        rows("{n} {a} {b} {c} {d}", "No. A B C D"),
        rows("{a},{b},{c},{d},{n}", "Card 1,Card 2,Card 3,Card 4,Points"),
        rows("202{n};{a} {b} {c} {d};7,5", "Year;Numbers;Time"),
        rows("{n}\t{a},{b},{c},{d}"),
        rows("{a} {b} {c} {d}\n\nHarder ones").replace("\n", "\r"),
        str([list(hand) for hand in FOUR]),
        rows("{n}、{a}、{b}、{c}、{d}"),
        rows("{n}: {a} {b} {c} {d}"),
        rows("{n} - {a} {b} {c} {d}"),
        rows("Q{n} {a} {b} {c} {d}"),
        rows("No. {n}  {a} {b} {c} {d}"),
        rows("#{n} {a} {b} {c} {d}"),
        rows("Question {n}. {a} {b} {c} {d}", "Class 3, week 2, page 4 of 5"),
        rows("- {a} {b} {c} {d} - easy"),
        rows("{a} / {b} / {c} / {d}"),
        rows("{a} – {b} – {c} – {d} = 24"),
        rows("{a} __ {b} __ {c} __ {d} = 24"),
        rows("{a}( ){b}( ){c}( ){d}=24"),
        rows("Use {a}, {b}, {c} and {d} to make 24."),
        rows("Can you do {a} {b} {c} {d}? It has 2 ways."),
        rows("Make 24 with {a} {b} {c} {d} as fast as you can"),
        rows("（{n}）用{a}、{b}、{c}和{d}这4张牌算24点。（5分）", "三年级2班 第4周 2026年3月12日"),
        rows("[16:3{n}] 王老师：{a} {b} {c} {d}"),
        rows("{n}️⃣{a} {b} {c} {d}"),
        rows("{a} {b} {c} {d}\n  ({a}+{b})*({c}-{d})=24"),
        rows("{a} {b} {c} {d}  9-8=1, 1×8=8, 8×3=24"),
        rows("{n},{a} {b} {c} {d},{a}+{b}", "序号,题目,答案"),
        rows("10{n},{a},{b},{c},{d}"),
        rows("{a},0;{b},0;{c},0;{d},0"),
        rows("{a}\t{b}\t{c}\t{d}\t0.{n}"),
        rows("| {n}. | {a} {b} {c} {d} |", "| No. | Hand |\n|---|---|"),
        rows('{{"id": {n}, "a": {a}, "b": {b}, "c": {c}, "d": {d}}}'),
        rows('["{a}", "{b}", "{c}", "{d}"]'),
        json.dumps({"easy": FOUR[:2], "hard": FOUR[2:]}),
        json.dumps({"data": {"hands": [" ".join(map(str, hand)) for hand in FOUR]}}),
        json.dumps(dict(zip("wxyz", FOUR, strict=True))),
        "3 8 8 9, 1 5 5 5, 6 6 7 7, 4 10 11 13",
        "3,8,8,9 1,5,5,5 6,6,7,7 4,10,11,13",
        "3889 1555 6677 410JK",
        "3 8 8 9 / 1 5 5 5\n6-6-7-7  4-10-11-13",
        "3 8 8 9\t1 5 5 5\n6 6 7 7\t4 10 11 13",
        "3  8  8  9     1  5  5  5\n6  6  7  7     4 10 11 13",
        "3,8,8,9,,1,5,5,5\n6,6,7,7,,4,10,11,13",
        "1. 3 8 8 9 2. 1 5 5 5\n3. 6 6 7 7 4. 4 10 11 13",
        "1.3 8 8 9  2.1 5 5 5\n3.6 6 7 7  4.4 10 11 13",
        "1、3、8、8、9   2、1、5、5、5\n3、6、6、7、7   4、4、10、11、13",
        "1) 3 8 8 9    11) 1 5 5 5\n2) 6 6 7 7    12) 4 10 11 13",
        "①3 8 8 9②1 5 5 5③6 6 7 7④4 10 11 13",
        "Easy\n1.3 8 8 9\n2.1 5 5 5\nHard\n1.6 6 7 7\n2.4 10 11 13",
        "No.,Hand,No.,Hand\n1,3 8 8 9,2,1 5 5 5\n3,6 6 7 7,4,4 10 11 13",
        "(3889) (1555)\n6677.\n用410JK算24点",
        "3️⃣8️⃣8️⃣9️⃣\n1 5 5 5\n6 6 7 7\n4 10 11 13",
    ],
)
def test_other_layouts_give_the_same_hands(read, text):
    found = read(text)
    assert found.hands == FOUR
    assert found.problems == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_any_usual_encoding(read, encoding):
    assert read(rows("{a}、{b}、{c}、{d}", "算24点").encode(encoding)).hands == FOUR


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("3 8 8 ?\n1 5 5 5\n6 6 7 7", 1, Cause.NOT_A_CARD),
        ("3 8 8 9\n1 5 5\n6 6 7 7", 2, Cause.WRONG_SIZE),
        ("3 8 8 9\n三 八 八 九\n6 6 7 7", 2, Cause.NOT_A_CARD),
        ("3 8 8 9\n24\n6 6 7 7", 2, Cause.NO_HAND),
        ("3 8 8 9\n1 5 5 5²\n6 6 7 7", 2, Cause.NOT_A_CARD),
        ("3,8,8,9\n1,5,5,5,2\n6,6,7,7", 2, Cause.WRONG_SIZE),
        ('3,8,8,9\n"1,5,5\n6,6,7,7', 2, Cause.WRONG_SIZE),
        ("No.,A,B,C,D\n1,3,8,8,9\n2,1,,5,5\n3,6,6,7,7", 3, Cause.WRONG_SIZE),
        ("No.,A,B,C,D\n1,3,8,8,9\n2,1,5,5,5,2\n3,6,6,7,7", 3, Cause.WRONG_SIZE),
        ("3 8 8 9\n3 8 eight 9\n6 6 7 7", 2, Cause.WRONG_SIZE),
        ("n/a,8,8,9\n1,5,5,5\n6,6,7,7", 1, Cause.WRONG_SIZE),
        ("数字,结果\n3 8 8 9,22\n1 5 5 5,about 9\n6 6 7 7,26", 3, Cause.TARGET_RANGE),
        ("3 8 8 9\n2 5 1O 6\n6 6 7 7", 2, Cause.NOT_A_CARD),
        ("3 8 8 9\n3 4 then 5 6\n6 6 7 7", 2, Cause.SCATTERED),
        ("3 8 8 9\n2003-08-08\n6 6 7 7", 2, Cause.TURNED_INTO_DATE),
        ("3,8,8,9\n1,#DIV/0!,5,5\n6,6,7,7", 2, Cause.CELL_ERROR),
        ("3 8 8 9\n3 8 O 9\n6 6 7 7", 2, Cause.NOT_A_CARD),
        ("3 8 8 9\n1 5 5 1/2\n6 6 7 7", 2, Cause.NOT_A_CARD),
        ("3 8 8 9\n1,000 2 3\n6 6 7 7", 2, Cause.NOT_A_CARD),
        ("3 8 8 9\n1 5 5 5 = 2,5\n6 6 7 7", 2, Cause.TARGET_RANGE),
        ("3 8 8 9\n3 4 - 6 10\n6 6 7 7", 2, Cause.DASH_OR_SIGN),
        ("3 8 8 9\n(1+5)*(5-1)=24\n6 6 7 7", 2, Cause.ANSWER_ALONE),
        ("Our school since 1998\n3 8 8 9\n6 6 7 7", 1, Cause.HAND_OR_NUMBER),
        ("Extra: 34789\n3 8 8 9\n6 6 7 7", 1, Cause.CARD_RANGE),
        ("1、3、8、8、9\n2、1、5、5\n3、6、6、7、7", 2, Cause.WRONG_SIZE),
        ("1. 3 8 8 9\n1.5,2,3,4\n2. 6 6 7 7", 2, Cause.NOT_A_CARD),
        ("3 8 8 9 = 1 000\n1 5 5 5\n6 6 7 7", 1, Cause.STRAY_NUMBER),
        ("3388 1258 4570\n3889\n1555", 1, Cause.WRONG_SIZE),
        (
            '{"nums": [3, 8, 8, 9]}\n{"nums": [1, 5, 5, 1\n{"nums": [6, 6, 7, 7]}',
            2,
            Cause.BROKEN_LINE,
        ),
        ("[[3, 8, 8, 9], [1.5, 2, 3, 4], [6, 6, 7, 7]]", 2, Cause.NOT_A_CARD),
        ("Hand,Target\n3 8 8 9,24\n1 5 5 5,1.000\n6 6 7 7,26", 3, Cause.TARGET_RANGE),
        ("Hand,Target\n3 8 8 9,24\n1 5 5 5,x\n6 6 7 7,26", 3, Cause.TARGET_RANGE),
    ],
)
def test_a_bad_line_is_reported_and_the_rest_load(read, text, line, cause):
    found = read(text)
    assert [(problem.line, problem.error.cause) for problem in found.problems] == [(line, cause)]
    assert len(found.hands) == 2


@pytest.mark.parametrize(
    "form",
    [
        "{n} {a} {b} {c} {d} → 24",
        "{n},{a},{b},{c},{d}（易）",
        "{n}. {a},{b},{c},{d},{n}",
        "{n}\t{a}\t{b}\t{c}\t{d},x",
    ],
)
def test_a_question_number_never_stands_in_for_a_card(read, form):
    found = read(rows(form))
    assert found.hands == []
    assert [problem.line for problem in found.problems] == [2, 3, 4, 5]
    for problem in found.problems:
        assert problem.error.cause is Cause.WRONG_SIZE
        assert problem.error.details == {"count": 5, "size": 4}


def test_targets_are_read_where_given(read):
    assert read("3 8 8 9 = 36\n1 5 5 5").targets == [36, None]
    assert read("目标,牌1,牌2,牌3,牌4\n10,3,8,8,9\n,1,5,5,5\n7,6,6,7,7").targets == [10, None, 7]


@pytest.mark.parametrize("form", ["{n},{a},{b},{c},{d}", "{n} {a} {b} {c} {d}"])
def test_question_numbers_or_a_fifth_card_must_be_settled(read, form):
    refusal = refusal_of(read, rows(form))
    assert refusal.cause is Cause.AMBIGUOUS_COLUMNS
    assert refusal.details["guess"] == "2,3,4,5"
    assert read(rows(form), columns=[2, 3, 4, 5]).hands == FOUR
    assert read(rows(form), cards=5).hands[0] == (1, 3, 8, 8, 9)


@pytest.mark.parametrize("rest", [",3,8,8,9", " 3 8 8 9", "\t3\t8\t8\t9 ____=24", " 3、8、8、9。"])
def test_numbers_that_count_past_any_card_are_question_numbers(read, rest):
    assert read("\n".join(f"{n}{rest}" for n in range(30))).hands == [FOUR[0]] * 30


@pytest.mark.parametrize("gap", [",", " "])
def test_the_columns_suggested_for_two_numbered_hands_a_row_are_right(read, gap):
    text = "1 3 8 8 9 2 1 5 5 5\n3 6 6 7 7 4 4 10 11 13".replace(" ", gap)
    assert refusal_of(read, text).details["guess"] == "2,3,4,5,7,8,9,10"
    assert read(text, columns=[2, 3, 4, 5, 7, 8, 9, 10]).hands == FOUR


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("3388 1258 4578 1379", [(3, 3, 8, 8), (1, 2, 5, 8), (4, 5, 7, 8), (1, 3, 7, 9)]),
        ("1000 2000 3000 4000", [(1000, 2000, 3000, 4000)]),
        ("1234 5 6 7", [(1234, 5, 6, 7)]),
        ("1、2、3、4\n2、3、4、5\n3、4、5、6", [(1, 2, 3, 4), (2, 3, 4, 5), (3, 4, 5, 6)]),
        ("Q 5 5 5\nQ555\nas kd qh jc", [(12, 5, 5, 5), (12, 5, 5, 5), (1, 13, 12, 11)]),
    ],
)
def test_the_deck_and_the_list_settle_what_is_a_card(read, text, hands):
    found = read(text)
    assert found.hands == hands
    assert found.problems == []


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("Make 36 with 3 8 8 9", 36),
        ("用3、8、8、9算36点", 36),
        ("3 8 8 9 → 1,000", 1000),
        ("3 8 8 9: 3+8+8+9=28", 28),
        ("3 8 8 9 24", 24),
        ("3 8 8 9,24", 24),
        ("3 8 8 9 (start with 9-8=1)", None),
        ('{"target": 36, "hands": [[3, 8, 8, 9]]}', 36),
    ],
)
def test_a_target_is_read_however_it_is_said(read, text, target):
    found = read(text)
    assert found.hands == FOUR[:1]
    assert found.targets == [target]
    assert found.problems == []


@pytest.mark.parametrize(
    "form", ["{} 19", "{}: 19", "{}:19", "{} - 19", "{} target 19", "1. {} 19", "Target 19: {}"]
)
@pytest.mark.parametrize("gap", [" ", ",", " - "])
def test_a_krypto_line_has_its_target(form, gap):
    line = form.format(gap.join(["2", "4", "17", "3", "25"]))
    found = read_list(read_grids(line, never_cancelled), expected_for(PRESETS["krypto"]))
    assert found.hands == [(2, 4, 17, 3, 25)]
    assert found.targets == [19]


def test_a_numbered_krypto_list_with_no_targets_is_asked_about():
    grids = read_grids("1 3 8 8 9 12\n2 1 5 5 5 7\n3 6 6 7 7 20", never_cancelled)
    with pytest.raises(Refusal, match="2,3,4,5,6"):
        read_list(grids, expected_for(PRESETS["krypto"]))


def test_hands_of_another_size_are_offered_and_taken():
    grids = read_grids("2 3 4   4 4 8\n3 8 8 9\nDue at 8", never_cancelled)
    assert read_list(grids, Expected()).other_sizes == [3]
    found = read_list(grids, Expected(other_sizes=frozenset({3})))
    assert found.hands == [(2, 3, 4), (4, 4, 8), (3, 8, 8, 9)]
    assert found.passed_over == [3]


def test_hyphens_that_may_be_bullets_are_not_taken_for_signs(read):
    assert {each.error.cause for each in read(rows("-{a} {b} {c} {d}")).problems} == {
        Cause.DASH_OR_SIGN
    }


def test_question_numbers_may_grow_as_long_as_a_hand(read):
    assert read("\n".join(f"{n}. 3 8 8 9" for n in range(700, 1200))).hands == FOUR[:1] * 500


def test_a_column_of_numbers_that_is_not_read_is_named(read):
    assert read("3 8 8 9,36\n1 5 5 5,17").unread_columns == {2}


_CARDS = st.lists(st.integers(1, 13), min_size=4, max_size=4)
_FORMS = ["{}", "({})", "7. {}", "{} (hard)", "Try {} today", "{} = 24", "题目：{}。", "{} 无解"]
_HAND_LINES = st.builds(
    lambda cards, gap, form: (tuple(cards), form.format(gap.join(map(str, cards)))),
    _CARDS,
    st.sampled_from([" ", ",", ", ", "、", "-", "\t", ";"]),
    st.sampled_from(_FORMS),
)
_OTHER_LINES = st.text("0123456789 ,.;:-=()/+AQa题第、①x\t", max_size=14).map(lambda t: (None, t))


@given(st.lists(_HAND_LINES | _OTHER_LINES, min_size=1, max_size=8))
def test_every_line_is_accounted_for_and_no_hand_is_passed_over(lines):
    text = "\n".join(line for _, line in lines)
    try:
        found = read_list(read_grids(text, never_cancelled), Expected())
    except Refusal as refusal:
        found = refusal.cause
    if found is Cause.AMBIGUOUS_COLUMNS:
        return
    troubled = {problem.line for problem in found.problems}
    filled = {n for n, (_, line) in enumerate(lines, 1) if line.strip(" \t,;")}
    assert filled <= {*found.hand_lines, *troubled, *found.passed_over}
    assert not set(found.passed_over) & {*found.hand_lines, *troubled}
    read = set(zip(found.hand_lines, found.hands, strict=True))
    for number, (hand, _) in enumerate(lines, 1):
        assert not hand or (number, hand) in read or number in troubled


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", Cause.NO_HANDS),
        (b"Just a letter.\n", Cause.NO_HANDS),
        (b"%PDF-1.7\n1 0 0 1\n", Cause.NOT_A_LIST),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), Cause.NOT_A_LIST),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), Cause.NOT_A_LIST),
        ((CASES / "title-row.xlsx").read_bytes()[:900], Cause.DAMAGED_FILE),
        (b'[{"hand": [3, 8', Cause.DAMAGED_FILE),
        (b"[" * 100_000, Cause.DAMAGED_FILE),
        (b" " * (21 << 20), Cause.FILE_TOO_LARGE),
        (b"3 8 8 9\n" * 100_001, Cause.TOO_MANY_HANDS),
        (b"x\n" * 1_500_001, Cause.TOO_MANY_LINES),
        (b"1," * 2100 + b"1\n", Cause.TOO_WIDE),
        (b"<html><td>3</td><td>8</td><td>8</td><td>9</td></html>", Cause.NOT_A_LIST),
    ],
    ids=range(13),
)
def test_a_file_that_cannot_be_a_list_is_refused(read, content, cause):
    assert refusal_of(read, content).cause is cause
