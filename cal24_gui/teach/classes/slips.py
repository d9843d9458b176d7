"""Chooses what each pupil is handed back: a way through each miss, and new hands to try.

The slips follow from the marks alone, so a lost one can be printed again, even from an export.
"""

from random import Random
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle, rate_and_solve, sample
from cal24_gui.core.presets import Variant, variant_of
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.teach.classes.follow_up import for_hands_like, no_harder_deck
from cal24_gui.teach.classes.marks import Mark, Marked, Marks
from cal24_gui.teach.papers.editing import like_hands
from cal24_gui.teach.papers.sheet import question_key

HANDS_TO_TRY = 2

_HANDS_OF_A_KIND = 12  # Pupils who need the same kind of hand share this many.


class Slip(NamedTuple):
    pupil: Marked
    misses: list[tuple[Mark, Puzzle]]  # An answer with half marks is a miss too.
    to_try: list[Puzzle]  # There are fewer only where the paper has used up its deck.


def slips_for(marks: Marks, check_cancelled: CancelCheck) -> list[Slip]:
    hands = {mark.question.challenge for pupil in marks.marked for mark in pupil.marks}
    puzzles = {hand: rate_and_solve(hand, check_cancelled) for hand in hands}
    stock, slips = _Stock(hands, check_cancelled), []
    for pupil in marks.marked:
        marked = [(mark, puzzles[mark.question.challenge]) for mark in pupil.marks]
        misses = [(mark, puzzle) for mark, puzzle in marked if mark.credit < 1]
        right = [puzzle for mark, puzzle in marked if mark.credit == 1]
        random, to_try = Random(f"{pupil.pupil.number} {pupil.pupil.name}"), list[Puzzle]()
        for model in _models([puzzle for _, puzzle in misses], right):
            if len(to_try) < HANDS_TO_TRY:
                unused = [each for each in stock.like(model) if each not in to_try]
                to_try += sample(unused, min(1, len(unused)), random)
        slips.append(Slip(pupil, misses, to_try))
    return slips


def _models(missed: list[Puzzle], right: list[Puzzle]) -> list[Puzzle]:
    """Gives the questions that a pupil's new hands should be like, the best first.

    Those are the easiest misses, one of each technique, if they are at most a level above what the
    pupil got right. A pupil whose misses are all beyond that gets just one of them, and then the
    hardest that they got right.
    """
    missed = sorted((each for each in missed if each.level), key=_level)
    right = sorted((each for each in right if each.level), key=_level, reverse=True)
    reach = _level(right[0]) + 1 if right else min(map(_level, missed), default=0)
    easiest = {each.technique: each for each in reversed(missed) if _level(each) <= reach}
    within_reach = sorted(easiest.values(), key=_level)
    return [*(within_reach * HANDS_TO_TRY or missed[:1]), *right * HANDS_TO_TRY, *missed]


def _level(puzzle: Puzzle) -> int:
    return puzzle.level or 0


class _Stock:
    """Finds new hands once for each kind of question."""

    def __init__(self, on_paper: set[Challenge], check_cancelled: CancelCheck) -> None:
        self._on_paper, self._check_cancelled = on_paper, check_cancelled
        self._seed = str(sorted(set(map(question_key, on_paper))))
        self._found: dict[object, list[Puzzle]] = {}

    def like(self, model: Puzzle) -> list[Puzzle]:
        hand = model.challenge
        deck = no_harder_deck(variant_of(hand, Variant()), self._on_paper)
        variant = for_hands_like(hand, deck)
        kind = variant, len(hand.cards), model.technique, model.level
        if kind not in self._found:
            random = Random(self._seed)
            found = like_hands(
                hand, variant, self._on_paper, _HANDS_OF_A_KIND, random, self._check_cancelled
            )
            no_harder = [each for each in found if _level(each) <= _level(model)]
            self._found[kind] = no_harder if len(no_harder) >= HANDS_TO_TRY else found
        return self._found[kind]
