"""Writes a booklet for Word, in real text and tables that a teacher can go on editing."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from io import BytesIO
from itertools import islice
from typing import Any, BinaryIO

import docx
from docx.document import Document
from docx.enum.section import WD_SECTION
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.section import Section
from docx.shared import Pt, RGBColor
from docx.table import _Cell

from cal24_gui.core.cards import SUITS
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.paper import booklet as model
from cal24_gui.paper.bands import Band
from cal24_gui.paper.booklet import MARGIN, Answers, Booklet, Leaflet, PrintedQuestion, Questions
from cal24_gui.paper.pdf import prints_twice, word_pages
from cal24_gui.paper.report import ReportLine
from cal24_gui.words.notation import END_OF_ROOT, MARKED_FRACTION, equation, html_of

_FONTS = {"ascii": "Calibri", "hAnsi": "Calibri", "eastAsia": "宋体"}  # Word and WPS have both.
_FONT_SIZES = {"Normal": 10.5, "Heading 1": 20, "Heading 2": 12, "Header": 12, "Footer": 7.5}
_CELL_PADDING = 14
_FILLED = 0.94  # Rows are a little lower than the PDF's, which leaves room for a line that wraps.
_SUITS = {suit: f"{suit}\ufe0e" for suit in SUITS}  # The selector asks for text, and not an emoji.
_CUT_LINE = f'<w:tcBorders {nsdecls("w")}><w:bottom w:val="dashed" w:sz="4"/></w:tcBorders>'
_MATH_RUN = (
    '<m:r><w:rPr><w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/></w:rPr>'
    "<m:t>{}</m:t></m:r>"
)
_EQUATION = (
    f"<m:oMath {nsdecls('m', 'w')}>"
    f"<m:f><m:num>{_MATH_RUN}</m:num><m:den>{_MATH_RUN}</m:den></m:f></m:oMath>"
)


def new_document(title: str, paper: str) -> Document:
    document = docx.Document()
    about = document.core_properties
    about.title, about.author, about.comments = title, "", ""
    _set_styles(document)
    _set_mode_and_language(document)
    width, height = model.PAPER_SIZES[paper]
    section = document.sections[0]  # Each later section starts as a copy of this one.
    section.page_width, section.page_height = Pt(width), Pt(height)
    section.left_margin = section.right_margin = Pt(MARGIN)
    section.top_margin = section.bottom_margin = Pt(MARGIN)
    section.header_distance = section.footer_distance = Pt(MARGIN / 2)
    return document


def write_word(booklet: Booklet, file: BinaryIO, check_cancelled: CancelCheck) -> None:
    document = new_document(booklet.title, booklet.paper)
    section, (width, _) = document.sections[0], model.PAPER_SIZES[booklet.paper]
    start = WD_SECTION.ODD_PAGE if booklet.two_sided else WD_SECTION.NEW_PAGE
    for place, leaflet in enumerate(booklet.leaflets):
        check_cancelled()
        if place > 0:
            section = document.add_section(start)
        _set_running_head(section, leaflet)
        if prints_twice(leaflet, booklet.paper):
            section.top_margin = section.bottom_margin = Pt(model.HALF_PAGE_TOP)
            _add_halves(document, leaflet, booklet.paper)
        else:
            section.top_margin = section.bottom_margin = Pt(MARGIN)
            for footer in (section.first_page_footer, section.footer):
                footer.paragraphs[0].text = leaflet.footer
            _add_leaflet(document, leaflet, booklet.paper, width - 2 * MARGIN)
    save_document(document, file)


def save_document(document: Document, file: BinaryIO) -> None:
    """A ZIP archive that meets a full disk fails once more as it is collected, with a traceback."""
    archive = BytesIO()
    document.save(archive)
    file.write(archive.getvalue())


def _set_running_head(section: Section, leaflet: Leaflet) -> None:
    """Every page after the first has the title at its head."""
    section.different_first_page_header_footer = True
    for part in (section.header, section.footer, section.first_page_footer):
        part.is_linked_to_previous = False
    section.header.paragraphs[0].add_run(leaflet.title).bold = True


def _set_mode_and_language(document: Document) -> None:
    """The template is one of Word 2010, in which Chinese would be checked as English."""
    settings = document.settings.element
    [mode] = settings.xpath("//w:compatSetting[@w:name='compatibilityMode']")
    mode.set(qn("w:val"), "15")
    languages = document.styles.element.xpath("//w:lang") + settings.xpath("//w:themeFontLang")
    for language in languages:
        language.set(qn("w:eastAsia"), "zh-CN")


def _set_styles(document: Document) -> None:
    for name, size in _FONT_SIZES.items():
        style = document.styles[name]
        style.font.size, style.font.color.rgb = Pt(size), RGBColor(0, 0, 0)
        fonts = style.element.get_or_add_rPr().get_or_add_rFonts()
        fonts.attrib.clear()  # The theme's fonts would outrank ours.
        for script, font in _FONTS.items():
            fonts.set(qn(f"w:{script}"), font)
        spacing = style.paragraph_format
        spacing.space_before = Pt(8 if name == "Heading 2" else 0)
        spacing.space_after, spacing.line_spacing = Pt(2), 1


def _add_halves(document: Document, leaflet: Leaflet, paper: str) -> None:
    """Each copy stands in a row of a table, so that the line to cut along is at the middle."""
    width, height = model.PAPER_SIZES[paper]
    table = document.add_table(2, 1)
    table.rows[0].height = Pt(height / 2 - model.HALF_PAGE_TOP)
    upper, lower = table.columns[0].cells
    upper._tc.get_or_add_tcPr().append(parse_xml(_CUT_LINE))
    for cell in (upper, lower):
        _add_leaflet(cell, leaflet, paper, width - 2 * MARGIN - _CELL_PADDING)
        for paragraph in cell.paragraphs:
            if not paragraph.text:  # A cell starts with one, and gains one after each table.
                cell._tc.remove(paragraph._p)
        cell.add_paragraph(leaflet.footer, "Footer").paragraph_format.space_before = Pt(4)
    lower.paragraphs[0].paragraph_format.space_before = Pt(model.HALF_PAGE_TOP)


def _add_leaflet(document: Document | _Cell, leaflet: Leaflet, paper: str, width: float) -> None:
    """Lines have set heights, so that a page holds what the PDF's does in any font."""
    centre = WD_ALIGN_PARAGRAPH.CENTER
    _add_line(document, leaflet.title, 26, "Heading 1").alignment = centre
    if leaflet.subtitle:
        _add_line(document, leaflet.subtitle, 13).alignment = centre
    if not leaflet.blanks:
        for block in leaflet.blocks:
            assert isinstance(block, Answers)
            _add_answers(document, block, leaflet.columns)
        return
    blanks = _add_line(document, "    ".join(f"{name} __________" for name in leaflet.blanks), 24)
    blanks.alignment, blanks.paragraph_format.space_after = centre, Pt(6)
    for number, page in enumerate(word_pages(leaflet, paper)):
        first, *_ = _add_page(document, page, width)
        first.paragraph_format.page_break_before = number > 0 or None


def _add_line(
    document: Document | _Cell, text: str, height: float, style: str | None = None
) -> Any:
    paragraph = document.add_paragraph(text, style)
    paragraph.paragraph_format.line_spacing = Pt(height)
    return paragraph


def _add_page(
    document: Document | _Cell, page: list[tuple[Band, float]], width: float
) -> list[Any]:
    """Gives the first paragraph of each band."""
    paragraphs, cells = [], None
    for band, height in page:
        match band.source:
            case model.Heading(text):
                paragraphs.append(_add_line(document, text, 14, "Heading 2"))
                cells = None
            case model.Instructions(text):
                paragraphs.append(_add_line(document, text, 13))
                cells = None
            case Questions(questions, columns) as row:
                cells = cells or _cells(document.add_table(0, columns))
                in_row = list(islice(cells, columns))
                for question, cell in zip(questions, in_row, strict=False):
                    size = width / columns - _CELL_PADDING, _FILLED * height
                    _fill_question(cell, row, question, *size)
                paragraphs.append(in_row[0].paragraphs[0])
    return paragraphs


def _add_answers(document: Document | _Cell, block: Answers, columns: int) -> None:
    """A heading is its table's header row, which Word repeats where the table runs on."""
    table = document.add_table(0, columns)
    if block.heading:
        row = table.add_row()
        row._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
        paragraph = row.cells[0].paragraphs[0]
        paragraph.text, paragraph.style = block.heading, "Heading 2"
    for entry, cell in zip(block.entries, _cells(table), strict=False):
        _fill_answer(cell, entry)
    document.add_paragraph()  # Word joins two tables that touch.


def _cells(table: Any) -> Iterator[Any]:
    """The table gains a row whenever one more cell is needed."""
    while True:
        row = table.add_row()
        row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
        yield from row.cells


def _fill_question(
    cell: Any, row: Questions, question: PrintedQuestion, width: float, height: float
) -> None:
    """The lines to write on are tabs with a leader, so they follow the text when it is edited."""
    compact = row.compact
    names = [card.name + _SUITS.get(card.suit, "") for card in question.cards]
    first = cell.paragraphs[0]
    first.add_run(f"{question.label}  ").font.size = Pt(10 * row.scale)
    hand = first.add_run(("  " if compact or row.scale > 1 else "   ").join(names) + " ")
    hand.bold, hand.font.size = True, Pt(11.5 if compact else 14 * row.scale)
    lines = [first] if compact else [cell.add_paragraph() for _ in range(row.writing_lines)]
    for paragraph in cell.paragraphs:
        paragraph.paragraph_format.line_spacing = Pt(height / len(cell.paragraphs))
        paragraph.paragraph_format.space_after = Pt(0)
    for line in lines:
        tab_stops = line.paragraph_format.tab_stops
        tab_stops.add_tab_stop(Pt(width), WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.LINES)
        line.add_run("\t\u00a0")  # LibreOffice draws no leader for a tab that ends its line.
    lines[-1].add_run(question.goal).font.size = Pt(11 * row.scale)


def _fill_answer(cell: Any, entry: Sequence[ReportLine]) -> None:
    cell.paragraphs[0].add_run(entry[0].text).bold = True
    cell.paragraphs[0].paragraph_format.space_before = Pt(6)
    for line in entry[1:]:
        paragraph = cell.add_paragraph()
        paragraph.paragraph_format.left_indent = Pt(10 * line.indent)
        html = html_of(equation(line.expression) if line.expression else line.text)
        add_typeset(paragraph, html)
        if line.note:
            paragraph.add_run(f"    {line.note}").font.size = Pt(8)


def add_typeset(paragraph: Any, html: str) -> None:
    # Plain runs have no bar for a root, so brackets take its place.
    html = html.replace("√</font>", "√(</font>").replace(END_OF_ROOT, ")")
    done = 0
    for fraction in MARKED_FRACTION.finditer(html):
        _add_runs(paragraph, html[done : fraction.start()])
        paragraph._p.append(parse_xml(_EQUATION.format(*fraction.groups())))
        done = fraction.end()
    _add_runs(paragraph, html[done:])


def _add_runs(paragraph: Any, html: str) -> None:
    for piece in re.split("(<sup>.*?</sup>)", html):
        text = unescape(re.sub("<.*?>", "", piece)).replace("\u00a0", " ")
        paragraph.add_run(text).font.superscript = piece.startswith("<sup>") or None
