"""What typing or pasting does to a round. The steps that it finishes merge their cards."""

import re
from dataclasses import replace

from cal24_gui.core.answers.parser import MAX_LENGTH
from cal24_gui.core.answers.steps import StepParse
from cal24_gui.core.answers.tokens import BREAK
from cal24_gui.play.round.round import Round

_BETWEEN_STEPS = ",;，；。 \t\r\n"
# A space after its result ends a step too. A point does not: decimals may follow.
_ENDS_A_STEP = re.compile(r"(?:[,;，；。\n]|=.*[\w)] )\s*$")


def write(now: Round, text: str, at_end: bool = True) -> Round:
    """Text that is edited in the middle is left just as it is."""
    after = replace(now, text=_started(now, text), chosen=None, onto=None, refusal=None)
    if now.chosen is not None:
        after = replace(after, clicked=(now.chosen,))
    verdict, parse = after.judged
    if verdict.ok and (now.merges or len(parse.merges) > 1):
        return _merged(after, parse, len(parse.merges))
    if not at_end or len(text) > MAX_LENGTH:
        return after
    finished = len(parse.merges)
    if not (parse.fault or _ENDS_A_STEP.search(text[-80:])):
        finished -= 1
    if finished > 0 and not (parse.run_on or verdict.ok):
        after = _merged(after, parse, finished)
    if not after.text:
        return after
    goes_on = any(token.kind == BREAK for token in after.tokens(after.text.rstrip(".")))
    after = after.written(after.text, now.text)
    return replace(after, refusal=after.fault) if goes_on and after.judged[1].fault else after


def finish_step(now: Round) -> Round:
    """Enter merges true steps, unless they are a whole answer, which is judged instead."""
    verdict, parse = now.judged
    if parse.fault or parse.run_on or verdict.ok or len(parse.table) == 1:
        return now
    if not any(merge.step.left for merge in parse.merges):
        return now
    return _merged(now, parse, len(parse.merges))


def _merged(now: Round, parse: StepParse, count: int) -> Round:
    merges = [merge for merge in parse.merges[:count] if merge.step.left or now.verdict.ok]
    rest = now.text[parse.ends[count - 1] :].lstrip("=." + _BETWEEN_STEPS)
    chosen = merges[-1].places[-1] if merges and now.merging and not rest else None
    return replace(now, merges=(*now.merges, *merges), text=rest, clicked=(), chosen=chosen)


def _started(now: Round, text: str) -> str:
    """An operator that is typed first goes on from the selected card, unless it may be a sign."""
    text = text.lstrip(_BETWEEN_STEPS + "①②③④⑤⑥⑦⑧")
    first = next((token.kind for token in now.tokens(text)), "")
    if now.chosen is None or first not in ("+", "−", "×", "÷", "^", "!"):
        return text
    if first == "−" and any(top < 0 for top, _ in now.table.values()):
        return text
    return now.operand(now.chosen) + text
