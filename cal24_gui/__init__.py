"""Cal24: solve and check hands of the 24 game. The names here are the whole public interface."""

from typing import TYPE_CHECKING

from cal24_gui.core.answers.written import check
from cal24_gui.core.difficulty.model import difficulty
from cal24_gui.core.rules import Rules
from cal24_gui.core.solver.solutions import first_solution, solve

if TYPE_CHECKING:
    from cal24_gui.files.reading.any_file import read_hands
else:

    def __getattr__(name: str) -> object:
        """The reader of files loads when first used, since it would double the time to import."""
        if name == "read_hands":
            from cal24_gui.files.reading.any_file import read_hands

            return read_hands
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = ["Rules", "check", "difficulty", "first_solution", "read_hands", "solve"]
__version__ = "2.0.0"
