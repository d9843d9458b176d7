"""What a click on a card or a key does to a round."""

import re
from dataclasses import replace

from cal24_gui.core.answers.parser import MAX_DEPTH, Verdict
from cal24_gui.core.answers.steps import Merge
from cal24_gui.core.arithmetic import ONE, UNARY
from cal24_gui.core.expression import Step
from cal24_gui.core.reasons import Reason
from cal24_gui.core.rules import calculate, operators
from cal24_gui.play.round.round import Round

Key = int | str  # A key is the place of a card on the table, or a symbol.
BACKSPACE = "⌫"

_MOST = 100  # Only √ and ! could go on for more characters or steps than this.
_LAST_KEY = re.compile(r"(?:\((?:−[0-9/]+|[0-9]+/[0-9]+)\)|[0-9/.]+|\S)\s*$")


def accepts(now: Round, key: Key) -> bool:
    if key == BACKSPACE:
        return bool(now.text) or now.chosen is not None
    if isinstance(key, str) and key not in (*operators(now.challenge.rules), "(", ")"):
        return False
    if max(len(now.text), len(now.merges)) > _MOST + 10 * len(now.challenge.cards):
        return False
    if not _clicks_merge(now):
        return _may_write(now, key)
    if isinstance(key, int):
        return key in now.piles
    has_card = now.chosen is not None or bool(now.symbol)
    return has_card and key not in "()" and (key in UNARY or len(now.piles) > 1)


def press(now: Round, key: Key) -> Round:
    """A key that cannot come next changes nothing."""
    if not accepts(now, key):
        return now
    if _clicks_merge(now):
        after = _press_to_merge(now, key)
        return after if now.merging else replace(after, chosen=None)
    if key == BACKSPACE:
        return now.written(_LAST_KEY.sub("", now.text).rstrip())
    if isinstance(key, int):
        return replace(now, clicked=(*now.used, key)).written(now.text + now.operand(key))
    if key == ")" and (closers := now.parse().closers):
        key = closers[-1]  # It must match the bracket that was typed, which may be a square one.
    return now.written(now.text + key)


def drop(now: Round, place: int, onto: int) -> Round:
    """One card was dragged onto another. The operator comes next."""
    if place == onto or not {place, onto} <= now.piles.keys():
        return now
    return replace(now.settled(), text="", clicked=(), chosen=place, onto=onto)


def merge(now: Round, symbol: str, places: tuple[int, ...]) -> Round:
    """Does one step on the cards at those places, if the rules allow it."""
    a = now.piles[places[0]].value
    b = now.piles[places[1]].value if len(places) > 1 else None
    result = calculate(now.challenge.rules, symbol, a, b)
    if isinstance(result, Reason):
        work = Step(symbol, a, b, ONE).question
        return replace(now, chosen=places[0], refusal=Verdict(result, str(work), work=work))
    if b is None and result == a:  # A step such as √1 changes nothing, and selects nothing.
        return now
    made = Merge(Step(symbol, a, b, result).question, places)
    return replace(now, merges=(*now.merges, made), chosen=places[-1])


def _clicks_merge(now: Round) -> bool:
    """Clicks go on from typed text as they do when writing."""
    return now.onto is not None or (now.merging and (not now.text or bool(now.symbol)))


def _may_write(now: Round, key: Key) -> bool:
    parser = now.parse()
    if parser.misfit or "=" in now.text.removeprefix(f"{now.challenge.target} ="):
        return False
    number_due = parser.operand is None
    unused = len(now.used) < len(now.piles)
    if isinstance(key, int):
        return number_due and key in now.piles and key not in now.used
    if key == "(":
        return number_due and unused and parser.depth < MAX_DEPTH
    if key == ")":
        return not number_due and bool(parser.depth or parser.pending)
    if key == "√":
        return number_due and unused
    return not number_due and (unused or key == "!")


def _press_to_merge(now: Round, key: Key) -> Round:
    first = now.used[0] if now.symbol else now.chosen
    settled = now.settled()
    if key == BACKSPACE:
        return replace(settled, chosen=first) if now.symbol else settled
    if key == first:
        # A click on a card that was selected unasked means to select it, not to let it go.
        return replace(settled, chosen=first) if now.chosen_unasked else settled
    if isinstance(key, int) and not now.symbol:
        return replace(settled, chosen=key)
    assert first is not None
    if isinstance(key, int):
        return merge(settled, now.symbol, (first, key))
    if now.onto is not None and key not in UNARY:
        # Where only one order is allowed, as for 3 and 9 with whole steps, that is the one meant.
        merged, swapped = (
            merge(settled, key, (first, now.onto)),
            merge(settled, key, (now.onto, first)),
        )
        return swapped if merged.refusal and not swapped.refusal else merged
    if key in UNARY:
        return merge(settled, key, (first,))
    return replace(settled, clicked=(first,)).written(now.operand(first) + key)
