"""What is said of a match, at one keyboard or on the projector."""

from cal24_gui.play.modes.attempt import Attempt, FeedbackKind
from cal24_gui.play.modes.hand_source import MAX_HANDS
from cal24_gui.play.modes.match import COMPUTER, GUEST, SECONDS_TO_ANSWER, Entrant, Match, other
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


def entrant_name(match: Match, entrant: Entrant) -> str:
    strangers = {GUEST: tr("Guest"), COMPUTER: tr("Computer")}
    return strangers.get(entrant) or match.names.get(entrant.player) or tr("Me")


def team_name(match: Match | Projector, side: int) -> str:
    """A side with no name of its own goes by its colour, as two guests do."""
    name = " ".join(match.scoreboard.teams[side].name.split())
    if isinstance(match, Match) and match.entrants != [GUEST, GUEST]:
        entrant = match.entrants[side]
        name = name if name and entrant == GUEST else entrant_name(match, entrant)
    return name or colour_name(side)


def rank_text(rank: int) -> str:
    return (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th"))[rank - 1]


def match_goal_text(goal: Goal) -> str:
    if goal.points:
        return tr("First to %n", None, goal.points)
    return tr("%n hand(s)", None, goal.hands) if goal.hands else tr("Until it is ended")


def number_of_hand(match: Match | Projector) -> str:
    if match.hand_count:
        return f"{match.number} / {match.hand_count}"
    return tr("Hand {number}").format(number=match.number)


def lobby_news(match: Match | Projector) -> str:
    """Trouble with the hands comes before the record to beat."""
    if match.feedback:
        return table_text(match)
    if isinstance(match, Match):
        if match.record:
            text = tr("The record to beat: a point in {seconds:.1f} s")
            return text.format(seconds=match.record.seconds)
    elif match.source.refusal:
        return refusal_text(match.source.refusal)
    elif match.source.was_cut:
        return _cut_text()
    elif match.record:
        return tr("The record to beat: %n point(s)", None, match.record)
    return tr("No record yet. Set the first!")


def match_rules_text(match: Match) -> str:
    if match.alone:
        return tr("Answer before the computer does, to win a point. The first to five wins.")
    return tr(
        "Buzz with Z or M, and answer within %n second(s). A right answer wins a point, and a buzz "
        "without one costs a point. The first to five wins.",
        None,
        SECONDS_TO_ANSWER,
    )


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
    ahead = match.head_start.side
    if match.wait_of(other(ahead)) and not match.live:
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
        if not match.lost_a_point:
            turn = tr("{name}, your answer?")
        loser = team_name(match, other(match.answering))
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


def _cut_text() -> str:
    return tr("Only the first {count} hands of this list are used.").format(count=MAX_HANDS)


def _outcome_text(match: Match, attempt: Attempt) -> str:
    winner, easiest = match.winners[-1], attempt.puzzle.easiest
    if attempt.walkthrough:
        is_news = match.alone and winner == match.computer and attempt.walkthrough.at == 0
        first = tr("A point for the computer. Here is how it thought.") if is_news else ""
        return joined([first, table_text(match)], "\n")
    if winner is not None:
        return tr("Correct! A point for {name}.").format(name=team_name(match, winner))
    answer = unsolvable_text(attempt.challenge.rules)
    if easiest:
        answer = phrase(tr("The answer: {answer}"), answer=easiest)
    return joined([table_text(match), answer], "\n")
