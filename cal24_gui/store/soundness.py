"""Tells whether Cal24 could have written a value, beyond its having the right types.

A file can be edited or damaged, and what is in play is trusted everywhere else. So every part of a
value is checked here, from the inside out. The tests hold this from both sides: every state that
play reaches must pass, and whatever passes after random damage must play.
"""

from collections import Counter
from dataclasses import fields, is_dataclass, replace
from math import gcd

from cal24_gui.core.arithmetic import BINARY, UNARY
from cal24_gui.core.cards import Card, Challenge
from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.expression import Expression
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.rules import calculate, goals, operators
from cal24_gui.play.hints.hint import Coaching, Hint
from cal24_gui.play.lessons import LESSONS
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.mode import Mode, Phase
from cal24_gui.play.modes.scoreboard import Scoreboard
from cal24_gui.play.round.round import Round, cards_in
from cal24_gui.play.walkthrough import Walkthrough

_MAX_AMOUNT = 10**9


def is_sound(value: object) -> bool:
    try:
        return _all_parts_hold(value)
    except Exception:  # Parts that do not even fit together can raise anything.
        return False


def _all_parts_hold(value: object) -> bool:
    parts = list(value) if isinstance(value, list | tuple) else []
    if is_dataclass(value):
        parts = [getattr(value, each.name) for each in fields(value) if each.init]
        # A number that is a field by itself is a count, a place or a time.
        if not all(0 <= part < _MAX_AMOUNT for part in parts if isinstance(part, int | float)):
            return False
        if getattr(value, "level", None) not in (None, *LEVELS):
            return False
    return all(_all_parts_hold(part) for part in parts) and _holds(value)


def _holds(value: object) -> bool:
    match value:
        case Card():
            return value.is_real
        case Challenge():
            return bool(value.values)
        case Expression(value=(top, bottom), symbol=symbol, left=left, right=right):
            symbols = BINARY if right else UNARY
            fits = symbol in symbols if left else not (symbol or right)
            return fits and bottom > 0 and gcd(top, bottom) == 1
        case Puzzle(challenge, level, easiest):
            return bool(level and _solves(easiest, challenge)) if easiest else not level
        case Walkthrough(challenge, solution, lesson=lesson):
            if lesson and not LESSONS[lesson].variant.plays(challenge):
                return False
            return _solves(solution, challenge) and bool(value.frame)
        case Round():
            is_true = all(_is_true(pile, value.challenge) for pile in value.piles.values())
            return is_true and _has_sound_keys(value)
        case Hint():
            parts = value.plan.core, *value.plan.spares
            return all(_is_true(part, value.start.challenge) for part in parts)
        case Coaching(hint=hint, stage=stage):
            return not hint or stage in hint.stages
        case Feedback(kind, verdict, cause):
            if cause:
                return bool(Refusal(cause))  # This raises for a cause that needs details.
            if kind is FeedbackKind.WRONG:
                return verdict is not None
            return kind is not FeedbackKind.REFUSED
        case Attempt(puzzle, timeline):
            has_its_hand = all(each.challenge == puzzle.challenge for each in timeline.states)
            is_true = all(_is_true(way, puzzle.challenge) for way in value.ways)
            return has_its_hand and is_true and timeline.states[0].untouched
        case Scoreboard():
            return value.is_sound
        case Mode():
            return _attempt_fits(value) and value.is_sound
    return True


def _has_sound_keys(now: Round) -> bool:
    cards, clicked = cards_in(now.keys), replace(now, typed="")
    if now.onto is not None and (len(now.keys) != 1 or now.onto not in now.unused):
        return False
    signs = {*operators(now.challenge.rules), "(", ")"}
    return set(now.keys) <= {*signs, *now.piles} and clicked.is_sound and clicked.used == cards


def _attempt_fits(mode: Mode) -> bool:
    if not mode.attempt:
        return mode.phase not in (Phase.PLAYING, Phase.FINISHED)
    if not mode.variant.plays(mode.attempt.challenge):
        return False
    tells_of_near_result = mode.feedback and mode.feedback.kind is FeedbackKind.NEAR_RESULT
    if tells_of_near_result and not mode.attempt.near_result:
        return False
    return mode.phase not in (Phase.LOBBY, Phase.COUNTING, Phase.DEALING)


def _solves(answer: Expression, challenge: Challenge) -> bool:
    uses_the_hand = Counter(answer.cards) <= Counter(challenge.values)
    return uses_the_hand and answer.value in goals(challenge.rules) and _is_true(answer, challenge)


def _is_true(expression: Expression, challenge: Challenge) -> bool:
    steps = expression.steps()
    return all(calculate(challenge.rules, symbol, a, b) == result for symbol, a, b, result in steps)
