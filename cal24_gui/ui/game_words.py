"""Levels, hints, results and trouble with the history, in words."""

from pathlib import Path

from cal24_gui.core.difficulty import LEVELS
from cal24_gui.game.hints import Hint
from cal24_gui.game.puzzle import Kind
from cal24_gui.game.results import Outcome
from cal24_gui.game.writing import Writing
from cal24_gui.store.history import Trouble
from cal24_gui.ui.language import tr


def level_names() -> dict[int, str]:
    names = tr("Very easy"), tr("Easy"), tr("Medium"), tr("Hard"), tr("Very hard")
    return dict(zip(LEVELS, names, strict=True))


def level_text(level: int | None) -> str:
    return f"{'●' * level}{'○' * (len(LEVELS) - level)} {level_names()[level]}" if level else ""


def mode_names() -> dict[str, str]:
    return {
        "practice": tr("Practice"),
        "sprint": tr("Sprint"),
        "daily": tr("Daily"),
        "duel": tr("Duel"),
    }


def outcome_text(outcome: Outcome) -> str:
    return {
        Outcome.WON: tr("Solved"),
        Outcome.HELPED: tr("With a hint"),
        Outcome.MISSED: tr("Missed"),
    }[outcome]


def kind_text(kind: Kind) -> str:
    return {
        Kind.PRODUCT: tr("Ends with ×"),
        Kind.QUOTIENT: tr("Ends with ÷"),
        Kind.SUM: tr("Ends with +"),
        Kind.DIFFERENCE: tr("Ends with −"),
        Kind.FRACTIONS: tr("Needs fractions"),
        Kind.EXTRAS: tr("Needs ^, √ or !"),
        Kind.UNSOLVABLE: tr("No solution"),
    }[kind]


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def hint_stages(hint: Hint | None, target: int) -> list[str]:
    """Each gives away more than the last."""
    if not hint:
        return [tr("These cards cannot make {target}.").format(target=target)]
    if hint.undo and hint.start.untouched:
        stages = [tr("That cannot reach {target}. Clear it and start again.")]
    elif hint.undo == 1:
        stages = [tr("That cannot reach {target}. Undo once.")]
    elif hint.undo:
        stages = [tr("That cannot reach {target}. Undo {undo} times.")]
    else:
        stages = [] if hint.start.untouched else [tr("Good so far: this can still reach {target}.")]
    stages.append(tr("Aim for {aim}.") if hint.aim else tr("{target} is on the table already."))
    if hint.steps:
        stages.append(tr("Next step: {step}"))
        stages.append(tr("The answer: {answer}"))
    written = isinstance(hint.start, Writing)
    details = {
        "target": target,
        "undo": hint.undo,
        "aim": hint.aim and hint.aim.question,
        "step": next(iter(hint.steps), None),
        "answer": hint.tree
        if written
        else tr(", ", "between the items of a list").join(map(str, hint.steps)),
    }
    return [stage.format(**details) for stage in stages]


def trouble_text(trouble: Trouble, path: Path) -> str:
    return {
        Trouble.DAMAGED: tr(
            "The history was damaged, so a new one was started. The old file is kept: {path}"
        ),
        Trouble.NEWER: tr(
            "The history is from a newer Cal24 and is left as it is. You can play, but nothing is "
            "saved: {path}"
        ),
        Trouble.UNWRITABLE: tr("You can play, but the history cannot be saved just now: {path}"),
    }[trouble].format(path=path)
