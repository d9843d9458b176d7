import zipfile
from datetime import datetime
from pathlib import Path

import pytest
from openpyxl import Workbook

from cal24_gui import read_hands
from cal24_gui.core.reasons import Cause, Refusal

CASES = Path(__file__).parents[1] / "cases/hand-files"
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
    assert [problem.line for problem in found.problems] == [3, 5] * (path.stem == "bad-lines")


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
    ],
)
def test_other_layouts_give_the_same_hands(read, text):
    found = read(text)
    assert (found.hands, found.problems) == (FOUR, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_any_usual_encoding(read, encoding):
    assert read(rows("{a}、{b}、{c}、{d}", "算24点").encode(encoding)).hands == FOUR


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("3 8 8 ?\n1 5 5 5\n6 6 7 7", 1, Cause.NOT_A_CARD),
        ("3 8 8 9\n1 5 5\n6 6 7 7", 2, Cause.WRONG_SIZE),
        ("3 8 8 9\n三 八 八 九\n6 6 7 7", 2, Cause.NOT_A_CARD),
        ("3 8 8 9\n24\n6 6 7 7", 2, Cause.WRONG_SIZE),
        ("3 8 8 9\n1 5 5 5²\n6 6 7 7", 2, Cause.NOT_A_CARD),
        ("3,8,8,9\n1,5,5,5,2\n6,6,7,7", 2, Cause.WRONG_SIZE),
        ('3,8,8,9\n"1,5,5\n6,6,7,7', 2, Cause.WRONG_SIZE),
        ("No.,A,B,C,D\n1,3,8,8,9\n2,1,,5,5\n3,6,6,7,7", 3, Cause.WRONG_SIZE),
        ("No.,A,B,C,D\n1,3,8,8,9\n2,1,5,5,5,2\n3,6,6,7,7", 3, Cause.WRONG_SIZE),
        ("Hand,Target\n3 8 8 9,24\n1 5 5 5,x\n6 6 7 7,26", 3, Cause.TARGET_RANGE),
    ],
)
def test_a_bad_line_is_reported_and_the_rest_load(read, text, line, cause):
    found = read(text)
    assert [(problem.line, problem.error.cause) for problem in found.problems] == [(line, cause)]
    assert len(found.hands) == 2


def test_targets_are_read_where_given(read):
    assert read("3 8 8 9 = 36\n1 5 5 5").targets == [36, None]
    assert read("目标,牌1,牌2,牌3,牌4\n10,3,8,8,9\n,1,5,5,5\n7,6,6,7,7").targets == [10, None, 7]


@pytest.mark.parametrize("form", ["{n},{a},{b},{c},{d}", "{n} {a} {b} {c} {d}"])
def test_question_numbers_or_a_fifth_card_must_be_settled(read, form):
    refusal = refusal_of(read, rows(form))
    assert (refusal.cause, refusal.details["guess"]) == (Cause.AMBIGUOUS_COLUMNS, "2,3,4,5")
    assert read(rows(form), columns=[2, 3, 4, 5]).hands == FOUR
    assert read(rows(form), cards=5).hands[0] == (1, 3, 8, 8, 9)


def test_numbers_that_count_past_any_card_are_question_numbers(read):
    assert read("\n".join(f"{n},3,8,8,9" for n in range(30))).hands == [FOUR[0]] * 30


def test_two_hands_a_row_are_asked_about(read):
    text = "3 8 8 9\t1 5 5 5\n6 6 7 7\t4 10 11 13"
    assert refusal_of(read, text).details["guess"] == "1,2"
    assert read(text, columns=[1, 2]).hands == FOUR


def test_every_sheet_of_a_workbook_is_read(tmp_path):
    book = Workbook()
    book.active.append([3, 8.0, "8", 9])
    second = book.create_sheet("二")
    for cell in ("1 5 5 5", datetime(2026, 3, 8), "6 6 7 7"):
        second.append([cell])
    book.save(tmp_path / "book.xlsx")
    found = read_hands(tmp_path / "book.xlsx")
    assert found.hands == FOUR[:3]
    assert [(problem.sheet, problem.line) for problem in found.problems] == [("二", 2)]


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
    ],
    ids=range(10),
)
def test_a_file_that_cannot_be_a_list_is_refused(read, content, cause):
    assert refusal_of(read, content).cause is cause


def test_the_size_once_unpacked_counts_too(tmp_path):
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(21 << 20))
    assert refusal_of(read_hands, tmp_path / "big.xlsx").cause is Cause.FILE_TOO_LARGE
