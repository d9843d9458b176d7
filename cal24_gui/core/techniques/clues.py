"""An explanation, from the target back to the cards, as clues and as their sentences.

The sentences are here, and not in `words`, because the public interface gives them too.
"""

from collections.abc import Callable, Iterator
from enum import StrEnum, auto
from typing import Any, NamedTuple

from cal24_gui.core.arithmetic import ONE, SUM, ZERO, Number, number_text
from cal24_gui.core.expression import Expression, Step
from cal24_gui.core.techniques.ladder import Technique, technique_of
from cal24_gui.core.techniques.plan import Plan, starts_with_a_ten

Translate = Callable[[str], str]  # It must be named `tr`, or lupdate will not find the texts.


class ClueKind(StrEnum):
    """`_template` has the sentence for each kind."""

    FRACTION = auto()
    THERE = auto()
    ADD_UP = auto()
    HAVE = auto()
    HAVE_BOTH = auto()
    AIM = auto()
    SHORT = auto()
    OVER = auto()
    ASK = auto()
    YES = auto()
    FIRST = auto()
    THEN = auto()
    SO = auto()
    SPARE = auto()
    NO_CHANGE = auto()


class Clue(NamedTuple):
    kind: ClueKind
    part: Expression  # The clue is about this part of the plan.
    pointed: tuple[Expression, ...] = ()  # It points to these parts, which lie on the table.
    gap: Number | None = None  # The part is this far from what is wanted.
    step: Step | None = None  # It carries out this step, unless it only points the way.

    @property
    def numbers(self) -> tuple[Number, ...]:
        return tuple(each.value for each in self.pointed)


def clues(plan: Plan) -> list[Clue]:
    core = plan.core
    found = list(_lead_to(core)) if core.left else [Clue(ClueKind.THERE, core, (core,))]
    if technique_of(core) is Technique.FRACTIONS and all(c.value[1] == 1 for c in cards_of(core)):
        found.insert(0, Clue(ClueKind.FRACTION, core))
    for count, spare in enumerate(plan.spares, 1):
        if spare.left:
            found += [Clue(ClueKind.SPARE, spare, cards_of(spare)), *_work_through(spare)]
        found.append(_step_clue(ClueKind.NO_CHANGE, Plan(core, plan.spares[:count]).tree))
    return found


def _lead_to(part: Expression) -> Iterator[Clue]:
    """Yields the clues for finding a part that takes at least one step."""
    sides = [side for side in (part.left, part.right) if side]
    cards = [side for side in sides if not side.left]
    if len(cards) == 2:
        yield _step_clue(ClueKind.HAVE_BOTH, part)
        return
    if all(each.symbol in ("", *SUM) for each in part.parts()):
        yield Clue(ClueKind.ADD_UP, part, cards_of(part))
        yield from _work_through(part)
        return
    is_sum_and_product = sides[0].symbol in SUM and sides[-1].symbol in ("×", "÷")
    if part.symbol == "+" and is_sum_and_product and sides[-1].value != ONE:
        sides.reverse()  # A person multiplies first, and then tops up.
    first = sides[0]
    is_plain = all(side.value[0] > 0 and side.value[1] == 1 for side in sides)
    if part.symbol in SUM and is_plain and len(first.steps()) == 1:
        kind = ClueKind.SHORT if part.symbol == "+" else ClueKind.OVER
        yield _step_clue(kind, first)._replace(gap=sides[1].value)
        sides = sides[1:]
    elif cards and part.right:
        yield Clue(ClueKind.HAVE, part, (cards[0],))
    else:
        yield Clue(ClueKind.AIM, part)
    for side in sides:
        if side.left:
            yield Clue(ClueKind.ASK, side, cards_of(side))
            yield from _lead_to(side) if side.size > 3 else _work_through(side)
    yield _step_clue(ClueKind.SO, part)


def _work_through(part: Expression) -> Iterator[Clue]:
    first, *others = (each for each in part.parts() if each.left)
    yield _step_clue(ClueKind.FIRST if others else ClueKind.YES, first)
    for each in others:
        yield _step_clue(ClueKind.THEN, each)


def _step_clue(kind: ClueKind, part: Expression) -> Clue:
    operands = tuple(side for side in (part.left, part.right) if side)
    return Clue(kind, part, operands, step=part.last_step)


def cards_of(part: Expression) -> tuple[Expression, ...]:
    return tuple(each for each in part.parts() if not each.left)


def sentence(clue: Clue, tr: Translate = str, fill: Callable[..., str] = str.format) -> str:
    """The sentence is in English unless `tr` translates it."""
    part = clue.part
    details: dict[str, Any] = {
        "step": part.last_step if part.left else "",
        "value": number_text(part.value),
        "gap": number_text(clue.gap) if clue.gap else "",
        "numbers": listed(list(map(number_text, sorted(clue.numbers))), tr),
        "cards": listed([with_article(number, tr) for number in clue.numbers], tr),
    }
    return fill(_template(clue, tr), **details)


def _template(clue: Clue, tr: Translate) -> str:
    part = clue.part
    if clue.kind is ClueKind.ADD_UP and any(step.symbol == "−" for step in part.steps()):
        return tr("No need to multiply: adding and taking away is enough.")
    if clue.kind is ClueKind.ADD_UP and starts_with_a_ten(part):
        return tr("Try adding up {numbers}, and look for tens first.")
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


def listed(items: list[str], tr: Translate) -> str:
    if len(items) < 2:
        return "".join(items)
    first, *middle, last = items
    some = first
    for item in middle:
        some = tr("{some}, {last}").format(some=some, last=item)
    return tr("{some} and {last}").format(some=some, last=last)


def with_article(number: Number, tr: Translate) -> str:
    text = number_text(number)
    if not text.isdigit() or len(text) > 2:
        return text
    article = tr("an {card}") if text[0] == "8" or text in ("11", "18") else tr("a {card}")
    return article.format(card=text)
