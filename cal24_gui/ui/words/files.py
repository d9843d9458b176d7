"""What is said about files, and in them."""

from collections.abc import Iterable, Sequence

from cal24_gui.core.cards import hand_text
from cal24_gui.core.challenge import Challenge
from cal24_gui.files.reading.hand_list import Problem
from cal24_gui.files.writing.report import Labels
from cal24_gui.game.batch import Solved
from cal24_gui.ui.services.language import listed, tr
from cal24_gui.ui.words.reasons import counter, refusal_text


def line_text(line: int, cause: str) -> str:
    return tr("Line {line}: {cause}").format(line=line, cause=cause)


def problem_lines(problems: Sequence[Problem], most: int | None = 500) -> list[str]:
    lines = []
    for problem in problems[:most]:
        text = line_text(problem.line, refusal_text(problem.error))
        lines.append(f"{problem.sheet}: {text}" if problem.sheet else text)
    if len(lines) < len(problems):
        lines.append("…")
    return lines


def too_large_text(challenges: Iterable[Challenge]) -> str:
    """Names the hands that a batch left out, if any."""
    hands = list(map(challenge_text, challenges))
    if not hands:
        return ""
    sentence = tr("Left out, because the search would outgrow memory: {hands}")
    return sentence.format(hands=listed(hands, most=8))


def open_failure_text(name: str, error: OSError) -> str:
    cause = {
        PermissionError: tr("It is protected, or open in another program."),
        FileNotFoundError: tr("There is no such file."),
        IsADirectoryError: tr("A folder has that name."),
    }.get(type(error), error.strerror or str(error))
    return tr("“{name}” could not be opened. {cause}").format(name=name, cause=cause)


def save_failure_text(name: str, error: OSError) -> str:
    cause = {
        PermissionError: tr("It is read-only, or open in another program."),
        FileNotFoundError: tr("Its folder does not exist."),
        IsADirectoryError: tr("A folder has that name."),
    }.get(type(error), error.strerror or str(error))
    return tr("“{name}” could not be saved. {cause}").format(name=name, cause=cause)


def report_labels() -> Labels:
    """All in the language of this moment, even if that changes while the report is written."""
    columns = tr("Hand"), tr("Target"), tr("No."), tr("Solution"), tr("Steps")
    count = counter()

    def heading(solved: Solved) -> str:
        start = challenge_text(solved.challenge)
        return start if solved.total is None else f"{start}: {count(solved.total)}"

    return Labels(tr("Solutions", "a heading"), columns, count(0), heading)


def challenge_text(challenge: Challenge) -> str:
    return f"{hand_text(challenge.ranks)} → {challenge.target}"
