import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from cal24_gui.cli import commands
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_class_grids
from cal24_gui.files.sheet_file import read_sheet
from cal24_gui.teach.classes.marks import mark_class
from cal24_gui.teach.classes.reading.rows import Source
from cal24_gui.teach.classes.reading.table import class_table

CASES = Path(__file__).parents[1] / "cases" / "more-class-tables"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def read(text, sheet="week-1.cal24"):
    grids = read_class_grids(text.replace("|", "\t"), never_cancelled)
    return class_table(grids, Source(Variant(), read_sheet(CASES / sheet)))


@pytest.mark.parametrize("name", sorted(EXPECTED))
def test_tables_as_teachers_keep_them(name):
    case, arguments = EXPECTED[name], ["mark", str(CASES / name), "--format", "json"]
    for option in {"sheet", "class"} & case.keys():
        arguments += [f"--{option}", str(CASES / case[option])]
    result = CliRunner().invoke(commands.cal24, arguments, catch_exceptions=False)
    assert {each["pupil"]: each["score"] for each in json.loads(result.stdout)} == case["scores"]
    has_stranger = name == "namesake-from-another-class.csv"
    assert result.exit_code == (2 if has_stranger else 0)
    assert ("Row 2 is left out: “17 林知夏”" in result.stderr) == has_stranger


def test_points_that_are_not_all_half_or_none_are_put_to_the_teacher():
    table = read("Name|1|2|3|4|Total\nA|5|4|3,5|2|14", "five-points-each.cal24")
    marks = mark_class(table.versions, table.class_answers, never_cancelled)
    assert (marks.pupils[0].score, marks.unreadable) == (5, 3)


@pytest.mark.parametrize("date", ["2026-01-02", "1月2日", "2-Jan", "1/2/2026"])
@pytest.mark.parametrize("text", ["Name|Q1|Q2\nA|1|0\nB|1|{}", "No.|Name|Wrong\n1|A|2\n2|B|{}"])
def test_a_mark_that_has_become_a_date_is_refused_by_its_cell(text, date):
    with pytest.raises(Refusal, match="Cell C3"):
        read(text.format(date))


@pytest.mark.parametrize("text", ["Name|Wrong\nA|none", "Name|Q1\nA|×", "Name|Q1\nA|5*5-5/5"])
def test_rows_with_nothing_in_them_are_told_apart(text):
    assert read(f"{text}\nB|\nC|absent").empty_rows == {1}
