"""An explanation as data: from the target back to the cards, a clue at a time."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from cal24_gui.core.arithmetic import ONE, SUM, Number
from cal24_gui.core.expression import Expression, Step
from cal24_gui.core.techniques.ladder import Technique, technique_of
from cal24_gui.core.techniques.plan import Plan


class ClueKind(StrEnum):
    FRACTION = auto()  # This way needs a fraction.
    THERE = auto()  # You have 24 already.
    ADD_UP = auto()  # Try adding them up.
    HAVE = auto()  # You have an 8, and 3 × 8 = 24.
    HAVE_BOTH = auto()  # You have a 4 and a 6, and 4 × 6 = 24.
    AIM = auto()  # Aim for 4 × 6 = 24.
    SHORT = auto()  # 3 × 5 = 15 needs 9 more.
    OVER = auto()  # 4 × 7 = 28 is 4 too many.
    ASK = auto()  # Can 2 and 6 make 3?
    YES = auto()  # Yes: 6 ÷ 2 = 3.
    FIRST = auto()
    THEN = auto()
    SO = auto()  # So 3 × 8 = 24.
    SPARE = auto()  # That leaves 7 and 7. Can they make 0?
    NO_CHANGE = auto()  # Adding 0 changes nothing.


_ONLY_POINTS = (
    ClueKind.FRACTION,
    ClueKind.THERE,
    ClueKind.ADD_UP,
    ClueKind.HAVE,
    ClueKind.AIM,
    ClueKind.ASK,
    ClueKind.SPARE,
)


class Clue(NamedTuple):
    kind: ClueKind
    part: Expression  # of the plan, that it is about
    numbers: tuple[Number, ...] = ()  # on the table, that it points to
    gap: Number | None = None  # between the part and what is wanted

    @property
    def step(self) -> Step | None:
        """The one that it carries out."""
        return None if self.kind in _ONLY_POINTS else self.part.last_step


def clues(plan: Plan) -> list[Clue]:
    core = plan.core
    found = list(_towards(core)) if core.left else [Clue(ClueKind.THERE, core, (core.value,))]
    if technique_of(core) is Technique.FRACTIONS and all(n[1] == 1 for n in _numbers(core)):
        found.insert(0, Clue(ClueKind.FRACTION, core))
    for count, spare in enumerate(plan.spares, 1):
        if spare.left:
            found += [Clue(ClueKind.SPARE, spare, _numbers(spare)), *_work(spare)]
        found.append(_step(ClueKind.NO_CHANGE, Plan(core, plan.spares[:count]).tree))
    return found


def _towards(part: Expression) -> Iterator[Clue]:
    """How to find a part that is no card."""
    sides = [side for side in (part.left, part.right) if side]
    cards = [side for side in sides if not side.left]
    if len(cards) == 2:
        yield _step(ClueKind.HAVE_BOTH, part)
        return
    if all(each.symbol in ("", *SUM) for each in part.parts()):
        yield Clue(ClueKind.ADD_UP, part, _numbers(part))
        yield from _work(part)
        return
    is_sum_and_product = sides[0].symbol in SUM and sides[-1].symbol in ("×", "÷")
    if part.symbol == "+" and is_sum_and_product and sides[-1].value != ONE:
        sides.reverse()  # one multiplies first, and then tops up
    first = sides[0]
    is_plain = all(side.value[0] > 0 and side.value[1] == 1 for side in sides)
    if part.symbol in SUM and is_plain and len(first.steps()) == 1:
        kind = ClueKind.SHORT if part.symbol == "+" else ClueKind.OVER
        yield _step(kind, first)._replace(gap=sides[1].value)
        sides = sides[1:]
    elif cards and part.right:
        yield Clue(ClueKind.HAVE, part, (cards[0].value,))
    else:
        yield Clue(ClueKind.AIM, part)
    for side in sides:
        if side.left:
            yield Clue(ClueKind.ASK, side, _numbers(side))
            yield from _towards(side) if side.size > 3 else _work(side)
    yield _step(ClueKind.SO, part)


def _work(part: Expression) -> Iterator[Clue]:
    first, *others = (each for each in part.parts() if each.left)
    yield _step(ClueKind.FIRST if others else ClueKind.YES, first)
    for each in others:
        yield _step(ClueKind.THEN, each)


def _step(kind: ClueKind, part: Expression) -> Clue:
    return Clue(kind, part, tuple(side.value for side in (part.left, part.right) if side))


def _numbers(part: Expression) -> tuple[Number, ...]:
    return tuple(each.value for each in part.parts() if not each.left)
