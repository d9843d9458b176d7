"""Hands that are printed on paper in classrooms, as release 1.0.0 gave them. Never edit."""

import json
from pathlib import Path

import pytest
from generator import daily_hands, sheet_hands

RECORDED = json.loads((Path(__file__).parents[1] / "cases/generator-1.json").read_bytes())


@pytest.mark.parametrize("sheet", RECORDED["sheets"], ids=lambda sheet: str(sheet["order"])[:50])
def test_a_worksheet_code_gives_the_hands_it_gave(sheet):
    assert sheet_hands(**sheet["order"]) == sheet["hands"]


@pytest.mark.parametrize("day", RECORDED["dailies"])
def test_a_daily_has_the_hands_it_had(day):
    assert daily_hands(day) == RECORDED["dailies"][day]
