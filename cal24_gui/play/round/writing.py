"""What typing or pasting does to a round. Typed text always means what it means on paper."""

import re
from dataclasses import replace

from cal24_gui.core.answers.parser import MAX_LENGTH
from cal24_gui.core.answers.steps import StepParse
from cal24_gui.core.answers.tokens import BREAK, CLOSING, NUMBER, OPENING, STRAY, Token, is_bar
from cal24_gui.core.arithmetic import Number
from cal24_gui.play.round.round import Round, split_claim

_BETWEEN_STEPS = ",;，；。 \t\r\n"
# A space after its result ends a step too. A point does not: decimals may follow.
_ENDS_A_STEP = re.compile(r"(?:[,;，；。\n]|=.*[\w)] )\s*$")
_ENDS_AN_OPERAND = (NUMBER, ")", "!")


def write(now: Round, line: str, at_end: bool = True) -> Round:
    """Takes the line after an edit. Text that is edited in the middle is left just as it is."""
    after = _edited(now, line)
    verdict, parse = after.judged
    if verdict.ok and (after.merges or len(parse.merges) > 1):
        return _merged(after, parse, len(parse.merges))
    if not at_end or len(line) > MAX_LENGTH:
        return after
    finished = len(parse.merges)
    if not (parse.fault or _ENDS_A_STEP.search(line[-80:])):
        finished -= 1
    if finished > 0 and not (parse.run_on or verdict.ok):
        after = _merged(after, parse, finished)
    if not after.typed:
        return after
    goes_on = any(token.kind == BREAK for token in after.tokens(after.typed.rstrip(".")))
    after = _tidied(after, has_grown=len(line) >= len(now.line))
    return replace(after, refusal=after.fault) if goes_on and after.judged[1].fault else after


def finish_step(now: Round) -> Round:
    """Enter works out true steps, unless they are a whole answer, which is judged instead."""
    verdict, parse = now.judged
    if parse.fault or parse.run_on or verdict.ok or len(parse.table) == 1:
        return now
    if not any(merge.step.left for merge in parse.merges):
        return now
    after = _merged(now, parse, len(parse.merges))
    return replace(after, keys=after.merges[-1].places[-1:]) if now.auto_brackets else after


def _edited(now: Round, line: str) -> Round:
    """An edit of what was clicked makes all of the line typed text, and parts its cards again."""
    clicked = now.line.removesuffix(now.typed)
    now = replace(now, onto=None, refusal=None)
    if not line.startswith(clicked):
        owners = now.owners
        kept = tuple(merge for merge in now.merges if owners[merge.places[-1]] not in now.keys)
        return replace(now, merges=kept, keys=(), typed=line)
    typed = line.removeprefix(clicked)
    first = next((token.kind for token in now.tokens(typed)), "")
    is_one_card = len(now.keys) == 1 and isinstance(now.keys[0], int)
    if is_one_card and now.auto_brackets and first in (NUMBER, "("):
        now = replace(now, keys=())  # A new step begins, and the card that was selected is let go.
    if not now.keys:
        typed = typed.lstrip(_BETWEEN_STEPS + "①②③④⑤⑥⑦⑧")
    elif clicked[-1].isdigit() and not typed.startswith(" ") and first == NUMBER:
        typed = " " + typed  # A digit must not become part of the card before it.
    return replace(now, typed=typed)


def _merged(now: Round, parse: StepParse, count: int) -> Round:
    merges = [merge for merge in parse.merges[:count] if merge.step.left or now.verdict.ok]
    rest = now.text[parse.ends[count - 1] :].lstrip("=." + _BETWEEN_STEPS)
    return replace(now, merges=(*now.merges, *merges), keys=(), typed=rest)


def _tidied(now: Round, has_grown: bool) -> Round:
    """Gives typed text true signs and even spacing, unless it is best left as it is."""
    tokens = now.tokens(now.text)
    if any(token.kind in (STRAY, BREAK) for token in tokens):
        return now
    claim, tokens = split_claim(tokens)
    numerators = {(abs(top), 1) for top, bottom in now.table.values() if bottom > 1}
    tidy = (claim + _spaced(tokens, numerators)).rstrip()
    # A space that was typed after a number stays, or the next digit would join that number.
    if has_grown and now.typed[-1].isspace() and tidy[-1:].isalnum():
        tidy += " "
    clicked = now.text.removesuffix(now.typed)
    if len(tidy) > MAX_LENGTH or not tidy.startswith(clicked):
        return now
    return replace(now, typed=tidy.removeprefix(clicked))


def _spaced(tokens: list[Token], numerators: set[Number]) -> str:
    written, depth = "", 0
    previous = Token("", "", 0)
    for token in tokens:
        kind = token.kind
        if kind == "(":
            depth += 1
        elif kind == ")" and depth:
            depth -= 1
        elif kind == ")":  # A forgotten opening bracket goes round everything so far.
            written = OPENING[CLOSING.index(token.text)] + written
        may_be_fraction = previous.kind == NUMBER and (
            previous.value in numerators or "=" in written
        )
        if is_bar(token) and may_be_fraction:
            written += "/"
        elif kind in ("+", "−", "×", "÷", "=") and previous.kind in _ENDS_AN_OPERAND:
            written += f" {kind} "
        elif kind in (NUMBER, "(", ")") or not token.text:
            apart = token.spaced and previous.kind in _ENDS_AN_OPERAND and kind != ")"
            written += (" " if apart else "") + token.text.upper()
        else:
            written += kind
        previous = token
    return written
