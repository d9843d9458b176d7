"""Gives typed text true signs and even spacing, without changing what it means."""

from collections.abc import Iterable

from cal24_gui.core.answers.tokens import BREAK, CLOSING, NUMBER, OPENING, STRAY, Token, is_bar
from cal24_gui.core.arithmetic import Number

_ENDS = (NUMBER, ")", "!")  # of an operand


def tidied(tokens: list[Token], table: Iterable[Number]) -> str | None:
    """None for text that is best left as it is."""
    if any(token.kind in (STRAY, BREAK) for token in tokens):
        return None
    tops = {(abs(top), 1) for top, bottom in table if bottom > 1}
    claims = [token.kind for token in tokens[:2]] == [NUMBER, "="]
    claim, tokens = (f"{tokens[0].text} = ", tokens[2:]) if claims else ("", tokens)
    written, depth = "", 0
    previous = Token("", "", 0)
    for token in tokens:
        kind = token.kind
        if kind == "(":
            depth += 1
        elif kind == ")" and depth:
            depth -= 1
        elif kind == ")":  # a forgotten opening bracket: put it round everything so far
            written = OPENING[CLOSING.index(token.text)] + written
        may_be_fraction = previous.kind == NUMBER and (previous.value in tops or "=" in written)
        if is_bar(token) and may_be_fraction:
            written += "/"
        elif kind in ("+", "−", "×", "÷", "=") and previous.kind in _ENDS:
            written += f" {kind} "
        elif kind in (NUMBER, "(", ")") or not token.text:
            apart = token.spaced and previous.kind in _ENDS and kind != ")"
            written += (" " if apart else "") + token.text.upper()
        else:
            written += kind
        previous = token
    return (claim + written).rstrip()
