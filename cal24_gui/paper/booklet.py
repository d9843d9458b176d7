"""What is on the paper, as plain data. The PDF and Word writers decide only how it looks."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from cal24_gui.core.batch import Batch, SolutionScope
from cal24_gui.core.cards import Card, Challenge
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.paper.report import Report, ReportLine, solution_lines
from cal24_gui.teach.papers.sheet import KeyPlace, PrintOptions, Section, Sheet
from cal24_gui.words import sheet as words
from cal24_gui.words.language import tr

PAPER_SIZES = {"A4": (595, 842), "Letter": (612, 792)}  # All lengths on paper are in points.
MARGIN = 42
HALF_PAGE_TOP, HALF_PAGE_BOTTOM = 22, 36  # Half a page has narrower margins.
LARGE_PRINT = 1.5


class Heading(NamedTuple):
    text: str


class Instructions(NamedTuple):
    text: str


class PrintedQuestion(NamedTuple):
    number: int
    cards: Sequence[Card]
    goal: str  # For example, "= 24"

    @property
    def label(self) -> str:
        return f"{self.number}."


class Questions(NamedTuple):
    questions: Sequence[PrintedQuestion]
    columns: int
    writing_lines: int
    compact: bool  # If so, a hand shares one line with its answer.
    scale: float = 1  # Large print is this many times the usual size.


class Answers(NamedTuple):
    entries: Iterable[Sequence[ReportLine]]  # Each names a hand, and then lists its solutions.
    heading: str = ""  # It stands over them again wherever they run on.


Block = Heading | Instructions | Questions | Answers


class Leaflet(NamedTuple):
    """Pages that are handed out together, such as one version's questions, or its key."""

    title: str
    footer: str
    blocks: Sequence[Block]
    subtitle: str = ""
    blanks: Sequence[str] = ()  # The pupil fills these in, under the title.
    columns: int = 1
    counts_pages: bool = True  # To print "1 / 3", every page must be laid out before the first.
    twice_if_short: bool = False
    printing: int = 0  # Its questions are those of this printing.


class Booklet(NamedTuple):
    title: str
    leaflets: Sequence[Leaflet]
    paper: str = "A4"
    two_sided: bool = False  # If so, each leaflet starts on a fresh leaf.


class Part(NamedTuple):
    """What is wanted of a sheet."""

    questions: bool = True
    key: bool = True
    sheet_number: int | None = None  # With None, it is every sheet of a pack.

    @classmethod
    def as_saved(cls, sheet: Sheet) -> "Part":
        return cls(key=sheet.options.key is KeyPlace.AFTER)


WHOLE, KEY_ALONE = Part(), Part(questions=False)


def report_booklet(report: Report) -> Booklet:
    """The list may be huge, so its pages are drawn while its hands are still being solved."""
    title, answers = tr("Solutions", "a heading"), Answers(map(list, report.blocks()))
    return Booklet(title, [Leaflet(title, "Cal24", [answers], columns=2, counts_pages=False)])


def sheet_booklet(sheet: Sheet, part: Part, check_cancelled: CancelCheck) -> Booklet:
    """The questions of every printing come first, so that the keys are easy to hold back."""
    printings = [
        printing
        for printing in range(sheet.printing_count)
        if part.sheet_number in (None, printing // sheet.versions)
    ]
    leaflets = [_question_leaflet(sheet, each) for each in printings] if part.questions else []
    if part.key and sheet.sheets > 1:
        leaflets.append(_pack_key_leaflet(sheet, printings, check_cancelled))
    elif part.key:
        leaflets += [_key_leaflet(sheet, printing, check_cancelled) for printing in printings]
    return Booklet(words.title(sheet), leaflets, sheet.options.paper, sheet.options.two_sided)


def _question_leaflet(sheet: Sheet, printing: int) -> Leaflet:
    blocks: list[Block] = []
    if teachers_words := words.printable(sheet.instructions):
        blocks.append(Instructions(teachers_words))
    instructions = _instructions(sheet, printing)
    if len(instructions) == 1:  # They hold for the whole paper, so they stand above its sections.
        blocks.append(instructions.pop(0))
    first_number = 1
    for place, section in enumerate(sheet.sections):
        if heading := words.section_heading(sheet, place):
            blocks.append(Heading(heading))
        if place in instructions:
            blocks.append(instructions[place])
        hands = section.printings[printing]
        blocks.append(_questions(hands, first_number, sheet.options))
        first_number += len(hands)
    return Leaflet(
        words.printing_title(sheet, printing),
        words.footer(sheet, printing),
        blocks,
        words.subtitle(sheet),
        words.blanks(sheet),
        twice_if_short=sheet.options.two_to_a_page,
        printing=printing,
    )


def _instructions(sheet: Sheet, printing: int) -> dict[int, Instructions]:
    """Sections in a row that ask the same share instructions, kept by the place of the first."""

    def task(section: Section) -> tuple[str, int | None]:
        text = words.instructions(section, section.printings[printing], as_cards=False)
        return text, section.variant.rules.face_value

    found, place = {}, 0
    for _, group in groupby(sheet.sections, task):
        alike = list(group)
        hands = [hand for section in alike for hand in section.printings[printing]]
        found[place] = Instructions(words.instructions(alike[0], hands, sheet.options.shows_cards))
        place += len(alike)
    return found


def _questions(hands: Sequence[Challenge], first_number: int, options: PrintOptions) -> Questions:
    """Two questions stand side by side if half a line has room for what the pupil writes."""
    size = max(len(hand.cards) for hand in hands)
    if options.compact:
        most_in_half_a_line, writing_lines = 4, 1
    elif options.steps:
        most_in_half_a_line, writing_lines = 6, max(size - 1, 2)
    else:
        most_in_half_a_line, writing_lines = 5, 1
    scale = LARGE_PRINT if options.large and not options.compact else 1
    if scale > 1:
        most_in_half_a_line = 4
    columns = 2 if size <= most_in_half_a_line else 1
    questions = [
        PrintedQuestion(number, words.shown_cards(hand, options.shows_cards), words.goal_text(hand))
        for number, hand in enumerate(hands, first_number)
    ]
    return Questions(questions, columns, writing_lines, options.compact, scale)


def _key_leaflet(sheet: Sheet, printing: int, check_cancelled: CancelCheck) -> Leaflet:
    title = words.key_title(words.printing_title(sheet, printing))
    answers = _answers(sheet, printing, check_cancelled)
    return Leaflet(title, words.footer(sheet, printing), [answers], columns=2)


def _pack_key_leaflet(sheet: Sheet, printings: list[int], check_cancelled: CancelCheck) -> Leaflet:
    blocks = [
        _answers(sheet, each, check_cancelled)._replace(heading=words.key_heading(sheet, each))
        for each in printings
    ]
    title = words.key_title(words.title(sheet))
    return Leaflet(title, words.footer(sheet, None), blocks, columns=2)


def _answers(sheet: Sheet, printing: int, check_cancelled: CancelCheck) -> Answers:
    options = sheet.options
    hands = [question.challenge for question in sheet.questions(printing)]
    scope = SolutionScope.ALL if options.all_ways else SolutionScope.EASIEST
    batch = Batch(hands, scope, check_cancelled)
    entries = []
    for number, (hand, solutions, total) in enumerate(batch, 1):
        cards = words.shown_cards(hand, options.shows_cards)
        entry = [ReportLine(words.key_line(number, cards, total))]
        for solution in solutions:
            entry += solution_lines(solution, options.steps, options.explain)
        entries.append(entry)
    if batch.too_large:
        raise Refusal(Cause.SEARCH_TOO_LARGE)
    return Answers(entries)
