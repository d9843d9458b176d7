"""The rules of a game, and the limits on them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from cal24_gui.core.arithmetic import BASIC, BINARY, EXTRAS, UNARY, Calculated, Number, is_whole
from cal24_gui.core.reasons import Cause, Reason, Refusal

Hand = tuple[int, ...]

MIN_CARDS = 2
MAX_CARDS = 8
MAX_CARDS_WITH_EXTRAS = 5
MAX_CARD = 9_999
MAX_TARGET = 9_999_999
FACES = (11, 12, 13)
SCHOOLS = ("sums", "tables", "powers")  # Each names the arithmetic that a player knows.


def _require(number: object, most: int, cause: Cause, least: int = 0) -> None:
    if isinstance(number, bool) or not isinstance(number, int) or not least <= number <= most:
        raise Refusal(cause, most=most)


@dataclass(frozen=True, slots=True)
class Rules:
    """What to make and how. `face_value` is what J, Q and K all count as, if not 11, 12 and 13."""

    target: int = 24
    whole_steps: bool = False
    use_all_cards: bool = True
    extra_operators: str = ""
    face_value: int | None = None
    either_sign: bool = False  # With this, −24 counts as 24.
    school: str = ""  # One of SCHOOLS picks the hands and their first solution. It forbids nothing.

    def __post_init__(self) -> None:
        _require(self.target, MAX_TARGET, Cause.TARGET_RANGE)
        if self.face_value is not None:
            _require(self.face_value, MAX_CARD, Cause.CARD_RANGE)
        if self.school not in ("", *SCHOOLS):
            raise ValueError(f"there is no school game {self.school!r}")
        typed = self.extra_operators.lower().replace("sqrt", "√").replace("**", "^")
        if unknown := "".join(c for c in typed if c not in EXTRAS + " ,"):
            raise Refusal(Cause.UNKNOWN_OPERATOR, text=unknown)
        # There is one spelling, so that equal rules compare equal.
        object.__setattr__(self, "extra_operators", "".join(c for c in EXTRAS if c in typed))


CLASSIC = Rules()


@lru_cache(maxsize=1024)  # A long list shares a few rules, and need not check each anew.
def with_target(rules: Rules, target: int) -> Rules:
    return replace(rules, target=target)


def operators(rules: Rules) -> str:
    return BASIC + rules.extra_operators


def goals(rules: Rules) -> tuple[Number, ...]:
    """Lists the results that win."""
    if rules.either_sign and rules.target:
        return (rules.target, 1), (-rules.target, 1)
    return ((rules.target, 1),)


def card_value(rank: int, rules: Rules) -> int:
    if rules.face_value is None or abs(rank) not in FACES:
        return rank
    return rules.face_value if rank > 0 else -rules.face_value


def card_values(ranks: Iterable[int], rules: Rules) -> Hand:
    """Gives what each card counts as, and refuses a hand that is out of range."""
    hand = tuple(ranks)
    require_size(len(hand), rules)
    for rank in hand:
        _require(rank, MAX_CARD, Cause.CARD_RANGE, least=-MAX_CARD)
    if rules.whole_steps and min(hand) < 0:
        raise Refusal(Cause.WHOLE_AND_NEGATIVE)
    return tuple(card_value(rank, rules) for rank in hand)


def require_size(count: int, rules: Rules) -> None:
    if not MIN_CARDS <= count <= MAX_CARDS:
        raise Refusal(Cause.HAND_SIZE, least=MIN_CARDS, most=MAX_CARDS, count=count)
    if rules.extra_operators and count > MAX_CARDS_WITH_EXTRAS:
        raise Refusal(Cause.HAND_SIZE_WITH_EXTRAS, most=MAX_CARDS_WITH_EXTRAS, count=count)


def calculate(rules: Rules, symbol: str, a: Number, b: Number | None = None) -> Calculated:
    """Gives the result of one step, or the reason why the rules forbid it."""
    result = UNARY[symbol](a) if b is None else BINARY[symbol](a, b)
    if rules.whole_steps and isinstance(result, tuple) and not is_whole(result):
        return Reason.STEP_NOT_WHOLE
    return result
