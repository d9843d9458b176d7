"""Asks the generator for hands. The pinned tests go through here, so they need never change."""

from datetime import date

from cal24_gui.play.modes.daily import deal_day_as_generator_1

from cal24_gui.core.presets import PRESETS, Deck, Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.rules import Rules
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.teach.papers.generator import dealt
from cal24_gui.teach.papers.sheet import Section, Sheet


def written(deal):
    cards = " ".join(f"{card.rank}{card.suit}" for card in deal.cards)
    return f"{cards} = {deal.target}"


def sheet_hands(rules, code, count, levels=(1, 5), versions=1, own=None):
    """Each version's questions, or "refused". `rules` is a preset, or a game's fields."""
    if isinstance(rules, str):
        variant = PRESETS[rules]
    else:
        pack, size, targets = rules["deck"]
        variant = Variant(Rules(**rules["rules"]), Deck(pack, size, targets and tuple(targets)))
    if own:
        own = tuple(variant.challenge(tuple(hand), target) for hand, target in own)
    sheet = Sheet(
        (Section(variant, count, tuple(levels), own=own),), code, versions=versions, generator=1
    )
    try:
        [section] = dealt(sheet, never_cancelled).sections
    except Refusal:
        return "refused"
    return [[written(hand) for hand in version] for version in section.printings]


def daily_hands(day):
    puzzles = deal_day_as_generator_1(date.fromisoformat(day), False, never_cancelled)
    return [written(puzzle.challenge) for puzzle in puzzles]
