"""Judges what a pupil has written, which may be more or less than one answer."""

import re

from cal24_gui.core.answers.checker import check
from cal24_gui.core.answers.verdict import Verdict
from cal24_gui.core.challenge import Challenge
from cal24_gui.core.reasons import Reason

_NONE = re.compile(
    r"(?:此题|这题|本题)?(?:无解|没有解|算不出来?)|no solutions?|unsolvable|impossible|none", re.I
)

_BLANK = re.compile(r"[(（](?:空|跳过)[)）]|[-—_/?？]*|不会做?|不知道")  # as forms and pupils say

_OR = re.compile(r"或者?|\bor\b", re.I)


def check_written(hand: Challenge, solvable: bool, answer: str) -> Verdict:
    """As `check`, for a pupil who may say that there is no solution, or give two."""
    if _BLANK.fullmatch(answer):
        return Verdict(Reason.BLANK)
    if _NONE.fullmatch(answer.rstrip(".。!！")):
        return Verdict(Reason.HAS_SOLUTION if solvable else Reason.CORRECT)
    verdicts = [check(hand.ranks, way, hand.rules) for way in _OR.split(answer, maxsplit=3)]
    return min(verdicts, key=lambda verdict: verdict.ok)
