"""Fitted weights, from tests/tools/fit_difficulty.py. Refit rather than edit."""

BIAS = 1.338

# Each feature of a hand or of a step adds this much to the ease.
EASE = {
    "result is 1": 1.134,
    "a card is 1": 0.797,
    "repeated cards": 0.754,
    "+ as the last step": 0.669,
    "equal operands": 0.587,
    "finish with 8 × 3, the 8 a card": 0.515,
    "− as the earlier step": 0.469,
    "equal operands of ÷": 0.356,
    "finish with 12 × 2": 0.354,
    "+ as the second last step": 0.352,
    "neither operand is a card": 0.336,
    "× as the second last step": 0.321,
    "finish with 12 + 12, the 12 a card": 0.289,
    "result divides the target": 0.278,
    "finish with 6 × 4, the 6 a card": 0.239,
    "three of a kind": 0.217,
    "a card is 13": 0.187,
    "a card is 11": 0.17,
    "− with a carry": 0.121,
    "a card is 7": 0.103,
    "a card is 8": -0.078,
    "a card is 12": -0.1,
    "size of the smaller operand of −": -0.114,
    "a card is 4": -0.186,
    "a card is 6": -0.197,
    "a card is 2": -0.233,
    "a card is 3": -0.236,
    "size of the smaller operand of +": -0.254,
    "size of a result on the way": -0.299,
    "+ with a carry": -0.3,
    "× as the last step": -0.325,
    "working ÷": -0.337,
    "finish with + on a card": -0.454,
    "equal operands of ×": -0.457,
    "idle step": -0.501,
    "+ as the earlier step": -0.518,
    "size of a result past 24": -0.542,
    "× on a fraction": -0.556,
    "÷ as the second last step": -0.613,
    "result is a fraction": -0.993,
}

# Levels 2 to 5 start at these scores.
LEVEL_STARTS = (-1.127, -0.33, 0.372, 1.251)

# Each of these adds this much to the effort of a step.
EFFORT = {
    "+": 30,
    "−": 31,
    "×": 34,
    "÷": 37,
    "fraction": 12,
    "bit past 24": 2,
    "idle": -16,
    "0 or 1": -20,
    "product of 24": -5,
    "odd": -1,
}
