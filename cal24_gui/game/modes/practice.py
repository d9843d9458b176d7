"""Practice: hands without end, at a chosen level or one that follows the player."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from cal24_gui.core.challenge import Challenge
from cal24_gui.core.equivalence import Idea, idea_of
from cal24_gui.core.expression import Expression
from cal24_gui.core.presets import Game
from cal24_gui.core.pulse import Pulse
from cal24_gui.game.dealing import draws
from cal24_gui.game.modes.mode import Clock, Dealer, Mode, Recorder
from cal24_gui.game.progress import Result, fitting_level, still_missed
from cal24_gui.game.puzzle import Kind, Puzzle, deal_at, size_up

_RETURN_AFTER = 5  # rounds


class Practice(Mode):
    name = "practice"

    def __init__(self, clock: Clock, record: Recorder, random: Random) -> None:
        super().__init__(clock, record)
        self._random = random
        self.game = Game()
        self.level: int | None = None  # None follows the player
        self.unsolvable_too = False
        self.recent: Sequence[Result] = ()
        self.ways: set[Idea] = set()  # found for this hand

    def dealer(self) -> Dealer:
        random = Random(self._random.random())  # its own: a stopped dealer may still be running
        due = [
            result.challenge
            for result in still_missed(self.recent, _RETURN_AFTER)
            if _fits(result.challenge, self.game)
            and (self.unsolvable_too or result.kind is not Kind.UNSOLVABLE)
        ]
        if due and random.random() < 1 / 3:
            return partial(size_up, due[0])
        level = self.level or fitting_level(self.recent)
        return partial(_deal, level, self.game, self.unsolvable_too, random)

    def begin(self, puzzle: Puzzle) -> None:
        super().begin(puzzle)
        self.ways = set()

    def is_new_way(self, answer: Expression) -> bool:
        """Notes a right answer. False if it only rewords one already found."""
        before = len(self.ways)
        self.ways.add(idea_of(answer))
        return len(self.ways) > before

    def claim_no_solution(self) -> bool:
        right = bool(self.puzzle and not self.puzzle.easiest)
        if right:
            self.win("")
        else:
            self.wrong()
        return right


def _deal(level: int, game: Game, unsolvable_too: bool, random: Random, pulse: Pulse) -> Puzzle:
    if unsolvable_too:  # as often as the deck deals them
        puzzle = size_up(next(draws(game, random)), pulse)
        if not puzzle.easiest:
            return puzzle
    return deal_at(level, game, random, pulse)


def _fits(challenge: Challenge, game: Game) -> bool:
    rules = (
        replace(challenge.rules, target=game.rules.target) if game.deck.targets else challenge.rules
    )
    from_deck = len(challenge.cards) == game.deck.size and set(challenge.cards) <= set(
        game.deck.cards
    )
    return rules == game.rules and from_deck
