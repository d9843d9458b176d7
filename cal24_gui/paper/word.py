"""A worksheet as a Word document: real text and tables, which a teacher can go on editing."""

from typing import Any, BinaryIO

from docx import Document
from docx.enum.section import WD_SECTION
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor
from PySide6.QtGui import QTextCharFormat

from cal24_gui.core.cards import Challenge, hand_text
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.files.writing.report import ReportLine
from cal24_gui.paper.key import key_blocks, key_heading
from cal24_gui.paper.paper import MARGIN, paper_size
from cal24_gui.paper.questions import blanks, heading, shape
from cal24_gui.paper.typeset import sized_font, typeset
from cal24_gui.teach.sheet import PrintOptions, Sheet
from cal24_gui.words import sheet as words
from cal24_gui.words.notation import END_OF_ROOT, equation, html_of

_LATIN, _CHINESE = "Calibri", "宋体"  # both come with Word and with WPS
_CELL_PADDING = 14


def write_word(
    sheet: Sheet, questions: bool, key: bool, file: BinaryIO, check_cancelled: CancelCheck
) -> None:
    writer, printings = _Writer(sheet), range(sheet.printing_count)
    for printing in printings if questions else ():
        check_cancelled()
        writer.add_questions(printing)
    for printing in printings if key else ():
        writer.add_key(printing, key_blocks(sheet, printing, check_cancelled))
    writer.document.save(file)


class _Writer:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._started = sheet, False
        self._size = paper_size(sheet.options.paper)
        self._width = self._size.width() - 2 * MARGIN
        self.document = document = Document()
        about = document.core_properties
        about.title, about.author, about.comments = words.title(sheet), "", ""
        for name, points, before in (
            ("Normal", 10.5, 0),
            ("Heading 1", 20, 0),
            ("Heading 2", 12, 8),
            ("Footer", 7.5, 0),
        ):
            style = document.styles[name]
            style.font.size, style.font.color.rgb = Pt(points), RGBColor(0, 0, 0)
            fonts = style.element.get_or_add_rPr().get_or_add_rFonts()
            fonts.attrib.clear()  # the theme's fonts would outrank these
            for script, font in (("ascii", _LATIN), ("hAnsi", _LATIN), ("eastAsia", _CHINESE)):
                fonts.set(qn(f"w:{script}"), font)
            spacing = style.paragraph_format
            spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(2), 1

    def add_questions(self, printing: int) -> None:
        sheet, document, number = self._sheet, self.document, 1
        self._start_leaflet(printing, words.printing_title(sheet, printing))
        if subtitle := words.subtitle(sheet):
            document.add_paragraph(subtitle).alignment = WD_ALIGN_PARAGRAPH.CENTER
        fields = document.add_paragraph("    ".join(f"{name} ____________" for name in blanks()))
        fields.alignment = WD_ALIGN_PARAGRAPH.CENTER
        fields.paragraph_format.space_before = fields.paragraph_format.space_after = Pt(8)
        if sheet.instructions:
            document.add_paragraph(words.printable(sheet.instructions))
        for place, section in enumerate(sheet.sections, 1):
            if len(sheet.sections) > 1:
                document.add_heading(heading(section, place), 2)
            note = document.add_paragraph(
                words.instructions(section, printing, sheet.options.shows_cards)
            )
            note.paragraph_format.keep_with_next = True
            hands = section.printings[printing]
            columns, lines = shape(hands, sheet.options)
            for cell, hand in zip(self._cells(len(hands), columns), hands, strict=False):
                _fill(
                    cell, number, hand, lines, self._width / columns - _CELL_PADDING, sheet.options
                )
                number += 1

    def add_key(self, printing: int, blocks: list[list[ReportLine]]) -> None:
        self._start_leaflet(printing, key_heading(self._sheet, printing))
        for cell, (first, *lines) in zip(self._cells(len(blocks), 2), blocks, strict=False):
            cell.paragraphs[0].add_run(first.text).bold = True
            cell.paragraphs[0].paragraph_format.space_before = Pt(6)
            for line in lines:
                paragraph = cell.add_paragraph()
                paragraph.paragraph_format.left_indent = Pt(10 * line.indent)
                _add_typeset(paragraph, html_of(equation(line.work) if line.work else line.text))
                if line.note:
                    paragraph.add_run(f"    {line.note}").font.size = Pt(8)

    def _start_leaflet(self, printing: int, title: str) -> None:
        start = WD_SECTION.ODD_PAGE if self._sheet.options.two_sided else WD_SECTION.NEW_PAGE
        part = self.document.add_section(start) if self._started else self.document.sections[0]
        self._started = True
        part.page_width, part.page_height = Pt(self._size.width()), Pt(self._size.height())
        part.left_margin = part.right_margin = part.top_margin = part.bottom_margin = Pt(MARGIN)
        part.footer_distance = Pt(MARGIN / 2)
        part.footer.is_linked_to_previous = False
        part.footer.paragraphs[0].text = words.footer(self._sheet, printing)
        self.document.add_heading(title, 1).alignment = WD_ALIGN_PARAGRAPH.CENTER

    def _cells(self, count: int, columns: int) -> list[Any]:
        table, cells = self.document.add_table(0, columns), []
        for _ in range(0, count, columns):
            row = table.add_row()
            row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
            cells += row.cells
        return cells


def _fill(
    cell: Any, number: int, hand: Challenge, lines: int, width: float, options: PrintOptions
) -> None:
    """The lines to write on are tabs with a leader, so they follow the text when it is edited."""
    cards = hand_text(hand.values, "  " if options.compact else "    ")
    if options.shows_cards:
        cards = "   ".join(card.name + (card.suit and f"{card.suit}\ufe0e") for card in hand.cards)
    first = cell.paragraphs[0]
    first.add_run(f"{number}.  ")
    run = first.add_run(f"{cards} ")
    run.bold, run.font.size = True, Pt(11.5 if options.compact else 14)
    written = [first] if options.compact else [cell.add_paragraph() for _ in range(lines)]
    for paragraph in (first, *written):
        spacing = paragraph.paragraph_format
        spacing.line_spacing, spacing.space_after = Pt(23 if options.compact else 28), Pt(0)
    for paragraph in written:
        paragraph.paragraph_format.tab_stops.add_tab_stop(
            Pt(width), WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.LINES
        )
        paragraph.add_run("\t")
    written[-1].add_run(f" {words.goal_text(hand)}")


def _add_typeset(paragraph: Any, html: str) -> None:
    """Plain runs have no bar for a root, so brackets take its place."""
    html = html.replace("√</font>", "√(</font>").replace(END_OF_ROOT, ")")
    document = typeset(html, sized_font(10))
    block = document.firstBlock()
    for run in block.textFormats():
        text = block.text()[run.start : run.start + run.length].replace("\u00a0", " ")
        raised = (
            run.format.verticalAlignment() == QTextCharFormat.VerticalAlignment.AlignSuperScript
        )
        paragraph.add_run(text).font.superscript = raised or None
