"""Judges an answer: accepts any right one, and says exactly what is wrong with any other."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from cal24_gui.core.answers.parser import MAX_DEPTH, MAX_LENGTH, Parser
from cal24_gui.core.answers.tokens import NUMBER, Token, tokenize
from cal24_gui.core.arithmetic import EXTRAS, number_text
from cal24_gui.core.expression import Expression
from cal24_gui.core.reasons import Reason
from cal24_gui.core.rules import CLASSIC, Hand, Rules, card_values


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether an answer is right, and if not, why."""

    reason: Reason
    subject: str = ""  # the character, operator, cards, step or result that the reason is about
    position: int | None = None  # of an unreadable character, from 0
    ambiguous: bool = False  # unreadable because it reads in two ways, as 8 ÷ 2(3) does
    tree: Expression | None = None  # if the answer could be worked out

    @property
    def ok(self) -> bool:
        return self.reason is Reason.CORRECT


def check(cards: Iterable[int], answer: str, rules: Rules = CLASSIC) -> Verdict:
    """The verdict on an answer. It never raises on any text."""
    hand = card_values(cards, rules)
    if len(answer) > MAX_LENGTH:
        return Verdict(Reason.TOO_LARGE)
    tokens, claim = without_claim(list(tokenize(answer, rules)))
    verdict = _judge(tokens, hand, rules)
    if verdict.ok and claim and claim.value != rules.target:
        return Verdict(Reason.UNREADABLE, claim.text, claim.position)
    return verdict


def without_claim(tokens: list[Token]) -> tuple[list[Token], Token | None]:
    """Takes "= 24" off either end, and gives the number that was claimed."""
    kinds = [token.kind for token in tokens]
    if kinds[-2:] == ["=", NUMBER] and len(kinds) > 2:
        return tokens[:-2], tokens[-1]
    if kinds[:2] == [NUMBER, "="]:
        return tokens[2:], tokens[0]
    if kinds[-1:] == ["="]:
        tokens = tokens[:-1]
    if kinds[:1] == ["="]:
        tokens = tokens[1:]
    return tokens, None


def _judge(tokens: list[Token], hand: Hand, rules: Rules) -> Verdict:
    parser = Parser(tokens, rules)
    if parser.deepest > MAX_DEPTH:
        return Verdict(Reason.TOO_LARGE)
    if misfit := parser.misfit:
        return Verdict(Reason.UNREADABLE, misfit.text, misfit.position, parser.ambiguous)
    if not parser.complete:
        return Verdict(Reason.INCOMPLETE, ")" if parser.operand else "")
    for token in tokens:
        if token.kind in EXTRAS and token.kind not in rules.extra_operators:
            return Verdict(Reason.OPERATOR_NOT_ALLOWED, token.kind)
    used = Counter(token.value for token in tokens if token.kind == NUMBER)
    if foreign := used - Counter(hand):
        card = next(iter(foreign))
        return Verdict(Reason.CARD_NOT_DEALT, str(card))
    if rules.use_all_cards and (left_over := Counter(hand) - used):
        return Verdict(Reason.CARD_LEFT_OVER, " ".join(map(str, left_over.elements())))
    tree = parser.finish()
    if parser.fault:
        reason, step = parser.fault
        return Verdict(reason, step.question)
    assert tree
    reason = Reason.CORRECT if tree.value == (rules.target, 1) else Reason.WRONG_RESULT
    return Verdict(reason, number_text(tree.value), tree=tree)
