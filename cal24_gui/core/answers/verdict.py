"""What is said of an answer."""

from dataclasses import dataclass

from cal24_gui.core.arithmetic import NEGATE
from cal24_gui.core.expression import Expression
from cal24_gui.core.reasons import Reason


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether an answer is right, and if not, why."""

    reason: Reason
    subject: str = ""  # the character, operator, cards or result that the reason is about
    position: int | None = None  # of an unreadable character, from 0
    ambiguous: bool = False  # unreadable because it reads in two ways, as 8 ÷ 2(3) does
    tree: Expression | None = None  # if the answer could be worked out
    work: Expression | None = None  # the calculation at fault
    step: int = 0  # which one, from 1, in an answer that has several
    may_part_steps: bool = False  # The unreadable mark may be arithmetic or punctuation.
    lacks_brackets: bool = False  # One more pair would make the answer right.

    @property
    def ok(self) -> bool:
        return self.reason is Reason.CORRECT

    @property
    def below_zero(self) -> bool:
        """Which way a step is not whole."""
        return bool(self.work and self.work.symbol in ("−", NEGATE))
