"""Simulated children of known skill, who play their days through the real dealer.

A child wins a hand as often as the rating's own curve says. To each child, each hand is some 60
points harder or easier than its rating. The first hint is worth 150 points.
"""

from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from cal24_gui.core.tasks import never_cancelled
from cal24_gui.play.day import HANDS_A_DAY, deal_for_player
from cal24_gui.play.dealer import Stock, stock_of
from cal24_gui.play.rating import chance_of_winning, hand_rating
from cal24_gui.play.results import Outcome, Result

MONDAY = date(2027, 1, 4)


def result_of(puzzle, outcome, day=MONDAY, seconds=20.0, purpose=None, mode="practice", hints=0):
    challenge, level, technique = puzzle.challenge, puzzle.level, puzzle.technique
    occasion = purpose or ""
    return Result(challenge, mode, occasion, level, technique, outcome, seconds, 0, hints, "", day)


def is_a_win(result):
    """Tells whether it was won with at most the first hint."""
    return result.solved and result.hints <= 1


class Child(NamedTuple):
    skill: int
    seconds: int
    hints: str  # They are taken "never", "when stuck" or "always".

    def play(self, variant, days, seed):
        """Gives the history, in which each result has its hand's own technique."""
        random, history = Random(seed), []
        for day in (MONDAY + timedelta(count) for count in range(days)):
            for place in range(HANDS_A_DAY):
                # The app has just started when it deals the first hand.
                stock = stock_of(variant, never_cancelled) if place else Stock(variant)
                puzzle, purpose, _ = deal_for_player(history, stock, day, random, never_cancelled)
                quirk = Random(f"{seed} {puzzle.challenge.key[0]}").gauss(0, 60)
                outcome, hints = self._try(
                    hand_rating(puzzle.challenge, puzzle.level) + quirk, random
                )
                history.append(result_of(puzzle, outcome, day, self.seconds, purpose, hints=hints))
        return history

    def _try(self, rating, random):
        luck = random.random()
        if self.hints != "always" and luck < chance_of_winning(self.skill, rating):
            return Outcome.WON, 0
        if self.hints == "never":
            return Outcome.MISSED, 0
        if luck < chance_of_winning(self.skill + 150, rating):
            return Outcome.HELPED, 1
        return random.choice([(Outcome.HELPED, 2), (Outcome.SHOWN, 4)])
