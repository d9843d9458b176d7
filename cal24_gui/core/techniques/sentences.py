"""Clues in words. They are here, below `ui.words`, because the public interface gives them too."""

from collections.abc import Callable
from typing import Any

from cal24_gui.core.arithmetic import ZERO, Number, number_text
from cal24_gui.core.techniques.clues import Clue, ClueKind

Translate = Callable[[str], str]  # must be called `tr`, for lupdate to find the texts
Fill = Callable[..., str]


def _english(text: str) -> str:
    return text


def sentence(clue: Clue, tr: Translate = _english, fill: Fill = str.format) -> str:
    part = clue.part
    details: dict[str, Any] = {
        "step": part.last_step if part.left else "",
        "value": number_text(part.value),
        "gap": number_text(clue.gap) if clue.gap else "",
        "numbers": _listed(list(map(number_text, sorted(clue.numbers))), tr),
        "cards": _listed([_with_article(number, tr) for number in clue.numbers], tr),
    }
    return fill(_template(clue, tr), **details)


def _template(clue: Clue, tr: Translate) -> str:
    part = clue.part
    if clue.kind is ClueKind.ADD_UP and any(step.symbol == "−" for step in part.steps()):
        return tr("No need to multiply: adding and taking away is enough.")
    if clue.kind is ClueKind.HAVE and part.symbol == "÷" and part.right and not part.right.left:
        return tr("You have {cards}, so go big: {step}.")
    if clue.kind in (ClueKind.ASK, ClueKind.SPARE) and len(clue.numbers) == 1:
        return tr("Can you turn {numbers} into {value}?")
    if clue.kind is ClueKind.NO_CHANGE and ZERO in clue.numbers[1:]:
        return tr("Adding 0 changes nothing: {step}.")
    return {
        ClueKind.FRACTION: tr("This way needs a fraction."),
        ClueKind.THERE: tr("You have {value} already."),
        ClueKind.ADD_UP: tr("Try adding up {numbers}."),
        ClueKind.HAVE: tr("You have {cards}, and {step}."),
        ClueKind.HAVE_BOTH: tr("You have {cards}: {step}."),
        ClueKind.AIM: tr("Aim for {step}."),
        ClueKind.SHORT: tr("{step} needs {gap} more."),
        ClueKind.OVER: tr("{step} is {gap} too many."),
        ClueKind.ASK: tr("Can {numbers} make {value}?"),
        ClueKind.YES: tr("Yes: {step}."),
        ClueKind.FIRST: tr("First {step}."),
        ClueKind.THEN: tr("Then {step}."),
        ClueKind.SO: tr("So {step}."),
        ClueKind.SPARE: tr("That leaves {numbers}. Can they make {value}?"),
        ClueKind.NO_CHANGE: tr("Multiplying by 1 changes nothing: {step}."),
    }[clue.kind]


def _listed(items: list[str], tr: Translate) -> str:
    text = "".join(items[:1])
    for count, item in enumerate(items[1:], 2):
        joint = tr("{some} and {last}") if count == len(items) else tr("{some}, {last}")
        text = joint.format(some=text, last=item)
    return text


def _with_article(number: Number, tr: Translate) -> str:
    text = number_text(number)
    if not text.isdigit() or len(text) > 2:
        return text
    article = tr("an {card}") if text[0] == "8" or text in ("11", "18") else tr("a {card}")
    return article.format(card=text)
