"""Workbooks and Word documents."""

import zipfile
from datetime import datetime
from pathlib import Path
from unittest.mock import Mock, patch

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl import Workbook
from openpyxl.styles import Font
from python_calamine import SheetTypeEnum, SheetVisibleEnum

from cal24_gui import read_hands
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.reading.word_text import text_of
from cal24_gui.solving.reading.grid import UNKNOWN_MARKUP

CASES = Path(__file__).parents[1] / "cases"
TWO = [(3, 8, 8, 9), (1, 5, 5, 5)]
ODS = """<document-content xmlns="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"><office:body><office:spreadsheet>
<table:table table:name="one">{}</table:table>
</office:spreadsheet></office:body></document-content>"""


@pytest.fixture
def book(tmp_path):
    made = Workbook()
    for hand in TWO:
        made.active.append(hand)
    made.read = lambda: made.save(tmp_path / "book.xlsx") or read_hands(tmp_path / "book.xlsx")
    return made


def cause_of(read, *arguments):
    with pytest.raises(Refusal) as refusal:
        read(*arguments)
    return refusal.value.cause


def zipped(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return path


def ods(path, *rows):
    """Each row is how often it repeats, then (how often, the value or None) for its cells."""

    def cell(times, value):
        filled = f'office:value-type="float" office:value="{value}"' if value else ""
        return f'<table:table-cell table:number-columns-repeated="{times}" {filled}/>'

    row = '<table:table-row table:number-rows-repeated="{}">{}</table:table-row>'
    table = "".join(row.format(n, "".join(cell(*c) for c in cells)) for n, *cells in rows)
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    parts = {"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": ODS.format(table)}
    return zipped(path, parts)


def test_every_sheet_in_sight_is_read_and_a_hidden_one_is_named(book):
    second = book.create_sheet("二")
    for cell in ("6 6 7 7", datetime(2026, 3, 8)):
        second.append([cell])
    book.create_sheet("key").sheet_state = "hidden"
    book["key"].append([1, 2, 3, 4])
    found = book.read()
    assert found.hands == [*TWO, (6, 6, 7, 7)]
    assert found.hidden_sheets == ["key"]
    assert [(problem.sheet, problem.line) for problem in found.problems] == [("二", 2)]


@pytest.mark.parametrize("row", [["=RANDBETWEEN(1,13)"] * 4, [1, 2, "=A1", 4]])
def test_a_formula_with_no_value_is_a_problem(book, row):
    book.active.append(row)
    found = book.read()
    assert found.hands == TWO
    assert [(each.line, each.error.cause) for each in found.problems] == [
        (3, Cause.NO_STORED_VALUE)
    ]


def test_a_column_of_formulas_beside_the_cards_does_no_harm(book):
    book.active["E1"] = book.active["E2"] = "=SUM(A1:D1)"
    found = book.read()
    assert found.hands == TWO
    assert found.problems == []


def test_a_far_cell_with_only_a_style_does_no_harm(book):
    book.active["XFD1048576"].font = Font(bold=True)
    assert book.read().hands == TWO


@pytest.mark.parametrize(
    ("cell", "cause"), [("XFD1", Cause.TOO_WIDE), ("Z1000000", Cause.AREA_TOO_LARGE)]
)
def test_a_far_value_is_refused_for_what_it_is(book, cell, cause):
    book.active[cell] = 1
    assert cause_of(book.read) is cause


@pytest.mark.parametrize(
    ("value", "number_format"), [(-1e18, "yyyy-mm-dd"), (-1e18, "h:mm"), (1e18, "[h]:mm:ss")]
)
def test_a_date_or_a_duration_far_out_of_range_is_refused(book, value, number_format):
    book.active["A3"] = value
    book.active["A3"].number_format = number_format
    assert cause_of(book.read) is Cause.IMPOSSIBLE_DATE


@pytest.mark.parametrize("call", ["from_filelike", "get_sheet_by_name"])
def test_any_other_panic_in_calamine_means_a_damaged_file(book, call):
    panic = type("PanicException", (BaseException,), {})
    sheet = Mock(typ=SheetTypeEnum.WorkSheet, visible=SheetVisibleEnum.Visible)
    with patch(
        "cal24_gui.files.reading.workbook.CalamineWorkbook", sheets_metadata=[sheet]
    ) as calamine:
        calamine.from_filelike.return_value = calamine
        getattr(calamine, call).side_effect = panic
        assert cause_of(book.read) is Cause.DAMAGED_FILE


def test_a_strict_workbook_is_read(tmp_path):
    usual, strict = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
    with zipfile.ZipFile(CASES / "hand-files/title-row.xlsx") as archive:
        parts = {
            name: archive.read(name)
            .replace(usual + b"spreadsheetml/2006/", strict + b"spreadsheetml/")
            .replace(usual + b"officeDocument/2006/", strict + b"officeDocument/")
            for name in archive.namelist()
        }
    assert read_hands(zipped(tmp_path / "strict.xlsx", parts)).hands[:2] == TWO


def test_an_ods_is_read_and_measured_by_its_filled_cells(tmp_path):
    hand, empty = (2, (4, 6), (16380, None)), (1_000_000, (16384, None))
    assert read_hands(ods(tmp_path / "a.ods", hand, empty)).hands == [(6, 6, 6, 6)] * 2
    far = ods(tmp_path / "b.ods", hand, empty, (1, (90, None), (1, 1)))
    assert cause_of(read_hands, far) is Cause.AREA_TOO_LARGE


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"xl/workbook.xml": bytes(21 << 20)}, Cause.FILE_TOO_LARGE),
        ({"ppt/presentation.xml": "<p/>"}, Cause.NOT_A_LIST),
        ({"mimetype": "application/vnd.oasis.opendocument.text"}, Cause.NOT_A_LIST),
        ({"xl/workbook.xml": "<cut"}, Cause.DAMAGED_FILE),
    ],
    ids=range(4),
)
def test_a_refusal_names_the_real_cause(tmp_path, parts, cause):
    assert cause_of(read_hands, zipped(tmp_path / "file", parts)) is cause


def test_a_word_table_has_its_own_headers_and_a_merged_cell_counts_once(tmp_path):
    document = docx.Document()
    document.add_paragraph("Friday quiz\n3 8 8 9")
    table = document.add_table(3, 3)
    table.cell(0, 0).merge(table.cell(0, 2)).text = "1 5 5 5"
    for row, texts in enumerate([("No.", "Hand", "Target"), ("2", "6 6 7 7", "26")], 1):
        for column, text in enumerate(texts):
            table.cell(row, column).text = text
    document.save(tmp_path / "quiz.docx")
    found = read_hands(tmp_path / "quiz.docx")
    assert found.hands == [*TWO, (6, 6, 7, 7)]
    assert found.targets == [None, None, 26]
    assert found.passed_over == [1, 4]
    assert found.problems == []


def test_tracked_changes_in_word_read_as_they_look(tmp_path):
    document = docx.Document()
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    paragraph = document.add_paragraph("3 8 8 ")._p
    paragraph.append(parse_xml(f"<w:del {space}><w:r><w:delText>7</w:delText></w:r></w:del>"))
    paragraph.append(parse_xml(f"<w:ins {space}><w:r><w:t>9</w:t></w:r></w:ins>"))
    document.save(tmp_path / "quiz.docx")
    assert read_hands(tmp_path / "quiz.docx").hands == TWO[:1]


def test_an_error_a_date_and_a_hidden_row_are_named_for_what_they_are(book):
    book.active.append([1, 2, "#DIV/0!", 4])
    book.active.append([datetime(2003, 8, 8)])
    book.active.row_dimensions[2].hidden = True
    found = book.read()
    assert found.hands == TWO
    assert found.sure == [True, False]
    assert [each.error.cause for each in found.problems] == [
        Cause.CELL_ERROR,
        Cause.TURNED_INTO_DATE,
    ]
    assert found.problems[0].error.details == {"text": "#DIV/0!"}


def math(*parts):
    return f"<m:oMath>{''.join(each if '<' in each else number(each) for each in parts)}</m:oMath>"


def number(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def shape(kind, properties="", **parts):
    inner = "".join(f"<m:{name}>{math(text)}</m:{name}>" for name, text in parts.items())
    return f"<m:{kind}>{properties}{inner}</m:{kind}>"


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        (math(shape("d", e="1+2"), "×8"), "(1+2)×8"),
        (
            math(shape("d", '<m:dPr><m:begChr m:val="["/><m:endChr m:val="]"/></m:dPr>', e="1")),
            "[1]",
        ),
        (math("8÷", shape("f", num="1", den="3")), "8÷(1/3)"),
        (math(shape("f", num="3×8", den="9-8")), "((3×8)/(9-8))"),
        (math("2", shape("f", num="2", den="3")), "2又2/3"),
        (math(shape("sSup", e="2", sup="1+2")), "2^(1+2)"),
        (math(shape("rad", e="4+5")), "√(4+5)"),
        (math(shape("rad", deg="3", e="8")), UNKNOWN_MARKUP),
        (math(shape("sSub", e="2", sub="4")), UNKNOWN_MARKUP),
        (run("5") + run("2", '<w:vertAlign w:val="superscript"/>'), "5^2"),
        (run("3") + '<w:r><w:sym w:font="Symbol" w:char="F0B4"/></w:r>' + run("8"), "3×8"),
        (run("48") + run("¸", '<w:rFonts w:ascii="Symbol"/>') + run("2"), "48÷2"),
        (run("3") + '<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>' + run("8"), "3\ufffd8"),
    ],
)
def test_word_text_is_read_as_what_it_shows(markup, shown):
    assert text_of(parse_xml(f"<w:p {nsdecls('w', 'm')}>{markup}</w:p>")) == shown
