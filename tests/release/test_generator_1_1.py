"""Hands that are printed on paper in classrooms, as release 1.1.0 gave them. Never edit."""

import json
from pathlib import Path

import pytest
import stored

CASES = Path(__file__).parents[1] / "cases/release-1.1"
RECORDED = json.loads((CASES / "generator-1.json").read_bytes())


def sheets(refused):
    found = (sheet for sheet in RECORDED["sheets"] if (sheet["hands"] == "refused") == refused)
    return [pytest.param(sheet, id=sheet["options"]) for sheet in found]


def make(cal24, sheet):
    line = f"worksheet --output s.cal24 {sheet['options']}"
    if "own" not in sheet:
        return cal24(line)
    Path("own.txt").write_text("\n".join(sheet["own"]))
    return cal24(f"{line} --file own.txt")


@pytest.mark.parametrize("sheet", sheets(refused=False))
def test_a_worksheet_code_gives_the_hands_it_gave(cal24, sheet):
    assert make(cal24, sheet).status == 0
    assert stored.sheet(Path("s.cal24"))["questions"] == sheet["hands"]


@pytest.mark.parametrize("sheet", sheets(refused=True))
def test_an_order_that_too_few_hands_fit_is_still_refused(cal24, sheet):
    assert make(cal24, sheet).status == 2


@pytest.mark.parametrize("day", RECORDED["beginner_dailies"])
def test_a_beginner_daily_has_the_hands_it_had(day):
    assert stored.beginner_daily(day) == RECORDED["beginner_dailies"][day]
