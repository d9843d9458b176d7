"""Carries a round from one way of playing to the other."""

from cal24_gui.core.arithmetic import NEGATE
from cal24_gui.core.expression import Expression
from cal24_gui.game.round.merging import Merging
from cal24_gui.game.round.timeline import AnyRound
from cal24_gui.game.round.writing import Writing


def switched(now: AnyRound) -> AnyRound:
    """Finished steps come along: all that were written, or those of the last card merged."""
    if isinstance(now, Merging):
        return Writing(now.challenge).write(now.settled().answer)
    merging = Merging(now.challenge)
    if now.sound:
        parser = now.parse()
        if parser.complete:
            parser.finish()
        for part in (*(pending.left for pending in parser.pending), parser.operand):
            if part and not parser.fault and all(each.symbol != NEGATE for each in part.parts()):
                merging = _replay(merging, part, set())[0]
    return merging.settled()


def _replay(merging: Merging, part: Expression, taken: set[int]) -> tuple[Merging, int]:
    """Makes the part by clicks, and gives the place where it lies."""
    if not part.left:
        place = next(i for i, pile in merging.piles.items() if pile == part and i not in taken)
        taken.add(place)
        return merging, place
    merging, first = _replay(merging, part.left, taken)
    if not part.right:
        return merging.settled().press(first).press(part.symbol), first
    merging, second = _replay(merging, part.right, taken)
    return merging.settled().press(first).press(part.symbol).press(second), second
