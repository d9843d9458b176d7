"""Practice: hands without end, at a chosen level or one that follows the player."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from cal24_gui.core.cards import Challenge
from cal24_gui.core.presets import Variant, variant_of
from cal24_gui.core.reasons import Cause
from cal24_gui.play.modes.attempt import Attempt
from cal24_gui.play.modes.errands import CountWays, Deal, Errand, SizeUp
from cal24_gui.play.modes.mode import Mode
from cal24_gui.play.modes.state import Choices, Feedback, FeedbackKind, Phase
from cal24_gui.play.progress import Outcome, Result, fitting_level, still_missed, streak

MAX_SET = 500  # hands

_RETURN_AFTER = 5  # rounds
_MAX_CARDS_COUNTED = 6  # larger hands have more ways than anyone would look for


@dataclass(kw_only=True)
class Practice(Mode):
    name = "practice"

    phase: Phase = Phase.DEALING
    opened: Challenge | None = None  # a hand from another page, played by its own rules
    waiting: list[Challenge] = field(default_factory=list)  # the rest of its set
    set_size: int = 0

    @property
    def variant(self) -> Variant:
        return (
            variant_of(self.opened, self.choices.variant) if self.opened else self.choices.variant
        )

    @property
    def streak(self) -> int:
        return streak(self.history or ())

    @property
    def errand(self) -> Errand | None:
        hand = self.hand
        uncounted = hand and hand.ways and hand.total_ways is None
        if hand and uncounted and len(hand.challenge.cards) <= _MAX_CARDS_COUNTED:
            return CountWays(hand.challenge)
        return super().errand

    @property
    def has_another_way(self) -> bool:
        hand = self.hand
        if not hand or self.phase is not Phase.FINISHED or hand.revealed or hand.walk:
            return False
        return 0 < len(hand.ways) < (hand.total_ways or 0)

    @property
    def may_have_no_solution(self) -> bool:
        return (self.choices.unsolvable_too or self.set_size > 1) and bool(
            self.live and not self.live.result
        )

    @property
    def level_gained(self) -> int | None:
        """The level that the win on the table has just brought."""
        history = self.history
        if not (history and self._just_won) or self.choices.level or self.choices.technique:
            return None
        level = fitting_level(history, self.variant)
        return level if level > fitting_level(history[:-1], self.variant) else None

    @property
    def long_streak(self) -> int | None:
        streak = self.streak
        return streak if self._just_won and (streak == 5 or streak % 10 == 0) else None

    @property
    def _just_won(self) -> bool:
        result = (
            self.hand.result
            if self.hand and self.news and self.news.note is FeedbackKind.RIGHT
            else None
        )
        return bool(result and result.solved and self.history and self.history[-1] == result)

    def open(self, *challenges: Challenge) -> None:
        """One hand, or a set to be played in order."""
        self._start_afresh()
        self.opened, *self.waiting = challenges[:MAX_SET]
        self.set_size = len(self.waiting) + 1

    def choose(self, choices: Choices) -> None:
        deals_alike = choices == replace(self.choices, merging=choices.merging)
        super().choose(choices)
        if not deals_alike:
            self._start_afresh()

    def return_to_chosen_rules(self) -> None:
        """The player has picked the usual rules, over a hand that came with others."""
        if self.variant != self.choices.variant:
            self._start_afresh()

    def refuse(self, errand: Errand, cause: Cause) -> None:
        if self.hand and isinstance(errand, CountWays) and errand == self.errand:
            self.hand.total_ways = 0  # the win stands, with no tally
        else:
            super().refuse(errand, cause)

    def next_hand(self) -> None:
        if self.phase is Phase.LOBBY:
            self._advance()
        else:
            super().next_hand()

    def find_another_way(self) -> None:
        if self.hand and self.has_another_way:
            self.hand.start_again()
            self.phase, self.news = Phase.PLAYING, Feedback(FeedbackKind.ANOTHER_WAY)

    def try_again(self) -> None:
        """After seeing how it goes. The hand is not scored again."""
        if self.hand and self.hand.walk:
            self.hand.start_again()
            self.phase, self.hand.revealed = Phase.PLAYING, False

    def claim_no_solution(self) -> None:
        hand = self.live
        if not (hand and self.may_have_no_solution):
            return
        if hand.puzzle.easiest:
            self._wrong(hand, Feedback(FeedbackKind.HAS_SOLUTION))
        else:
            self._finish(hand, Outcome.WON, Feedback(FeedbackKind.NO_SOLUTION))

    def _next_deal(self) -> Errand | None:
        if self.opened:
            return SizeUp(self.opened)
        if self.history is None:
            return None
        seed = self._next_seed()
        due = list(filter(self._may_return, still_missed(self.history, _RETURN_AFTER)))
        if due and Random(f"again {seed}").random() < 1 / 3:
            return SizeUp(due[0].challenge)
        level = self.choices.level or fitting_level(self.history, self.variant)
        return Deal(self.variant, level, seed, self.choices.unsolvable_too, self.choices.technique)

    def _may_return(self, missed: Result) -> bool:
        if missed.technique is None and not self.choices.unsolvable_too:
            return False
        if self.choices.technique not in (None, missed.technique):
            return False
        return self.variant.could_deal(missed.challenge)

    def _advance(self) -> None:
        super()._advance()
        self.opened = self.waiting.pop(0) if self.waiting else None
        if not self.opened:
            self.set_size = 0

    def _start_afresh(self) -> None:
        self._leave_hand()
        self.waiting = []
        self._advance()

    def _received(self, found: Any) -> None:
        if self.hand and self.hand.ways:
            self.hand.total_ways = max(found, len(self.hand.ways))
        else:
            super()._received(found)

    def _won(self, hand: Attempt) -> None:
        super()._won(hand)
        answer = hand.round.verdict.tree
        assert answer
        if not hand.add_way(answer):
            self.news = Feedback(FeedbackKind.SAME_WAY)
        elif len(hand.ways) > 1:
            self.news = Feedback(FeedbackKind.NEW_WAY, hand.round.verdict)
