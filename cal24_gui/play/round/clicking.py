"""What a click on a card or a key does to a round.

A click adds its key to the line. With *Brackets for me*, whatever is then whole since the last
open bracket is worked out, and its result takes its place in the line.
"""

from dataclasses import replace

from cal24_gui.core.answers.parser import MAX_DEPTH, Verdict
from cal24_gui.core.answers.steps import Merge
from cal24_gui.core.answers.tokens import NUMBER
from cal24_gui.core.arithmetic import BINARY, UNARY
from cal24_gui.core.rules import operators
from cal24_gui.play.round.round import Key, Round, cards_in, ends_an_operand

_MOST_KEYS = 100  # Only √ and ! could go on for longer than this, or for more steps.
_LAST_CHANCES = 3  # This many of ) √ ! are tried after the last card, before it is called a miss.


def accepts(now: Round, key: Key) -> bool:
    if isinstance(key, str) and key not in operators(now.challenge.rules) + "()":
        return False
    if "=" in now.typed or not now.is_sound or max(len(now.keys), len(now.merges)) > _MOST_KEYS:
        return False
    if now.onto is not None:
        return isinstance(key, int) or key in BINARY
    parser, keys = now.parse(), _as_keys(now)
    card_is_due = parser.operand is None
    if isinstance(key, int):
        return key in now.unused and (card_is_due or now.auto_brackets)
    if key == "(":
        return card_is_due and bool(now.unused) and parser.depth < MAX_DEPTH
    if key == ")":
        brackets_all_so_far = bool(parser.pending and now.unused) and not now.auto_brackets
        return not card_is_due and (parser.depth > 0 or brackets_all_so_far)
    if key == "√":
        return bool(now.unused) if card_is_due else now.auto_brackets
    if key == "!":
        return not card_is_due
    return bool(now.unused) and (not card_is_due or _ends_in_a_sign(keys))


def press(now: Round, key: Key) -> Round:
    """A key that cannot come next changes nothing."""
    if not accepts(now, key):
        return now
    if now.onto is not None:
        return _after_a_drag(now, now.onto, key)
    now = _worked_out(replace(now, keys=_as_keys(now), typed="", refusal=None))
    if now.refusal:  # What had been typed is against the rules.
        return now
    keys = now.keys
    has_card = bool(keys) and ends_an_operand(keys[-1])
    if isinstance(key, int) and has_card:
        keys = (*keys[:-1], key)  # It takes the place of the card that was selected.
    elif key in BINARY and not has_card:
        keys = (*keys[:-1], key)  # A second sign replaces the first.
    elif key == "√" and has_card:
        keys = (*keys[:-1], key, keys[-1])
    elif key == ")" and keys.count("(") == keys.count(")"):
        keys = ("(", *keys, key)  # A forgotten opening bracket goes round everything so far.
    else:
        keys = (*keys, key)
    return _worked_out(replace(now, keys=keys))


def drop(now: Round, place: int, onto: int) -> Round:
    """One card was dragged onto another, and their sign comes next. In mid-line it is a click."""
    start = now.deselected()
    if start.text or place == onto or not {place, onto} <= now.piles.keys():
        return press(now, place)
    return replace(start, keys=(place,), onto=onto)


def is_miss(now: Round) -> bool:
    """Tells whether every card is used, and the target is not made."""
    if now.text:
        is_finished = not now.unused and now.parse().operand is not None
    else:
        is_finished = len(now.piles) == 1
    return is_finished and not _may_still_win(now, _LAST_CHANCES)


def _may_still_win(now: Round, presses: int) -> bool:
    if now.verdict.ok:
        return True
    if not presses or set(UNARY).isdisjoint(now.challenge.rules.extra_operators):
        return False
    keys: list[Key] = [*now.unused, ")", "√", "!"]
    return any(_may_still_win(press(now, key), presses - 1) for key in keys if accepts(now, key))


def _ends_in_a_sign(keys: tuple[Key, ...]) -> bool:
    return len(keys) > 1 and keys[-1] in BINARY and ends_an_operand(keys[-2])


def _as_keys(now: Round) -> tuple[Key, ...]:
    """Gives the line with what was typed as keys too, so that clicks can go on from it."""
    if not now.typed:
        return now.keys
    places = iter(now.used)
    keys: list[Key] = []
    for token in now.reading.tokens:
        if token.kind in (NUMBER, "(", "√") and keys and ends_an_operand(keys[-1]):
            keys.append("×")  # On paper, 3(9 − 1) is a product.
        keys.append(next(places) if token.kind == NUMBER else token.kind)
        if keys[-3:-2] == ["("] and isinstance(keys[-2], int) and keys[-1] == ")":
            keys[-3:] = [keys[-2]]  # A card such as (−3) brings its own brackets.
    return tuple(keys)


def _after_a_drag(now: Round, onto: int, key: Key) -> Round:
    start = now.deselected()
    if isinstance(key, int):
        return press(start, key)
    orders = (now.keys[0], key, onto), (onto, key, now.keys[0])
    as_dragged, swapped = (_worked_out(replace(start, keys=keys)) for keys in orders)
    # Where only one order is allowed, as for 3 and 9 with whole steps, that is the one meant.
    return swapped if as_dragged.refusal and not swapped.refusal else as_dragged


def _worked_out(now: Round) -> Round:
    """With *Brackets for me*, merges the cards of the first step that is whole, and so on."""
    keys = now.keys
    if not now.auto_brackets or not keys:
        return now
    end = keys.index(")") if ")" in keys else len(keys)
    start = max((at + 1 for at in range(end) if keys[at] == "("), default=0)
    before, step, after = keys[:start], keys[start:end], keys[end:]
    if not step or not ends_an_operand(step[-1]):
        return now
    if len(step) == 1:
        # The last card closes a bracket too, unless the bracket may yet get a √ or a !.
        may_go_on = now.unused or not set(UNARY).isdisjoint(now.challenge.rules.extra_operators)
        if not before or (may_go_on and not after):
            return now
        return _worked_out(replace(now, keys=(*before[:-1], *step, *after[1:])))
    parser, places = replace(now, keys=step).parse(), cards_in(step)
    made = parser.finish()
    assert made
    if parser.fault:
        reason, work = parser.fault
        return replace(
            now, keys=(*before, places[0]), refusal=Verdict(reason, str(work), work=work)
        )
    merges = (*now.merges, Merge(made, places))
    return _worked_out(replace(now, merges=merges, keys=(*before, places[-1], *after)))
