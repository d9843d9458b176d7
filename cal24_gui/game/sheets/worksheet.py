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

from cal24_gui.core.challenge import Challenge
from cal24_gui.core.difficulty.model import LEVELS, level_of, rate
from cal24_gui.core.presets import Game, with_first_pack
from cal24_gui.core.pulse import Pulse
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Hand, Rules
from cal24_gui.core.solver.solutions import find_one
from cal24_gui.game.batch import Solved, Which, solve_one
from cal24_gui.game.dealing import below, drawn_hands, every_hand, sample

GENERATOR = 1
USUAL_COUNT = 20
MAX_QUESTIONS = 1000
MAX_CODE = 20
VERSIONS = "ABCDEF"

_CODE_CHARACTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that print alike


@dataclass(frozen=True, slots=True)
class Order:
    """All that decides the questions and their answers."""

    game: Game
    code: str
    count: int = USUAL_COUNT
    levels: tuple[int, int] = (LEVELS[0], LEVELS[-1])
    versions: int = 1
    all_ways: bool = False
    own: tuple[Challenge, ...] | None = None  # the teacher's, to choose from in place of `levels`
    generator: int = GENERATOR


class Worksheet(NamedTuple):
    order: Order
    versions: list[list[Solved]]  # each question with the solutions for its key
    unsolvable: list[Challenge]  # of the teacher's own, and left out
    repeats: int  # likewise


def new_code(random: Random) -> str:
    return "".join(_CODE_CHARACTERS[below(len(_CODE_CHARACTERS), random)] for _ in range(4))


def plain_code(code: str) -> str:
    """As it is printed. Case, width and spacing make no difference."""
    return "".join(unicodedata.normalize("NFKC", code).upper().split())


def compose(order: Order, pulse: Pulse) -> Worksheet:
    order = replace(order, code=plain_code(order.code))
    if not 0 < len(order.code) <= MAX_CODE:
        raise Refusal(Cause.CODE_LENGTH, most=MAX_CODE)
    if not 0 < order.count <= MAX_QUESTIONS:
        raise Refusal(Cause.QUESTION_COUNT, most=MAX_QUESTIONS)
    random = Random(f"worksheet {order.generator} {order.code}")
    if order.own is not None:
        return _from_own(order, order.own, random, pulse)
    # Neighbours in difficulty go to different versions, back and forth so that none is favoured.
    versions: list[list[Solved]] = [[] for _ in range(order.versions)]
    back_and_forth = cycle([*versions, *reversed(versions)])
    for challenge, version in zip(_choose(order, random, pulse), back_and_forth, strict=False):
        version.append(_question(challenge, order, pulse))
    return Worksheet(order, versions, [], 0)


def _choose(order: Order, random: Random, pulse: Pulse) -> list[Challenge]:
    """Hands spread evenly over the levels, easiest first."""
    needed = order.count * order.versions
    low, high = order.levels
    by_level: dict[int, list[Challenge]] = {level: [] for level in range(low, high + 1)}
    scores: dict[Challenge, float] = {}
    for tried, challenge in enumerate(_candidates(with_first_pack(order.game), needed, random)):
        score = rate(challenge.ranks, challenge.rules, pulse)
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


def _candidates(game: Game, needed: int, random: Random) -> Iterable[Challenge]:
    listed = every_hand(game)
    if listed is None:
        return drawn_hands(game, random, attempts=20 * needed + 200)
    return sample(listed, len(listed), random)


def _from_own(order: Order, own: Sequence[Challenge], random: Random, pulse: Pulse) -> Worksheet:
    """Every version has the same hands: the first in the teacher's order, the rest shuffled."""
    different: dict[tuple[Hand, Rules], Challenge] = {}
    for given in own:
        challenge = order.game.challenge(given.ranks, given.target)  # under the sheet's rules
        different.setdefault(challenge.key, challenge)
    fit, unsolvable = [], []
    for challenge in different.values():
        if find_one(challenge.ranks, challenge.rules, pulse):
            fit.append(challenge)
        else:
            unsolvable.append(challenge)
    if not fit:
        raise Refusal(Cause.NONE_SOLVABLE)
    places = sorted(sample(range(len(fit)), min(order.count, len(fit)), random))
    questions = [_question(fit[place], order, pulse) for place in places]
    shuffled = [sample(questions, len(questions), random) for _ in range(order.versions - 1)]
    return Worksheet(order, [questions, *shuffled], unsolvable, len(own) - len(different))


def _question(challenge: Challenge, order: Order, pulse: Pulse) -> Solved:
    return solve_one(challenge, Which.ALL if order.all_ways else Which.EASIEST, pulse)
