"""What the pupils' slips say. The PDF and Word writers decide only how it looks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cal24_gui.core.cards import Card, Challenge
from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.reasons import Reason
from cal24_gui.core.techniques.plan import plan_of
from cal24_gui.teach.classes.marks import Mark, Ruling
from cal24_gui.teach.classes.slips import Slip
from cal24_gui.words.language import tr
from cal24_gui.words.notation import equation, joined, phrase
from cal24_gui.words.reasons import verdict_text
from cal24_gui.words.sheet import DOT, goal_text, printable
from cal24_gui.words.techniques import explanation

_CLUES = 2  # Two clues show the idea, and the whole solution that follows them shows the rest.
_LONGEST_ANSWER = 80


class SlipLine(NamedTuple):
    lead: str  # This is in bold. A line with none goes on from the one above, and is indented.
    text: str


class SlipText(NamedTuple):
    heading: str
    aside: str  # This stands at the right of the heading.
    lines: Sequence[SlipLine]
    invitation: str = ""  # This stands over the hands to try, if there are any.
    to_try: Sequence[tuple[str, str]] = ()  # A line to write on parts the cards from their goal.


class Handout(NamedTuple):
    title: str
    paper: str
    slips: Sequence[SlipText]
    key: SlipText  # This is for the teacher, and has a page of its own.


def handout(slips: Sequence[Slip], title: str, paper: str) -> Handout:
    title = printable(title)
    return Handout(title, paper, [_slip_text(slip, title) for slip in slips], _key(slips, title))


def _slip_text(slip: Slip, title: str) -> SlipText:
    pupil = slip.pupil.pupil
    total = sum(mark.question.points for mark in slip.pupil.marks)
    score = tr("Score: {score} / {total}").format(score=slip.pupil.score, total=total)
    heading = DOT.join(filter(None, [printable(f"{pupil.number} {pupil.name}"), score]))
    lines = [line for mark, puzzle in slip.misses for line in _miss_lines(mark, puzzle)]
    if not lines:
        lines.append(SlipLine(tr("Every answer is right. Well done!"), ""))
    to_try = [(_numbers(each.challenge), goal_text(each.challenge)) for each in slip.to_try]
    return SlipText(heading, title, lines, tr("Now try these:"), to_try)


def _miss_lines(mark: Mark, puzzle: Puzzle) -> Iterator[SlipLine]:
    lead = tr("({number})   {hand}", "a question that was missed")
    hand = _hand_text(puzzle.challenge)
    yield SlipLine(lead.format(number=mark.question.number, hand=hand), _what_went_wrong(mark))
    if puzzle.easiest:
        clues = joined(explanation(puzzle.easiest)[:_CLUES], " ")
        way = tr("{clues} One answer: {solution}")
        yield SlipLine(
            "", phrase(way, clues=clues, solution=equation(plan_of(puzzle.easiest).tree))
        )
    else:
        yield SlipLine("", tr("These cards have no solution."))


def _what_went_wrong(mark: Mark) -> str:
    """A paper that was marked by pen has no answers here, and a bare verdict would add nothing."""
    parts = []
    if mark.ruling is Ruling.HALF:
        parts.append(tr("Half marks."))
    if answer := printable(mark.answer):
        if len(answer) > _LONGEST_ANSWER:
            answer = answer[:_LONGEST_ANSWER] + "…"
        parts.append(tr("You wrote “{answer}”.").format(answer=answer))
    if mark.verdict.reason is not Reason.MARKED_WRONG:
        parts.append(verdict_text(mark.verdict, mark.question.challenge.rules))
    return joined(parts, " ")


def _key(slips: Sequence[Slip], title: str) -> SlipText:
    """The hands are in the order of their numbers, which is how a teacher will look one up."""
    ways = {each.challenge: each.easiest for slip in slips for each in slip.to_try if each.easiest}
    hands = sorted(ways, key=lambda hand: (hand.values, hand.target))
    lines = [SlipLine(_hand_text(hand), equation(ways[hand])) for hand in hands]
    if not slips:
        lines.append(SlipLine(tr("Nobody is marked yet, so there are no slips."), ""))
    return SlipText(tr("For the teacher: answers to the hands to try"), title, lines)


def _hand_text(hand: Challenge) -> str:
    return f"{_numbers(hand)} → {hand.target}"


def _numbers(hand: Challenge) -> str:
    """A slip has no room to say what J, Q and K count as, so it shows their values."""
    return "  ".join(Card(value).name for value in hand.values)
