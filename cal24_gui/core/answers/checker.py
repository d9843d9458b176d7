"""Judges an answer: accepts any right one, and says exactly what is wrong with any other."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from cal24_gui.core.answers.operands import TableNumbers, is_sign
from cal24_gui.core.answers.parser import MAX_LENGTH, MAX_UNARY, Verdict
from cal24_gui.core.answers.steps import Merge, StepParse, parse_steps, piles, results_at
from cal24_gui.core.answers.tokens import (
    BREAK,
    NUMBER,
    STRAY,
    Token,
    fraction_at,
    kind_at,
    tokenize,
    with_mixed_numbers,
)
from cal24_gui.core.arithmetic import BINARY, Number, negate, number_text
from cal24_gui.core.cards import Challenge
from cal24_gui.core.reasons import Reason
from cal24_gui.core.rules import CLASSIC, Hand, Rules, card_values, goals

_ORDER = list(Reason)

# Pupils, and the forms that they fill in, write these in place of an answer or between two.
_NO_SOLUTION = re.compile(
    r"(?:此题|这题|本题)?(?:无解|没有解|算不出来?)|no solutions?|unsolvable|impossible|none", re.I
)
_BLANK = re.compile(r"[(（](?:空|跳过)[)）]|[-—_/?？]*|不会做?|不知道")
_OR = re.compile(r"或者?|\bor\b", re.I)


def check(cards: Iterable[int], answer: str, rules: Rules = CLASSIC) -> Verdict:
    """Judges one expression, or written steps. It never raises on any text."""
    return judge(card_values(cards, rules), answer, rules)[0]


def check_written(hand: Challenge, solvable: bool, answer: str) -> Verdict:
    """Judges a pupil, who may say that there is no solution, or give several: all must hold."""
    if _BLANK.fullmatch(answer):
        return Verdict(Reason.BLANK)
    if _NO_SOLUTION.fullmatch(answer.rstrip(".。!！")):
        return Verdict(Reason.HAS_SOLUTION if solvable else Reason.CORRECT)
    verdicts = [check(hand.ranks, way, hand.rules) for way in _OR.split(answer, maxsplit=3)]
    return next((verdict for verdict in verdicts if not verdict.ok), verdicts[0])


def judge(
    hand: Hand,
    text: str,
    rules: Rules,
    done: Sequence[Merge] = (),
    table: TableNumbers | None = None,
) -> tuple[Verdict, StepParse]:
    """Judges the text after the steps that are `done`. Also gives the reading that it took."""
    table = table or {place: pile.value for place, pile in piles(hand, done).items()}
    tokens = list(tokenize(text[:MAX_LENGTH], rules))
    if len(text) > MAX_LENGTH or sum(token.kind in ("√", "!") for token in tokens) > MAX_UNARY:
        return Verdict(Reason.TOO_LARGE), StepParse(table, fault=Verdict(Reason.TOO_LARGE))
    one_step = not done and _is_one_step(tokens)
    signed = min(hand) < 0
    parses = parse_steps(tokens, table, signed, rules)
    if len(mixed := with_mixed_numbers(tokens)) < len(tokens):
        parses += parse_steps(mixed, table, signed, rules)
    judged = ((_verdict(parse, hand, done, rules, one_step), parse) for parse in parses)
    return max(judged, key=_merit)


def _merit(judged: tuple[Verdict, StepParse]) -> tuple[bool, bool, int, int]:
    """The best reading is a right one, or else the one that gets furthest."""
    verdict, parse = judged
    return verdict.ok, verdict.reason is Reason.RUN_ON, parse.at, _ORDER.index(verdict.reason)


def _is_one_step(tokens: list[Token]) -> bool:
    for before, after in pairwise(token.kind for token in tokens):
        if before == after == NUMBER or (before == BREAK and after not in (BREAK, "=")):
            return False
    return True


def _verdict(
    parse: StepParse, hand: Hand, done: Sequence[Merge], rules: Rules, one_step: bool
) -> Verdict:
    merges = (*done, *parse.merges)
    if not parse.fault:
        verdict = _outcome(hand, merges, rules)
        return replace(verdict, reason=Reason.RUN_ON) if verdict.ok and parse.run_on else verdict
    if not one_step or parse.merges:
        is_first_side = not merges and parse.fault.reason is Reason.UNREADABLE
        return parse.fault if is_first_side else replace(parse.fault, step=len(merges) + 1)
    if parse.tried:
        # One expression is judged as a whole first: its cards, and whether it makes the target.
        outcome = _outcome(hand, [parse.tried], rules)
        readable = parse.fault.reason not in (Reason.UNREADABLE, Reason.INCOMPLETE)
        if outcome.reason is Reason.CARD_LEFT_OVER and readable:
            return outcome
        if outcome.reason is Reason.WRONG_RESULT and parse.fault.reason is Reason.WRONG_STEP:
            return outcome
    return parse.fault


def _outcome(hand: Hand, merges: Sequence[Merge], rules: Rules) -> Verdict:
    if not merges:
        return Verdict(Reason.INCOMPLETE)
    table = piles(hand, merges)
    latest, *others = table.values()
    if rules.use_all_cards and others:
        left = " ".join(number_text(pile.value) for pile in others)
        only_results = all(pile.left for pile in others)
        return Verdict(Reason.CARD_LEFT_OVER, left, work=latest if only_results else None)
    made = {merge.places[-1] for merge in merges}
    for place, pile in table.items():
        if place in made and pile.value in goals(rules):
            return Verdict(Reason.CORRECT, number_text(pile.value), tree=pile)
    return Verdict(Reason.WRONG_RESULT, number_text(latest.value), tree=latest)


def own_cards(text: str) -> Hand:
    """Finds the hand of an answer that comes with none: the numbers that it has not made itself.

    Text that is no calculation has no cards.
    """
    tokens = list(tokenize(text[:MAX_LENGTH], CLASSIC))
    kinds = [token.kind for token in tokens]
    if STRAY in kinds or not any(kind in BINARY for kind in kinds[1:]):
        return ()
    if kinds[:2] == [NUMBER, "="]:  # The target comes first, as in 24 = 3 × 8.
        tokens = tokens[2:]
    cards: list[int] = []
    made: list[Number] = []
    at, after_equals = 0, False
    while at < len(tokens):
        token, results = tokens[at], results_at(tokens, at + 1)
        if token.kind == "=":
            after_equals = True
            end = max(results, default=at)
            if results and kind_at(tokens, end) in (BREAK, NUMBER, ""):
                made.append(results[end])
                at, after_equals = end - 1, False
        elif token.kind == BREAK:
            after_equals = False
        elif token.kind == NUMBER and not after_equals:
            value, fraction = token.value, fraction_at(tokens, at)
            if is_sign(tokens, at - 1):
                value = negate(value)
                fraction = negate(fraction) if fraction else None
            if fraction and fraction in made:
                made.remove(fraction)
                at += 2
            elif value in made:
                made.remove(value)
            elif value[1] == 1:
                cards.append(value[0])
        at += 1
    return tuple(cards)
