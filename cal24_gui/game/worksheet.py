"""Chooses a worksheet's questions. The same order gives the same sheet on every platform.

Teachers make a lost key again from a printed code. So anything that changes which hands a code
gives, the difficulty weights included, needs a new GENERATOR, with the old one kept on offer.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from random import Random
from typing import NamedTuple

from cal24_gui.core.difficulty import LEVELS, level_of, rate
from cal24_gui.core.presets import Game
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.searching import Pulse
from cal24_gui.core.solver import Solution, easiest_first, find_one, search
from cal24_gui.game.dealing import Deal, below, sample
from cal24_gui.game.survey import Challenge, drawn_hands, every_hand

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
    own: tuple[Challenge, ...] | None = (
        None  # the teacher's hands, to choose from in place of `levels`
    )


class Question(NamedTuple):
    deal: Deal
    solutions: Sequence[Solution]  # for the key
    ways: int


class Worksheet(NamedTuple):
    order: Order
    versions: list[list[Question]]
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
    random = Random(f"worksheet {GENERATOR} {order.code}")
    if order.own is not None:
        return _from_own(order, order.own, random, pulse)
    chosen = _choose(order, random, pulse)
    # Neighbours in difficulty go to different versions, back and forth so that none is favoured.
    versions: list[list[Question]] = [[] for _ in range(order.versions)]
    for place, challenge in enumerate(chosen):
        turn, seat = divmod(place, order.versions)
        versions[~seat if turn % 2 else seat].append(_question(challenge, order, pulse))
    return Worksheet(order, versions, [], 0)


def _choose(order: Order, random: Random, pulse: Pulse) -> list[Challenge]:
    """Hands spread evenly over the levels, easiest first."""
    needed, (low, high) = order.count * order.versions, order.levels
    listed = every_hand(order.game)
    candidates: Iterable[Challenge] = (
        sample(listed, len(listed), random)
        if listed is not None
        else drawn_hands(order.game, random, attempts=20 * needed + 200)
    )
    by_level: dict[int, list[tuple[float, Challenge]]] = {
        level: [] for level in range(low, high + 1)
    }
    for tried, (hand, target) in enumerate(candidates):
        score = rate(hand, replace(order.game.rules, target=target), pulse)
        if score is not None and level_of(score) in by_level:
            by_level[level_of(score)].append((score, (hand, target)))
        sizes = [len(found) for found in by_level.values()]
        if min(sizes) * len(sizes) >= needed or (sum(sizes) >= needed and tried > 5 * needed + 50):
            break
    in_turn = list(filter(None, chain(*zip_longest(*by_level.values()))))
    if len(in_turn) < needed:
        raise Refusal(Cause.TOO_FEW_HANDS, count=len(in_turn), needed=needed)
    return [challenge for _, challenge in sorted(in_turn[:needed])]


def _from_own(order: Order, own: Sequence[Challenge], random: Random, pulse: Pulse) -> Worksheet:
    """Every version has the same hands: the first in the teacher's order, the rest shuffled."""
    different: dict[Challenge, Challenge] = {}
    for hand, target in own:
        different.setdefault((tuple(sorted(hand)), target), (hand, target))
    rules = order.game.rules
    solvable = {
        challenge: bool(find_one(challenge[0], replace(rules, target=challenge[1]), pulse))
        for challenge in different.values()
    }
    fit = [challenge for challenge in solvable if solvable[challenge]]
    if not fit:
        raise Refusal(Cause.NONE_SOLVABLE)
    places = sorted(sample(range(len(fit)), min(order.count, len(fit)), random))
    questions = [_question(fit[place], order, pulse) for place in places]
    shuffled = [sample(questions, len(questions), random) for _ in range(order.versions - 1)]
    unsolvable = [challenge for challenge in solvable if not solvable[challenge]]
    return Worksheet(order, [questions, *shuffled], unsolvable, len(own) - len(different))


def _question(challenge: Challenge, order: Order, pulse: Pulse) -> Question:
    hand, target = challenge
    deal = Deal(order.game.deck.dress(hand), replace(order.game.rules, target=target))
    solutions = easiest_first(search(hand, deal.rules, pulse))
    return Question(deal, solutions if order.all_ways else solutions[:1], len(solutions))
