"""Judges what a pupil has written, which may be more or less than one bare answer."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from cal24_gui.core.answers.checker import judge, own_cards
from cal24_gui.core.answers.parser import MAX_LENGTH, Verdict
from cal24_gui.core.answers.readings import (
    as_arithmetic,
    with_steps_parted,
    without_first_number,
    without_thousands_commas,
)
from cal24_gui.core.cards import Challenge, to_half_width
from cal24_gui.core.reasons import Reason
from cal24_gui.core.rules import CLASSIC, MAX_CARDS, Hand, Rules, card_values

MAX_WAYS = 8  # One answer may give this many solutions.

_CARD_FAULTS = (Reason.CARD_NOT_DEALT, Reason.CARD_LEFT_OVER)
_MARKS = "(),.:/|、\n"
_NO_SOLUTION = re.compile(
    r"(?:答\s*:)?(?:[此这本]道?题)?(?:[无没]有?(?:解法?|答案)?|不可能|(?:无法|不能)算出|算不出来?)"
    r"|(?:there is )?no (?:solutions?|answer|way)|unsolvable|impossible|not possible|none"
    r"|can(?:not|['’]t) be done",
    re.I,
)
# Forms and pupils write these for a question that is left out.
_BLANK = re.compile(r"\((?:空|跳过)\)|[-—_/?]*|不会做?|不知道")
# A spreadsheet may have made such a number or date of a whole answer.
_WORKED_OUT = re.compile(r"-?\d+(?:\.\d+)?|\d{4}[-/]\d\d?[-/]\d\d?(?: [\d:]+)?")
_MAY_END_AN_ANSWER = re.compile(r"[^\s,;。]\s*[,;。\n①-⑳]|=\s*\d+\.?\s")


def check(cards: Iterable[int], answer: str, rules: Rules = CLASSIC) -> Verdict:
    """Gives the verdict on one expression, or on written steps. It never raises on any text."""
    hand = card_values(cards, rules)
    as_typed = _verdict_on(hand, answer, rules)
    if as_typed.reason in (Reason.CORRECT, Reason.RUN_ON, Reason.TOO_LARGE):
        return as_typed
    text = as_arithmetic(answer)
    verdict = _best_reading(hand, text, rules)
    if not verdict.ok and (joined := without_thousands_commas(text)) != text:
        other = _best_reading(hand, joined, rules)
        if other.ok or _adds_up(joined, rules):
            verdict = other
    if verdict.position is None:
        return verdict
    # A rewritten piece that grew has pushed the fault to the right.
    position = to_half_width(answer).rfind(
        verdict.subject, 0, verdict.position + len(verdict.subject)
    )
    return replace(verdict, position=position if position >= 0 else 0)


def check_written(hand: Challenge, solvable: bool, answer: str) -> Verdict:
    """Works as `check` does, for a pupil who may also give no answer or say that there is none."""
    if is_blank(answer):
        return Verdict(Reason.BLANK)
    if _says_no_solution(answer):
        return Verdict(Reason.HAS_SOLUTION if solvable else Reason.CORRECT)
    verdict = check(hand.ranks, answer, hand.rules)
    if not verdict.ok and _WORKED_OUT.fullmatch(answer):
        return Verdict(Reason.UNREADABLE, answer)
    return verdict


def is_blank(answer: str) -> bool:
    return bool(_BLANK.fullmatch(to_half_width(answer)))


def looks_like_answer(text: str) -> bool:
    """Tells a calculation, right or wrong, from a name, a score or a date."""
    if _WORKED_OUT.fullmatch(text):
        return False
    return _says_no_solution(text) or bool(own_cards(as_arithmetic(text[:MAX_LENGTH])))


def _says_no_solution(answer: str) -> bool:
    return bool(_NO_SOLUTION.fullmatch(to_half_width(answer).rstrip(".。!")))


@lru_cache(maxsize=8)
def _verdict_on(hand: Hand, text: str, rules: Rules) -> Verdict:
    """Most readings of an answer leave its text as it was, so the verdict is remembered."""
    return judge(hand, text, rules)[0]


def _best_reading(hand: Hand, text: str, rules: Rules) -> Verdict:
    """A fault of cards is given only if it cannot come of reading the text in the wrong way."""
    verdict = _judge_all(hand, text, rules)
    if verdict.ok:
        return verdict
    if (parted := with_steps_parted(text)) != text:
        verdict = _judge_all(hand, parted, rules)
        if verdict.reason in _CARD_FAULTS and not _adds_up(parted, rules):
            return _two_readings(text, parted)
    elif verdict.reason in _CARD_FAULTS and _judge_all(hand, without_first_number(text), rules).ok:
        return _two_readings(text, without_first_number(text))
    return verdict


def _judge_all(hand: Hand, text: str, rules: Rules, most: int = MAX_WAYS) -> Verdict:
    """A right answer may be followed by another, such as its steps in one line. Both must hold."""
    verdict = _verdict_on(hand, text, rules)
    if verdict.ok or most == 1:
        return verdict
    for gap in islice(_MAY_END_AN_ANSWER.finditer(text), MAX_CARDS):
        first = _verdict_on(hand, text[: gap.end()], rules)
        rest = text[gap.end() :].rjust(len(text))
        if first.ok:
            repeats_result = rest.strip(" \n,;。.") == first.subject
            second = first if repeats_result else _judge_all(hand, rest, rules, most - 1)
            return first if second.ok else replace(second, step=0)
    return verdict


def _adds_up(text: str, rules: Rules) -> bool:
    """Tells whether all of the text is true arithmetic, whichever cards it uses."""
    cards = own_cards(text)
    return 0 < len(cards) <= MAX_CARDS and not judge(cards, text, rules)[1].fault


def _two_readings(text: str, other: str) -> Verdict:
    """Points to the first mark at which the readings part."""
    pairs = enumerate(zip(text, other, strict=True))
    position = next(at for at, (old, new) in pairs if old != new and old in _MARKS)
    return Verdict(Reason.UNREADABLE, text[position], position, may_part_steps=True)
