"""Writes a booklet for Word, in real text and tables that a teacher can go on editing."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from typing import Any, BinaryIO

import docx
from docx.document import Document
from docx.enum.section import WD_SECTION
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt, RGBColor
from docx.table import _Cell

from cal24_gui.core.cards import SUITS
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.paper import booklet as model
from cal24_gui.paper.booklet import MARGIN, Booklet, Leaflet, PrintedQuestion, Questions
from cal24_gui.paper.pdf import prints_twice
from cal24_gui.paper.report import ReportLine
from cal24_gui.words.notation import END_OF_ROOT, MARKED_FRACTION, equation, html_of

_FONTS = {"ascii": "Calibri", "hAnsi": "Calibri", "eastAsia": "宋体"}  # Word and WPS have both.
_FONT_SIZES = {"Normal": 10.5, "Heading 1": 20, "Heading 2": 12, "Footer": 7.5}
_CELL_PADDING = 14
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
    section.footer_distance = Pt(MARGIN / 2)
    return document


def write_word(booklet: Booklet, file: BinaryIO, check_cancelled: CancelCheck) -> None:
    document = new_document(booklet.title, booklet.paper)
    section, (width, height) = document.sections[0], model.PAPER_SIZES[booklet.paper]
    start = WD_SECTION.ODD_PAGE if booklet.two_sided else WD_SECTION.NEW_PAGE
    for place, leaflet in enumerate(booklet.leaflets):
        check_cancelled()
        if place > 0:
            section = document.add_section(start)
        section.footer.is_linked_to_previous = False
        if prints_twice(leaflet, booklet.paper):
            section.top_margin = section.bottom_margin = Pt(model.HALF_PAGE_TOP)
            _add_halves(document, leaflet, width - 2 * MARGIN, height / 2)
        else:
            section.top_margin = section.bottom_margin = Pt(MARGIN)
            section.footer.paragraphs[0].text = leaflet.footer
            _add_leaflet(document, leaflet, width - 2 * MARGIN)
    document.save(file)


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


def _add_halves(document: Document, leaflet: Leaflet, width: float, middle: float) -> None:
    """Each copy stands in a row of a table, so that the line to cut along is at the middle."""
    table = document.add_table(2, 1)
    table.rows[0].height = Pt(middle - model.HALF_PAGE_TOP)
    upper, lower = table.columns[0].cells
    upper._tc.get_or_add_tcPr().append(parse_xml(_CUT_LINE))
    for cell in (upper, lower):
        _add_leaflet(cell, leaflet, width - _CELL_PADDING)
        for paragraph in cell.paragraphs:
            if not paragraph.text:  # A cell starts with one, and gains one after each table.
                cell._tc.remove(paragraph._p)
        cell.add_paragraph(leaflet.footer, "Footer").paragraph_format.space_before = Pt(4)
    lower.paragraphs[0].paragraph_format.space_before = Pt(model.HALF_PAGE_TOP)


def _add_leaflet(document: Document | _Cell, leaflet: Leaflet, width: float) -> None:
    document.add_paragraph(leaflet.title, "Heading 1").alignment = WD_ALIGN_PARAGRAPH.CENTER
    if leaflet.subtitle:
        document.add_paragraph(leaflet.subtitle).alignment = WD_ALIGN_PARAGRAPH.CENTER
    if leaflet.blanks:
        blanks = [f"{name} __________" for name in leaflet.blanks]
        line = document.add_paragraph("    ".join(blanks))
        line.alignment = WD_ALIGN_PARAGRAPH.CENTER
        line.paragraph_format.space_before = line.paragraph_format.space_after = Pt(8)
    for block in leaflet.blocks:
        match block:
            case model.Heading(text):
                document.add_paragraph(text, "Heading 2")
            case model.Instructions(text):
                document.add_paragraph(text).paragraph_format.keep_with_next = True
            case Questions(questions, columns):
                for question, cell in zip(questions, _cells(document, columns), strict=False):
                    _fill_question(cell, block, question, width / columns - _CELL_PADDING)
            case model.Answers(entries):
                for entry, cell in zip(entries, _cells(document, leaflet.columns), strict=False):
                    _fill_answer(cell, entry)


def _cells(document: Document | _Cell, columns: int) -> Iterator[Any]:
    """The cells of a new table, which gains a row whenever one more is needed."""
    table = document.add_table(0, columns)
    while True:
        row = table.add_row()
        row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
        yield from row.cells


def _fill_question(cell: Any, block: Questions, question: PrintedQuestion, width: float) -> None:
    """The lines to write on are tabs with a leader, so they follow the text when it is edited."""
    compact = block.compact
    names = [card.name + _SUITS.get(card.suit, "") for card in question.cards]
    first = cell.paragraphs[0]
    first.add_run(f"{question.label}  ")
    hand = first.add_run(("  " if compact else "   ").join(names) + " ")
    hand.bold, hand.font.size = True, Pt(11.5 if compact else 14)
    lines = [first] if compact else [cell.add_paragraph() for _ in range(block.writing_lines)]
    for paragraph in cell.paragraphs:
        paragraph.paragraph_format.line_spacing = Pt(23 if compact else 28)
        paragraph.paragraph_format.space_after = Pt(0)
    for line in lines:
        tab_stops = line.paragraph_format.tab_stops
        tab_stops.add_tab_stop(Pt(width), WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.LINES)
        line.add_run("\t\u00a0")  # LibreOffice draws no leader for a tab that ends its line.
    lines[-1].add_run(question.goal)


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
