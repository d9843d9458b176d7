from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from cal24_gui import read_hands
from cal24_gui.core.presets import Game
from cal24_gui.core.pulse import keep_going
from cal24_gui.files.writing.formats import FORMATS
from cal24_gui.files.writing.report import Report
from cal24_gui.game.batch import Batch, Which
from cal24_gui.ui.services.language import LANGUAGES, speak
from cal24_gui.ui.words.files import report_labels

HANDS = [
    ((2, 4, 8, 10), 24),
    ((2, 4, 8, 10), 24),
    ((6, 6, 7, 7), 24),
    ((12, 2), 10),
    ((1, 2, 3, 4, 25), 100),
]


def export(path, form, which=Which.ALL, steps=True, language="en", hands=HANDS):
    speak(language)
    challenges = [Game().challenge(hand, target) for hand, target in hands]
    report = Report(Batch(challenges, which, keep_going), report_labels(), steps)
    with path.open("wb") as file:
        FORMATS[form].write(report, file)
    speak("en")
    return path


def assert_reads_back(path, hands=HANDS):
    found = read_hands(path)
    assert (list(zip(found.hands, found.targets, strict=True)), found.problems) == (hands, [])


CARDS = st.lists(st.integers(0, 13) | st.integers(-9999, 9999), min_size=2, max_size=5).map(tuple)
TARGETS = st.sampled_from([24, 24, 0, 10]) | st.integers(0, 9_999_999)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("form", [name for name in FORMATS if name != "pdf"])
@settings(max_examples=40)
@given(
    st.lists(st.tuples(CARDS, TARGETS), min_size=1, max_size=5),
    st.sampled_from(Which),
    st.booleans(),
)
@example(HANDS, Which.ALL, True)
@example([((3388, 1258, 4578, 1379), 24), ((6, 6, 7, 7), 24)], Which.FIRST, False)
def test_an_export_reads_back_whatever_comes_first(
    tmp_path_factory, form, language, hands, which, steps
):
    path = tmp_path_factory.getbasetemp() / "export"
    assert_reads_back(export(path, form, which, steps, language, hands), hands)


@pytest.mark.parametrize(
    "path",
    sorted((Path(__file__).parents[1] / "cases/exports").iterdir()),
    ids=lambda path: path.name,
)
def test_the_exports_of_earlier_releases_read_back(path):
    assert_reads_back(path)


def test_a_workbook_has_a_header_widths_a_filter_and_no_formula(tmp_path):
    sheet = load_workbook(export(tmp_path / "out.xlsx", "xlsx", Which.EASIEST)).active
    assert [cell.value for cell in sheet[1]] == [
        "Hand",
        "Target",
        "No.",
        "Solution",
        "Steps",
        "Technique",
    ]
    assert (sheet.auto_filter.ref, sheet.column_dimensions["D"].width) == ("A1:F6", 42)
    assert [sheet["D4"].value, sheet["D5"].value] == ["No solution", "12 − 2"]
    assert {cell.data_type for row in sheet for cell in row if cell.value} == {"s", "n"}
