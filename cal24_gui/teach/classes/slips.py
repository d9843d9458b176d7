"""Chooses what each pupil is handed back: a way through each miss, and new hands to try."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle, rate_and_solve
from cal24_gui.core.presets import Variant
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.teach.classes.follow_up import new_hand, no_harder_deck
from cal24_gui.teach.classes.marks import Mark, Marked, Marks, hardest_first
from cal24_gui.teach.papers.sheet import Sheet

HANDS_TO_TRY = 2


class Slip(NamedTuple):
    pupil: Marked
    misses: list[tuple[Mark, Puzzle]]  # An answer with half marks is a miss too.
    to_try: list[Puzzle]  # There are fewer only where the paper has used up its deck.


def slips_for(marks: Marks, sheet: Sheet, check_cancelled: CancelCheck) -> list[Slip]:
    """The same marks always give the same slips, so a lost one can be printed again."""
    puzzles = {hand: rate_and_solve(hand, check_cancelled) for hand in marks.techniques}
    on_paper = [puzzles[question.challenge] for question in marks.questions]
    hardest = [on_paper[place] for place, _ in marks.hardest_questions]
    hardest += sorted(on_paper, key=lambda puzzle: puzzle.level or 0, reverse=True)
    stock = _Stock(sheet, [*sheet.hands(), *puzzles], check_cancelled)
    slips = []
    for pupil in marks.marked:
        misses = [
            (each, puzzles[each.question.challenge]) for each in pupil.marks if each.credit < 1
        ]
        missed = {puzzle.technique: puzzle for _, puzzle in misses}
        weakest = [missed[technique] for technique, _ in hardest_first(marks.credits(pupil))]
        slips.append(Slip(pupil, misses, _to_try(weakest, hardest, stock)))
    return slips


class _Stock:
    """Finds new hands. All who miss one kind of question share them, which saves searching."""

    def __init__(self, sheet: Sheet, used: list[Challenge], check_cancelled: CancelCheck) -> None:
        self._sheet, self._used, self._check_cancelled = sheet, used, check_cancelled
        self._random = Random(f"slips {sheet.code}")
        self._found: dict[tuple[Variant, int, Technique | None, int | None], list[Puzzle]] = {}

    def like(self, model: Puzzle) -> list[Puzzle]:
        variant = self._variant_of(model.challenge)
        kind = variant, len(model.challenge.cards), model.technique, model.level
        if kind not in self._found:
            self._found[kind] = []
            with suppress(Refusal):  # A rare technique may have no hands left.
                for _ in range(HANDS_TO_TRY):
                    self._found[kind].append(self._deal(model.challenge, variant))
        return self._found[kind]

    def _deal(self, model: Challenge, variant: Variant) -> Puzzle:
        hand = new_hand([model], variant, self._used, self._random, self._check_cancelled)
        self._used.append(hand)
        return rate_and_solve(hand, self._check_cancelled)

    def _variant_of(self, hand: Challenge) -> Variant:
        sections = self._sheet.sections
        having = (each for each in sections if any(hand in hands for hands in each.printings))
        section = next(having, sections[0])
        return no_harder_deck(section.variant, section.own or ())


def _to_try(weakest: list[Puzzle], hardest: list[Puzzle], stock: _Stock) -> list[Puzzle]:
    """Each weak technique gets a hand before any gets two. The paper's hardest fill any gap."""
    chosen: list[Puzzle] = []
    for model in weakest * HANDS_TO_TRY + hardest * HANDS_TO_TRY:
        chosen += [puzzle for puzzle in stock.like(model) if puzzle not in chosen][:1]
        if len(chosen) == HANDS_TO_TRY:
            break
    return chosen
