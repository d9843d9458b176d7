"""A code gives the hands that release 1.2.0 dealt for it with `--generator 2`."""

import json
from pathlib import Path

import pytest

RECORDED = json.loads((Path(__file__).parents[1] / "cases/release-1.2/codes.json").read_bytes())


def written(hand):
    cards = " ".join(f"{rank}{suit}" for rank, suit in hand["cards"])
    return f"{cards} = {hand['rules']['target']}"


@pytest.mark.parametrize("options", RECORDED)
def test_a_code_gives_the_hands_it_gave(cal24, options):
    Path("own.txt").write_text("3 8 8 9\n1 2 3 4\n1 1 4 6\n4 4 7 8\n2 5 6 9")
    assert cal24(f"worksheet --output s.cal24 {options}").status == 0
    [section] = json.loads(Path("s.cal24").read_bytes())["sheet"]["sections"]
    assert [list(map(written, hands)) for hands in section["forms"]] == RECORDED[options]
