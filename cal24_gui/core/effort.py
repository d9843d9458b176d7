"""A cheap score of one step. A solution's score is the sum, and lists are sorted by it.

The weights are fitted so that the sum follows the difficulty model's opinion of the solution.
"""

from collections.abc import Callable, Mapping

from cal24_gui.core.arithmetic import BASIC, Number
from cal24_gui.core.effort_weights import EFFORT

EXTRA_OPERATOR = 1_000_000  # outweighs all else, so fewer of ^ √ ! always comes first
TERMS = ("fraction", "bit past 24", "idle", "0 or 1", "product of 24", "odd")

StepScore = Callable[[str, Number, Number | None, Number], int]


def scorer(weights: Mapping[str, int]) -> StepScore:
    """The score under any weights for the operators and `TERMS`, so that the fit can use it too."""
    by_operator = {symbol: weights[symbol] for symbol in BASIC}
    fraction, per_bit, idle, tiny, product, odd = (weights[term] for term in TERMS)

    # The solver's hot loop calls this, so it compares integers rather than pairs.
    def score(symbol: str, a: Number, b: Number | None, result: Number) -> int:
        top, bottom = result
        effort = by_operator.get(symbol, EXTRA_OPERATOR)
        if top > 24:
            effort += per_bit * (top.bit_length() - 4)
        if bottom > 1 or top < 0:  # the data has no negative steps: they cost what a fraction does
            return effort + fraction
        if top < 2:
            return effort + tiny
        first, under = a
        if under == 1 and (first == top or (first == 1 and symbol == "×")):
            return effort + idle
        if top % 2:
            return effort + odd
        return effort + product if top == 24 and symbol == "×" else effort

    return score


step_effort = scorer(EFFORT)
