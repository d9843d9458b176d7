"""The hand that an answer is about, when it comes with none."""

from cal24_gui.core.answers.operands import fraction_at, is_sign
from cal24_gui.core.answers.parser import MAX_LENGTH
from cal24_gui.core.answers.steps import results_at
from cal24_gui.core.answers.tokens import BREAK, NUMBER, STRAY, Token, tokenize
from cal24_gui.core.arithmetic import BINARY, Number, negate
from cal24_gui.core.rules import CLASSIC, Hand


def own_cards(text: str) -> Hand:
    """The numbers that it uses and has not made itself. None if it is no calculation."""
    tokens = list(tokenize(text[:MAX_LENGTH], CLASSIC))
    kinds = [token.kind for token in tokens]
    if STRAY in kinds or not any(kind in BINARY for kind in kinds[1:]):
        return ()
    if kinds[:2] == [NUMBER, "="]:
        tokens = tokens[2:]
    cards: list[int] = []
    made: list[Number] = []
    at, after_equals = 0, False
    while at < len(tokens):
        token, results = tokens[at], results_at(tokens, at + 1)
        if token.kind == "=":
            after_equals = True
            end = max(results, default=at)
            if results and _ends_a_result(tokens, end):
                made.append(results[end])
                at, after_equals = end - 1, False
        elif token.kind == BREAK:
            after_equals = False
        elif token.kind == NUMBER and not after_equals:
            value, fraction = token.value, fraction_at(tokens, at)
            if is_sign(tokens, at - 1):
                value, fraction = negate(value), negate(fraction) if fraction else None
            if fraction and fraction in made:
                made.remove(fraction)
                at += 2
            elif value in made:
                made.remove(value)
            elif value[1] == 1:
                cards.append(value[0])
        at += 1
    return tuple(cards)


def _ends_a_result(tokens: list[Token], at: int) -> bool:
    return at == len(tokens) or tokens[at].kind in (BREAK, NUMBER)
