"""A new player's first hand. It points at each click in turn, and is not recorded."""

from dataclasses import dataclass

from cal24_gui.core.dealing import Puzzle, rate_and_solve
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.play.modes.mode import Mode, Phase
from cal24_gui.play.results import Result
from cal24_gui.play.round.round import Key

_HAND = 7, 3, 10, 4  # Any child can add these, and they win in any order.


@dataclass(kw_only=True)
class Welcome(Mode):
    name = "welcome"

    @property
    def variant(self) -> Variant:
        return PRESETS["sums"]

    @property
    def complete(self) -> bool:
        return True

    @property
    def pointed(self) -> Key | None:
        """A player who goes another way than adding is left to it."""
        live = self.live
        if not live or live.round.typed or any(step.symbol != "+" for step in live.round.steps):
            return None
        keys = live.round.keys
        if live.round.onto is None and (not keys or keys[-1] == "+"):
            return min(live.round.unused)
        return "+" if live.round.onto is not None or isinstance(keys[-1], int) else None

    @property
    def may_ask_for_hint(self) -> bool:
        return self.pointed is None and super().may_ask_for_hint

    @property
    def may_give_up(self) -> bool:
        return False

    def set_visible(self, visible: bool) -> None:
        """The hand takes no time to solve, so it is on the table at once."""
        super().set_visible(visible)
        if visible and self.phase is Phase.LOBBY:
            self._begin(rate_and_solve(self.variant.challenge(_HAND), never_cancelled))

    def _next_deal(self) -> SearchRequest | None:
        return None

    def _scored(self, puzzle: Puzzle, result: Result) -> None:
        pass
