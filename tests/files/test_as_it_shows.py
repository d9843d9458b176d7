"""A file is read as a person sees it, or else its account says where it was not."""

from pathlib import Path
from zipfile import ZipFile

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl import Workbook

from cal24_gui import read_hands
from cal24_gui.core.presets import Variant
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_class_grids
from cal24_gui.solving.reading.grid import UNKNOWN_MARKUP
from cal24_gui.teach.classes.reading.class_list import class_list
from cal24_gui.teach.classes.reading.rows import Source
from cal24_gui.teach.classes.reading.table import class_table
from cal24_gui.words.lists import account
from cal24_gui.words.marks import how_it_was_read, how_list_was_read

CASES = Path(__file__).parents[1] / "cases"
ODS = """<document-content xmlns="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"><office:body><office:spreadsheet>
<table:table table:name="one"><table:table-column/>
<table:table-column table:visibility="collapse"/><table:table-row>
<table:table-cell table:number-columns-repeated="5" office:value-type="float" office:value="6"/>
</table:table-row></table:table></office:spreadsheet></office:body></document-content>"""
STRUCK = "<w:r><w:rPr><w:strike/></w:rPr><w:t>1</w:t></w:r>"


def text(characters):
    return f"<w:r><w:t>{characters}</w:t></w:r>"


def field(*pieces):
    code = "".join(f"<w:r><w:instrText>{piece}</w:instrText></w:r>" for piece in pieces)
    edge = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'
    return edge.format("begin") + code + edge.format("end")


def test_hidden_and_struck_out_text_in_word_is_left_out_and_the_account_says_so():
    found = read_hands(CASES / "hidden-and-struck-out.docx")
    assert found.hands == [(3, 8, 8, 9), (4, 4, 7, 7)]
    assert account(found) == ["Hidden and struck-out text is not read."]


def test_a_style_hides_text_too_unless_the_run_shows_it_again(tmp_path):
    document = docx.Document()
    document.styles.add_style("Secret", WD_STYLE_TYPE.PARAGRAPH).font.hidden = True
    key = document.styles.add_style("Key", WD_STYLE_TYPE.PARAGRAPH)
    key.base_style = document.styles["Secret"]
    document.styles.add_style("Dropped", WD_STYLE_TYPE.CHARACTER).font.double_strike = True
    document.add_paragraph("1 5 5 5", "Key")
    document.add_paragraph(style="Key").add_run("3 8 8 9").font.hidden = False
    document.add_paragraph().add_run("4 4 7 7", "Dropped")
    document.save(tmp_path / "list.docx")
    assert read_hands(tmp_path / "list.docx").hands == [(3, 8, 8, 9)]


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        (text("3-") + field(" EQ \\f(8", ",3) "), "3-(8/3)"),
        (text("2") + field("eq\\F(2;3)"), "2又2/3"),
        ('<w:fldSimple w:instr="EQ \\f(1+2,3)"/>', "((1+2)/3)"),
        (field("eq \\o\\ac(○,1)") + text("3 8"), "(1)3 8"),
        (field("eq 8÷\\b\\lc\\(\\rc\\)(3-\\f(8，3)) \\* MERGEFORMAT"), "8÷(3-(8/3))"),
        (field("eq \\f(8,3-\\f(8,3))×\\r(9)"), "(8/(3-(8/3)))×√9"),
        (
            f"<m:oMath><m:f><m:num>{STRUCK}</m:num><m:den>{STRUCK}</m:den></m:f></m:oMath>"
            + text("4"),
            "4",
        ),
        (f'<w:fldSimple w:instr="EQ \\f(1,3)">{STRUCK}</w:fldSimple>' + text("4"), "4"),
        (field("EQ \\f(1,3"), UNKNOWN_MARKUP),
        (field("EQ \\r(3,8)"), UNKNOWN_MARKUP),
        (field("PAGE") + text("7"), "7"),
    ],
)
def test_an_eq_field_is_read_as_its_fraction_or_is_a_problem(tmp_path, markup, shown):
    document = docx.Document()
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w', 'm')}>{markup}</w:p>"))
    document.save(tmp_path / "answer.docx")
    [grid] = read_class_grids(tmp_path / "answer.docx", never_cancelled)
    assert [row.text for row in grid.rows] == [shown]


def workbook(path, hidden, *rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.active.column_dimensions.group(hidden[0], hidden[-1], hidden=True)
    book.save(path)
    return path


def test_hidden_columns_of_a_list_are_left_out_and_named(tmp_path):
    found = read_hands(workbook(tmp_path / "a.xlsx", "BC", [3, 1, 2, 8, 8, 9], [1, 7, 7, 5, 5, 5]))
    assert found.hands == [(3, 8, 8, 9), (1, 5, 5, 5)]
    assert account(found)[-1] == "Hidden columns, not read: B, C."


def test_a_hidden_column_of_an_ods_is_left_out(tmp_path):
    with ZipFile(tmp_path / "a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", ODS)
    found = read_hands(tmp_path / "a.ods")
    assert (found.hands, account(found)[-1]) == ([(6, 6, 6, 6)], "Hidden columns, not read: B.")


def test_hidden_columns_of_marks_are_read_and_named(tmp_path):
    path = workbook(tmp_path / "a.xlsx", "B", ["Name", "3 8 8 9", "1 5 5 5"], ["Ann", "✓", "✗"])
    table = class_table(read_class_grids(path, never_cancelled), Source(Variant()))
    assert len(table.asked) == 2
    assert "Hidden columns, read all the same: B." in how_it_was_read(table)


def test_the_account_of_an_xls_says_that_hidden_rows_cannot_be_told():
    assert account(read_hands(CASES / "lists/old-excel.xls"))[-1].startswith("Any hidden rows")


@pytest.mark.parametrize(
    ("name", "encoding", "named"),
    [
        ("学生甲", "gbk", "GBK"),
        ("Zoé", "cp1252", "Windows-1252"),
        ("Müller", "cp1252", "GBK"),
        ("Müller", "utf-8", None),
        ("Müller", "utf-16", None),
        ("Miller", "ascii", None),
    ],
)
def test_every_account_names_an_encoding_that_is_not_unicode(tmp_path, name, encoding, named):
    path = tmp_path / "a.csv"
    path.write_bytes(f"Name,3 8 8 9\n{name},3*8*(9-8)\n".encode(encoding))
    grids = read_class_grids(path, never_cancelled)
    note = f"Read as {named}. If letters look wrong, save the file as UTF-8 or XLSX."
    for notes in (
        account(read_hands(path)),
        how_list_was_read(class_list(grids)),
        how_it_was_read(class_table(grids, Source(Variant()))),
    ):
        assert [each for each in notes if each.startswith("Read as")] == ([note] if named else [])


@pytest.mark.parametrize(
    "label", ["Grand Total", "Average:", "Sum", "% correct", "合 计", "正确率（%）"]
)
def test_a_row_that_sums_up_the_class_is_no_pupil(label):
    rows = f"Name,3 8 8 9,1 5 5 5\nAnn,1,0\nBen,1,1\n{label},2,1"
    table = class_table(read_class_grids(rows, never_cancelled), Source(Variant()))
    assert [pupil.name for pupil, _ in table.class_answers] == ["Ann", "Ben"]
    assert f"Passed over: “{label}”." in how_it_was_read(table)


def test_a_row_that_sums_up_a_list_is_no_hand(tmp_path):
    (tmp_path / "a.csv").write_text("No.,A,B,C,D\n1,3,8,8,9\n2,1,5,5,5\nTotal,4,13,13,14")
    found = read_hands(tmp_path / "a.csv")
    assert (found.hands, found.passed_over) == ([(3, 8, 8, 9), (1, 5, 5, 5)], [1, 4])


def test_headers_that_look_like_clubs_are_no_hand(tmp_path):
    (tmp_path / "a.csv").write_text("c1,c2,c3,c4\n3,8,8,9\n1,5,5,5")
    assert read_hands(tmp_path / "a.csv").hands == [(3, 8, 8, 9), (1, 5, 5, 5)]


def test_a_pupil_called_sum_is_no_total():
    grids = read_class_grids("First name,Last name\nSum,Lee\nAnn,Ng", never_cancelled)
    assert [pupil.name for pupil in class_list(grids).pupils] == ["Sum Lee", "Ann Ng"]
