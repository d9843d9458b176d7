"""What comes of a term's marks: the report, the follow-up and the next school year."""

import pytest
from teacher import CLASSIC, HANDS, SHEET, Teacher

from cal24_gui.core.dealing import technique_for
from cal24_gui.core.library import Kind
from cal24_gui.core.presets import PRESETS
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.paper.table import term_table
from cal24_gui.teach.classes.marks import rounded
from cal24_gui.teach.classes.weakness import Tally, weak_techniques
from cal24_gui.teach.papers.sheet import Section, Sheet

FACTORS, FRACTIONS = Technique.FACTORS, Technique.FRACTIONS


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.keep_list("Ann\nBen\nCy")
    return teacher


@pytest.fixture
def two_papers(teacher):
    teacher.enter("2", "", "x")
    teacher.do(teacher.state.new_paper, "Second")
    teacher.enter("123", "34", "4h")
    teacher.do(teacher.state.turn_to, "class")
    return teacher


def follow_up(teacher, sittings=None):
    teacher.do(teacher.state.make_follow_up, sittings or [teacher.state.sitting], "Next")
    return list(teacher.editor.sheet.hands())


def tally(technique, *credits):
    made = Tally()
    made.add([technique] * len(credits), credits)
    return made


def test_the_terms_table_has_each_score_with_averages_and_who_passes_and_excels(two_papers):
    assert term_table(two_papers.state.term.report, "3B", "A4", with_ranks=True).rows == [
        ["Name", "Make 24", "Second", "Overall (%)", "Rank"],
        ["Ann", 15, 5, 50, 3],
        ["Ben", 20, 10, 75, 2],
        ["Cy", "absent", 17.5, 87.5, 1],
        ["Full marks", 20, 20, "", ""],
        ["Average", 17.5, 10.8, "", ""],
        ["Pass (%)", 100, 33.3, "", ""],
        ["Excel (%)", 50, 33.3, "", ""],
    ]


def test_ranks_can_be_left_out(two_papers):
    table = term_table(two_papers.state.term.report, "3B", "A4", with_ranks=False)
    assert table.rows[1] == ["Ann", 15, 5, 50]


def test_a_pupils_misses_are_listed_with_the_latest_paper_first(two_papers):
    term = two_papers.state.term
    two_papers.do(term.show_pupil, two_papers.state.roster[0].key)
    misses = [(miss.paper.sheet.title, miss.mark.question.number) for miss in term.misses]
    assert misses == [("Second", 1), ("Second", 2), ("Second", 3), ("", 2)]


@pytest.mark.parametrize(
    ("tallies", "weak"),
    [
        ([tally(FRACTIONS, 0, 0, 0, 0)], []),
        ([tally(FRACTIONS, 0)] * 40, []),
        ([tally(FRACTIONS, 1, 1, 1, 1, 0)], []),
        ([tally(FRACTIONS, 1, 1, 1, 0, 0)], [(FRACTIONS, 0.6)]),
        (
            [tally(FACTORS, 1, 1, 0.5, 0, 0), tally(FRACTIONS, 1, 0, 0, 0, 0)],
            [(FRACTIONS, 0.2), (FACTORS, 0.5)],
        ),
    ],
)
def test_a_technique_is_weak_only_from_five_questions_and_only_if_it_is(tallies, weak):
    assert weak_techniques(tallies) == weak


def test_a_follow_up_leads_with_the_most_missed_and_goes_on_with_hands_like_them(teacher):
    teacher.enter("23", "3", "123")
    hands = follow_up(teacher)
    assert (teacher.editor.sheet.title, teacher.editor.sheet.points) == ("Next", SHEET.points)
    assert hands[:2] == [HANDS[2], HANDS[1]]
    assert not set(hands[2:]) & set(HANDS)
    assert [technique_for(each, never_cancelled) for each in hands[2:]] == ["overshoot", FRACTIONS]


def test_a_follow_up_does_not_repeat_what_the_class_knows(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.keep_list("\n".join(f"Pupil {letter}" for letter in "ABCDEFGHIJK"))
    teacher.enter("1", *["3"] * 5, *[""] * 5)
    assert [hand for hand in follow_up(teacher) if hand in HANDS] == [HANDS[2]]


def test_a_follow_up_draws_on_the_days_that_were_ticked_and_on_no_other(tmp_path):
    teacher = Teacher(tmp_path, Sheet((Section(CLASSIC, 6),), "A", sheets=3))
    teacher.keep_list("Ann\nBen")
    week = teacher.editor.sheet
    for day, wrong in enumerate([("1", ""), ("2", "2"), ("3", "3")]):
        teacher.do(teacher.state.choose_sheet, day)
        teacher.enter(*wrong)
    hands = follow_up(teacher, list(teacher.state.marked_sheets())[:2])
    repeated = [week.questions(1)[1].challenge, week.questions(0)[0].challenge]
    assert hands[:2] == repeated
    assert set(hands) & set(week.hands()) == set(repeated)


def test_a_missed_question_keeps_its_own_rules_in_a_follow_up(tmp_path):
    three = PRESETS["three-cards"]
    teacher = Teacher(tmp_path, Sheet((Section(CLASSIC, 2), Section(three, 2)), "A"))
    teacher.keep_list("Ann\nBen")
    old = list(teacher.editor.sheet.hands())
    teacher.enter("23", "3")
    follow_up(teacher)
    leading = [(each.variant, each.printings[0][0]) for each in teacher.editor.sheet.sections]
    assert leading == [(three, old[2]), (CLASSIC, old[1])]


def test_a_second_follow_up_of_the_same_name_is_numbered(teacher):
    for _ in range(2):
        teacher.enter("23")
        follow_up(teacher)
    assert teacher.names(Kind.PAPER)[:2] == ["Next 2", "Next"]


def test_a_new_school_year_has_the_pupils_with_no_marks_and_keeps_the_old_one(two_papers):
    state = two_papers.state
    old_key, old_report = state.class_key, state.term.report
    two_papers.do(state.start_school_year, "4B", "3B (until 2027-07)")
    assert [member.pupil.name for member in state.roster] == ["Ann", "Ben", "Cy"]
    assert state.term.report.papers == []
    assert sorted(two_papers.names(Kind.CLASS)) == ["3B (until 2027-07)", "4B"]
    two_papers.do(state.open_class, old_key)
    assert state.term.report == old_report


def test_a_half_is_rounded_up():
    assert [rounded(39 / 48, 3), rounded(2.5 / 4, 2), rounded(6.35, 1)] == [0.813, 0.63, 6.4]
