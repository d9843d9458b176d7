"""The teams of a match, their scores, and when the match ends."""

from dataclasses import dataclass, field
from typing import NamedTuple

MIN_TEAMS, MAX_TEAMS = 2, 6


class Team(NamedTuple):
    """A team may be one player. Its colour goes by its place."""

    name: str = ""  # It is kept as it was typed.
    score: int = 0


class Goal(NamedTuple):
    """With neither, a match runs until its list is used up, or until it is ended."""

    points: int = 0
    hands: int = 0


FIRST_TO_FIVE, NO_GOAL = Goal(points=5), Goal()
GOALS = (
    *(Goal(points=count) for count in (3, 5, 10)),
    *(Goal(hands=count) for count in (5, 10, 20)),
    NO_GOAL,
)


class Standing(NamedTuple):
    rank: int  # Teams with equal scores share it.
    team: int
    score: int


@dataclass
class Scoreboard:
    goal: Goal = NO_GOAL
    teams: list[Team] = field(default_factory=lambda: [Team()] * MIN_TEAMS)

    @property
    def scores(self) -> list[int]:
        return [team.score for team in self.teams]

    @property
    def ranking(self) -> list[Standing]:
        scores = self.scores
        return sorted(
            Standing(1 + sum(other > score for other in scores), team, score)
            for team, score in enumerate(scores)
        )

    @property
    def is_won(self) -> bool:
        return 0 < self.goal.points <= max(self.scores)

    @property
    def is_sound(self) -> bool:
        return MIN_TEAMS <= len(self.teams) <= MAX_TEAMS and self.goal in GOALS

    def set_goal(self, goal: Goal) -> None:
        self.goal = goal

    def set_name(self, team: int, name: str) -> None:
        if team < len(self.teams):
            self.teams[team] = self.teams[team]._replace(name=name)

    def set_team_count(self, count: int) -> None:
        self.teams = [*self.teams, *[Team()] * count][:count]

    def add_points(self, team: int, points: int) -> None:
        name, score = self.teams[team]
        self.teams[team] = Team(name, max(0, score + points))

    def reset(self) -> None:
        self.teams = [Team(team.name) for team in self.teams]
