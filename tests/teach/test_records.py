"""A mark stays with the right child and the right question, whatever is done around it."""

from dataclasses import replace

import pytest
from teacher import CLASSIC, HANDS, RIGHT, Teacher

from cal24_gui.core.library import Act, Kind
from cal24_gui.core.reasons import Cause
from cal24_gui.teach.classes.import_review import Effect
from cal24_gui.teach.classes.list_draft import Fate
from cal24_gui.teach.classes.marks import Pupil
from cal24_gui.teach.papers.sheet import Section, Sheet

WEEK = Sheet((Section(CLASSIC, 4),), "A", versions=2, sheets=5)


def marked(folder, pupils, *wrong, **options):
    teacher = Teacher(folder, **options)
    teacher.keep_list(pupils)
    teacher.enter(*wrong)
    return teacher


@pytest.fixture
def teacher(tmp_path):
    return marked(tmp_path, "1 Ann\n2 Ben\n3 Cy", "1", "12", "123")


def entries(teacher, fate):
    return [line.entry for line in teacher.draft.lines if line.fate is fate]


def versions(teacher):
    return {each.pupil.name: each.pupil_answers.version for each in teacher.marking.marks.pupils}


def test_a_table_by_id_marks_the_pupils_of_a_school_register(tmp_path):
    teacher = marked(tmp_path, "序号\t学号\t姓名\t性别\n1\t2\t林知夏\t女\n2\t3\t许澄\t男")
    teacher.take("学号,错题\n2,1\n3,1 2")
    assert teacher.scores == {"林知夏": 15, "许澄": 10}


@pytest.mark.parametrize(
    ("text", "fate"), [("1 Ann\n2 Di\n3 Cy", Fate.TAKES_A_NUMBER), ("Ann\nDi\nCy", Fate.JOINS)]
)
def test_a_newcomer_gets_no_marks_and_a_leaver_keeps_theirs(teacher, text, fate):
    teacher.read_list(text)
    assert [line.fate for line in teacher.draft.lines][:2] == [fate, Fate.LEAVES]
    teacher.do(teacher.state.keep_list)
    assert teacher.scores == {"Ann": 15, "Ben": 10, "Cy": 5}
    teacher.do(teacher.state.new_paper)
    assert list(versions(teacher)) == ["Ann", "Di", "Cy"]


@pytest.mark.parametrize("text", ["1 Li\n2 Li", "1 Ann\n2 Li", "Ann\nLi\nLi"])
def test_namesakes_whose_numbers_changed_are_put_to_the_teacher(tmp_path, text):
    teacher = marked(tmp_path, "1 Ann\n2 Li\n3 Li", "", "1", "12")
    teacher.read_list(text)
    teacher.do(teacher.state.keep_list)
    assert teacher.draft
    second_li = teacher.state.roster[2]
    last, *others = entries(teacher, Fate.IN_DOUBT)[::-1]
    teacher.do(teacher.draft.identify, last, second_li)
    for entry in others:
        teacher.do(teacher.draft.identify, entry, teacher.draft.candidates(entry)[0])
    teacher.do(teacher.state.keep_list)
    scores = {
        m.key: each.score
        for m, each in zip(teacher.state.roster, teacher.marking.marks.pupils, strict=True)
    }
    assert scores[second_li.key] == 10
    assert sorted(scores.values()) == [10, 15, 20]


def test_namesakes_whose_numbers_are_as_they_were_need_no_question(tmp_path):
    teacher = marked(tmp_path, "1 Ann\n2 Li\n3 Li", "", "1", "12")
    teacher.keep_list("3 Li\n2 Li")
    assert teacher.by_number == {"3 · Li": 10, "2 · Li": 15, "1 · Ann": 20}


def test_a_name_that_comes_back_may_be_another_child(teacher):
    teacher.keep_list("1 Ann\n3 Cy")
    teacher.read_list("1 Ann\n2 Ben\n3 Cy")
    assert [entry.pupil.name for entry in entries(teacher, Fate.IN_DOUBT)] == ["Ben"]


def test_a_pupil_who_is_respelt_and_renumbered_can_be_said_to_be_the_same(teacher):
    teacher.read_list("7 Anne\n2 Ben\n3 Cy")
    [anne] = entries(teacher, Fate.JOINS)
    teacher.do(teacher.draft.identify, anne, teacher.draft.candidates(anne)[0])
    teacher.do(teacher.state.keep_list)
    assert teacher.by_number == {"7 · Anne": 15, "2 · Ben": 10, "3 · Cy": 5}


def test_a_pupil_is_added_renamed_and_marked_as_left_with_no_paste(teacher):
    teacher.do(teacher.state.change_pupils)
    draft = teacher.draft
    teacher.do(draft.add)
    ann, ben, _, new = draft.entries
    teacher.do(draft.edit, ann, Pupil("Anne", "7"))
    teacher.do(draft.edit, new, Pupil("Di", "3"))
    teacher.do(draft.toggle_listed, ben)
    assert [line.is_repeated for line in draft.lines] == [False, False, True, True]
    teacher.do(teacher.state.keep_list)
    assert [(m.pupil.name, m.has_left) for m in teacher.state.roster] == [
        ("Anne", False),
        ("Cy", False),
        ("Di", False),
        ("Ben", True),
    ]
    assert teacher.scores == {"Anne": 15, "Ben": 10, "Cy": 5}


def test_a_list_that_is_kept_unchanged_is_unchanged(tmp_path):
    teacher = marked(tmp_path, "No.,Name\nA1,Ann\nA2,Ben\nB1,Cy", "1", "12")
    before = teacher.state.roster
    teacher.do(teacher.state.change_pupils)
    teacher.do(teacher.state.keep_list)
    assert teacher.state.roster == before
    assert teacher.by_number == {"A1 · Ann": 15, "A2 · Ben": 10}


def test_a_version_belongs_to_the_pupil(tmp_path):
    teacher = marked(tmp_path, "Ann\nBen\nCy\nDi", "b", sheet=WEEK)
    teacher.keep_list("Ann\nCy\nDi\nEd")
    teacher.do(teacher.state.choose_sheet, 1)
    assert versions(teacher) == {"Ann": 1, "Cy": 0, "Di": 1, "Ed": 0}


def test_a_version_alone_is_no_mark_and_fixes_no_question(tmp_path):
    teacher = marked(tmp_path, "Ann", sheet=WEEK)
    teacher.do(teacher.marking.next_version, 0)
    teacher.do(teacher.editor.swap)
    assert (versions(teacher), teacher.editor.refusal) == ({"Ann": 1}, None)


def test_wrong_numbers_are_those_of_the_pupils_own_version(tmp_path):
    teacher = marked(tmp_path, "Ann\nBen", sheet=WEEK)
    teacher.take("Name,Wrong\nAnn,1\nBen,1")
    assert versions(teacher) == {"Ann": 0, "Ben": 1}


@pytest.mark.parametrize(
    "table",
    [
        "Name,Wrong\nAnn,\nBen,\nCy,4",
        f"Name,Q1,Q2\nAnn,,\nBen,,\nCy,{RIGHT},",
        "Name,Q1,Q2\nAnn,,\nBen,,\nCy,√,",
    ],
)
def test_an_empty_row_replaces_no_mark(teacher, table):
    teacher.paste(table)
    assert teacher.review.effects == {Effect.NOTHING: 2, Effect.REPLACES: 1}
    teacher.do(teacher.state.keep_table)
    assert (teacher.scores["Ann"], teacher.scores["Ben"]) == (15, 10)


def test_a_paper_can_come_in_two_halves(tmp_path):
    teacher = marked(tmp_path, "Ann")
    teacher.take(f"Name,Q1,Q2\nAnn,{RIGHT},1+1")
    teacher.paste("Name,Q3,Q4\nAnn,4×7-8+4,4×6×1×1")
    assert teacher.review.effects == {Effect.NEW: 1}
    teacher.do(teacher.state.keep_table)
    assert teacher.scores == {"Ann": 15}


def test_a_row_whose_number_contradicts_its_name_matches_nobody(tmp_path):
    teacher = marked(tmp_path, "5 Li")
    teacher.paste("No.,Name,Wrong\n17,Li,1 2 3\n5,Li,1")
    assert teacher.review.effects == {Effect.NOBODY: 1, Effect.NEW: 1}
    teacher.do(teacher.state.keep_table)
    assert teacher.scores == {"Li": 15}


def test_a_table_changes_nothing_until_it_is_kept_and_closing_asks(teacher):
    before = teacher.file.read(list(Kind))
    teacher.paste("Name,1 2 3 4\nAnn,1×2×3×4\nDi,1+1")
    teacher.undo()
    assert teacher.state.unsaved
    assert teacher.file.read(list(Kind)) == before
    teacher.do(teacher.library.rename, teacher.state.paper_key, "Week 1")
    assert len(teacher.review.rows) == 2


def test_undo_takes_back_the_latest_change_of_any_kind_and_says_which(teacher):
    teacher.keep_list("1 Ann\n2 Ben\n3 Cy\n4 Di")
    teacher.do(teacher.marking.select, 3)
    teacher.enter("4")
    teacher.undo()
    assert (teacher.library.news.deed.act, teacher.library.news.deed.name) == (Act.MARK, "4 · Di")
    assert (len(teacher.state.roster), teacher.marking.pupil) == (4, 3)
    teacher.undo()
    assert len(teacher.state.roster) == 3
    teacher.undo(1)
    teacher.undo(1)
    assert teacher.scores["Di"] == 15


def test_cleared_marks_come_back_only_on_their_own_hands(teacher):
    teacher.do(teacher.marking.clear)
    teacher.do(teacher.editor.swap)
    teacher.undo()
    assert teacher.scores == {}
    teacher.undo()
    assert (teacher.editor.hands, teacher.scores["Ann"]) == (HANDS, 15)


def test_only_the_marked_day_of_a_paper_is_fixed(tmp_path):
    teacher = marked(tmp_path, "Ann", "1", sheet=WEEK)
    editor, before = teacher.editor, teacher.editor.sheet
    for change in [
        (editor.swap,),
        (editor.move, 1),
        (editor.remove,),
        (editor.set_count, 9),
        (editor.change, before.asking_for(code="B")),
        (editor.add_section,),
    ]:
        teacher.do(*change)
        assert (editor.sheet, editor.refusal.cause) == (before, Cause.DAY_HAS_MARKS)
    teacher.do(teacher.state.choose_sheet, 3)
    teacher.do(editor.swap)
    teacher.do(editor.move, 1)
    teacher.do(editor.change, replace(editor.sheet, title="Week 1"))
    assert editor.sheet.versions_of(3) != before.versions_of(3)
    teacher.do(teacher.state.choose_sheet, 0)
    assert (teacher.names(Kind.PAPER), teacher.scores) == (["Week 1"], {"Ann": 3})


@pytest.mark.parametrize(
    "leave", [("select", 1), ("click", 1, 0), ("turn_to", "class"), ("new_paper",)]
)
def test_what_is_typed_is_kept_on_leaving_the_pupil(tmp_path, leave):
    teacher = marked(tmp_path, "Ann\nBen")
    paper, marking = teacher.state.paper_key, teacher.marking
    teacher.do(marking.type, "1 4")
    assert teacher.state.unsaved
    teacher.do(getattr(marking, leave[0], None) or getattr(teacher.state, leave[0]), *leave[1:])
    teacher.do(teacher.state.open_paper, paper)
    assert teacher.scores["Ann"] == 10


def test_deleting_a_marked_paper_or_changing_its_points_tells_of_the_marks(teacher):
    teacher.do(teacher.editor.set_details, "", 2, ())
    assert (teacher.library.news.deed.act, teacher.library.news.deed.marks) == (Act.POINTS, 3)
    teacher.do(teacher.library.delete, teacher.state.paper_key)
    assert (teacher.library.news.deed.act, teacher.library.news.deed.marks) == (Act.DELETE, 3)
    teacher.undo()
    assert (teacher.names(Kind.PAPER), teacher.scores["Ann"]) == ([""], 6)
