from dataclasses import replace
from datetime import datetime
from functools import partial
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from runner import Harness

from cal24_gui.core.dealing import every_hand
from cal24_gui.core.library import Library
from cal24_gui.core.presets import PRESETS, Deck, Variant
from cal24_gui.core.reasons import Cause
from cal24_gui.core.solver.solutions import first_solution
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.files.reading.any_file import read_grids
from cal24_gui.teach.papers.editing import Spot
from cal24_gui.teach.papers.generator import dealt
from cal24_gui.teach.papers.sheet import Section, Sheet, question_key
from cal24_gui.teach.worksheets import Worksheets

BEGINNER = PRESETS["beginner"]
OWN = tuple(hand for hand in every_hand(BEGINNER)[::8] if first_solution(hand.ranks, hand.rules))


def lay_out(sheet, _):
    """Stands in for paper. Its one page is the sheet itself."""
    return [sheet]


def editing(*sections, **options):
    sheet = Sheet(sections or (Section(BEGINNER, 6),), "7K2M", **options)
    library = Library(lambda: None, lambda _: None, datetime.now, Random(1))
    library.refresh([])
    harness = Harness(Worksheets(library, lambda: sheet, lay_out, Random(1)))
    harness.do(lambda: None)
    return harness, harness.state.editor


def test_a_pack_over_the_limit_is_refused_and_undo_brings_the_hands_back():
    teacher, editor = editing(versions=6, sheets=4)
    before = editor.sheet
    teacher.do(editor.set_count, 1000)
    assert editor.refusal.cause is Cause.PACK_TOO_LARGE
    teacher.do(teacher.state.undo_or_redo, -1)
    assert editor.sheet == before


def test_a_kept_pack_over_the_limit_opens_and_shrinks_but_does_not_grow(monkeypatch):
    kept = dealt(Sheet((Section(BEGINNER, 6),), "7K2M", versions=2), never_cancelled)
    monkeypatch.setattr("cal24_gui.teach.papers.generator.MAX_HANDS", 5)
    teacher, editor = editing(*kept.sections, versions=2)
    assert editor.pages == [kept]
    teacher.do(editor.remove)
    teacher.do(editor.set_count, 4)
    assert len(editor.hands) == 4
    teacher.do(editor.set_count, 7)
    assert editor.refusal.cause is Cause.PACK_TOO_LARGE
    assert len(editor.hands) == 4


def test_an_edited_section_grows_and_shrinks_only_at_its_end():
    teacher, editor = editing(versions=2)
    teacher.do(editor.swap)
    teacher.do(editor.type_in, 1, "2 5 6 9")
    before = editor.section.printings
    teacher.do(editor.set_count, 9)
    assert [hands[:6] for hands in editor.section.printings] == list(before)
    assert [len(hands) for hands in editor.section.printings] == [9, 9]
    teacher.do(editor.set_details, "", 5, ())
    teacher.do(editor.set_count, 4)
    assert editor.section.printings == tuple(hands[:4] for hands in before)


def test_typing_a_count_digit_by_digit_loses_no_question_and_is_one_step_to_undo():
    teacher, editor = editing()
    teacher.do(editor.type_in, 5, "2 5 6 9")
    edited = editor.sheet
    for count in (1, 12):
        teacher.do(editor.set_count, count)
    assert editor.hands[:6] == edited.sections[0].printings[0]
    teacher.do(teacher.state.undo_or_redo, -1)
    assert editor.sheet == edited


def test_an_untouched_section_is_dealt_by_its_code_whatever_its_count_was():
    teacher, editor = editing()
    teacher.do(editor.set_count, 8)
    assert editor.sheet == editing(Section(BEGINNER, 8))[1].sheet


def test_a_count_that_cannot_be_met_leaves_the_edited_section_as_it_was():
    teacher, editor = editing()
    teacher.do(editor.swap)
    before = editor.sheet
    teacher.do(editor.set_count, 900)
    assert editor.refusal.cause is Cause.NO_MORE_HANDS
    assert editor.sheet == before
    assert editor.count == 6


@pytest.mark.parametrize("edited", [False, True])
def test_a_section_from_an_own_list_repeats_no_hand_of_another(edited):
    teacher, editor = editing()
    teacher.do(editor.take_hands, {BEGINNER: every_hand(BEGINNER)})
    if edited:
        teacher.do(editor.swap)
    teacher.do(editor.add_section)
    teacher.do(editor.set_count, 100)
    teacher.do(editor.select, Spot(section=0))
    teacher.do(editor.set_count, 200)
    assert len(set(map(question_key, editor.sheet.hands()))) == 300


def test_the_same_cards_under_other_rules_are_a_repeat_too():
    _, editor = editing(Section(BEGINNER, 3, own=OWN[:3]), Section(Variant(), 5, own=OWN[:5]))
    first, second = editor.sheet.sections
    assert [hand.ranks for hand in second.printings[0]] == [hand.ranks for hand in OWN[3:5]]
    assert (first.repeats, second.repeats) == (0, 3)


def test_undo_takes_back_a_title_and_then_an_edit():
    teacher, editor = editing()
    start = editor.sheet
    teacher.do(editor.remove)
    edited = editor.sheet
    teacher.do(editor.change, replace(editor.sheet, title="AB"))
    teacher.do(teacher.state.undo_or_redo, -1)
    assert editor.sheet == edited
    teacher.do(teacher.state.undo_or_redo, -1)
    assert editor.sheet == start
    assert not teacher.state.may_undo_or_redo(-1)


def test_a_sheet_that_could_not_be_dealt_is_a_step_to_undo_to_and_says_why_again():
    teacher, editor = editing(Section(BEGINNER, 1000))
    teacher.do(editor.change, Sheet((Section(BEGINNER),), "NEW"))
    assert editor.ready
    teacher.do(teacher.state.undo_or_redo, -1)
    assert editor.refusal.cause is Cause.TOO_FEW_HANDS
    assert not editor.ready


def test_it_tells_when_a_new_deal_takes_the_teachers_edits():
    teacher, editor = editing()
    teacher.do(editor.set_levels, 1, 3)
    teacher.do(editor.remove)
    assert not editor.lost_edits
    teacher.do(editor.set_levels, 2, 3)
    assert editor.lost_edits


def test_a_title_typed_during_a_swap_loses_neither():
    teacher, editor = editing()
    before = editor.hands
    teacher.do(editor.swap, settle=False)
    teacher.do(editor.change, replace(editor.sheet, title="Week 3"))
    assert editor.sheet.title == "Week 3"
    assert editor.hands[0] != before[0]


def test_the_selection_follows_a_question_that_is_moved():
    teacher, editor = editing()
    first = editor.hands[0]
    for by in (-1, 1, 1):
        teacher.do(editor.move, by)
    assert editor.spot.question == 2
    assert editor.hands[2] == first


def test_a_swap_never_takes_a_hand_that_the_sheet_has():
    teacher, editor = editing(Section(Variant(deck=Deck(size=2)), 5))  # The deck has no others.
    teacher.do(editor.swap)
    assert editor.refusal.cause is Cause.NO_LIKE_HAND


def test_a_typed_hand_changes_the_versions_of_its_own_sheet_only():
    teacher, editor = editing(versions=2, sheets=2)
    before = editor.section.printings
    teacher.do(teacher.state.choose_sheet, 1)
    teacher.do(editor.type_in, 0, "2 5 6 9")
    changed = [old != new for old, new in zip(before, editor.section.printings, strict=True)]
    assert changed == [False, False, True, True]


def test_more_versions_and_days_keep_the_teachers_questions_and_get_hands_like_them():
    teacher, editor = editing()
    teacher.do(editor.type_in, 0, "2 5 6 9")
    teacher.do(editor.remove)
    edited = editor.hands
    teacher.do(editor.set_versions, 2, settle=False)
    teacher.do(editor.set_days, 2)
    printings = editor.section.printings
    assert (len(printings), printings[0], editor.lost_edits) == (4, edited, False)
    assert len({tuple(map(editor.techniques.get, hands)) for hands in printings}) == 1
    assert len(set(map(question_key, editor.sheet.hands()))) == 20
    teacher.do(editor.set_versions, 1)
    assert editor.section.printings == printings[::2]


def test_a_second_version_of_an_own_list_keeps_the_changes_to_it():
    teacher, editor = editing(Section(BEGINNER, 5, own=OWN[:5]))
    teacher.do(editor.remove)
    teacher.do(editor.swap)
    edited = editor.hands
    teacher.do(editor.set_versions, 2)
    assert editor.section.printings[0] == edited
    assert set(editor.section.printings[1]) == set(edited)


def test_the_versions_of_an_own_list_differ_in_their_order():
    _, editor = editing(Section(BEGINNER, 8, own=OWN), versions=2)
    a, b = editor.section.printings
    assert a != b
    assert set(a) == set(b)


def test_the_last_question_of_a_section_stays():
    teacher, editor = editing(Section(BEGINNER, 1))
    teacher.do(editor.remove)
    assert not teacher.state.may_undo_or_redo(-1)


def test_an_added_section_has_the_rules_and_the_points_of_the_last():
    teacher, editor = editing(Section(PRESETS["three-cards"], 2, points=4))
    teacher.do(editor.add_section)
    assert (editor.section.variant, editor.section.points) == (PRESETS["three-cards"], 4)
    assert editor.spot.section == 1


def test_a_section_keeps_its_hands_under_a_new_name_but_not_with_another_technique():
    teacher, editor = editing()
    before = editor.section
    teacher.do(editor.set_details, "Add & take", 3, ())
    assert editor.section == replace(before, name="Add & take", points=3)
    teacher.do(editor.set_details, "Add & take", 3, (Technique.TOP_UP,))
    assert set(editor.techniques.values()) == {Technique.TOP_UP}


def test_a_question_moves_into_the_next_section_on_every_day_and_in_every_version():
    teacher, editor = editing(Section(BEGINNER, 2), Section(BEGINNER, 2), versions=2, sheets=2)
    before = [editor.sheet.questions(printing) for printing in range(4)]
    teacher.do(editor.move_to, 1, 1)
    assert (editor.spot, editor.number) == (Spot(1, 0, 1), 3)
    for printing, old in enumerate(before):
        new = [question.challenge for question in editor.sheet.questions(printing)]
        assert new == [old[place].challenge for place in (1, 2, 0, 3)]


def test_a_question_stays_out_of_a_section_with_other_rules():
    teacher, editor = editing(Section(BEGINNER, 1), Section(PRESETS["three-cards"], 2))
    before = editor.sheet
    teacher.do(editor.move, 1)
    assert (editor.sheet, editor.refusal.cause) == (before, Cause.OTHER_RULES)


def test_own_hands_join_the_paper_and_the_count_is_of_those_that_can_be_solved():
    teacher, editor = editing(Section(BEGINNER, 3, points=2))
    before = editor.hands
    teacher.do(teacher.state.open_own_hands, partial(read_grids, "2 5 6 9\n1 1 1 1\n4 4 7 8"))
    assert editor.sheet.sections[0].printings == (before,)
    assert [hand.ranks for hand in editor.hands] == [(2, 5, 6, 9), (4, 4, 7, 8)]
    assert (editor.count, editor.sheet.points) == (2, 10)


def test_a_sheet_from_a_list_gains_no_court_cards_however_it_is_changed():
    teacher, editor = editing(Section(Variant(), 3))
    teacher.do(editor.take_hands, {BEGINNER: OWN})
    teacher.do(editor.set_count, 5)
    teacher.do(editor.swap)
    for event in (partial(editor.set_count, 12), editor.deal_again, editor.add_section):
        teacher.do(event)
        assert all(map(BEGINNER.could_deal, editor.sheet.hands()))
    assert len(editor.sheet.questions(0)) == 22


def test_a_hand_typed_into_version_a_leaves_a_harder_b_alone():
    teacher, editor = editing(versions=2, harder_b=True)
    harder = editor.section.printings[1]
    teacher.do(editor.type_in, 0, "2 5 6 9")
    assert editor.hands[0].ranks == (2, 5, 6, 9)
    assert editor.section.printings[1] == harder


EVENTS = st.one_of(
    st.tuples(
        st.sampled_from(["swap", "remove", "add_section", "remove_section", "lay_out_again"])
    ),
    st.tuples(st.sampled_from(["move", "undo_or_redo"]), st.sampled_from([-1, 1])),
    st.tuples(st.sampled_from(["set_versions", "set_days"]), st.integers(1, 2)),
    st.tuples(st.just("set_count"), st.integers(1, 8)),
    st.tuples(st.just("select"), st.builds(Spot, *[st.integers(0, 3)] * 3)),
    st.tuples(st.just("type_in"), st.integers(0, 4), st.sampled_from(["2569", "6677", "?"])),
    st.tuples(st.just("set_levels"), st.integers(1, 2), st.integers(2, 3)),
    st.tuples(st.just("set_variant"), st.just(BEGINNER)),
    st.tuples(st.just("move_to"), st.just(0), st.integers(0, 3)),
    st.tuples(st.just("add_own_hands"), st.just(BEGINNER), st.just(OWN[8:14])),
    st.tuples(st.just("set_details"), st.just("Warm up"), st.integers(0, 3), st.just(())),
    st.tuples(st.just("take_hands"), st.sampled_from([{BEGINNER: OWN}, {BEGINNER: OWN[:4]}])),
)


class AnyEdits(RuleBasedStateMachine):
    """Edits come in any order, while the searches for earlier ones are still under way."""

    @initialize(versions=st.integers(1, 2), sheets=st.integers(1, 2))
    def begin(self, versions, sheets):
        self.teacher, self.editor = editing(Section(BEGINNER, 3), versions=versions, sheets=sheets)

    @rule(event=EVENTS, settle=st.booleans())
    def event(self, event, settle):
        name, *arguments = event
        owner = self.teacher.state if name == "undo_or_redo" else self.editor
        self.teacher.do(getattr(owner, name), *arguments, settle=settle)

    @rule()
    def a_search_ends(self):
        self.teacher.runner.run_one()

    @invariant()
    def a_hand_is_in_one_section_and_on_one_sheet_of_the_pack_only(self):
        sheet, homes = self.editor.sheet, {}
        for place, section in enumerate(sheet.sections):
            for printing, hands in enumerate(section.printings):
                assert len(set(map(question_key, hands))) == len(hands)
                home = place, printing // sheet.versions if section.own else printing
                for hand in hands:
                    assert homes.setdefault(question_key(hand), home) == home

    @invariant()
    def the_printings_of_a_section_are_equally_long_and_the_sheet_can_be_saved(self):
        for section in self.editor.sheet.sections:
            assert len({len(hands) for hands in section.printings}) <= 1
        assert self.editor.sheet.is_sound

    @invariant()
    def with_no_search_running_the_pages_are_the_sheets_or_a_refusal_says_why_not(self):
        editor = self.editor
        if editor.ready:
            assert editor.pages == [editor.sheet]
        elif not self.teacher.runner.jobs:
            assert editor.refusal


AnyEdits.TestCase.settings = settings(max_examples=40, stateful_step_count=30)
TestAnyEdits = AnyEdits.TestCase
