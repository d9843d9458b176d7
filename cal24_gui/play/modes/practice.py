"""Practice: hands without end, at a chosen level or one that follows the player."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import Puzzle, deal_at, deal_for, draws, size_up
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.presets import Variant, variant_of
from cal24_gui.core.solver.solutions import search
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.mode import Choices, Mode, Phase
from cal24_gui.play.progress import Outcome, Result, fitting_level, still_missed, streak

MAX_SET = 500

_RETURN_AFTER = 5  # A missed hand waits for at least so many rounds.
_MAX_CARDS_COUNTED = 6  # Larger hands have more ways than anyone would look for.


@dataclass(kw_only=True)
class Practice(Mode):
    name = "practice"

    phase: Phase = Phase.DEALING
    opened: Challenge | None = None  # A hand from another page is played by its own rules.
    waiting: list[Challenge] = field(default_factory=list)  # The rest of its set comes next.
    set_size: int = 0

    @property
    def variant(self) -> Variant:
        usual = self.choices.variant
        return variant_of(self.opened, usual) if self.opened else usual

    @property
    def streak(self) -> int:
        return streak(self.history or ())

    @property
    def has_another_way(self) -> bool:
        attempt = self.attempt
        if not attempt or self.phase is not Phase.FINISHED:
            return False
        is_shown = attempt.revealed or attempt.walkthrough
        return not is_shown and 0 < len(attempt.ways) < (attempt.total_ways or 0)

    @property
    def may_have_no_solution(self) -> bool:
        if not self.live or self.live.result:
            return False
        return self.choices.unsolvable_too or self.set_size > 1

    @property
    def level_gained(self) -> int | None:
        """Gives the level that the win on the table has just brought, if it has."""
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
        if not (self.attempt and self.feedback and self.history):
            return False
        latest = self.history[-1]
        is_right = self.feedback.kind is FeedbackKind.RIGHT
        return is_right and latest.solved and latest == self.attempt.result

    def requests(self) -> Iterator[SearchRequest]:
        yield from super().requests()
        attempt = self.attempt
        if not (attempt and attempt.ways and attempt.total_ways is None):
            return
        if len(attempt.challenge.cards) <= _MAX_CARDS_COUNTED:
            hand = (attempt.challenge,)
            yield SearchRequest(_count_ways, hand, attempt.set_total_ways, attempt.leave_uncounted)

    def open(self, *challenges: Challenge) -> None:
        """Opens one hand, or a set to be played in order."""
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

    def next_hand(self) -> None:
        if self.phase is Phase.LOBBY:
            self._advance()
        else:
            super().next_hand()

    def find_another_way(self) -> None:
        if self.attempt and self.has_another_way:
            self.attempt.start_again()
            self.phase, self.feedback = Phase.PLAYING, Feedback(FeedbackKind.ANOTHER_WAY)

    def try_again(self) -> None:
        """A hand that was played out can be tried once more, and is not scored again."""
        if self.attempt and self.attempt.walkthrough:
            self.attempt.start_again()
            self.phase, self.attempt.revealed = Phase.PLAYING, False

    def claim_no_solution(self) -> None:
        if not (self.live and self.may_have_no_solution):
            return
        if self.live.puzzle.easiest:
            self._wrong(self.live, Feedback(FeedbackKind.HAS_SOLUTION))
        else:
            self._finish(self.live, Outcome.WON, Feedback(FeedbackKind.NO_SOLUTION))

    def _next_deal(self) -> SearchRequest | None:
        if known := self.opened or self._returning_hand():
            return SearchRequest(size_up, (known,), self._begin, self._refused)
        if self.history is None:
            return None
        level = self.choices.level or fitting_level(self.history, self.variant)
        asked = self.choices, level, self._next_seed()
        return SearchRequest(_deal, asked, self._begin, self._refused)

    def _returning_hand(self) -> Challenge | None:
        """One deal in three brings back the oldest miss that is due."""
        if Random(f"again {self._next_seed()}").random() >= 1 / 3:
            return None
        due = still_missed(self.history or (), _RETURN_AFTER)
        return next((missed.challenge for missed in due if self._may_return(missed)), None)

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

    def _won(self, attempt: Attempt) -> None:
        super()._won(attempt)
        verdict = attempt.round.verdict
        assert verdict.tree
        if not attempt.add_way(verdict.tree):
            self.feedback = Feedback(FeedbackKind.SAME_WAY)
        elif len(attempt.ways) > 1:
            self.feedback = Feedback(FeedbackKind.NEW_WAY, verdict)


def _deal(choices: Choices, level: int, seed: str, check_cancelled: CancelCheck) -> Puzzle:
    random = Random(seed)
    if choices.unsolvable_too:  # Such hands come as often as the deck deals them.
        puzzle = size_up(next(draws(choices.variant, random)), check_cancelled)
        if not puzzle.easiest:
            return puzzle
    if choices.technique:
        return deal_for(choices.technique, choices.variant, random, check_cancelled)
    return deal_at(level, choices.variant, random, check_cancelled)


def _count_ways(challenge: Challenge, check_cancelled: CancelCheck) -> int:
    return sum(1 for _ in search(challenge.ranks, challenge.rules, check_cancelled))
