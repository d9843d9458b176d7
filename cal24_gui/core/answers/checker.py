"""Judges an answer: accepts any right one, and says exactly what is wrong with any other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise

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
from cal24_gui.core.reasons import Reason
from cal24_gui.core.rules import CLASSIC, MAX_CARDS, Hand, Rules, goals

_ORDER = list(Reason)
_FAULTS_OF_ORDER = (Reason.STEP_NOT_WHOLE, Reason.WRONG_STEP, Reason.WRONG_RESULT)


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
    verdict, parse = _best_parse(tokens, hand, done, table, rules)
    if verdict.reason in _FAULTS_OF_ORDER:
        mended = (_best_parse(each, hand, done, table, rules) for each in _bracketed(tokens, parse))
        verdict = replace(verdict, lacks_brackets=any(each.ok for each, _ in mended))
    if verdict.reason is Reason.CARD_NOT_DEALT:
        on_table = piles(hand, (*done, *parse.merges)).values()
        seen = {number_text(part.value) for pile in on_table for part in pile.parts()}
        verdict = replace(verdict, used_up=verdict.subject in seen)
    return verdict, parse


def _best_parse(
    tokens: list[Token], hand: Hand, done: Sequence[Merge], table: TableNumbers, rules: Rules
) -> tuple[Verdict, StepParse]:
    one_step = not done and _is_one_step(tokens)
    mixed = [with_mixed_numbers(tokens, spaced) for spaced in (False, True)]
    parses = []
    for reading in dict.fromkeys(map(tuple, [tokens, *mixed])):
        parses += parse_steps(reading, table, min(hand) < 0, rules)
    judged = ((_verdict(parse, hand, done, rules, one_step), parse) for parse in parses)
    return max(judged, key=_merit)


def _bracketed(tokens: list[Token], parse: StepParse) -> Iterator[list[Token]]:
    """Yields the tokens with one more pair of brackets, in each place in the step at fault."""
    true_steps = parse.ends if parse.fault else parse.ends[:-1]
    start = true_steps[-1] if true_steps else 0
    numbers = [
        at for at, token in enumerate(tokens) if token.kind == NUMBER and token.position >= start
    ]
    tried = set()
    for first, last in combinations(numbers[: MAX_CARDS + 1], 2):
        while first and tokens[first - 1].kind == "(" and _depth(tokens[first : last + 1]) < 0:
            first -= 1
        while last + 1 < len(tokens) and _depth(tokens[first : last + 1]) > 0:
            last += 1
        inside = tokens[first : last + 1]
        around = kind_at(tokens, first - 1), kind_at(tokens, last + 1)
        changes_nothing = around[0] in ("", "(", BREAK) and around[1] in ("", ")", BREAK, "=")
        if (first, last) in tried or (changes_nothing and _is_balanced(inside)):
            continue
        tried.add((first, last))
        if not any(token.kind in (BREAK, "=") for token in inside):
            opening, closing = Token("(", "(", 0), Token(")", ")", 0)
            yield [*tokens[:first], opening, *inside, closing, *tokens[last + 1 :]]


def _is_balanced(tokens: list[Token]) -> bool:
    """The tokens of `1 + 2) × (3 + 4` are not, though they open as many brackets as they close."""
    return all(_depth(tokens[:end]) >= 0 for end in range(1, len(tokens) + 1))


def _depth(tokens: list[Token]) -> int:
    kinds = [token.kind for token in tokens]
    return kinds.count("(") - kinds.count(")")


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
