"""The class's page and the pupils' slips, read back from the PDF and Word files."""

import re
from collections import Counter
from io import BytesIO
from unicodedata import normalize

import docx
import pytest
from pypdf import PdfReader

from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.files.writing.formats import formats_for
from cal24_gui.paper.documents import class_document, slips_document
from cal24_gui.teach.classes.marks import Pupil, PupilAnswers, Ruling, mark_class
from cal24_gui.teach.classes.slips import slips_for
from cal24_gui.teach.papers.generator import dealt
from cal24_gui.teach.papers.sheet import Section, Sheet, question_key
from cal24_gui.words.language import set_language

pytestmark = pytest.mark.usefixtures("qapp")
in_both_formats = pytest.mark.parametrize("kind", ["pdf", "docx"])

ADD, FACTORS, FRACTIONS = (1, 6, 8, 9), (3, 8, 8, 9), (1, 5, 5, 5)
RULINGS = {"+": Ruling.RIGHT, "/": Ruling.HALF, "-": Ruling.WRONG}


@pytest.fixture(autouse=True)
def in_english():
    set_language("en")


def own_sheet(*versions):
    printings = tuple(tuple(Variant().challenge(ranks, 24) for ranks in each) for each in versions)
    section = Section(Variant(), len(versions[0]), own=printings[0], printings=printings)
    return Sheet((section,), "A1", versions=len(versions))


def dealt_sheet(count):
    return dealt(Sheet((Section(Variant(), count),), "A1"), never_cancelled)


def ruled(signs, version=0):
    return PupilAnswers(version, rulings=tuple(RULINGS[sign] for sign in signs))


def marked(sheet, *class_answers, name="Pupil"):
    pupils = [
        (Pupil(f"{name}{at:02}", f"{at:03}"), each) for at, each in enumerate(class_answers, 1)
    ]
    versions = [sheet.questions(version) for version in range(sheet.versions)]
    return mark_class(versions, pupils, never_cancelled)


def pages(document, kind="pdf"):
    """Word breaks its own pages, so its parts are each slip, and then the teacher's page."""
    file = BytesIO()
    formats_for(document.content)[kind].write(document, file)
    if kind == "pdf":
        texts = [page.extract_text() for page in PdfReader(file).pages]
    else:
        word = docx.Document(file)
        texts = [row.cells[0].text for table in word.tables for row in table.rows]
        texts.append("".join(paragraph.text for paragraph in word.paragraphs))
    return [re.sub(r"\s", "", normalize("NFC", text)) for text in texts]


def class_pages(marks, paper="A4", with_ranks=True):
    return pages(class_document(marks, "Week 3", paper, with_ranks, never_cancelled))


def slip_pages(marks, kind="pdf"):
    return pages(slips_document(marks, "Week 3", "A4", never_cancelled), kind)


def test_the_class_page_has_marks_shares_scores_and_ranks():
    sheet = own_sheet([ADD, FACTORS])
    [page] = class_pages(
        marked(sheet, ruled("+/"), ruled("+-"), PupilAnswers(absent=True), PupilAnswers())
    )
    assert "Average:1.3/2" in page
    assert "Absent:1" in page
    assert "Notmarkedyet:1" in page
    assert "No.001002003004NamePupil01Pupil02Pupil03Pupil04" in page
    assert "1✓✓1002½×25" in page
    assert "Score1.51absentRank12" in page
    assert "Ver." not in page


def test_the_class_page_can_leave_out_the_ranks():
    [page] = class_pages(marked(own_sheet([ADD]), ruled("+"), ruled("-")), with_ranks=False)
    assert "Score10" in page
    assert "Rank" not in page


def test_a_shuffled_versions_marks_stand_under_the_same_hands():
    sheet = own_sheet([ADD, FACTORS], [FACTORS, ADD])
    [page] = class_pages(marked(sheet, ruled("+-"), ruled("-+", version=1)))
    assert "1✓✓1002××0Ver.AB" in page


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    ("pupils", "questions", "count"), [(0, 1, 1), (50, 20, 1), (51, 20, 2), (51, 21, 4)]
)
def test_a_page_holds_fifty_pupils_and_twenty_questions(paper, pupils, questions, count):
    marks = marked(dealt_sheet(questions), *[ruled("/" * questions)] * pupils)
    printed = class_pages(marks, paper)
    in_legends = count
    assert len(printed) == count
    assert "".join(printed).count("½") == pupils * questions + in_legends


def test_hands_to_try_are_new_and_of_the_techniques_that_were_missed():
    sheet = own_sheet([ADD, FACTORS, FRACTIONS])
    marks = marked(sheet, ruled("+-+"), ruled("-/+"), PupilAnswers(absent=True), PupilAnswers())
    one, two = slips_for(marks, never_cancelled)
    assert [each.technique for each in one.to_try] == [Technique.FACTORS, Technique.FACTORS]
    assert {each.technique for each in two.to_try} == {Technique.ADD, Technique.FACTORS}
    hands = [each.challenge for each in one.to_try + two.to_try]
    assert len(set(map(question_key, [*hands[:2], *sheet.hands()]))) == 5
    assert max(rank for hand in hands for rank in hand.ranks) <= 10


def test_a_pupil_with_no_miss_gets_the_papers_hardest():
    [slip] = slips_for(marked(own_sheet([ADD, FRACTIONS, FACTORS]), ruled("+++")), never_cancelled)
    assert slip.to_try[0].technique is Technique.FRACTIONS


def test_a_question_that_everybody_missed_is_not_set_to_those_with_easier_misses():
    sheet = own_sheet([ADD, FACTORS, (1, 1, 4, 6), FRACTIONS])
    slips = slips_for(marked(sheet, *[ruled("+-+-")] * 20), never_cancelled)
    hands = Counter(puzzle for slip in slips for puzzle in slip.to_try)
    assert {puzzle.technique for puzzle in hands} == {Technique.FACTORS}
    assert max(hands.values()) < 10


def test_the_same_marks_give_the_same_slips():
    sheet = dealt_sheet(4)
    marks = marked(sheet, ruled("+--+"), ruled("-+++"))
    assert slips_for(marks, never_cancelled) == slips_for(marks, never_cancelled)


@in_both_formats
def test_a_slip_gives_each_miss_its_answer_its_reason_and_a_way(kind):
    sheet = own_sheet([ADD, FACTORS, (1, 1, 1, 1)])
    marks = marked(sheet, PupilAnswers(answers=("1+6+8+9", "3+8+8+9", "")), name="<b>A&")
    slip, _ = slip_pages(marks, kind)
    assert "001<b>A&01·Score:1/3" in slip
    assert "(1)" not in slip
    assert "(2)3889→24Youwrote“3+8+8+9”." in slip
    assert "28" in slip
    assert re.search("Oneanswer:[()×−389]+=24", slip)
    assert "(3)1111→24Noanswer.Thesecardshavenosolution." in slip


@in_both_formats
def test_the_last_page_answers_each_hand_to_try(kind):
    sheet = own_sheet([ADD, FACTORS])
    marks = marked(sheet, ruled("--"))
    slip, key = slip_pages(marks, kind)
    [chosen] = slips_for(marks, never_cancelled)
    assert len(chosen.to_try) == 2
    for puzzle in chosen.to_try:
        numbers = "".join(map(str, puzzle.challenge.values))
        assert numbers in slip
        assert f"{numbers}→24{puzzle.easiest}=24".replace(" ", "") in key


@in_both_formats
def test_with_nobody_marked_the_one_page_says_so(kind):
    sheet = own_sheet([ADD])
    [page] = slip_pages(marked(sheet, PupilAnswers()), kind)
    assert "Nobodyismarkedyet" in page


def test_slips_share_pages_and_none_is_split():
    sheet = dealt_sheet(6)
    class_answers = [ruled(("-" * (at % 7)).ljust(6, "+")) for at in range(14)]
    *printed, _ = slip_pages(marked(sheet, *class_answers))
    assert 1 < len(printed) <= 5
    assert "".join(printed).count("Score:") == 14
    for page in printed:
        assert page.count("Score:") == page.count("Nowtrythese:")


def test_a_slip_longer_than_a_page_runs_on_under_the_pupils_name():
    sheet = dealt_sheet(30)
    first, second, _ = slip_pages(marked(sheet, ruled("-" * 30)))
    assert (first + second).count("Oneanswer:") == 30
    assert "Pupil01" in second


def test_the_answer_on_a_slip_is_grouped_as_its_clue_is():
    slip, _ = slip_pages(marked(own_sheet([(1, 2, 7, 8)]), ruled("-")))
    assert "make3?Oneanswer:(7−1)÷2×8=24" in slip
