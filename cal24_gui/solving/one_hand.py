"""One hand as it is entered, its solutions, and an answer to check."""

from collections.abc import Iterator
from dataclasses import replace

from cal24_gui.core.answers.checker import own_cards
from cal24_gui.core.answers.parser import Verdict
from cal24_gui.core.answers.written import check_written
from cal24_gui.core.cards import Challenge, hand_text, read_hand, read_target, split_target
from cal24_gui.core.equivalence import idea_of
from cal24_gui.core.expression import Expression
from cal24_gui.core.levels import level_of_hand
from cal24_gui.core.loop import SearchRequest, State
from cal24_gui.core.presets import Variant, variant_of
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import Hand, card_values
from cal24_gui.core.solver.advice import Advice, Change, advise
from cal24_gui.core.solver.search_tree import MAX_CARDS_FOR_TREE
from cal24_gui.core.solver.solutions import Solution
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.solving.searches import SearchTree, SolutionSearch

_NO_ADVICE = Advice(None, {})


class OneHand(State):
    def __init__(self, variant: Variant) -> None:
        self.variant = variant  # A hand from another page keeps its own while it is here.
        self.cards_text = ""
        self.target_text = str(variant.rules.target)
        self.refusal: Refusal | None = None
        self.shows_tree = False
        self._usual = variant
        self._start(None)

    def _start(self, challenge: Challenge | None) -> None:
        self.challenge = challenge
        self.search = SolutionSearch(challenge) if challenge else None
        self.tree: SearchTree | None = None
        if challenge and len(challenge.cards) <= MAX_CARDS_FOR_TREE:
            self.tree = SearchTree(challenge)
        self.level: int | None = None
        self.advice: Advice | None = None
        self.type_answer(self._answer_in_place_of_cards)

    @property
    def ranks(self) -> Hand:
        """Text that cannot be read gives no cards."""
        try:
            return self._read_ranks()
        except Refusal:
            return ()

    @property
    def needs_looser_rules(self) -> bool:
        if self.refusal:
            return self.refusal.cause is Cause.WHOLE_AND_NEGATIVE
        return bool(self.advice and Change.FRACTIONS in self.advice.changes)

    @property
    def verdict(self) -> Verdict | None:
        search, answer = self.search, self.answer_text.strip()
        if not (search and answer):
            return None
        solvable = bool(search.solutions) or not search.complete
        return check_written(search.challenge, solvable, answer)

    def requests(self) -> Iterator[SearchRequest]:
        if not (search := self.search):
            return
        yield from search.requests()
        if self.tree and self.shows_tree:
            yield from self.tree.requests(search.current)
        if not search.complete:
            return
        hand = search.challenge.ranks, search.challenge.rules
        if search.solutions and self.level is None:
            yield SearchRequest(level_of_hand, hand, self._rated, lambda _: self._rated(None))
        if not search.solutions and not self.advice:
            yield SearchRequest(advise, hand, self._advised, lambda _: self._advised(_NO_ADVICE))
        if not self.answer_looked_up and (verdict := self.verdict) and verdict.ok and verdict.tree:
            arguments = verdict.tree, search.solutions
            yield SearchRequest(_place_of, arguments, self._found, lambda _: self._found(None))

    def set_variant(self, variant: Variant) -> None:
        self._usual = variant
        self._end_visit()
        self._read()

    def open(self, challenge: Challenge) -> None:
        self.variant = variant_of(challenge, self._usual)
        self.cards_text, self.target_text = hand_text(challenge.ranks), str(challenge.target)
        self.submit()

    def allow_fractions(self) -> None:
        """It holds for this hand alone."""
        self.variant = replace(self.variant, rules=replace(self.variant.rules, whole_steps=False))
        self.submit()

    def type_cards(self, text: str) -> None:
        self.cards_text = text
        self._end_visit()
        _, target = split_target(text)
        if target and not self._answer_in_place_of_cards:
            self.target_text = target
        self._read()

    def type_target(self, text: str) -> None:
        self.target_text = text
        self._read()

    def add_card(self, rank: int) -> None:
        """After a full hand, a click starts the next."""
        is_full = len(self.ranks) >= self.variant.deck.size
        self._write([rank] if is_full else [*self.ranks, rank])

    def remove_card(self, place: int = -1) -> None:
        ranks = list(self.ranks)
        if ranks:
            del ranks[place]
        self._write(ranks)

    def submit(self) -> None:
        """Searches even a short hand, or one whose search was stopped."""
        self._read(insist=True)

    def type_answer(self, text: str) -> None:
        self.answer_text = text
        self.answer_looked_up = False
        self.answer_place: int | None = None  # A right answer may be none of those listed.

    def show_more(self) -> None:
        if self.search:
            self.search.show_more()
            self.type_answer(self.answer_text)

    def toggle_tree(self) -> None:
        self.shows_tree = not self.shows_tree

    @property
    def _answer_in_place_of_cards(self) -> str:
        """A calculation may be typed where the hand goes, and its numbers are then the cards."""
        try:
            self._read_typed_hand()
        except Refusal:
            if own_cards(self.cards_text):
                return self.cards_text
        return ""

    def _read_ranks(self) -> Hand:
        return own_cards(self._answer_in_place_of_cards) or self._read_typed_hand()

    def _read_typed_hand(self) -> Hand:
        cards, _ = split_target(self.cards_text)
        return read_hand(cards, self.variant.deck.size, self.variant.deck.ranks)

    def _write(self, ranks: list[int]) -> None:
        more_to_come = 0 < len(ranks) < self.variant.deck.size
        self.type_cards(hand_text(ranks) + (" " if more_to_come else ""))

    def _end_visit(self) -> None:
        if self.variant != self._usual:
            self.variant, self.target_text = self._usual, str(self._usual.rules.target)

    def _read(self, insist: bool = False) -> None:
        challenge = self.refusal = None
        try:
            ranks = self._read_ranks()
            if insist or len(ranks) >= self.variant.deck.size:
                challenge = self.variant.challenge(ranks, read_target(self.target_text))
                card_values(ranks, challenge.rules)  # It refuses what cannot be searched.
        except Refusal as refusal:
            challenge, self.refusal = None, refusal
        search = self.search
        if not (search and challenge == self.challenge and (search.searching or search.complete)):
            self._start(challenge)
        elif answer := self._answer_in_place_of_cards:
            self.type_answer(answer)

    def _rated(self, level: int | None) -> None:
        self.level = level or 0

    def _advised(self, advice: Advice) -> None:
        self.advice = advice

    def _found(self, place: int | None) -> None:
        self.answer_looked_up, self.answer_place = True, place
        if self.search and place is not None:
            self.search.select(place)


def _place_of(
    answer: Expression, solutions: list[Solution], check_cancelled: CancelCheck
) -> int | None:
    idea = idea_of(answer)
    for place, solution in enumerate(solutions):
        check_cancelled()
        if idea_of(solution.tree) == idea:
            return place
    return None
