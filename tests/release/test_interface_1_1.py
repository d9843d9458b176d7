"""What release 1.1.0 added to the public interface. It may grow, so these hold. Never edit."""

import csv
import json
import re
from enum import StrEnum
from inspect import signature
from pathlib import Path

import docx
import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from cal24_gui import Rules, check, difficulty, first_solution, read_hands, solve

ONLY_MINUS_24 = [-3, -3, 7, 7]
RULES = "--whole-steps --any-cards --operators ^ --face-value 10 --target 6 --either-sign"
CLASS = """Name,3 8 8 9,1 5 5 5,6 6 7 7
B,"9-8=1, 1*8=8, 8*3=24",(5-1/5)*5,no solution
明,3*8,no solution,
"""


@pytest.fixture(autouse=True)
def inputs(tmp_path):
    (tmp_path / "hands.txt").write_text("3 8 8 9\n1 2 6 8\n")
    (tmp_path / "class.csv").write_text(CLASS, "utf-8")


def table(name):
    if name.endswith(".csv"):
        return list(csv.reader(Path(name).read_text("utf-8-sig").splitlines()))
    rows = load_workbook(name).active.values
    return [["" if cell is None else str(cell) for cell in row] for row in rows]


def pages(name):
    return [" ".join(page.extract_text().split()) for page in PdfReader(name).pages]


def has_chinese(text):
    return bool(re.search("[\u4e00-\u9fff]", text))


def test_either_sign_is_the_sixth_of_the_rules_and_off_by_default():
    assert list(signature(Rules).parameters)[5] == "either_sign"
    assert Rules().either_sign is False
    assert Rules(either_sign=True).either_sign is True


def test_minus_the_target_counts_only_with_either_sign():
    answer = "(-3+(-3)÷7)×7"
    assert check(ONLY_MINUS_24, answer).reason == "wrong_result"
    assert check(ONLY_MINUS_24, answer, Rules(either_sign=True)).ok


def test_either_sign_makes_more_hands_solvable():
    hand, rules = [-4, 6], Rules(either_sign=True)
    assert solve(hand) == []
    assert first_solution(hand) is None
    assert difficulty(hand) is None
    [solution] = solve(hand, rules)
    assert check(hand, str(solution), rules).ok
    assert check(hand, str(first_solution(hand, rules)), rules).ok
    assert isinstance(difficulty(hand, rules), float)


def test_negative_cards_are_solved_and_must_keep_their_signs():
    hand = [3, 4, -6, 10]
    assert {check(hand, str(solution)).ok for solution in solve(hand)} == {True}
    assert check(hand, "3×(10+4-6)").ok
    assert check(hand, "4+6÷3×10").reason == "card_not_dealt"


@pytest.mark.parametrize(
    ("hand", "rules", "technique"),
    [
        ([12, 12], Rules(), "add"),
        ([4, 6], Rules(), "factors"),
        ([3, 5, 9], Rules(), "top_up"),
        ([4, 4, 7], Rules(), "overshoot"),
        ([1, 2, 7, 7], Rules(), "divide"),
        ([3, 3, 8, 8], Rules(), "fractions"),
        ([1, 2, 5], Rules(extra_operators="^"), "extras"),
    ],
)
def test_a_solution_names_its_technique(hand, rules, technique):
    found = [solution.technique for solution in solve(hand, rules)]
    assert technique in found
    assert all(isinstance(each, StrEnum) for each in found)
    assert first_solution(hand, rules).technique in found


def test_an_explanation_is_a_list_of_english_sentences_even_after_chinese_output(cal24):
    cal24("solve 4 6 --explain --language zh")
    for solution in (*solve([1, 2, 6, 8]), first_solution([3, 3, 8, 8])):
        assert isinstance(solution.explanation, list)
        assert {type(sentence) for sentence in solution.explanation} == {str}
        assert re.search("[a-z]{3}", " ".join(solution.explanation))
        assert not has_chinese(" ".join(solution.explanation))


@pytest.mark.parametrize(
    ("hand", "answer", "reason"),
    [
        ([3, 8, 8, 9], "9-8=1, 1×8=8, 8×3=24", "correct"),
        ([3, 8, 8, 9], "9-8=1; 1*8=8; 8*3", "correct"),
        ([3, 8, 8, 9], "9-8=1 1*8=8 8*3=24", "correct"),
        ([3, 8, 8, 9], "9-8=1\n1*8=8\n8*3=24", "correct"),
        ([3, 8, 8, 9], "①9-8=1 ②3×8=24 ③24÷1=24", "correct"),
        ([3, 8, 8, 9], "9减8等于1，1乘8等于8，8乘以3等于24", "correct"),
        ([3, 8, 8, 9], "(9−8)×8×3 = 1×8×3 = 24", "correct"),
        ([3, 3, 8, 8], "8÷3=8/3, 3-8/3=1/3, 8÷(1/3)=24", "correct"),
        ([3, 3, 8, 8], "8÷3=2又2/3, 3-2又2/3=1/3, 8÷(1/3)=24", "correct"),
        ([1, 5, 5, 5], "1÷5=0.2, 5-0.2=4.8, 4.8×5=24", "correct"),
        ([3, 8, 8, 9], "9-8=2, 2×8=16, 16+8=24", "wrong_step"),
        ([3, 8, 8, 9], "(9-8)×8×3=2×8×3=24", "wrong_step"),
        ([3, 8, 8, 9], "9−8=1×8=8×3=24", "run_on"),
        ([3, 8, 8, 9], "9-8=1, 8×3=24", "card_left_over"),
        ([3, 8, 8, 9], "9-8=1, 1×8=8, 8×8=64", "card_not_dealt"),
        ([3, 8, 8, 9], "9-8=1, 1+8=9, 9×3=27", "wrong_result"),
    ],
)
def test_written_steps_get_a_verdict(hand, answer, reason):
    verdict = check(hand, answer)
    assert isinstance(verdict.reason, StrEnum)
    assert verdict.reason == reason
    assert verdict.ok == (reason == "correct")


def test_written_steps_keep_to_the_rules():
    verdict = check([1, 5, 5, 5], "1÷5=0.2, 5-0.2=4.8, 4.8×5=24", Rules(whole_steps=True))
    assert verdict.reason == "step_not_whole"


@pytest.mark.parametrize("hand", [[3, 8, 8, 9], [3, 3, 8, 8], [3, 4, -6, 10]])
def test_the_steps_of_a_solution_are_a_right_answer(hand):
    assert {check(hand, ", ".join(solution.steps)).ok for solution in solve(hand)} == {True}


@pytest.mark.parametrize(
    "text", ["", "=", ",,=;", "①", "1/0=2, 2", "\0\ud800", "9-8=1," * 500], ids=range(7)
)
def test_no_text_makes_check_raise(text):
    assert not check([3, 8, 8, 9], text).ok


def test_a_list_numbers_the_lines_that_it_passed_over(tmp_path):
    (path := tmp_path / "list.txt").write_text("Homework\n\n3 8 8 9\n3 8 8 ?\n# hard\n3 4 -6 10\n")
    found = read_hands(path)
    assert found.hands == [(3, 8, 8, 9), (3, 4, -6, 10)]
    assert [problem.line for problem in found.problems] == [4]
    assert list(found.passed_over) == [1, 5]


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("solve 2 3 4 --rules three-cards", 0),
        ("solve 1 1 1 --rules three-cards", 1),
        ("solve 3 4 -6 10", 0),
        ("solve -4 6", 1),
        ("solve -4 6 --either-sign", 0),
        ("solve -4 6 --rules signed", 0),
        ("solve 3 4 -6 10 --whole-steps", 2),
        ("solve 3 8 8 9 --explain --steps --easiest", 0),
        ("solve 3 8 8 9 --explain --first --output out.pdf", 0),
        ("solve --file hands.txt --explain --either-sign", 0),
        ("solve 6 6 7 7 --explain", 1),
        ("check '-4 6' '-4*6'", 1),
        ("check '-4 6' '-4*6' --either-sign", 0),
        ("check '-4 6' '-4*6' --rules signed", 0),
        ("check '2 3 4' '2*3=6, 6*4=24' --rules three-cards", 0),
        ("check '3 8 8 9' '9-8=1*8=8*3=24'", 1),
        ("worksheet --output s.cal24 --count 2 --rules signed --either-sign", 0),
        ("worksheet --output s.cal24 --count 2 --rules three-cards --sheets 2", 0),
        ("worksheet --output s.cal24 --count 2 --technique add --technique top_up", 0),
        ("worksheet --output s.cal24 --file hands.txt --sheets 2 --compact --no-key", 0),
        ("worksheet --output s.cal24 --technique guessing", 2),
        ("worksheet --output s.cal24 --sheets 0", 2),
        ("worksheet --output s.pdf --key k.pdf --no-key", 2),
        ("worksheet --output s.pdf --open missing.cal24", 2),
        ("worksheet --output s.pdf --open class.csv", 2),
        ("mark --help", 0),
        ("mark class.csv", 0),
        ("mark class.csv --language zh --format text", 0),
        (f"mark class.csv --rules classic {RULES}", 0),
        ("mark class.csv --output out --format xlsx", 0),
        ("mark class.csv --output out.pdf", 2),
        ("mark class.csv --output out --format pdf", 2),
        ("mark class.csv --sheet missing.cal24", 2),
        ("mark class.csv --sheet hands.txt", 2),
        ("mark missing.csv", 2),
    ],
)
def test_a_command_takes_its_flags_and_ends_with_its_status(cal24, command, status):
    assert cal24(command).status == status


def test_json_gives_each_solution_its_technique(cal24):
    [hand] = json.loads(cal24("solve 4 6 --format json").output)
    [solution] = hand["solutions"]
    assert list(solution)[:3] == ["expression", "steps", "technique"]
    assert solution["technique"] == "factors"


def test_explain_adds_the_explanation_to_json(cal24):
    [hand] = json.loads(cal24("solve 3 3 8 8 --format json --explain").output)
    [solution] = hand["solutions"]
    assert list(solution)[:4] == ["expression", "steps", "technique", "explanation"]
    assert solution["explanation"] == solve([3, 3, 8, 8])[0].explanation


def test_explain_adds_the_explanation_to_text(cal24):
    output = cal24("solve 3 3 8 8 --explain").output
    for sentence in solve([3, 3, 8, 8])[0].explanation:
        assert sentence in output


def test_chinese_output_translates_explanations_but_not_techniques_in_json(cal24):
    [hand] = json.loads(cal24("solve 3 3 8 8 --format json --explain --language zh").output)
    [solution] = hand["solutions"]
    assert solution["technique"] == "fractions"
    assert has_chinese(" ".join(solution["explanation"]))


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
@pytest.mark.parametrize(
    ("flags", "added"),
    [
        ("", ["Technique"]),
        ("--steps", ["Steps", "Technique"]),
        ("--explain", ["Technique", "How to find it"]),
        ("--steps --explain", ["Steps", "Technique", "How to find it"]),
    ],
)
def test_tables_have_a_technique_and_on_request_an_explanation(cal24, name, flags, added):
    cal24(f"solve 3 3 8 8 --output {name} {flags}")
    header, row = table(name)
    columns = ["Hand", "Target", "No.", "Solution", *added]
    assert header[: len(columns)] == columns
    assert "" not in row[: len(columns)]


def test_a_worksheet_can_be_a_word_document(cal24):
    assert cal24("worksheet --output s.docx --count 2 --title Homework").status == 0
    assert "Homework" in [paragraph.text for paragraph in docx.Document("s.docx").paragraphs]


def test_a_saved_sheet_opens_and_prints_as_it_would_have(cal24):
    options = "--count 3 --code A1 --title Homework --paper Letter --numbers --steps"
    cal24(f"worksheet --output direct.pdf {options}")
    cal24(f"worksheet --output s.cal24 {options}")
    assert cal24("worksheet --output opened.pdf --open s.cal24").status == 0
    assert pages("opened.pdf") == pages("direct.pdf")


def test_the_key_follows_the_questions_or_goes_apart_or_is_left_out(cal24):
    options = "--count 2 --code A1"
    cal24(f"worksheet --output both.pdf {options}")
    cal24(f"worksheet --output questions.pdf --key key.pdf {options}")
    cal24(f"worksheet --output alone.pdf --no-key {options}")
    assert pages("both.pdf") == pages("questions.pdf") + pages("key.pdf")
    assert pages("alone.pdf") == pages("questions.pdf")


def test_a_pack_has_a_different_page_for_each_sheet(cal24):
    cal24("worksheet --output s.pdf --count 2 --code A1 --sheets 3 --no-key")
    assert len(set(pages("s.pdf"))) == 3


def test_a_compact_sheet_has_fifty_questions_on_a_page(cal24):
    cal24("worksheet --output s.pdf --count 50 --code A1 --compact --no-key")
    assert len(pages("s.pdf")) == 1


def test_marks_in_json_give_each_pupil_a_score_and_verdicts(cal24):
    first, second = json.loads(cal24("mark class.csv --format json").output)
    assert list(first)[:3] == ["pupil", "score", "verdicts"]
    assert first["pupil"] == "B"
    assert first["score"] == 3
    assert first["verdicts"] == ["correct", "correct", "correct"]
    assert second["pupil"] == "明"
    assert second["score"] == 0
    assert second["verdicts"] == ["card_left_over", "has_solution", "blank"]


def test_marking_follows_the_rules_that_are_given(cal24):
    first, second = json.loads(cal24("mark class.csv --format json --whole-steps").output)
    assert first["verdicts"] == ["correct", "step_not_whole", "correct"]
    assert second["verdicts"] == ["card_left_over", "correct", "blank"]


def test_the_name_of_the_output_decides_the_format_of_marks(cal24):
    for name, form in (("out.json", "json"), ("out.txt", "text")):
        cal24(f"mark class.csv --output {name}")
        assert Path(name).read_text("utf-8") == cal24(f"mark class.csv --format {form}").output


def test_marks_are_text_by_default_and_name_each_pupil(cal24):
    output = cal24("mark class.csv").output
    assert output == cal24("mark class.csv --format text").output
    assert "B" in output
    assert "明" in output


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_a_table_of_marks_has_an_answer_and_a_verdict_for_each_question(cal24, name):
    cal24(f"mark class.csv --output {name}")
    header, first, second = table(name)
    assert header[:2] == ["Pupil", "Score"]
    for hand, heading in zip(["3 8 8 9", "1 5 5 5", "6 6 7 7"], header[2:8:2], strict=True):
        assert hand in heading
    assert header[3:8:2] == ["Verdict"] * 3
    assert first[:2] == ["B", "3"]
    assert second[:2] == ["明", "0"]
    assert second[2:8:2] == ["3*8", "no solution", ""]
    assert first[3] != second[3]


def test_a_sheet_of_several_versions_marks_numbered_columns_as_its_first(cal24):
    cal24("worksheet --output s.cal24 --file hands.txt --versions 6 --code A1")
    Path("numbered.csv").write_text("Name,Q1,Q2\nB,(9-8)*8*3,8/(2/6)*1\n")
    [pupil] = json.loads(cal24("mark numbered.csv --sheet s.cal24 --format json").output)
    assert pupil["verdicts"] == ["correct", "step_not_whole"]


def test_a_sheet_marks_against_the_version_whose_hands_the_headers_name(cal24):
    cal24("worksheet --output s.cal24 --count 2 --versions 2 --code A1")
    _, version_b = json.loads(Path("s.cal24").read_bytes())["sheet"]["sections"][0]["forms"]
    hands = [[rank for rank, _ in hand["cards"]] for hand in version_b]
    answers = [str(first_solution(hand, Rules(whole_steps=True))) for hand in hands]
    rows = [["Name", *(" ".join(map(str, hand)) for hand in hands)], ["B", *answers]]
    Path("b.csv").write_text("\n".join(map(",".join, rows)), "utf-8")
    [pupil] = json.loads(cal24("mark b.csv --sheet s.cal24 --format json").output)
    assert pupil["verdicts"] == ["correct", "correct"]
