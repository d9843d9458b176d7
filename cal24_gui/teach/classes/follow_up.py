"""Makes next week's paper from the marks of some papers and days."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.library import Record
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.teach.classes.answers import Sitting, sheet_in
from cal24_gui.teach.classes.marking import mark_stored
from cal24_gui.teach.classes.marks import Marks
from cal24_gui.teach.classes.roster import roster_of
from cal24_gui.teach.papers.editing import like_hands
from cal24_gui.teach.papers.generator import new_code
from cal24_gui.teach.papers.sheet import MAX_SECTIONS, Section, Sheet, question_key

_KNOWN_ABOVE = 0.8  # A question that more of the class got right is not set again.


class _Asked(NamedTuple):
    share_right: float
    hand: Challenge
    variant: Variant


def follow_up_of(
    records: Mapping[str, Record],
    sittings: Sequence[Sitting],
    title: str,
    seed: str,
    check_cancelled: CancelCheck,
) -> Sheet:
    marked = []
    for sitting in sittings:
        sheet, roster = sheet_in(records[sitting.paper_key]), roster_of(records[sitting.class_key])
        stored = (records.get(sitting.key_of(member.key)) for member in roster)
        bodies = [record.body if record else "" for record in stored]
        versions = sheet.versions_of(sitting.sheet_number)
        marked.append((sheet, mark_stored(versions, roster, bodies, check_cancelled)))
    return replace(follow_up(marked, Random(seed), check_cancelled), title=title)


def follow_up(
    marked: Sequence[tuple[Sheet, Marks]], random: Random, check_cancelled: CancelCheck
) -> Sheet:
    """It is as long as the last paper, and up to half of it is the questions most missed.

    They lead, the worst first. The rest are new hands like them or, if the class knew them all,
    like the hardest that it had. Questions under other rules get a section of their own.
    """
    last, asked = marked[-1][0], _hardest_first(marked)
    length = len(last.questions(0))
    missed = [each for each in asked if each.share_right <= _KNOWN_ABOVE][: max(1, length // 2)]
    by_variant: dict[Variant, list[Challenge]] = {}
    for each in missed:
        by_variant.setdefault(each.variant, []).append(each.hand)
    used = [hand for sheet, _ in marked for hand in sheet.hands()]
    for model in islice(cycle(missed or asked), length - len(missed)):
        new = _new_hand([model, *asked], used, random, check_cancelled)
        by_variant.setdefault(new.variant, []).append(new.hand)
        used.append(new.hand)
    points = round(last.points / length)
    sections = tuple(
        Section(variant, len(hands), points=points, printings=(tuple(hands),), edited=True)
        for variant, hands in by_variant.items()
    )
    return replace(
        last, sections=sections, code=new_code(random), versions=1, sheets=1, harder_b=False
    )


def no_harder_deck(variant: Variant, own: Iterable[Challenge]) -> Variant:
    """A class whose own list had no court cards gets none in new hands either."""
    ranks = [abs(rank) for hand in own for rank in hand.ranks]
    if ranks and max(ranks) <= 10 and variant.deck.pack == "A-K":
        return replace(variant, deck=replace(variant.deck, pack="A-10"))
    return variant


def for_hands_like(model: Challenge, variant: Variant) -> Variant:
    """A teacher's own hand may have a target of its own."""
    return variant if variant.deck.targets else replace(variant, rules=model.rules)


def _hardest_first(marked: Sequence[tuple[Sheet, Marks]]) -> list[_Asked]:
    """A question that was set twice counts as it went the last time."""
    asked = {}
    for sheet, marks in marked:
        for place, question in enumerate(marks.questions):
            share = marks.share_right(place)
            if share is not None and share < 1:
                question = marks.most_missed(place)
            if share is not None and marks.techniques[question.challenge]:
                section = sheet.section_of(question)
                variant = no_harder_deck(section.variant, section.own or ())
                asked[question_key(question.challenge)] = _Asked(share, question.challenge, variant)
    if not asked:
        raise Refusal(Cause.NOTHING_MARKED)
    ordered = sorted(asked.values(), key=lambda each: each.share_right)
    variants = list(dict.fromkeys(each.variant for each in ordered))[:MAX_SECTIONS]
    return [each for each in ordered if each.variant in variants]


def _new_hand(
    models: list[_Asked], used: list[Challenge], random: Random, check_cancelled: CancelCheck
) -> _Asked:
    """A rare technique may run out of hands, and then the next model takes its place."""
    for model in models:
        variant = for_hands_like(model.hand, model.variant)
        for puzzle in like_hands(model.hand, variant, used, 1, random, check_cancelled):
            return model._replace(hand=puzzle.challenge)
    raise Refusal(Cause.NO_LIKE_HAND)
