"""Levels, results and trouble with the history, in words."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import QDate, QLocale

from cal24_gui.core.difficulty.model import LEVELS
from cal24_gui.play.results import MATCH, SPRINT, TODAY, Outcome
from cal24_gui.store.history import Trouble
from cal24_gui.words.language import tr


def level_names() -> dict[int, str]:
    names = tr("Very easy"), tr("Easy"), tr("Medium"), tr("Hard"), tr("Very hard")
    return dict(zip(LEVELS, names, strict=True))


def level_text(level: int | None) -> str:
    if not level:
        return ""
    dots = "●" * level + "○" * (len(LEVELS) - level)
    return f"{dots} {level_names()[level]}"


def mode_names() -> dict[str, str]:
    return {
        TODAY: tr("Today"),
        SPRINT: tr("Sprint"),
        MATCH: tr("Match"),
    }


def outcome_text(outcome: Outcome) -> str:
    return {
        Outcome.WON: tr("Solved"),
        Outcome.HELPED: tr("With a hint"),
        Outcome.SHOWN: tr("Answer shown"),
        Outcome.NEAR: tr("Close", "near the target"),
        Outcome.MISSED: tr("Missed"),
    }[outcome]


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def locale() -> QLocale:
    return QLocale(tr("en_GB", "the locale for dates"))


def day_text(day: date) -> str:
    return locale().toString(QDate(day.year, day.month, day.day), tr("d MMM", "a date's format"))


def trouble_text(trouble: Trouble, path: Path) -> str:
    return {
        Trouble.DAMAGED: tr(
            "The history was damaged, so a new one was started. The old file is kept: {path}"
        ),
        Trouble.NEWER: tr(
            "The history is from a newer Cal24 and is left as it is. You can play, but nothing is "
            "saved: {path}"
        ),
        Trouble.ODD_ROWS: tr(
            "Some rounds in the history cannot be read, and are passed over. They stay in {path}"
        ),
        Trouble.NOT_READ: tr("You can play, but the history cannot be read just now: {path}"),
        Trouble.NOT_ERASED: tr("Nothing was erased: the history is in use, or read-only: {path}"),
        Trouble.NOT_SAVED: tr("You can play, but the history cannot be saved just now: {path}"),
    }[trouble].format(path=path)
