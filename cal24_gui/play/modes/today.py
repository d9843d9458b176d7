"""Today: the day's eight hands and their summary, and then hands without end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import (
    Available,
    available_for,
    deal_at,
    deal_for,
    draws,
    rate_and_solve,
)
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.presets import Variant, variant_of
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.solver.solutions import search
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.play.day import HANDS_A_DAY, Dealt, Summary, deal_for_player, played_today, sum_up
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.mode import Choices, Mode, Phase
from cal24_gui.play.results import TODAY, Outcome, Purpose, Result
from cal24_gui.play.stats import streak

MAX_SET = 500

_MAX_CARDS_COUNTED = 6  # Larger hands have more ways than anyone would look for.


@dataclass(kw_only=True)
class Today(Mode):
    name = TODAY

    phase: Phase = Phase.DEALING
    opened: Challenge | None = None  # A hand from another page is played by its own rules.
    waiting: list[Challenge] = field(default_factory=list)  # The rest of its set comes next.
    set_size: int = 0
    day: date | None = None
    purpose: Purpose | None = None  # With one, the hand on the table is among today's.
    summary: Summary | None = field(default=None, init=False)
    available: Available | None = field(default=None, init=False)
    wants_available: bool = field(default=False, init=False)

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
        return not attempt.walkthrough and 0 < len(attempt.ways) < (attempt.total_ways or 0)

    @property
    def may_have_no_solution(self) -> bool:
        if not self.live or self.live.result:
            return False
        return (self.choices.unsolvable_too and not self.variant.rules.school) or self.set_size > 1

    @property
    def occasion(self) -> str:
        return self.purpose or ""

    @property
    def played_today(self) -> list[Result]:
        return played_today(self.history or (), self.day)

    @property
    def complete(self) -> bool:
        """Tells whether the summary comes next."""
        is_scored = bool(self.attempt and self.attempt.result)
        count = len(self.played_today) + len(self.to_record)
        return bool(self.purpose) and is_scored and count >= HANDS_A_DAY

    @property
    def wish(self) -> Technique | int | None:
        """Gives the chosen technique or level. One that the rules have no hand for is set aside."""
        technique, level, available = (
            self.choices.technique,
            self.choices.level,
            self.known_available,
        )
        if available and technique not in available.techniques:
            technique = None
        if available and level not in available.levels:
            level = None
        return technique or level

    @property
    def known_available(self) -> Available | None:
        return (
            self.available
            if self.available and self.available.variant == self.choices.variant
            else None
        )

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

    @property
    def is_sound(self) -> bool:
        return not self.attempt if self.phase is Phase.OVER else super().is_sound

    def requests(self) -> Iterator[SearchRequest]:
        yield from super().requests()
        variant = self.choices.variant
        if not self.known_available and (self.wish or self.wants_available):
            yield SearchRequest(available_for, (variant,), self._take_available, self._allow_all)
        if self.phase is Phase.OVER and not self.summary and self.history and self.day:
            arguments = self.history, variant, self.day
            yield SearchRequest(sum_up, arguments, self._take_summary, self._refused)
        attempt = self.attempt
        if not (attempt and attempt.ways and attempt.total_ways is None):
            return
        if len(attempt.challenge.cards) <= _MAX_CARDS_COUNTED:
            hand = (attempt.challenge,)
            yield SearchRequest(_count_ways, hand, attempt.set_total_ways, attempt.leave_uncounted)

    def set_day(self, day: date) -> None:
        """Yesterday's hand makes way for today's first, unless it is begun or was asked for."""
        yesterday, self.day = self.day, day
        if yesterday in (None, self.day):
            return
        self.purpose, attempt = None, self.attempt
        is_begun = attempt and not attempt.result and (attempt.tried or not attempt.round.untouched)
        if not (is_begun or self.opened or self.wish):
            self._advance()

    def open(self, *challenges: Challenge) -> None:
        """Opens one hand, or a set to be played in order."""
        self._start_afresh()
        self.opened, *self.waiting = challenges[:MAX_SET]
        self.set_size = len(self.waiting) + 1

    def choose(self, choices: Choices) -> None:
        deals_alike = choices == replace(self.choices, auto_brackets=choices.auto_brackets)
        super().choose(choices)
        if not deals_alike:
            self._start_afresh()

    def ask_what_is_available(self) -> None:
        """Finding what is available takes a long search, so that waits until it is needed."""
        self.wants_available = True

    def return_to_chosen_rules(self) -> None:
        """The player has picked the usual rules, over a hand that came with others."""
        if self.variant != self.choices.variant:
            self._start_afresh()

    def next_hand(self) -> None:
        if self.phase in (Phase.LOBBY, Phase.OVER):
            self._advance()
        else:
            super().next_hand()

    def find_another_way(self) -> None:
        if self.attempt and self.has_another_way:
            self.attempt.reset(self.choices.auto_brackets)
            self.phase, self.feedback = Phase.PLAYING, Feedback(FeedbackKind.ANOTHER_WAY)

    def try_again(self) -> None:
        """A hand that was played out can be tried once more, and is not scored again."""
        if self.attempt and self.attempt.walkthrough:
            self.attempt.reset(self.choices.auto_brackets)
            self.phase = Phase.PLAYING

    def claim_no_solution(self) -> None:
        if not (self.live and self.may_have_no_solution):
            return
        if self.live.puzzle.easiest:
            self._wrong(self.live, Feedback(FeedbackKind.HAS_SOLUTION))
        else:
            self._finish(self.live, Outcome.WON, Feedback(FeedbackKind.NO_SOLUTION))

    def _next_deal(self) -> SearchRequest | None:
        if self.opened:
            return SearchRequest(rate_and_solve, (self.opened,), self._begin, self._refused)
        if self.history is None or not self.day or (self.wish and not self.known_available):
            return None
        asked = self.choices, self.wish, self.history, self.day, self._next_seed()
        return SearchRequest(_deal, asked, self._take_deal, self._refused)

    def _take_deal(self, dealt: Dealt) -> None:
        self._begin(dealt.puzzle)
        self.purpose = dealt.purpose

    def _take_available(self, available: Available) -> None:
        self.available = available

    def _allow_all(self, _: Refusal) -> None:
        self.available = Available(self.choices.variant)

    def _take_summary(self, summary: Summary) -> None:
        self.summary = summary

    def _advance(self) -> None:
        super()._advance()
        self.purpose = self.summary = None
        self.opened = self.waiting.pop(0) if self.waiting else None
        if not self.opened:
            self.set_size = 0

    def _start_afresh(self) -> None:
        self._leave_hand()
        self.waiting, self.purpose = [], None
        self._advance()

    def _won(self, attempt: Attempt) -> None:
        super()._won(attempt)
        verdict = attempt.round.verdict
        assert verdict.tree
        if not attempt.add_way(verdict.tree):
            self.feedback = Feedback(FeedbackKind.SAME_WAY, verdict)
        elif len(attempt.ways) > 1:
            self.feedback = Feedback(FeedbackKind.NEW_WAY, verdict)


def _deal(
    choices: Choices,
    wish: Technique | int | None,
    history: Sequence[Result],
    today: date,
    seed: str,
    check_cancelled: CancelCheck,
) -> Dealt:
    random, variant = Random(seed), choices.variant
    if isinstance(wish, Technique):
        dealt = Dealt(deal_for(wish, variant, random, check_cancelled))
    elif wish:
        dealt = Dealt(deal_at(wish, variant, random, check_cancelled))
    else:
        dealt = deal_for_player(history, variant, today, random, check_cancelled)
    if choices.unsolvable_too and dealt.purpose in (None, Purpose.AT_RATING):
        # Such hands come as often as the deck deals them.
        drawn = rate_and_solve(next(draws(variant, random, check_cancelled)), check_cancelled)
        if not drawn.easiest:
            return dealt._replace(puzzle=drawn)
    return dealt


def _count_ways(challenge: Challenge, check_cancelled: CancelCheck) -> int:
    return sum(1 for _ in search(challenge.ranks, challenge.rules, check_cancelled))
