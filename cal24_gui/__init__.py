"""Cal24: solve and check hands of the 24 game. The names here are the whole public interface."""

from cal24_gui.core.checker import check
from cal24_gui.core.difficulty import difficulty
from cal24_gui.core.rules import Rules
from cal24_gui.core.solver import first_solution, solve
from cal24_gui.files.hand_list import read_hands

__all__ = ["Rules", "check", "difficulty", "first_solution", "read_hands", "solve"]
__version__ = "1.0.0"
