import csv
import json
import re
import shlex
from dataclasses import replace
from pathlib import Path

import docx
import pytest
from click.testing import CliRunner
from openpyxl import load_workbook
from pypdf import PdfReader

from cal24_gui import first_solution
from cal24_gui.cli.commands import cal24 as command
from cal24_gui.files.sheet_file import read_sheet, sheet_json

ANSWERS = Path(__file__).parent / "cases/class-answers.csv"
TABLES = Path(__file__).parent / "cases/class-tables"
WEEK = [TABLES / "two-versions.csv", "--sheet", TABLES / "week-1.cal24"]


@pytest.fixture
def cal24(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line, *more: CliRunner().invoke(command, [*shlex.split(line), *map(str, more)])


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_a_class_is_marked(cal24):
    result = cal24("mark --format json", ANSWERS)
    pupils = json.loads(result.stdout)
    assert [pupil.pop("number") for pupil in pupils] == [""] * 3
    assert [pupil.pop("version") for pupil in pupils] == ["A"] * 3
    assert pupils == [
        {"pupil": "学生甲", "score": 4, "verdicts": ["correct"] * 4},
        {
            "pupil": "学生乙",
            "score": 0,
            "verdicts": ["card_left_over", "blank", "wrong_step", "wrong_result"],
        },
        {
            "pupil": "=学生丙",
            "score": 1,
            "verdicts": ["correct", "has_solution", "wrong_result", "blank"],
        },
    ]
    assert result.exit_code == 0
    assert result.stderr == "Columns passed over: “序号”, “提交时间”.\n"


@pytest.mark.parametrize(
    ("rows", "note"),
    [
        ("", "There are no answers under the headers."),
        ("A,4*6*1*1\n,-\n", "Rows with no name, marked all the same: 1."),
    ],
)
def test_rows_that_may_be_no_pupils_are_pointed_out(cal24, rows, note):
    Path("class.csv").write_text(f"Name,1 1 4 6\n{rows}")
    assert cal24("mark class.csv").stderr.splitlines()[0] == note


def test_names_and_answers_stay_text_in_a_spreadsheet(cal24):
    for name in ("out.xlsx", "out.csv"):
        cal24(f"mark --output {name}", ANSWERS)
    last = load_workbook("out.xlsx").active[4]
    assert [(cell.value, cell.data_type) for cell in last[:3]] == [
        ("=学生丙", "s"),
        (1, "n"),
        ("=3x(9-8/8)", "s"),
    ]
    assert list(csv.reader(Path("out.csv").read_text("utf-8-sig").splitlines()))[3][0] == "'=学生丙"


@pytest.mark.parametrize("header", ["Q{}", "第{}题", "{}", "{}. (2 points)"])
def test_a_sheet_gives_numbered_columns_their_hands_and_rules(cal24, header):
    cal24("worksheet --output s.cal24 --count 2 --code A")
    first, _ = (each.challenge for each in read_sheet(Path("s.cal24")).questions(0))
    answer = first_solution(first.ranks, first.rules)
    rows = f"Week 3\nName;{header.format(2)};{header.format(1)}\nA;none;{answer}"
    Path("a.csv").write_text(rows, "utf-8")
    [pupil] = json.loads(cal24("mark a.csv --sheet s.cal24 --format json").stdout)
    assert pupil["score"] == 1
    assert pupil["verdicts"] == ["has_solution", "correct"]


def test_json_has_numbers_versions_and_the_teachers_verdicts(cal24):
    Path("a.csv").write_text("学号,姓名,卷别,错题\n07,甲,B,2\n08,乙,,缺考", "utf-8")
    result = cal24("mark a.csv --format json --sheet", TABLES / "week-1.cal24")
    first, second = json.loads(result.stdout)
    assert first["verdicts"] == ["correct", "marked_wrong", "correct", "correct"]
    assert first["number"] == "07"
    assert first["version"] == "B"
    assert second["score"] is None


def test_marks_make_a_page_slips_and_a_follow_up(cal24):
    result = cal24("mark --output c.pdf --slips s.docx --follow-up f.cal24", *WEEK)
    assert result.exit_code == 0
    [page] = texts("c.pdf")
    assert "Week 1" in page
    assert "学生丙" in docx.Document("s.docx").element.xml
    hands = [sorted(hand.ranks) for hand in read_sheet(Path("f.cal24")).hands()]
    assert len(hands) == 4
    assert [3, 3, 6, 9] in hands


def test_the_same_marks_give_the_same_slips_with_or_without_the_sheet(cal24):
    cal24("mark --output marks.csv --slips with.pdf", *WEEK)
    cal24("mark marks.csv --slips without.pdf")
    hands = [
        re.findall(r"Now try these:.*?= 24.*?= 24", " ".join(texts(name)))
        for name in ("with.pdf", "without.pdf")
    ]
    assert len(hands[0]) == 3
    assert hands[0] == hands[1]


def test_the_headers_hands_make_slips_and_a_follow_up_with_no_sheet(cal24):
    assert cal24("mark --slips s.pdf --follow-up f.cal24", ANSWERS).exit_code == 0
    assert "Score: 4 / 4" in texts("s.pdf")[0]
    assert len(read_sheet(Path("f.cal24")).questions(0)) == 4


@pytest.mark.parametrize(
    "files",
    [
        "--output nowhere/c.csv --slips s.pdf --follow-up f.pdf",
        "--output c.csv --slips s.pdf --follow-up nowhere/f.pdf",
        "--output c.csv --slips s.cal24",
        "--output c.pdf --slips ./c.pdf",
    ],
)
def test_marking_writes_no_file_unless_it_can_write_them_all(cal24, files):
    assert cal24(f"mark {files}", *WEEK).exit_code == 2
    assert not list(Path().iterdir())


def test_a_follow_up_of_exported_marks_keeps_their_points_with_no_sheet(cal24):
    week = read_sheet(TABLES / "week-1.cal24")
    week = week.with_section(0, replace(week.sections[0], points=5))
    Path("week.cal24").write_text(sheet_json(week), encoding="utf-8")
    cal24("mark --output marks.csv --sheet week.cal24", TABLES / "two-versions.csv")
    assert cal24("mark marks.csv --slips s.pdf --follow-up f.cal24").exit_code == 0
    points = [question.points for question in read_sheet(Path("f.cal24")).questions(0)]
    assert points == [question.points for question in week.questions(0)]
    assert 5 in points


def test_a_pack_over_the_limit_is_refused_with_both_numbers(cal24):
    result = cal24("worksheet --output s.pdf --rules krypto --count 1000 --versions 6 --sheets 20")
    assert result.exit_code == 2
    assert "at most 20,000 different hands in all, and this one needs 120,000" in result.stderr
    assert not list(Path().iterdir())


def test_a_krypto_pack_that_would_take_minutes_is_refused_before_any_is_dealt(cal24):
    result = cal24("worksheet --rules krypto --count 101 --versions 2 --sheets 5 --output a.pdf")
    assert (result.exit_code, "at most 1,000 hands of five cards" in result.stderr) == (2, True)


def test_a_stored_pack_over_the_limit_opens_whole(cal24, monkeypatch):
    made = cal24("worksheet --output s.cal24 --count 3 --versions 2 --code A1")
    monkeypatch.setattr("cal24_gui.teach.papers.generator.MAX_HANDS", 5)
    opened = cal24("worksheet --open s.cal24 --output again.cal24")
    assert opened.stdout == made.stdout
    assert read_sheet(Path("again.cal24")) == read_sheet(Path("s.cal24"))


def test_fifty_compact_questions_fit_on_a_page(cal24):
    for paper in ("A4", "Letter"):
        cal24(f"worksheet --output s.pdf --count 50 --compact --no-key --paper {paper}")
        [page] = texts("s.pdf")
        assert "50." in page


def test_the_key_goes_into_a_file_of_its_own_and_names_each_technique(cal24):
    cal24("worksheet --output s.pdf --key k.pdf --count 4 --technique add --sheets 2")
    assert not any("Answer key" in page for page in texts("s.pdf"))
    assert [page.count("Add them up") for page in texts("k.pdf")] == [8]


def test_a_key_that_is_kept_apart_never_lands_on_the_pupils_copies(cal24):
    cal24("worksheet --output s.cal24 --key first.pdf --count 2")
    result = cal24("worksheet --open s.cal24 --output s.pdf")
    [page] = texts("s.pdf")
    assert "Answer key" not in page
    assert "The key is left out" in result.stderr
    assert result.exit_code == 0


@pytest.mark.parametrize("rest", ["s.pdf --key k.pdf", "s.pdf --no-key", "copy.cal24"])
def test_nothing_is_said_about_a_key_that_is_not_missed(cal24, rest):
    cal24("worksheet --output s.cal24 --key first.pdf --count 2")
    result = cal24(f"worksheet --open s.cal24 --output {rest}")
    assert result.stderr == ""
    assert result.exit_code == 0


def test_word_has_real_text_in_tables_and_a_chinese_font(cal24):
    cal24("worksheet --output s.cal24 --count 3 --title 周练 --numbers")
    assert cal24("worksheet --open s.cal24 --output s.docx").exit_code == 0
    document, sheet = docx.Document("s.docx"), read_sheet(Path("s.cal24"))
    hand = sheet.questions(0)[2].challenge
    assert document.paragraphs[0].text == "周练"
    assert document.tables[0].cell(1, 0).text.split() == ["3.", *map(str, hand.ranks), "=", "24"]
    assert len(document.tables) == 2
    assert "宋体" in document.styles["Normal"].element.xml


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("worksheet --output s.txt", ".pdf .docx .cal24"),
        ("worksheet --output s.pdf --key k.pdf --no-key", "exclude each other"),
        ("worksheet --output s.pdf --key s.pdf", "the same file"),
        ("worksheet --output s.pdf --key nowhere/k.pdf", "folder does not exist"),
        ("worksheet --output s.pdf --open a.csv", "not a Cal24 sheet"),
        ("worksheet --output s.pdf --open a.csv --count 3", "from its sheet"),
        ("mark a.csv", "No questions were found"),
        ("mark nowhere.csv", "no such file"),
        ("mark a.csv --output a.csv", "would replace"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(cal24, line, said):
    Path("a.csv").write_text("Name,Class\nA,3")
    result = cal24(line)
    assert result.exit_code == 2
    assert said in result.stderr
    assert [path.name for path in Path().iterdir()] == ["a.csv"]


def test_the_same_code_gives_the_same_sheet_and_is_printed_nowhere(cal24):
    printed = []
    for code in ("7K2M", "7K2M", "7K2N"):
        assert cal24(f"worksheet --output s.pdf --count 6 --code {code}").stdout == "Questions: 6\n"
        printed.append(texts("s.pdf"))
    assert printed[0] == printed[1] != printed[2]
    assert "7K2M" not in "".join(printed[0])
