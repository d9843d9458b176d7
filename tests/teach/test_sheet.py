from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from cal24_gui import Rules, first_solution, solve
from cal24_gui.core.cards import hand_text
from cal24_gui.core.dealing import rate_and_solve
from cal24_gui.core.presets import PRESETS, Deck, Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.files.sheet_file import read_sheet, sheet_json
from cal24_gui.teach.papers import editing
from cal24_gui.teach.papers.editing import Spot
from cal24_gui.teach.papers.generator import dealt
from cal24_gui.teach.papers.sheet import Section, Sheet
from cal24_gui.ui.worksheets.words import file_name

BEGINNER = PRESETS["beginner"]
SPOT = Spot(0, 0, 2)


def made(*sections, **options):
    return dealt(Sheet(sections or (Section(BEGINNER, 6),), "7K2M", **options), never_cancelled)


def printings(sheet):
    return [[hand.key[0] for hand in printing] for printing in sheet.sections[0].printings]


def technique(hand):
    return rate_and_solve(hand, never_cancelled).technique


def test_no_hand_repeats_across_sections_versions_or_the_sheets_of_a_pack():
    sheet = made(Section(BEGINNER), Section(BEGINNER, 10, points=5), versions=2, sheets=5)
    assert len({hand.key for hand in sheet.hands()}) == 300
    assert sheet.points == 70


def test_a_pack_from_an_own_list_shares_its_hands_out():
    own = tuple(made(Section(BEGINNER, 8)).hands())
    a, b, c, d = map(set, printings(made(Section(BEGINNER, 4, own=own), versions=2, sheets=2)))
    assert a == b
    assert c == d
    assert len(a | c) == 8


@pytest.mark.parametrize("wanted", [Technique.OVERSHOOT, Technique.FRACTIONS])
def test_a_section_has_only_its_techniques(wanted):
    sheet = made(Section(BEGINNER, 6).with_techniques((wanted,)))
    assert set(map(technique, sheet.hands())) == {wanted}


@pytest.mark.parametrize("preset", ["beginner", "advanced"])
def test_asking_for_extras_gives_questions_that_need_a_power(preset):
    for hand in made(Section(PRESETS[preset], 5).with_techniques((Technique.EXTRAS,))).hands():
        assert not solve(hand.ranks, replace(hand.rules, extra_operators=""))
        assert first_solution(hand.ranks, Rules(extra_operators="^"))


def test_a_swap_is_for_a_like_hand():
    sheet = made(versions=2)
    after = editing.swapped(SPOT, Random(1), sheet, never_cancelled)
    old, new = (
        rate_and_solve(each.sections[0].printings[0][2], never_cancelled) for each in (sheet, after)
    )
    assert old.challenge.key != new.challenge.key
    assert (old.technique, old.level, printings(sheet)[1]) == (
        new.technique,
        new.level,
        printings(after)[1],
    )


def test_a_swap_takes_no_hand_that_another_version_has():
    """Of two cards only 2 12, 3 8 and 4 6 multiply to 24, so one hand is left to swap for."""
    pairs = Variant(deck=Deck(size=2))
    a, b = pairs.challenge((2, 12)), pairs.challenge((3, 8))
    sheet = Sheet((Section(pairs, 1, printings=((a,), (b,))),), "A", versions=2)
    for seed in range(20):
        after = editing.swapped(Spot(), Random(seed), sheet, never_cancelled)
        assert printings(after) == [[(4, 6)], [(3, 8)]]


def test_typing_moving_and_removing_keep_the_versions_matched():
    hard = BEGINNER.challenge((2, 5, 6, 9))
    sheet = editing.typed_in(SPOT, "2 5 6 9", Random(1), made(versions=2), never_cancelled)
    sheet = editing.moved(sheet, SPOT, SPOT._replace(question=SPOT.question - 1))
    sheet = editing.removed(sheet, SPOT._replace(question=0))
    a, b = sheet.sections[0].printings
    assert (a[0], technique(b[0]), len(a), len(b)) == (hard, Technique.TOP_UP, 5, 5)


def test_the_versions_of_an_own_list_keep_the_same_hands():
    sheet = made(Section(BEGINNER, 6, own=tuple(made().hands())), versions=3)
    sheet = editing.removed(editing.swapped(SPOT, Random(1), sheet, never_cancelled), Spot(0, 1, 0))
    assert [len(printing) for printing in printings(sheet)] == [5] * 3
    assert len({frozenset(printing) for printing in printings(sheet)}) == 1


def test_a_typed_hand_must_be_solvable_and_new():
    sheet = made()
    for hand, cause in (
        ((6, 6, 7, 7), Cause.QUESTION_UNSOLVABLE),
        (printings(sheet)[0][0], Cause.ALREADY_ON_SHEET),
    ):
        with pytest.raises(Refusal) as refusal:
            editing.typed_in(SPOT, hand_text(hand), Random(1), sheet, never_cancelled)
        assert refusal.value.cause is cause


def test_a_saved_sheet_opens_whole(tmp_path):
    sheet = made(
        Section(PRESETS["three-cards"], 3, points=2), Section(PRESETS["signed"], 3), title="期中"
    )
    (path := tmp_path / "a.cal24").write_bytes(sheet_json(sheet).encode())
    assert read_sheet(path) == sheet


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:200], Cause.NOT_A_SHEET),
        (lambda _: "[]", Cause.NOT_A_SHEET),
        (lambda text: text.replace('"sections"', '"parts"'), Cause.NOT_A_SHEET),
        (lambda text: text.replace('"minutes"', '"hours"'), Cause.NOT_A_SHEET),
        (lambda text: text.replace('"versions": 1', '"versions": 2'), Cause.NOT_A_SHEET),
        (lambda text: text.replace('"A4"', '"A9"'), Cause.NOT_A_SHEET),
        (lambda text: text.replace('"version": 3', '"version": 4'), Cause.NEWER_SHEET),
    ],
)
def test_a_damaged_or_newer_file_is_refused_as_that(tmp_path, spoil, cause):
    (path := tmp_path / "a.cal24").write_text(spoil(sheet_json(made())))
    with pytest.raises(Refusal) as refusal:
        read_sheet(path)
    assert refusal.value.cause is cause


def test_a_suggested_file_name_is_one_that_every_system_takes():
    names = "三年级: 3/4?", "", "Week 3-4", "12.29作业"
    assert list(map(file_name, names)) == ["三年级 3 4", "cal24", "Week 3-4", "12.29作业"]


def test_a_sheet_of_version_1_opens_whole():
    sheet = read_sheet(Path(__file__).parents[1] / "cases/sheet-1.cal24")
    assert (sheet.title, sheet.code, sheet.versions, sheet.options.compact) == (
        "周练",
        "7K2M",
        2,
        True,
    )
    assert printings(sheet) == [[(1, 7, 7, 10), (1, 7, 7, 9)], [(4, 8, 10, 10), (4, 6, 6, 8)]]


@pytest.mark.parametrize(("levels", "sheets"), [((1, 5), 1), ((1, 3), 3), ((2, 3), 1)])
def test_a_harder_b_is_about_a_level_above_a(levels, sheets):
    sheet = made(Section(Variant(), 10, levels), versions=2, sheets=sheets, harder_b=True)
    found = [
        [
            rate_and_solve(question.challenge, never_cancelled).level
            for question in sheet.questions(each)
        ]
        for each in range(sheet.printing_count)
    ]
    for easier, harder in zip(found[::2], found[1::2], strict=True):
        steps = [b - a for a, b in zip(easier, harder, strict=True)]
        assert min(steps) >= 0
        assert 7 <= sum(steps) <= 13
    assert len(set(sheet.hands())) == 20 * sheets
