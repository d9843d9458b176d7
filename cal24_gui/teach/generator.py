"""Chooses a worksheet's questions. The same order gives the same sheet on every platform.

Teachers make a lost key again from a printed code. So anything that changes which hands a code
gives, the difficulty weights included, needs a new GENERATOR, with the old one kept on offer.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, cycle, zip_longest
from random import Random
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import below, drawn_hands, every_hand, has_technique, sample
from cal24_gui.core.difficulty.model import LEVELS, level_of, rate
from cal24_gui.core.presets import Variant, with_first_pack
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.solver.solutions import find_one
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique

GENERATOR = 1
USUAL_COUNT = 20
MAX_QUESTIONS = 1000
MAX_CODE = 20

_CODE_CHARACTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that print alike


@dataclass(frozen=True, slots=True)
class Order:
    """All that decides the questions."""

    variant: Variant
    code: str
    count: int = USUAL_COUNT
    levels: tuple[int, int] = (LEVELS[0], LEVELS[-1])
    versions: int = 1
    own: tuple[Challenge, ...] | None = None  # the teacher's, to choose from in place of `levels`
    generator: int = GENERATOR
    # At their defaults these three change nothing, so every order of 1.0.0 keeps its hands.
    techniques: tuple[Technique, ...] = ()
    section: int = 0
    avoid: frozenset[tuple[Hand, Rules]] = frozenset()  # the keys of other sections' hands


class Chosen(NamedTuple):
    versions: list[list[Challenge]]
    unsolvable: list[Challenge]  # of the teacher's own, and left out
    repeats: int  # likewise


def new_code(random: Random) -> str:
    return "".join(_CODE_CHARACTERS[below(len(_CODE_CHARACTERS), random)] for _ in range(4))


def plain_code(code: str) -> str:
    """As it is printed. Case, width and spacing make no difference."""
    return "".join(unicodedata.normalize("NFKC", code).upper().split())


def compose(order: Order, check_cancelled: CancelCheck) -> Chosen:
    order = replace(order, code=plain_code(order.code))
    if not 0 < len(order.code) <= MAX_CODE:
        raise Refusal(Cause.CODE_LENGTH, most=MAX_CODE)
    if not 0 < order.count <= MAX_QUESTIONS:
        raise Refusal(Cause.QUESTION_COUNT, most=MAX_QUESTIONS)
    random = Random(f"worksheet {order.generator} {order.code}" + "/" * order.section)
    if order.own is not None:
        return _from_own(order, order.own, random, check_cancelled)
    # Neighbours in difficulty go to different versions, back and forth so that none is favoured.
    versions: list[list[Challenge]] = [[] for _ in range(order.versions)]
    back_and_forth = cycle([*versions, *reversed(versions)])
    for challenge, version in zip(
        _choose(order, random, check_cancelled), back_and_forth, strict=False
    ):
        version.append(challenge)
    return Chosen(versions, [], 0)


def _choose(order: Order, random: Random, check_cancelled: CancelCheck) -> list[Challenge]:
    """Hands spread evenly over the levels, easiest first."""
    needed = order.count * order.versions
    low, high = order.levels
    by_level: dict[int, list[Challenge]] = {level: [] for level in range(low, high + 1)}
    scores: dict[Challenge, float] = {}
    for tried, challenge in enumerate(
        _candidates(
            with_first_pack(order.variant), 10 * needed if order.techniques else needed, random
        )
    ):
        if challenge.key in order.avoid or not suits(challenge, order.techniques, check_cancelled):
            continue
        score = rate(challenge.ranks, challenge.rules, check_cancelled)
        if score is not None and level_of(score) in by_level:
            by_level[level_of(score)].append(challenge)
            scores[challenge] = score
        sizes = [len(found) for found in by_level.values()]
        every_level_is_full = min(sizes) * len(sizes) >= needed
        tried_long_enough = sum(sizes) >= needed and tried > 5 * needed + 50
        if every_level_is_full or tried_long_enough:
            break
    one_level_after_another = list(filter(None, chain(*zip_longest(*by_level.values()))))
    if len(scores) < needed:
        raise Refusal(Cause.TOO_FEW_HANDS, count=len(scores), needed=needed)
    chosen = one_level_after_another[:needed]
    return sorted(chosen, key=lambda each: (scores[each], each.ranks, each.target))


def suits(
    challenge: Challenge, techniques: Sequence[Technique], check_cancelled: CancelCheck
) -> bool:
    """Of the extras, school teaches powers first: where they are allowed, one must be enough."""
    hand, rules = challenge.ranks, challenge.rules
    if "^" in rules.extra_operators:
        rules = replace(rules, extra_operators="^")
    return not techniques or any(
        has_technique(hand, rules, each, check_cancelled) for each in techniques
    )


def _candidates(variant: Variant, needed: int, random: Random) -> Iterable[Challenge]:
    listed = every_hand(variant)
    if listed is None:
        return drawn_hands(variant, random, attempts=20 * needed + 200)
    return sample(listed, len(listed), random)


def _from_own(
    order: Order, own: Sequence[Challenge], random: Random, check_cancelled: CancelCheck
) -> Chosen:
    """Every version has the same hands: the first in the teacher's order, the rest shuffled."""
    different: dict[tuple[Hand, Rules], Challenge] = {}
    for given in own:
        challenge = order.variant.challenge(given.ranks, given.target)  # under the sheet's rules
        different.setdefault(challenge.key, challenge)
    fit, unsolvable = [], []
    for challenge in different.values():
        if find_one(challenge.ranks, challenge.rules, check_cancelled):
            fit.append(challenge)
        else:
            unsolvable.append(challenge)
    if not fit:
        raise Refusal(Cause.NONE_SOLVABLE)
    places = sorted(sample(range(len(fit)), min(order.count, len(fit)), random))
    questions = [fit[place] for place in places]
    shuffled = [sample(questions, len(questions), random) for _ in range(order.versions - 1)]
    return Chosen([questions, *shuffled], unsolvable, len(own) - len(different))
