"""Writes the pupils' slips for Word. Each is a row of a table, which Word keeps on one page."""

from typing import Any, BinaryIO

from docx.enum.text import WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt

from cal24_gui.core.tasks import CancelCheck
from cal24_gui.paper.booklet import MARGIN, PAPER_SIZES
from cal24_gui.paper.slips import Handout, SlipText
from cal24_gui.paper.word import add_typeset, new_document, save_document
from cal24_gui.words.notation import html_of

_INDENT, _CELL_PADDING = 14, 14
_CUT = f'<w:tcBorders {nsdecls("w")}><w:bottom w:val="dashed" w:sz="6"/></w:tcBorders>'


def write_slips(handout: Handout, file: BinaryIO, check_cancelled: CancelCheck) -> None:
    document = new_document(handout.title, handout.paper)
    width = PAPER_SIZES[handout.paper][0] - 2 * MARGIN - _CELL_PADDING
    table = document.add_table(0, 1)
    for slip in handout.slips:
        check_cancelled()
        row = table.add_row()
        row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
        [cell] = row.cells
        cell._tc.get_or_add_tcPr().append(parse_xml(_CUT))
        _fill(cell, cell.paragraphs[0], slip, width)
        cell.paragraphs[-1].paragraph_format.space_after = Pt(10)
    if not handout.slips:  # Word takes a table with no rows for a damaged file.
        document.element.body.remove(table._tbl)
    heading = document.add_paragraph()
    heading.paragraph_format.page_break_before = True
    _fill(document, heading, handout.key, width)
    save_document(document, file)


def _fill(container: Any, heading: Any, slip: SlipText, width: float) -> None:
    name = heading.add_run(slip.heading)
    name.bold, name.font.size = True, Pt(12.5)
    heading.add_run(f" \t{slip.aside}").font.size = Pt(9)
    heading.paragraph_format.tab_stops.add_tab_stop(Pt(width), WD_TAB_ALIGNMENT.RIGHT)
    heading.paragraph_format.space_before, heading.paragraph_format.space_after = Pt(10), Pt(4)
    for line in slip.lines:
        paragraph = container.add_paragraph()
        if line.lead:
            paragraph.add_run(f"{line.lead}   ").bold = True
        else:
            paragraph.paragraph_format.left_indent = Pt(_INDENT)
        add_typeset(paragraph, html_of(line.text))
    if slip.to_try:
        container.add_paragraph().add_run(slip.invitation).bold = True
        _fill_hands(container.add_paragraph(), slip, width)


def _fill_hands(paragraph: Any, slip: SlipText, width: float) -> None:
    """The lines to write on are tabs with a leader, so they follow the text when it is edited."""
    layout = paragraph.paragraph_format
    layout.left_indent, layout.space_before = Pt(_INDENT), Pt(10)
    for place, (numbers, goal) in enumerate(slip.to_try):
        if place:
            layout.tab_stops.add_tab_stop(Pt(width / 2 + _INDENT))
            paragraph.add_run("\t")
        end = Pt((place + 1) * width / 2)
        layout.tab_stops.add_tab_stop(end, WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.LINES)
        paragraph.add_run(f"{numbers}  ").bold = True
        paragraph.add_run(f"\t {goal}")
