"""Tells whether Cal24 could have written a value, beyond its having the right types.

A file can be edited or damaged, and what is in play is trusted everywhere else. So every part of a
value is checked here, from the inside out. The tests hold this from both sides: every state that
play reaches must pass, and whatever passes after random damage must play.
"""

from collections import Counter
from dataclasses import fields, is_dataclass
from math import gcd, inf

from cal24_gui.core.arithmetic import BINARY, UNARY
from cal24_gui.core.cards import Card, Challenge
from cal24_gui.core.dealing import Puzzle
from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.core.expression import Expression
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.rules import calculate, goals
from cal24_gui.play.contest_code import read_code
from cal24_gui.play.hints.hint import Coaching, Hint
from cal24_gui.play.lessons import LESSONS
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.daily import Daily
from cal24_gui.play.modes.keyboard_match import HEAD_STARTS, KeyboardMatch
from cal24_gui.play.modes.learning import Learning
from cal24_gui.play.modes.match import GOALS, MAX_SIDES, MIN_SIDES, Match
from cal24_gui.play.modes.mode import Mode, Phase
from cal24_gui.play.modes.practice import Practice
from cal24_gui.play.modes.presentation import COUNTDOWNS, Presentation
from cal24_gui.play.modes.series import Race
from cal24_gui.play.modes.sprint import TWENTY_HANDS, TWO_MINUTES, Sprint
from cal24_gui.play.round.round import Round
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
            places = {value.chosen, value.onto} - {None}
            is_dragged_from_nowhere = value.onto is not None and value.chosen is None
            is_true = all(_is_true(pile, value.challenge) for pile in value.piles.values())
            return is_true and places <= value.piles.keys() and not is_dragged_from_nowhere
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
        case Mode():
            return _phase_fits(value) and _own_fields_fit(value)
    return True


def _phase_fits(mode: Mode) -> bool:
    if not mode.attempt:
        has_ended = mode.phase is Phase.OVER and mode.complete
        is_counting = isinstance(mode, Race) and mode.phase is Phase.COUNTING
        return (
            has_ended
            or mode.phase in (Phase.LOBBY, Phase.DEALING)
            or _has_stopped(mode)
            or is_counting
        )
    if not mode.variant.plays(mode.attempt.challenge):
        return False
    tells_of_near_result = mode.feedback and mode.feedback.kind is FeedbackKind.NEAR_RESULT
    if tells_of_near_result and not mode.attempt.near_result:
        return False
    return mode.phase in (Phase.PLAYING, Phase.FINISHED) or _has_stopped(mode)


def _has_stopped(mode: Mode) -> bool:
    if isinstance(mode, Practice):
        return mode.phase is Phase.OVER and not mode.attempt
    if isinstance(mode, Sprint) and mode.phase is Phase.PAUSED:
        return not mode.code
    return isinstance(mode, Race) and mode.phase is Phase.OVER


def _own_fields_fit(mode: Mode) -> bool:
    match mode:
        case Sprint():
            has_a_zone = not mode.saved_at or mode.saved_at.utcoffset() is not None
            is_a_code = not mode.code or read_code(str(mode.code)) == mode.code
            is_a_course = mode.course in (TWO_MINUTES, TWENTY_HANDS)
            return is_a_course and mode.run.isascii() and is_a_code and has_a_zone
        case KeyboardMatch():
            return _is_a_match(mode) and _fits_the_keyboard(mode)
        case Presentation():
            return _is_a_match(mode) and _fits_the_whiteboard(mode)
        case Daily():
            in_play = {each.puzzle for each in (mode.attempt, *mode.skipped) if each}
            has_a_day = mode.day is not None or mode.phase is Phase.LOBBY
            is_whole = len(mode.puzzles) in (0, len(LEVELS))
            return has_a_day and is_whole and in_play <= set(mode.puzzles)
        case Learning():
            is_a_step = not mode.last_step or bool(mode.last_step.left)
            return mode.lesson_name in LESSONS and mode.part in mode.parts and is_a_step
    return True


def _is_a_match(mode: Match) -> bool:
    has_sides = MIN_SIDES <= len(mode.sides) <= MAX_SIDES
    has_scores = all(abs(score) < _MAX_AMOUNT for score in mode.scores)
    return has_sides and has_scores and mode.goal in GOALS


def _fits_the_keyboard(mode: KeyboardMatch) -> bool:
    sides = {mode.answering, *mode.winners, *(record.side for record in mode.records)}
    times = [each.seconds for each in (mode.thinking, *mode.records) if each]
    awaits_a_hand = mode.running and (not mode.attempt or mode.phase is Phase.PLAYING)
    return (
        len(mode.sides) == 2
        and sides <= {None, 0, 1}
        and all(0 <= seconds < _MAX_AMOUNT for seconds in times)
        and mode.head_start in HEAD_STARTS
        and (mode.phase is Phase.LOBBY or len(mode.winners) == len(mode.played))
        and (mode.phase is Phase.LOBBY or len(mode.played) <= (mode.hand_count or inf))
        and not (awaits_a_hand and mode.complete)
    )


def _fits_the_whiteboard(mode: Presentation) -> bool:
    return (
        (not mode.hands or mode.at < len(mode.hands))
        and len(mode.captions) in (0, len(mode.hands))
        and (not mode.example or mode.hands[:1] == [mode.example.challenge])
        and mode.last_scorer in (None, *range(len(mode.sides)))
        and mode.countdown in COUNTDOWNS
    )


def _solves(answer: Expression, challenge: Challenge) -> bool:
    uses_the_hand = Counter(answer.cards) <= Counter(challenge.values)
    return uses_the_hand and answer.value in goals(challenge.rules) and _is_true(answer, challenge)


def _is_true(expression: Expression, challenge: Challenge) -> bool:
    steps = expression.steps()
    return all(calculate(challenge.rules, symbol, a, b) == result for symbol, a, b, result in steps)
