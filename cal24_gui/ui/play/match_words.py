"""What is said of a match, at one keyboard or on the projector."""

from cal24_gui.play.modes.attempt import Attempt, FeedbackKind
from cal24_gui.play.modes.hand_source import MAX_HANDS
from cal24_gui.play.modes.match import COMPUTER, HeadStart, Match
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.projector import Projector
from cal24_gui.play.modes.scoreboard import Goal
from cal24_gui.ui.board.words import table_text, unsolvable_text
from cal24_gui.words.language import tr
from cal24_gui.words.notation import joined, phrase
from cal24_gui.words.reasons import refusal_text


def colour_name(side: int) -> str:
    names = tr("Red"), tr("Blue"), tr("Yellow"), tr("Purple"), tr("Pink"), tr("Grey")
    return names[side]


def team_name(match: Match | Projector, side: int) -> str:
    if isinstance(match, Match) and match.alone and side == COMPUTER:
        return tr("Computer")
    return _name(match.scoreboard.teams[side].name, side)


def match_goal_text(goal: Goal) -> str:
    if goal.points:
        return tr("First to %n", None, goal.points)
    return tr("%n hand(s)", None, goal.hands) if goal.hands else tr("Until it is ended")


def head_start_text(head_start: HeadStart) -> str:
    side, seconds = head_start
    if not seconds:
        return tr("No head start")
    return tr("{name} starts %n s ahead", None, seconds).format(name=colour_name(side))


def number_of_hand(match: Match | Projector) -> str:
    if match.hand_count:
        return f"{match.number} / {match.hand_count}"
    return tr("Hand {number}").format(number=match.number)


def lobby_news(match: Match | Projector) -> str:
    """Trouble with the hands comes before the record to beat."""
    if match.source.refusal:
        return refusal_text(match.source.refusal)
    if match.feedback:
        return table_text(match)
    if match.source.was_cut:
        return _cut_text()
    if isinstance(match, Projector) and match.record:
        return tr("The record to beat: %n point(s)", None, match.record)
    if isinstance(match, Match) and (record := match.record):
        text = tr("The record to beat: a point in {seconds:.1f} s, by {name}")
        return text.format(seconds=record.seconds, name=_name(record.name, record.side))
    return tr("No record yet. Set the first!")


def result_text(match: Match | Projector) -> str:
    first, second, *_ = match.scoreboard.ranking
    if second.rank == first.rank:
        return tr("A draw!")
    return tr("{name} wins!").format(name=team_name(match, first.team))


def match_text(match: Match) -> str:
    """Gives nothing where the table's own words will do."""
    attempt = match.attempt
    if not attempt or not match.running:
        return ""
    if match.phase is Phase.FINISHED:
        return _outcome_text(match, attempt)
    ahead, behind = match.head_start.side, 1 if match.head_start.side == 0 else 0
    if match.wait_of(behind) and not match.live:
        return tr("{name} has a head start.").format(name=team_name(match, ahead))
    if match.alone:
        is_news = match.computer_has_finished and not match.feedback and attempt.round.untouched
        return tr("The computer has given up. Take your time!") if is_news else ""
    if match.answering is None:
        return tr("Got it? Click your name, or press your key.")
    if attempt.round.text or attempt.round.merges:
        return ""
    name = team_name(match, match.answering)
    if match.feedback and match.feedback.kind in (FeedbackKind.WRONG, FeedbackKind.TIME_UP):
        turn = tr("{loser} loses a point. {name}, your answer?")
        loser = team_name(match, 1 if match.answering == 0 else 0)
        return joined([table_text(match), turn.format(loser=loser, name=name)], "\n")
    return "" if match.feedback else tr("{name}, your answer?").format(name=name)


def projector_text(show: Projector) -> str:
    """Gives nothing where the table's own words will do."""
    attempt, feedback = show.attempt, show.feedback
    if not attempt or attempt.walkthrough:
        return ""
    if feedback or attempt.coaching.on_show or attempt.round.text or attempt.round.merges:
        return ""
    if show.refusal:
        return refusal_text(show.refusal)
    if show.revealed and show.ways == []:
        return unsolvable_text(attempt.challenge.rules)
    if show.revealed:
        text = tr("Solution {number} of {count}")
        return text.format(number=show.revealed, count=len(show.ways or ()) or "…")
    if show.countdown and not show.seconds_left:
        return tr("Time is up.")
    if show.captions:
        return show.captions[show.at]
    return _cut_text() if show.source.was_cut and show.at == 0 else ""


def _name(typed: str, side: int) -> str:
    return " ".join(typed.split()) or colour_name(side)


def _cut_text() -> str:
    return tr("Only the first {count} hands of this list are used.").format(count=MAX_HANDS)


def _outcome_text(match: Match, attempt: Attempt) -> str:
    winner, easiest = match.winners[-1], attempt.puzzle.easiest
    if attempt.walkthrough:
        is_news = winner == COMPUTER and match.alone and attempt.walkthrough.at == 0
        first = tr("A point for the computer. Here is how it thought.") if is_news else ""
        return joined([first, table_text(match)], "\n")
    if winner is not None:
        return tr("Correct! A point for {name}.").format(name=team_name(match, winner))
    answer = unsolvable_text(attempt.challenge.rules)
    if easiest:
        answer = phrase(tr("The answer: {answer}"), answer=easiest)
    return joined([table_text(match), answer], "\n")
