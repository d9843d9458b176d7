from random import Random
from statistics import mean

import pytest

from cal24_gui import difficulty, first_solution
from cal24_gui.core.dealing import deal_at, rate_and_solve
from cal24_gui.core.presets import PRESETS, Deck, Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.solver.searching import Search
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.teach.papers.generator import dealt, require_within_limits
from cal24_gui.teach.papers.sheet import Section, Sheet

BEGINNER = PRESETS["beginner"]


def sheet(variant=BEGINNER, code="7K2M", versions=1, **options):
    asked = Sheet((Section(variant, **options),), code, versions=versions)
    return dealt(asked, never_cancelled).sections[0]


def hands(questions):
    return [question.ranks for question in questions]


def levels(questions):
    return [rate_and_solve(question, never_cancelled).level for question in questions]


def scores(questions):
    return [difficulty(question.ranks, question.rules) for question in questions]


@pytest.mark.parametrize("preset", ["krypto", "countdown"])
def test_how_often_the_solver_checks_for_a_stop_does_not_change_the_hands(preset, monkeypatch):
    def dealt():
        in_play = deal_at(4, PRESETS[preset], Random(1), never_cancelled)
        return in_play, scores(sheet(PRESETS[preset], count=6).printings[0])

    before, stride = dealt(), Search.stride

    def restless(search):
        for _ in range(50):
            search.check_cancelled()
        stride(search)

    monkeypatch.setattr(Search, "stride", restless)
    assert dealt() == before


def test_case_width_and_spacing_do_not_change_a_code():
    assert sheet(code=" ７k 2m") == sheet(code="7K2M") != sheet(code="7K2N")


@pytest.mark.parametrize("variant", PRESETS.values(), ids=PRESETS)
def test_no_hand_repeats_and_each_is_solved_under_the_rules(variant):
    [questions] = sheet(variant, count=8).printings
    assert len(set(hands(questions))) == 8
    order = list(zip(levels(questions), scores(questions), strict=True))
    assert order == sorted(order)
    assert all(first_solution(question.ranks, question.rules) for question in questions)


def test_only_the_chosen_levels_are_used():
    assert set(levels(sheet(levels=(2, 3)).printings[0])) == {2, 3}


def test_versions_differ_in_hands_and_match_in_difficulty():
    versions = sheet(versions=3).printings
    assert len({hand for questions in versions for hand in hands(questions)}) == 60
    means, first = [mean(scores(questions)) for questions in versions], scores(versions[0])
    assert max(means) - min(means) < 0.02 * (max(first) - min(first))


@pytest.mark.parametrize(("variant", "fit"), [(BEGINNER, 556), (Variant(deck=Deck(size=2)), 5)])
def test_if_too_few_fit_it_says_how_many_do(variant, fit):
    with pytest.raises(Refusal) as refusal:
        sheet(variant, count=600)
    assert (refusal.value.cause, refusal.value.details["count"]) == (Cause.TOO_FEW_HANDS, fit)


def test_unsolvable_and_repeated_hands_of_an_own_list_are_left_out_and_named():
    own = tuple(
        BEGINNER.challenge(hand)
        for hand in [(9, 8, 8, 3), (6, 6, 7, 7), (3, 8, 8, 9), (1, 2, 3, 4)]
    )
    made = sheet(own=own)
    assert hands(made.printings[0]) == [(9, 8, 8, 3), (1, 2, 3, 4)]
    assert (made.unsolvable, made.repeats) == ((own[1],), 1)


def never_begun():
    raise AssertionError("the refusal must come before any dealing")


@pytest.mark.parametrize(
    ("counts", "versions", "sheets", "needed"),
    [([1000], 6, 20, 120_000), ([167], 6, 20, 20_040), ([1000, 1], 1, 20, 20_020)],
)
def test_a_pack_that_is_too_large_as_a_whole_is_refused_at_once(counts, versions, sheets, needed):
    sections = tuple(Section(PRESETS["krypto"], count) for count in counts)
    with pytest.raises(Refusal) as refusal:
        dealt(Sheet(sections, "7K2M", versions=versions, sheets=sheets), never_begun)
    assert refusal.value.cause is Cause.PACK_TOO_LARGE
    assert refusal.value.details == {"most": 20_000, "count": needed}


def test_the_versions_of_an_own_list_count_once_towards_the_limit():
    own = Section(BEGINNER, 1000, own=(BEGINNER.challenge((3, 8, 8, 9)),))
    largest = Sheet((own,), "7K2M", versions=6, sheets=20)
    require_within_limits(largest)
    assert largest.hand_count == 20_000
