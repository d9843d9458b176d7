"""Advice on a hand with no solution, in words."""

from cal24_gui.core.arithmetic import number_text
from cal24_gui.core.solver.advice import Advice, Change
from cal24_gui.ui.services.language import tr


def advice_lines(advice: Advice, before_answer: str = "") -> list[str]:
    sentences = {
        Change.FRACTIONS: tr("With fractions allowed: {answer}"),
        Change.POWER: tr("With powers allowed: {answer}"),
        Change.ROOT: tr("With square roots allowed: {answer}"),
        Change.FACTORIAL: tr("With factorials allowed: {answer}"),
        Change.ANY_CARDS: tr("With cards left out: {answer}"),
    }
    lines = [(sentences[change], solution) for change, solution in advice.changes.items()]
    if advice.nearest:
        lines.append((tr("The nearest whole result: {answer}"), advice.nearest))
    return [
        sentence.format(answer=f"{before_answer}{solution} = {number_text(solution.tree.value)}")
        for sentence, solution in lines
    ]
