"""The code that makes every computer in a room deal the same Sprint.

It has six digits, which any keyboard can type. It holds the game and the course as well as a seed,
so that nothing depends on what a pupil has chosen before. A code is a multiple of 11, and one wrong
digit, or two neighbours swapped, never is. For example, 352 099 is 11 × (32 × 1,000 + 9): the seed
is 1,000, and 9 is 2 × 4 + 1, which is game 4 on the long course.
"""

import re
from random import Random
from typing import NamedTuple

from cal24_gui.core.cards import to_half_width
from cal24_gui.core.dealing import random_index
from cal24_gui.core.presets import Variant, preset_name

# A game's place here is part of every code, so new games go at the end. There is room for 16.
GAMES = (
    *("classic", "beginner", "three-cards", "sums", "tables", "powers"),
    *("signed", "advanced", "make-10", "krypto", "countdown"),
)
_KINDS = 32  # Each game has two courses.
_CHECK = 11
_SEEDS = range(285, 2840)  # These give six digits, whatever the kind.


class ContestCode(NamedTuple):
    seed: int
    game: str
    is_long: bool  # It is 20 hands in 20 minutes, and not two minutes.

    def __str__(self) -> str:
        kind = 2 * GAMES.index(self.game) + int(self.is_long)
        digits = str(_CHECK * (_KINDS * self.seed + kind))
        return f"{digits[:3]} {digits[3:]}"


def new_contest_code(variant: Variant, is_long: bool, random: Random) -> ContestCode | None:
    """Custom rules would not fit into a code, so they get none."""
    game = preset_name(variant)
    if game not in GAMES:
        return None
    return ContestCode(_SEEDS[random_index(len(_SEEDS), random)], game, is_long)


def code_digits(text: str) -> str:
    """Drops the spaces and dashes that people put in, and narrows full-width digits."""
    return re.sub(r"[\s\-−–—]", "", to_half_width(text))


def read_code(text: str) -> ContestCode | None:
    digits = code_digits(text)
    if not re.fullmatch(r"[0-9]{6}", digits) or int(digits) % _CHECK:
        return None
    seed, kind = divmod(int(digits) // _CHECK, _KINDS)
    game, course = divmod(kind, 2)
    if seed not in _SEEDS or game >= len(GAMES):
        return None
    return ContestCode(seed, GAMES[game], course == 1)
