"""Playing together, in words: a match's sides, table and result, and a contest's code."""

from cal24_gui.core.presets import preset_name
from cal24_gui.play.contest_code import code_digits, read_code
from cal24_gui.play.modes.attempt import Attempt, FeedbackKind
from cal24_gui.play.modes.keyboard_match import COMPUTER, HeadStart, KeyboardMatch
from cal24_gui.play.modes.match import MAX_MATCH_HANDS, Goal, Match
from cal24_gui.play.modes.mode import Phase
from cal24_gui.play.modes.projector import Projector
from cal24_gui.play.modes.sprint import Sprint
from cal24_gui.ui.board.words import table_text, unsolvable_text
from cal24_gui.words.language import tr
from cal24_gui.words.notation import equation, joined, phrase
from cal24_gui.words.reasons import refusal_text
from cal24_gui.words.rules import preset_titles


def colour_name(side: int) -> str:
    names = tr("Red"), tr("Blue"), tr("Yellow"), tr("Purple"), tr("Pink"), tr("Grey")
    return names[side]


def side_name(match: Match, side: int) -> str:
    if isinstance(match, KeyboardMatch) and match.alone and side == COMPUTER:
        return tr("Computer")
    return _name(match.sides[side].name, side)


def match_goal_text(goal: Goal) -> str:
    if goal.points:
        return tr("First to %n", None, goal.points)
    return tr("%n hand(s)", None, goal.hands) if goal.hands else tr("Until it is ended")


def head_start_text(head_start: HeadStart) -> str:
    side, seconds = head_start
    if not seconds:
        return tr("No head start")
    return tr("{name} starts %n s ahead", None, seconds).format(name=colour_name(side))


def number_of_hand(match: Match) -> str:
    if match.hand_count:
        return f"{match.number} / {match.hand_count}"
    return tr("Hand {number}").format(number=match.number)


def lobby_news(match: Match) -> str:
    """Trouble with the hands comes before the record to beat."""
    if match.not_loaded:
        return refusal_text(match.not_loaded)
    if match.feedback:
        return table_text(match)
    if match.was_cut:
        return _cut_text()
    if isinstance(match, Projector) and match.record:
        return tr("The record to beat: %n point(s)", None, match.record)
    if isinstance(match, KeyboardMatch) and (record := match.record):
        text = tr("The record to beat: a point in {seconds:.1f} s, by {name}")
        return text.format(seconds=record.seconds, name=_name(record.name, record.side))
    return tr("No record yet. Set the first!")


def result_text(match: Match) -> str:
    first, second, *_ = match.ranking
    if second.rank == first.rank:
        return tr("A draw!")
    return tr("{name} wins!").format(name=side_name(match, first.side))


def keyboard_text(match: KeyboardMatch) -> str:
    """Gives nothing where the table's own words will do."""
    attempt = match.attempt
    if not attempt or not match.running:
        return ""
    if match.phase is Phase.FINISHED:
        return _outcome_text(match, attempt)
    ahead, behind = match.head_start.side, 1 if match.head_start.side == 0 else 0
    if match.wait_of(behind) and not match.live:
        return tr("{name} has a head start.").format(name=side_name(match, ahead))
    if match.alone:
        is_news = match.computer_has_finished and not match.feedback and attempt.round.untouched
        return tr("The computer has given up. Take your time!") if is_news else ""
    if match.answering is None:
        return tr("Got it? Click your name, or press your key.")
    if not attempt.round.untouched:
        return ""
    name = side_name(match, match.answering)
    if match.feedback and match.feedback.kind in (FeedbackKind.WRONG, FeedbackKind.TIME_UP):
        turn = tr("{loser} loses a point. {name}, your answer?")
        loser = side_name(match, 1 if match.answering == 0 else 0)
        return joined([table_text(match), turn.format(loser=loser, name=name)], "\n")
    return "" if match.feedback else tr("{name}, your answer?").format(name=name)


def presentation_text(show: Projector) -> str:
    """Gives nothing where the table's own words will do."""
    attempt, feedback = show.attempt, show.feedback
    if not attempt or attempt.walkthrough:
        return ""
    if feedback and feedback.kind is FeedbackKind.RIGHT and feedback.verdict:
        assert feedback.verdict.tree
        return phrase(tr("Correct! {answer}"), answer=equation(feedback.verdict.tree))
    if feedback or attempt.coaching.on_show or not attempt.round.untouched:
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
    return _cut_text() if show.was_cut and show.at == 0 else ""


def _name(typed: str, side: int) -> str:
    return " ".join(typed.split()) or colour_name(side)


def _cut_text() -> str:
    return tr("Only the first {count} hands of this list are used.").format(count=MAX_MATCH_HANDS)


def _outcome_text(match: KeyboardMatch, attempt: Attempt) -> str:
    winner, easiest = match.winners[-1], attempt.puzzle.easiest
    if attempt.walkthrough:
        is_news = winner == COMPUTER and match.alone and attempt.walkthrough.at == 0
        first = tr("A point for the computer. Here is how it thought.") if is_news else ""
        return joined([first, table_text(match)], "\n")
    if winner is not None:
        return tr("Correct! A point for {name}.").format(name=side_name(match, winner))
    answer = unsolvable_text(attempt.challenge.rules)
    if easiest:
        answer = phrase(tr("The answer: {answer}"), answer=easiest)
    return joined([table_text(match), answer], "\n")


def code_text(sprint: Sprint) -> str:
    """Says what the code in the field stands for, or what is wrong with it."""
    typed = sprint.typed_code
    if code := read_code(typed):
        course = tr("20 hands in 20 minutes") if code.is_long else tr("Two minutes")
        text = tr("{game} rules. {course}, with no hints and no pause.")
        return text.format(game=preset_titles()[code.game], course=course)
    digits = code_digits(typed)
    if len(digits) >= 6 or (digits and not digits.isdecimal()):
        return tr("That is not a code. Check the six digits on the board.")
    if not (digits or preset_name(sprint.variant)):
        return tr("A code cannot be made for custom rules.")
    return tr("With the same code, every computer deals the same hands.")


def contest_note(sprint: Sprint) -> str:
    """A teacher can see from this who has the wrong code, and who has had a second go."""
    note = tr("Contest code {code}").format(code=sprint.code)
    if sprint.earlier_goes:
        note += "  ·  " + tr("Go number {number}").format(number=sprint.earlier_goes + 1)
    return note
