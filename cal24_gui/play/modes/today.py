"""Today: the day's eight hands and their summary, and then hands without end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import (
    Available,
    Puzzle,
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
from cal24_gui.play.comebacks import missed_on
from cal24_gui.play.day import HANDS_A_DAY, Dealt, Summary, deal_for_player, played_today, sum_up
from cal24_gui.play.dealer import Stock, stock_of
from cal24_gui.play.lessons import deal_drill, deal_example, lesson_for
from cal24_gui.play.modes.attempt import Attempt, Feedback, FeedbackKind
from cal24_gui.play.modes.mode import Choices, Mode, Phase
from cal24_gui.play.results import TODAY, Outcome, Purpose, Result

MAX_SET = 500
HANDS_IN_A_DRILL = 5

_MAX_CARDS_COUNTED = 6  # Larger hands have more ways than anyone would look for.


@dataclass(kw_only=True)
class Today(Mode):
    name = TODAY

    phase: Phase = Phase.DEALING
    opened: Challenge | None = None  # A hand from another page is played by its own rules.
    waiting: list[Challenge] = field(default_factory=list)  # The rest of its set comes next.
    set_size: int = 0
    drill: Technique | None = None  # Progress or a lesson has asked for a few hands of it.
    drill_place: int = 0  # This counts those that are over.
    day: date | None = None
    purpose: Purpose | None = None  # With one, the hand on the table is among today's.
    taught_on: date | None = None  # A new technique's example was last shown on this day.
    summary: Summary | None = field(default=None, init=False)
    stock: Stock | None = field(default=None, init=False)
    available: Available | None = field(default=None, init=False)
    wants_available: bool = field(default=False, init=False)

    @property
    def variant(self) -> Variant:
        hand = self.attempt.challenge if self.attempt else self.opened
        return variant_of(hand, self.choices.variant) if hand else self.choices.variant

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
        is_asked_for = self.choices.unsolvable_too and not (self.purpose or self.drill)
        return (is_asked_for and not self.variant.rules.school) or self.set_size > 1

    @property
    def occasion(self) -> str:
        return self.purpose or ""

    @property
    def played_today(self) -> list[Result]:
        return played_today(self.history or (), self.day)

    @property
    def is_done(self) -> bool:
        """Tells whether the day's hands are over."""
        return len(self.played_today) >= HANDS_A_DAY

    @property
    def complete(self) -> bool:
        """Tells whether the summary comes next."""
        if not (self.purpose and self.attempt and self.may_move_on):
            return False
        count = len(self.played_today) + len(self.to_record)
        if not self.attempt.result:  # It was shown, and is scored when it is built or left.
            count += 1
        return count >= HANDS_A_DAY

    @property
    def came_back_from(self) -> date | None:
        """Gives the day on which the hand on the table was missed, if it has come back."""
        if not (self.purpose is Purpose.AGAIN and self.attempt and self.day):
            return None
        return missed_on(self.attempt.challenge, self.history or (), self.day)

    @property
    def wish(self) -> Technique | int | None:
        """Gives the technique or level that was chosen for when the day is done.

        One that the rules have no hand for is set aside.
        """
        if not self.is_done:
            return None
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
    def _known_stock(self) -> Stock | None:
        return self.stock if self.stock and self.stock.variant == self.choices.variant else None

    @property
    def is_sound(self) -> bool:
        return not self.attempt if self.phase is Phase.OVER else super().is_sound

    def requests(self) -> Iterator[SearchRequest]:
        yield from super().requests()
        variant = self.choices.variant
        if not self.known_available and (self.wish or self.wants_available):
            yield SearchRequest(available_for, (variant,), self._take_available, self._allow_all)
        if self.visible and self.phase is not Phase.DEALING and not self._known_stock:
            yield SearchRequest(stock_of, (variant,), self._take_stock, self._go_without_stock)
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
        if not (is_begun or self.opened):
            self._start_afresh()

    def open(self, *challenges: Challenge) -> None:
        """Opens one hand, or a set to be played in order."""
        self._start_afresh()
        self.opened, *self.waiting = challenges[:MAX_SET]
        self.set_size = len(self.waiting) + 1

    def start_drill(self, technique: Technique) -> None:
        self._start_afresh()
        self.drill = technique

    def choose(self, choices: Choices) -> None:
        deals_alike = choices == replace(self.choices, auto_brackets=choices.auto_brackets)
        super().choose(choices)
        if not deals_alike:
            self._start_afresh()

    def ask_what_is_available(self) -> None:
        """Finding what is available takes a long search, so that waits until it is needed."""
        self.wants_available = True

    def return_to_chosen_rules(self) -> None:
        """The player has picked the usual rules, over a drill or a hand that came with others."""
        if self.drill or (self.opened and self.variant != self.choices.variant):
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

    def give_up(self) -> None:
        """The hand is played out. It is scored when the player has built it, or has left it."""
        live = self.live
        if live and live.puzzle.easiest and self.may_give_up:
            live.was_shown, self.phase = True, Phase.FINISHED
            self.see_how()
        else:
            super().give_up()

    def try_again(self) -> None:
        if self.attempt and self.attempt.walkthrough and not self.attempt.is_example:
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
        seed = self._next_seed()
        if self.drill:
            drill = self.drill, self.choices.variant, seed
            return SearchRequest(deal_drill, drill, self._begin, self._refused)
        # A hand that was just left must be in the history, or its place would be dealt twice.
        if self.history is None or self.to_record or not self.day:
            return None
        if self.wish and not self.known_available:
            return None
        stock = self._known_stock or Stock(self.choices.variant)
        if self.is_done:
            asked = self.wish, self.choices.unsolvable_too, self.history, stock, self.day, seed
            return SearchRequest(_deal_more, asked, self._begin, self._refused)
        day = self.history, stock, self.day, self.taught_on == self.day, seed
        return SearchRequest(_deal, day, self._take_deal, self._refused)

    def _take_deal(self, dealt: Dealt) -> None:
        self._begin(dealt.puzzle)
        self.purpose = dealt.purpose
        if dealt.lesson:
            self._think_aloud(dealt.lesson)
            self.taught_on = self.day

    def _take_stock(self, stock: Stock) -> None:
        self.stock = stock

    def _go_without_stock(self, _: Refusal) -> None:
        self.stock = Stock(self.choices.variant)

    def _take_available(self, available: Available) -> None:
        self.available = available

    def _allow_all(self, _: Refusal) -> None:
        self.available = Available(self.choices.variant)

    def _take_summary(self, summary: Summary) -> None:
        self.summary = summary

    def _advance(self) -> None:
        self._leave_hand()
        if self.drill and self.attempt:
            self.drill_place += 1
        if self.drill_place >= HANDS_IN_A_DRILL:
            self.drill, self.drill_place = None, 0
        super()._advance()
        self.purpose = self.summary = None
        self.opened = self.waiting.pop(0) if self.waiting else None
        if not self.opened:
            self.set_size = 0

    def _start_afresh(self) -> None:
        self._leave_hand()
        self.waiting, self.purpose, self.drill, self.drill_place = [], None, None, 0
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
    history: Sequence[Result],
    stock: Stock,
    today: date,
    has_seen_example: bool,
    seed: str,
    check_cancelled: CancelCheck,
) -> Dealt:
    """A new technique's example comes before its first hand."""
    dealt = deal_for_player(history, stock, today, Random(seed), check_cancelled)
    lesson = lesson_for(dealt.puzzle.technique)
    if lesson and dealt.purpose is Purpose.NEW_TECHNIQUE and not has_seen_example:
        return Dealt(deal_example(lesson, (), seed, check_cancelled), lesson=lesson.name)
    return dealt


def _deal_more(
    wish: Technique | int | None,
    unsolvable_too: bool,
    history: Sequence[Result],
    stock: Stock,
    today: date,
    seed: str,
    check_cancelled: CancelCheck,
) -> Puzzle:
    random, variant = Random(seed), stock.variant
    if unsolvable_too:  # Such hands come as often as the deck deals them.
        drawn = rate_and_solve(next(draws(variant, random, check_cancelled)), check_cancelled)
        if not drawn.easiest:
            return drawn
    if isinstance(wish, Technique):
        return deal_for(wish, variant, random, check_cancelled)
    if wish:
        return deal_at(wish, variant, random, check_cancelled)
    return deal_for_player(history, stock, today, random, check_cancelled).puzzle


def _count_ways(challenge: Challenge, check_cancelled: CancelCheck) -> int:
    return sum(1 for _ in search(challenge.ranks, challenge.rules, check_cancelled))
