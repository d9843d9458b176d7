"""What comes out on paper, read back from the PDF and Word files."""

import re
from dataclasses import replace
from io import BytesIO
from unicodedata import normalize

import docx
import pytest
from docx.enum.section import WD_SECTION
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph
from pypdf import PdfReader

from cal24_gui import read_hands
from cal24_gui.core.batch import Batch, SolutionScope
from cal24_gui.core.cards import Card, Challenge
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Rules
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.files.reading.word_text import text_of
from cal24_gui.files.writing.document import Content
from cal24_gui.files.writing.formats import formats_for
from cal24_gui.paper.booklet import KEY_ALONE, WHOLE, Part
from cal24_gui.paper.documents import sheet_document, solutions_document
from cal24_gui.paper.pdf import sheet_pages
from cal24_gui.teach.papers.sheet import KeyPlace, PrintOptions, Section, Sheet
from cal24_gui.words.language import set_language

pytestmark = pytest.mark.usefixtures("qapp")
in_both_formats = pytest.mark.parametrize("kind", ["pdf", "docx"])


@pytest.fixture(autouse=True)
def in_english():
    set_language("en")
    yield
    set_language("en")


def section(*printings, points=0, **rules):
    """Each printing is a list of hands, such as ["3 8 8 9", "1 5 5 5"]."""

    def challenge(hand):
        return Challenge(tuple(Card(int(rank), "♠") for rank in hand.split()), Rules(**rules))

    hands = tuple(tuple(map(challenge, printing)) for printing in printings)
    return Section(Variant(Rules(**rules)), len(hands[0]), points=points, printings=hands)


def sheet(*sections, **options):
    return Sheet(
        sections, "A1", versions=len(sections[0].printings), options=PrintOptions(**options)
    )


def written(sheet, kind, part=WHOLE):
    file, document = BytesIO(), sheet_document(sheet, part, never_cancelled)
    formats_for(document.content)[kind].write(document, file)
    return file


def squeezed(text):
    """Spacing, blanks and suits are left out, since a PDF draws them and Word types them."""
    return re.sub("[\\s_♠♥♦♣\ufe0e]", "", text)


def pdf_pages(file):
    return [squeezed(page.extract_text()) for page in PdfReader(file).pages]


def word_sections(file):
    texts = []
    for part in docx.Document(file).sections:
        text = ""
        for block in part.iter_inner_content():
            if isinstance(block, Paragraph):
                text += block.text
            else:
                text += text_of(block._tbl)
        texts.append(squeezed(text + part.footer.paragraphs[0].text))
    return texts


def leaflets(sheet, kind, part=WHOLE):
    """The text of each leaflet, for sheets whose leaflets take one page each."""
    file = written(sheet, kind, part)
    if kind == "docx":
        return word_sections(file)
    return [page.removesuffix("1/1") for page in pdf_pages(file) if page]


TWO_VERSIONS = section(["3 3 8 8", "1 5 5 5"], ["3 3 7 7", "4 4 10 10"])


@pytest.mark.parametrize(
    "options",
    [{}, {"as_cards": False}, {"steps": True}, {"compact": True}, {"explain": True}],
    ids=str,
)
def test_pdf_and_word_agree_on_what_is_on_the_paper(options):
    second = section(["2 12", "4 6", "11 13"], ["3 8", "12 12", "2 12"], points=3)
    paper = replace(
        sheet(TWO_VERSIONS, second, **options), title="Week 3", minutes=5, instructions="In pen."
    )
    in_pdf, in_word = leaflets(paper, "pdf"), leaflets(paper, "docx")
    assert len(in_pdf) == 4
    assert list(map(bare_fractions, in_pdf)) == list(map(bare_fractions, in_word))


def bare_fractions(text):
    """A stacked fraction shows no brackets, though it may be read back with them."""
    return re.sub(r"\((\d+/\d+)\)", r"\1", text)


def test_word_has_real_fractions_and_still_reads_back_as_its_hands(tmp_path):
    file = written(sheet(section(["3 3 8 8"]), steps=True), "docx")
    fractions = docx.Document(file).element.xpath("//m:oMath/m:f")
    assert [text_of(each.getparent()) for each in fractions] == ["(8/3)", "(8/3)", "(1/3)", "(1/3)"]
    path = tmp_path / "paper.docx"
    path.write_bytes(file.getvalue())
    assert set(read_hands(path).hands) == {(3, 3, 8, 8)}
    assert read_hands(path).problems == []


@in_both_formats
def test_a_hand_with_a_negative_card_is_all_numbers(kind):
    questions, key = leaflets(sheet(section(["-1 -12 2 13"], either_sign=True)), kind)
    assert "Theresultmaybe24or−24.1.−1−12213=±24" in questions
    assert "1.−1−12213" in key


def test_chinese_names_a_way_with_only_powers_apart_from_one_with_more():
    set_language("zh_CN")
    questions, key = leaflets(sheet(section(["5 2 1", "4 1"], extra_operators="^!")), "docx")
    assert "加、减、乘、除、乘方、阶乘" in questions
    assert "=24乘方2." in key
    assert key.count("乘方开方") == 1


def test_pdf_and_word_have_the_same_characters_in_chinese():
    """Qt draws a letter twice to make it bold, and some come back as look-alike radicals."""
    set_language("zh_CN")
    in_pdf, in_word = (
        [set(normalize("NFKC", text)) for text in leaflets(sheet(TWO_VERSIONS), kind)]
        for kind in ("pdf", "docx")
    )
    assert set("姓名") <= in_pdf[0]
    assert in_pdf == in_word


@in_both_formats
def test_each_version_prints_its_own_hands(kind):
    first, second, _, _ = leaflets(sheet(TWO_VERSIONS), kind)
    assert first.startswith("Make24(versionA)")
    assert "1.3388=242.A555=24" in first
    assert second.startswith("Make24(versionB)")
    assert "1.3377=242.441010=24" in second
    assert second.endswith("Make24·versionB·Cal24")


@in_both_formats
def test_each_version_has_its_own_key(kind):
    _, _, first, second = leaflets(sheet(TWO_VERSIONS), kind)
    assert first.startswith("Answerkey:Make24(versionA)1.3388·1solution")
    assert "8÷(3−8÷3)=24" in first
    assert second.startswith("Answerkey:Make24(versionB)1.3377·1solution")
    assert "(10×10−4)÷4=24" in second
    assert second.endswith("Make24·versionB·Cal24")


@in_both_formats
def test_numbers_run_on_through_the_sections_and_the_key(kind):
    paper = sheet(section(["3 8", "4 6"], points=1), section(["2 3 4"], points=2))
    questions, key = leaflets(paper, kind)
    assert re.findall(r"(\d)\.(38|46|234)", questions) == [("1", "38"), ("2", "46"), ("3", "234")]
    assert "I.Twocards(1pointeach,2inall)" in questions
    assert "II.Threecards(2pointseach,2inall)" in questions
    assert "3.234·" in key


@in_both_formats
def test_every_question_of_four_sections_has_the_same_number_on_the_paper_and_in_the_key(kind):
    hands = [["3 8", "4 6"], ["2 3 4"], ["2 2 6", "8 8 8", "7 8 9"], ["6 6 6 6"]]
    paper = sheet(*map(section, hands))
    questions, key = leaflets(paper, kind)
    numbered = ["1.38", "2.46", "3.234", "4.226", "5.888", "6.789", "7.6666"]
    assert re.findall(r"(\d\.\d+)=", questions) == numbered
    assert re.findall(r"(\d\.\d+)·", key) == numbered
    assert [question.number for question in paper.questions(0)] == [1, 2, 3, 4, 5, 6, 7]


@in_both_formats
@pytest.mark.parametrize(
    ("face_value", "legend"), [(None, "A=1,J=11,Q=12,K=13"), (10, "A=1,J=10,Q=10,K=10")]
)
def test_the_instructions_say_what_the_faces_count_as(kind, face_value, legend):
    paper = sheet(section(["1 11 12 13"], face_value=face_value))
    assert f"{legend}1.AJQK=24" in leaflets(paper, kind)[0]


@in_both_formats
def test_a_section_with_no_points_says_what_it_counts_for_beside_one_that_has_some(kind):
    paper = sheet(section(["3 8", "4 6"]), section(["2 3 4"], points=10))
    assert "(1pointeach,2inall)" in leaflets(paper, kind)[0]


@in_both_formats
def test_one_minute_and_one_point_are_singular(kind):
    paper = replace(sheet(section(["3 8"], points=1)), minutes=1)
    assert "1minute·1pointClass" in leaflets(paper, kind)[0]


@in_both_formats
@pytest.mark.parametrize(
    ("options", "hand"),
    [({}, "1.QA2="), ({"as_cards": False}, "1.1012="), ({"compact": True}, "1.1012=")],
)
def test_plain_numbers_show_what_the_cards_count_as(kind, options, hand):
    paper = sheet(section(["12 1 2"], face_value=10, target=20), **options)
    assert f"{hand}20" in leaflets(paper, kind)[0]


@in_both_formats
@pytest.mark.parametrize(
    ("part", "keys"), [(WHOLE, [False, True]), (Part(key=False), [False]), (KEY_ALONE, [True])]
)
def test_a_file_has_the_key_only_where_it_was_asked_for(kind, part, keys):
    texts = leaflets(sheet(section(["3 8"])), kind, part)
    assert [text.startswith("Answerkey") for text in texts] == keys


@in_both_formats
def test_one_day_is_printed_with_its_own_key(kind):
    days = section(["3 8"], ["4 6"], ["2 12"])
    week = replace(sheet(days, by_days=True), versions=1, sheets=3)
    questions, key = leaflets(week, kind, Part(sheet_number=1))
    assert "(day2)" in questions
    assert re.findall(r"1\.\d+", questions + key) == ["1.46", "1.46"]


def numbers_by_page(paper):
    pages = sheet_pages(paper, never_cancelled, Part(key=False))
    return [[number for _, number in page.questions] for page in pages]


def page_breaks(file):
    return len(docx.Document(file).element.xpath("//w:pageBreakBefore"))


@pytest.mark.parametrize("size", ["A4", "Letter"])
def test_five_ten_and_five_questions_fit_one_page(size):
    paper = sheet(*(section(["3 8 8 9"] * count, points=5) for count in (5, 10, 5)), paper=size)
    assert numbers_by_page(paper) == [list(range(1, 21))]
    assert page_breaks(written(paper, "docx", Part(key=False))) == 0


@pytest.mark.parametrize("options", [{}, {"steps": True}, {"large": True}, {"compact": True}])
def test_no_page_holds_one_stray_question(options):
    for count in range(2, 60):
        pages = numbers_by_page(sheet(section(["3 8 8 9"] * count), **options))
        assert min(map(len, pages)) > 1


def test_word_breaks_its_pages_where_the_pdf_does():
    paper = sheet(section(["3 8 8 9"] * 45))
    assert page_breaks(written(paper, "docx", Part(key=False))) == len(numbers_by_page(paper)) - 1


def test_large_print_has_fewer_questions_to_a_page():
    hands = section(["3 8 8 9"] * 20)
    assert list(map(len, numbers_by_page(sheet(hands, large=True)))) == [12, 8]


def test_a_key_that_runs_on_has_its_heading_again():
    week = replace(sheet(section(*[["3 8 8 9"] * 25] * 3), by_days=True), versions=1, sheets=3)
    pages = pdf_pages(written(week, "pdf", KEY_ALONE))
    assert len(pages) > 1
    assert all(re.match(r"Answerkey:Make24Day\d", page) for page in pages)
    assert "(continued)" in pages[1]


def test_a_paper_of_powers_asks_for_one():
    powers = section(["-2 -8 -12 8", "2 3 4 5"], extra_operators="^")
    paper = sheet(replace(powers, techniques=(Technique.EXTRAS,)))
    assert "Useapowerineachanswer." in leaflets(paper, "pdf")[0]


def test_two_sided_starts_each_leaflet_on_a_fresh_leaf():
    paper = sheet(section(["3 8"] * 30), two_sided=True)
    assert [bool(page) for page in pdf_pages(written(paper, "pdf"))] == [True, True, True]
    paper = sheet(section(["3 8"]), two_sided=True)
    assert [bool(page) for page in pdf_pages(written(paper, "pdf"))] == [True, False, True]
    assert docx.Document(written(paper, "docx")).sections[1].start_type == WD_SECTION.ODD_PAGE


@pytest.mark.parametrize(("name", "size"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_every_page_has_the_size_that_was_chosen(name, size):
    paper = sheet(section(["3 8"]), paper=name)
    boxes = [page.mediabox for page in PdfReader(written(paper, "pdf")).pages]
    assert [(box.width, box.height) for box in boxes] == [size, size]
    parts = docx.Document(written(paper, "docx")).sections
    assert [(part.page_width.pt, part.page_height.pt) for part in parts] == [size, size]


def test_a_long_sheet_loses_no_question_and_counts_its_pages():
    pages = pdf_pages(written(sheet(section(["3 8"] * 62)), "pdf", Part(key=False)))
    assert [page.count(".38=24") for page in pages] == [20, 22, 20]
    assert [page[-3:] for page in pages] == ["1/3", "2/3", "3/3"]
    assert ["Name" in page for page in pages] == [True, False, False]


def test_a_heading_is_never_parted_from_its_first_question():
    for count in range(14, 21):
        pages = pdf_pages(written(sheet(section(["3 8"] * count), section(["2 3 4"])), "pdf"))
        [page] = [page for page in pages if "II.Threecards" in page]
        assert f"{count + 1}.234=24" in page


@in_both_formats
def test_a_sheet_with_any_characters_in_its_words_is_printed(kind):
    odd = "\uffff\x00\x1b\ud800"
    paper = replace(sheet(section(["3 8"])), title=f"Week{odd}3", instructions=f"In{odd}<b>pen")
    questions, _ = leaflets(paper, kind)
    assert questions.startswith("Week3")
    assert "In<b>pen" in questions


def test_steps_have_a_line_each_to_write_on():
    document = docx.Document(written(sheet(section(["3 3 8 8"]), steps=True), "docx"))
    assert document.tables[0].cell(0, 0).text.count("\t") == 3


@pytest.mark.parametrize(
    ("hand", "options", "columns"),
    [
        ("1 1 1 1 24", {}, 2),
        ("1 1 1 1 1 24", {}, 1),
        ("1 1 1 1 1 24", {"steps": True}, 2),
        ("1 1 1 1 24", {"compact": True}, 1),
    ],
)
def test_a_long_answer_gets_the_whole_width(hand, options, columns):
    paper = sheet(section([hand]), key=KeyPlace.NOWHERE, **options)
    assert len(docx.Document(written(paper, "docx")).tables[0].columns) == columns


@in_both_formats
@pytest.mark.parametrize(
    ("options", "equations"), [({}, 1), ({"all_ways": True}, 11), ({"steps": True}, 4)]
)
def test_the_key_has_every_way_or_every_step_on_request(kind, options, equations):
    [key] = leaflets(sheet(section(["2 4 8 10"]), **options), kind, KEY_ALONE)
    assert key.count("=") == equations


def test_word_raises_a_power_and_brackets_a_root():
    paper = sheet(section(["1 2 5", "4 12"], extra_operators="^√"))
    power, root = docx.Document(written(paper, "docx")).tables[1].rows[0].cells
    assert [run.text for run in power.paragraphs[1].runs if run.font.superscript] == ["2"]
    assert "√(4)" in root.text


def test_a_key_is_refused_rather_than_printed_with_a_question_missing(monkeypatch):
    monkeypatch.setattr("cal24_gui.core.solver.searching.MAX_KEPT", 500)
    with pytest.raises(Refusal) as refused:
        written(sheet(section(["1 2 3 4 5 6"]), all_ways=True), "pdf")
    assert refused.value.cause is Cause.SEARCH_TOO_LARGE


def test_a_report_keeps_each_hand_on_one_page_with_its_steps():
    hands = Batch([Variant().challenge((3, 3, 8, 8), 24)] * 40, SolutionScope.ALL, never_cancelled)
    file = BytesIO()
    document = solutions_document(hands, True, False, never_cancelled)
    formats_for(Content.SOLUTIONS)["pdf"].write(document, file)
    pages = pdf_pages(file)
    assert [page.count("3388→24") for page in pages] == [14, 14, 12]
    assert [page.count("8÷(1/3)=24") for page in pages] == [14, 14, 12]


@in_both_formats
def test_a_named_section_prints_its_name_and_its_total(kind):
    named = replace(section(["3 8", "4 6"], points=5), name="Warm up")
    assert "Warmup(5pointseach,10inall)1.38" in leaflets(sheet(named), kind)[0]
    assert "II.Warmup(" in leaflets(sheet(section(["2 12"]), named), kind)[0]


@in_both_formats
def test_instructions_that_are_the_same_are_printed_once_above_the_sections(kind):
    questions, _ = leaflets(sheet(section(["3 8"]), section(["1 2 12"])), kind)
    assert questions.count("Useeachnumberonce") == 1
    assert "A=1,Q=12I.Twocards" in questions


def test_a_section_with_other_rules_has_instructions_of_its_own():
    paper = sheet(section(["3 8"]), section(["4 6"]), section(["2 3 4"], whole_steps=True))
    questions, _ = leaflets(paper, "pdf")
    assert questions.count("Useeachnumberonce") == 2
    assert "III.ThreecardsMake24" in questions


@in_both_formats
def test_the_head_asks_for_the_pupils_number_and_for_the_time_of_a_timed_paper(kind):
    paper = sheet(section(["3 8"]))
    assert "ClassNameNo.Score" in leaflets(paper, kind)[0]
    assert "ClassNameNo.TimeScore" in leaflets(replace(paper, minutes=5), kind)[0]


@in_both_formats
@pytest.mark.parametrize(("count", "copies"), [(8, 2), (9, 1)])
def test_only_a_sheet_that_fits_on_half_a_page_is_printed_twice(kind, count, copies):
    questions, key = leaflets(sheet(section(["3 8"] * count), two_to_a_page=True), kind)
    assert questions.count("Name") == copies
    assert questions.count(".38=24") == copies * count
    assert questions.count("Make24·Cal24") == copies
    assert key.count("Answerkey") == 1


@in_both_formats
def test_a_pack_is_named_by_days_and_its_keys_share_a_page(kind):
    pack = replace(sheet(TWO_VERSIONS, by_days=True), versions=1, sheets=2)
    first, second, key = leaflets(pack, kind)
    assert first.startswith("Make24(day1)")
    assert second.startswith("Make24(day2)")
    assert re.findall(r"Day(\d)1\.(\d+)", key) == [("1", "3388"), ("2", "3377")]
    assert key.endswith("Make24·Cal24")


@in_both_formats
def test_the_footer_has_the_title_and_the_version_but_no_code(kind):
    paper = replace(sheet(TWO_VERSIONS), title="Quiz")
    assert leaflets(paper, kind)[1].endswith("=24Quiz·versionB·Cal24")


def test_word_opens_in_its_current_mode_and_takes_chinese_for_chinese():
    document = docx.Document(written(sheet(section(["3 8"])), "docx"))
    mode = "//w:compatSetting[@w:name='compatibilityMode']"
    assert [each.get(qn("w:val")) for each in document.settings.element.xpath(mode)] == ["15"]
    assert document.styles.element.xpath("//w:lang/@w:eastAsia") == ["zh-CN"]


def test_no_writing_line_ends_in_its_tab_which_libreoffice_would_not_draw():
    document = docx.Document(written(sheet(section(["3 3 8 8"]), steps=True), "docx"))
    _, *lines = document.tables[0].cell(0, 0).paragraphs
    assert [line.text for line in lines] == ["\t\u00a0", "\t\u00a0", "\t\u00a0= 24"]


def test_a_pack_in_word_reads_back_as_its_hands(tmp_path):
    pack = replace(sheet(TWO_VERSIONS), versions=1, sheets=2, options=PrintOptions.for_window("A4"))
    path = tmp_path / "pack.docx"
    path.write_bytes(written(pack, "docx").getvalue())
    assert set(read_hands(path).hands) == {hand.ranks for hand in pack.hands()}
    assert read_hands(path).problems == []
