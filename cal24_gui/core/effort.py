"""A cheap score of one step. A solution's score is the sum, and lists are sorted by it."""

from cal24_gui.core.arithmetic import Number

EXTRA_OPERATOR = 1_000_000  # outweighs all else, so fewer of ^ √ ! always comes first
_BY_OPERATOR = {"+": 10, "×": 12, "−": 14, "÷": 18}


def step_effort(symbol: str, a: Number, b: Number | None, result: Number) -> int:
    top, bottom = result
    return (
        _BY_OPERATOR.get(symbol, EXTRA_OPERATOR)
        + 2 * top.bit_length()
        + 60 * (bottom > 1)
        + 60 * (top < 0)
    )
