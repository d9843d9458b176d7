"""What is said about a list of hands."""

from collections.abc import Iterable

from cal24_gui.core.cards import Challenge, hand_text
from cal24_gui.solving.reading.doubt import Doubt
from cal24_gui.solving.reading.hand_list import HandList, ListLine, Problem
from cal24_gui.words.files import caveat_notes
from cal24_gui.words.language import listed, tr
from cal24_gui.words.reasons import refusal_text


def line_text(line: int, cause: str) -> str:
    return tr("Line {line}: {cause}").format(line=line, cause=cause)


def problem_text(problem: Problem) -> str:
    text = line_text(problem.line, refusal_text(problem.error))
    return f"{problem.sheet}: {text}" if problem.sheet else text


def doubt_text(doubt: Doubt) -> str:
    return {
        Doubt.SENTENCE: tr("A guess: out of a sentence."),
        Doubt.OTHER_NUMBER: tr("A guess: a number is left over."),
        Doubt.QUESTION_NUMBER: tr("A guess: the first may be a card."),
        Doubt.UNLIKE_PARTS: tr("A guess: out of unlike parts."),
        Doubt.HIDDEN_ROW: tr("A guess: the row is hidden."),
    }[doubt]


def guess_text(line: ListLine) -> str:
    assert line.reading.doubt
    hands = listed(hand_text(each.hand) for each in line.reading.hands)
    text = line_text(line.row.line, f"{doubt_text(line.reading.doubt)} ({hands})")
    return f"{line.sheet}: {text}" if line.sheet else text


def hands_found_text(count: int) -> str:
    return tr("%n hand(s) found", None, count) if count else tr("No hands found")


def account(found: HandList) -> list[str]:
    """Tells what became of everything in a list that is not a hand."""
    notes = []
    if found.problems:
        notes.append(tr("%n lines need a look", None, len(found.problems)))
    if found.guesses:
        notes.append(tr("%n guess(es)", None, found.sure.count(False)))
    if found.passed_over:
        notes.append(tr("{count:,} passed over").format(count=len(found.passed_over)))
    if found.unread_columns:
        columns = listed(map(str, sorted(found.unread_columns)), most=6)
        notes.append(tr("columns not read: {columns}").format(columns=columns))
    if found.hidden_sheets:
        names = listed((name[:31] for name in found.hidden_sheets), most=3)
        notes.append(tr("hidden sheets not read: {names}").format(names=names))
    return notes + caveat_notes(found.caveats, reads_hidden_columns=False)


def too_large_text(challenges: Iterable[Challenge]) -> str:
    """Names the hands that a batch left out, if any."""
    hands = list(map(challenge_text, challenges))
    if not hands:
        return ""
    sentence = tr("Left out, because the search would outgrow memory: {hands}")
    return sentence.format(hands=listed(hands, most=8))


def challenge_text(challenge: Challenge) -> str:
    return f"{hand_text(challenge.ranks)} → {challenge.target}"
