"""Advice on a hand with no solution, in words."""

from cal24_gui.core.solver.advice import Advice, Change
from cal24_gui.words.language import tr
from cal24_gui.words.notation import Phrase, equation, joined, phrase


def advice_lines(advice: Advice, before_answer: str = "") -> list[Phrase]:
    sentences = {
        Change.FRACTIONS: tr("With fractions allowed: {answer}"),
        Change.EITHER_SIGN: tr("If the negative counts too: {answer}"),
        Change.POWER: tr("With powers allowed: {answer}"),
        Change.ROOT: tr("With square roots allowed: {answer}"),
        Change.FACTORIAL: tr("With factorials allowed: {answer}"),
        Change.ANY_CARDS: tr("With cards left out: {answer}"),
    }
    lines = [(sentences[change], solution) for change, solution in advice.changes.items()]
    if advice.nearest:
        lines.append((tr("The nearest whole result: {answer}"), advice.nearest))
    return [
        phrase(sentence, answer=joined([before_answer, equation(solution.tree)], ""))
        for sentence, solution in lines
    ]
