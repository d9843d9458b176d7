"""The lines of an answer key, for PDF and Word alike."""

from cal24_gui.core.cards import hand_text
from cal24_gui.core.pulse import Pulse
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.files.writing.report import Line, solution_lines
from cal24_gui.game.batch import Batch, Which
from cal24_gui.game.sheets.sheet import Sheet
from cal24_gui.ui.services.language import tr
from cal24_gui.ui.words.files import report_labels
from cal24_gui.ui.words.reasons import count_text
from cal24_gui.ui.words.sheet import DOT, form_title


def key_heading(sheet: Sheet, form: int) -> str:
    return tr("Answer key: {title}").format(title=form_title(sheet, form))


def key_blocks(sheet: Sheet, form: int, pulse: Pulse) -> list[list[Line]]:
    """One for each question."""
    look, labels = sheet.look, report_labels()
    hands = [question.challenge for question in sheet.questions(form)]
    batch = Batch(hands, Which.ALL if look.all_ways else Which.EASIEST, pulse)
    blocks = []
    for number, (hand, solutions, total) in enumerate(batch, 1):
        cards = hand_text(hand.values, "  ")
        if look.shows_cards:
            cards = "  ".join(card.name for card in hand.cards)
        count = "" if total is None else DOT + count_text(total)
        blocks.append([Line(f"{number}.   {cards}{count}")])
        for solution in solutions:
            blocks[-1] += solution_lines(solution, labels, look.steps, look.explain)
    if batch.too_large:
        raise Refusal(Cause.SEARCH_TOO_LARGE)
    return blocks
