"""Writes and reads the last two columns of an export of marks, which let it open with no sheet.

One has the teacher's rulings, as "1✓ 3½". The other has the questions of the pupil's version as
JSON. Every row has its own, so rows may be sorted or deleted.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from cal24_gui.core.cards import Card, Challenge
from cal24_gui.core.presets import Variant, variant_of
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Rules
from cal24_gui.core.typed_json import from_json, to_json
from cal24_gui.solving.reading.grid import Row
from cal24_gui.teach.classes.marks import Mark, Ruling
from cal24_gui.teach.classes.reading.cells import cell_of, tick_in, version_in
from cal24_gui.teach.papers.sheet import MAX_POINTS, VERSIONS, Question

QUESTIONS_HEADER = "Cal24"  # It is the same in every language, and the reader knows exports by it.
SIGNS = {Ruling.RIGHT: "✓", Ruling.HALF: "½", Ruling.WRONG: "✗"}


@dataclass(frozen=True, slots=True)
class _Run:
    """Neighbouring questions share their rules and points, which keeps the cell short."""

    rules: Rules
    points: int
    hands: tuple[tuple[int, tuple[int, ...], int], ...]  # Each is a number, ranks and a target.


def rulings_cell(marks: Iterable[Mark]) -> str:
    return " ".join(f"{mark.question.number}{SIGNS[mark.ruling]}" for mark in marks if mark.ruling)


def rulings_in(row: Row, column: int) -> dict[int, Ruling]:
    """The keys are the numbers of the questions."""
    rulings = {}
    for word in cell_of(row, column).split():
        match = re.fullmatch(r"([0-9]{1,4})(\D+)", word)
        if not match or not (ruling := tick_in(match[2], only_ticks=True)):
            raise Refusal(Cause.DAMAGED_EXPORT, line=row.line)
        rulings[int(match[1])] = ruling
    return rulings


def questions_cell(questions: Iterable[Question]) -> str:
    def shared(question: Question) -> tuple[Rules, int]:
        return replace(question.challenge.rules, target=24), question.points

    runs = []
    for (rules, points), run in groupby(questions, shared):
        hands = tuple((number, hand.ranks, hand.target) for hand, _, number in run)
        runs.append(_Run(rules, points, hands))
    return to_json(runs)


def exported_versions(
    rows: Sequence[Row], column: int, version_column: int | None
) -> dict[int, list[Question]]:
    """Gives the questions of each version that a pupil had."""
    versions: dict[int, list[Question]] = {}
    cells: dict[int, str] = {}
    for row in rows:
        if not (cell := cell_of(row, column)):  # The teacher has added this row.
            continue
        version = version_in(cell_of(row, version_column) or "A", len(VERSIONS), row.line)
        if version not in versions:
            versions[version], cells[version] = _questions_in(cell, row.line), cell
        numberings = {tuple(each.number for each in paper) for paper in versions.values()}
        if cell != cells[version] or len(numberings) > 1:
            raise Refusal(Cause.DAMAGED_EXPORT, line=row.line)
    return versions


def _questions_in(cell: str, line: int) -> list[Question]:
    questions = []
    try:
        for run in from_json(list[_Run], cell):
            for number, ranks, target in run.hands:
                bare = Challenge(tuple(map(Card, ranks)), replace(run.rules, target=target))
                hand = variant_of(bare, Variant()).challenge(ranks, target)
                if not hand.values or not 1 <= run.points <= MAX_POINTS:
                    raise ValueError("no sheet has such a question")
                questions.append(Question(hand, run.points, number))
    except ValueError as error:
        raise Refusal(Cause.DAMAGED_EXPORT, line=line) from error
    if not questions:
        raise Refusal(Cause.DAMAGED_EXPORT, line=line)
    return questions
