"""What is said about files, and in them."""

from collections.abc import Sequence

from cal24_gui.core.cards import hand_text
from cal24_gui.files.hand_list import Problem
from cal24_gui.files.report import Labels, Solved
from cal24_gui.ui.language import tr
from cal24_gui.ui.words.reasons import count_text, refusal_text


def problem_lines(problems: Sequence[Problem], most: int | None = 500) -> list[str]:
    lines = [
        (f"{problem.sheet}: " if problem.sheet else "")
        + tr("Line {line}: {cause}").format(line=problem.line, cause=refusal_text(problem.error))
        for problem in problems[:most]
    ]
    return lines + ["…"] * (len(lines) < len(problems))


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
    columns = tr("Hand"), tr("Target"), tr("No."), tr("Solution"), tr("Steps")
    return Labels(tr("Solutions", "a heading"), columns, count_text(0), _heading)


def _heading(solved: Solved) -> str:
    start = f"{hand_text(solved.hand)} → {solved.target}"
    return start if solved.total is None else f"{start}: {count_text(solved.total)}"
