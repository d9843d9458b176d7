"""The lines of an answer key, for PDF and Word alike."""

from cal24_gui.core.batch import Batch, SolutionScope
from cal24_gui.core.cards import hand_text
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.files.writing.report import ReportLine, solution_lines
from cal24_gui.teach.sheet import Sheet
from cal24_gui.words.language import tr
from cal24_gui.words.lists import report_labels
from cal24_gui.words.reasons import count_text
from cal24_gui.words.sheet import DOT, printing_title


def key_heading(sheet: Sheet, printing: int) -> str:
    return tr("Answer key: {title}").format(title=printing_title(sheet, printing))


def key_blocks(sheet: Sheet, printing: int, check_cancelled: CancelCheck) -> list[list[ReportLine]]:
    """One for each question."""
    options, labels = sheet.options, report_labels()
    hands = [question.challenge for question in sheet.questions(printing)]
    batch = Batch(
        hands, SolutionScope.ALL if options.all_ways else SolutionScope.EASIEST, check_cancelled
    )
    blocks = []
    for number, (hand, solutions, total) in enumerate(batch, 1):
        cards = hand_text(hand.values, "  ")
        if options.shows_cards:
            cards = "  ".join(card.name for card in hand.cards)
        count = "" if total is None else DOT + count_text(total)
        blocks.append([ReportLine(f"{number}.   {cards}{count}")])
        for solution in solutions:
            blocks[-1] += solution_lines(solution, labels, options.steps, options.explain)
    if batch.too_large:
        raise Refusal(Cause.SEARCH_TOO_LARGE)
    return blocks
