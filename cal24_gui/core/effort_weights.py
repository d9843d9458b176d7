"""Fitted weights, from tests/tools/fit_difficulty.py. Refit rather than edit."""

# What each term of `effort` adds to the cost of a step.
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
