import re
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from cal24_gui import read_hands
from cal24_gui.core.batch import Batch, SolutionScope
from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.writing.document import Content
from cal24_gui.files.writing.formats import formats_for
from cal24_gui.paper.documents import solutions_document
from cal24_gui.paper.marks_export import marks_document
from cal24_gui.teach.classes.marks import Pupil, PupilAnswers, mark_class
from cal24_gui.teach.papers.sheet import Question
from cal24_gui.words.language import LANGUAGES, set_language

FORMATS = formats_for(Content.SOLUTIONS)
HANDS = [
    ((2, 4, 8, 10), 24),
    ((2, 4, 8, 10), 24),
    ((6, 6, 7, 7), 24),
    ((12, 2), 10),
    ((1, 2, 3, 4, 25), 100),
]


def export(path, kind, scope=SolutionScope.ALL, steps=True, language="en", hands=HANDS):
    set_language(language)
    challenges = [Variant().challenge(hand, target) for hand, target in hands]
    document = solutions_document(
        Batch(challenges, scope, never_cancelled), steps, False, never_cancelled
    )
    with path.open("wb") as file:
        FORMATS[kind].write(document, file)
    set_language("en")
    return path


def assert_reads_back(path, hands=HANDS):
    found = read_hands(path)
    assert list(zip(found.hands, found.targets, strict=True)) == hands
    assert found.problems == []


CARDS = st.lists(st.integers(0, 13) | st.integers(-9999, 9999), min_size=2, max_size=5).map(tuple)
TARGETS = st.sampled_from([24, 24, 0, 10]) | st.integers(0, 9_999_999)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", [name for name in FORMATS if name != "pdf"])
@settings(max_examples=40)
@given(
    st.lists(st.tuples(CARDS, TARGETS), min_size=1, max_size=5),
    st.sampled_from(SolutionScope),
    st.booleans(),
)
@example(HANDS, SolutionScope.ALL, True)
@example([((3388, 1258, 4578, 1379), 24), ((6, 6, 7, 7), 24)], SolutionScope.FIRST, False)
def test_an_export_reads_back_whatever_comes_first(
    tmp_path_factory, kind, language, hands, scope, steps
):
    path = tmp_path_factory.getbasetemp() / "export"
    assert_reads_back(export(path, kind, scope, steps, language, hands), hands)


@pytest.mark.parametrize(
    "path",
    sorted((Path(__file__).parents[1] / "cases/exports").iterdir()),
    ids=lambda path: path.name,
)
def test_the_exports_of_earlier_releases_read_back(path):
    assert_reads_back(path)


def test_a_workbook_has_a_header_widths_a_filter_and_no_formula(tmp_path):
    sheet = load_workbook(export(tmp_path / "out.xlsx", "xlsx", SolutionScope.EASIEST)).active
    assert [cell.value for cell in sheet[1]] == [
        "Hand",
        "Target",
        "No.",
        "Solution",
        "Steps",
        "Technique",
    ]
    assert sheet.auto_filter.ref == "A1:F6"
    assert sheet.column_dimensions["D"].width == 42
    assert [sheet["D4"].value, sheet["D5"].value] == ["No solution", "12 − 2"]
    assert {cell.data_type for row in sheet for cell in row if cell.value} == {"s", "n"}


@pytest.mark.parametrize("odd", ["\uffff", "\x00", "\x1b", "\ud800"], ids=ascii)
@pytest.mark.parametrize("kind", [name for name in formats_for(Content.MARKS) if name != "pdf"])
def test_no_character_in_a_name_or_an_answer_breaks_an_export_of_marks(kind, odd):
    question = Question(Variant().challenge((4, 6), 24), number=1)
    pupils = [
        (Pupil(f"An{odd}na"), PupilAnswers(0, (f"4{odd}*6",))),
        (Pupil("Ben"), PupilAnswers(0, (odd,))),
    ]
    file = BytesIO()
    document = marks_document(mark_class([[question]], pupils, never_cancelled))
    formats_for(Content.MARKS)[kind].write(document, file)
    if kind == "xlsx":
        text = " ".join(cell.value for cell in load_workbook(file).active["A"])
    else:
        text = file.getvalue().decode()
    assert re.search("An.+na", text)
    assert "Ben" in text
