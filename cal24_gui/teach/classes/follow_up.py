"""Makes next week's paper from this week's marks."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import rate_and_solve
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.teach.classes.marks import Marks
from cal24_gui.teach.papers.editing import like_hand
from cal24_gui.teach.papers.generator import new_code
from cal24_gui.teach.papers.sheet import Sheet


def follow_up(sheet: Sheet, marks: Marks, random: Random, check_cancelled: CancelCheck) -> Sheet:
    """Each section keeps its rules and its length. Up to half of it is its most missed questions.

    The rest are new hands like those, or like all its questions if none of them was missed.
    """
    hardest = [
        (marks.questions[place].number, most_missed(marks, place))
        for place, _ in marks.hardest_questions
    ]
    used, sections, first_number = list(sheet.hands()), [], 1
    for section in sheet.sections:
        old = section.printings[0]
        missed = [hand for number, hand in hardest if 0 <= number - first_number < len(old)]
        missed = [hand for hand in missed if marks.techniques[hand]][: max(1, len(old) // 2)]
        hands, variant = list(missed), no_harder_deck(section.variant, section.own or ())
        for model in islice(cycle(missed or old), len(old) - len(missed)):
            hands.append(new_hand([model, *old], variant, used, random, check_cancelled))
            used.append(hands[-1])
        hands.sort(key=lambda hand: rate_and_solve(hand, check_cancelled).level or 0)
        printings = (tuple(hands),)
        sections.append(
            replace(
                section.undealt(),
                variant=variant,
                own=None,
                count=len(old),
                printings=printings,
                edited=True,
            )
        )
        first_number += len(old)
    return replace(
        sheet, sections=tuple(sections), code=new_code(random), versions=1, sheets=1, harder_b=False
    )


def most_missed(marks: Marks, place: int) -> Challenge:
    """Of the versions' hands for one question, gives the one that most pupils missed."""
    missed = Counter(
        mark.question.challenge for mark in marks.by_question[place] if mark.credit < 1
    )
    return missed.most_common(1)[0][0]


def no_harder_deck(variant: Variant, own: Iterable[Challenge]) -> Variant:
    """A class whose own list had no court cards gets none in new hands either."""
    ranks = [abs(rank) for hand in own for rank in hand.ranks]
    if ranks and max(ranks) <= 10 and variant.deck.pack == "A-K":
        return replace(variant, deck=replace(variant.deck, pack="A-10"))
    return variant


def new_hand(
    models: list[Challenge],
    variant: Variant,
    used: list[Challenge],
    random: Random,
    check_cancelled: CancelCheck,
) -> Challenge:
    """A rare technique may run out of hands, and then another of the section's takes its place."""
    for model in models:
        with suppress(Refusal):
            same_target = (
                replace(variant, rules=model.rules) if not variant.deck.targets else variant
            )
            return like_hand(model, same_target, used, random, check_cancelled)
    raise Refusal(Cause.NO_LIKE_HAND)
