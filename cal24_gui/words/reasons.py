"""Verdicts and refusals in words."""

from pathlib import Path
from typing import cast

from cal24_gui.core.answers.parser import MAX_DEPTH, MAX_LENGTH, Verdict
from cal24_gui.core.arithmetic import NEGATE, number_text
from cal24_gui.core.reasons import Reason, Refusal
from cal24_gui.core.rules import Rules, goals
from cal24_gui.words.files import open_failure_text
from cal24_gui.words.language import listed, tr
from cal24_gui.words.notation import Phrase, phrase, stacked, steps_text


def verdict_text(verdict: Verdict, rules: Rules) -> Phrase:
    work, subject = verdict.work, verdict.subject
    if verdict.reason is Reason.CARD_LEFT_OVER:
        subject = listed(subject.split())
    sentence = _sentence(verdict, rules)
    if verdict.lacks_brackets:
        sentence += tr(" One pair of brackets would make it right.")
    subject = subject[:40] if subject.isprintable() else ascii(subject)[1:-1]
    steps = verdict.tree.steps() if verdict.tree else []
    said = phrase(
        sentence,
        subject=subject if verdict.reason is Reason.UNREADABLE else stacked(subject),
        work=work,
        value=stacked(number_text(work.value)) if work else "",
        steps=steps_text(steps),
        place=(verdict.position or 0) + 1,
        target=rules.target,
        length=MAX_LENGTH,
        depth=MAX_DEPTH,
    )
    if verdict.step:
        return phrase(tr("Step {step}: {fault}"), step=verdict.step, fault=said)
    return said


def _sentence(verdict: Verdict, rules: Rules) -> str:
    match verdict.reason, verdict.subject:
        case Reason.UNREADABLE, _ if verdict.position is None:
            return tr("“{subject}” is only a number or a date. The calculation is missing.")
        case Reason.UNREADABLE, "除":
            return tr("除 alone can be read in two ways. Write 除以, or ÷.")
        case Reason.UNREADABLE, _ if verdict.may_part_steps:
            return tr("“{subject}” (character {place}) may be arithmetic, or may part the steps.")
        case Reason.UNREADABLE, _ if verdict.ambiguous:
            return tr("That can be read in two ways: put × before “{subject}” (character {place}).")
        case Reason.INCOMPLETE, ")":
            return tr("A bracket is still open.")
        case Reason.INCOMPLETE, "=":
            return tr("What does {work} make? Write = and the result.")
        case Reason.OPERATOR_NOT_ALLOWED, _ if verdict.subject == NEGATE:
            return tr("With negative cards, a minus in front can only be a card's own sign.")
        case Reason.CARD_NOT_DEALT, _ if verdict.work:
            return tr("There is no {subject} to use. It is {value}.")
        case Reason.CARD_NOT_DEALT, _ if verdict.used_up:
            return tr("The {subject} is used up already. Use each number only once.")
        case Reason.CARD_LEFT_OVER, _ if verdict.work:
            return tr("Not finished: that leaves {subject} and {value}. Make them one number.")
        case Reason.CORRECT, "":
            return tr("Correct! These cards have no solution.")
        case Reason.TOO_LARGE, "":
            return tr("An answer has at most {length:,} characters, and brackets {depth} deep.")
        case Reason.STEP_NOT_WHOLE, _ if verdict.below_zero:
            return tr("{work} goes below zero. Take the smaller number from the bigger.")
        case Reason.WRONG_RESULT, _ if len(goals(rules)) > 1:
            return tr("That makes {subject}, not {target} or −{target}.")
    return {
        Reason.UNREADABLE: tr("“{subject}” does not fit there (character {place})."),
        Reason.INCOMPLETE: tr("That is not finished: a card comes next."),
        Reason.OPERATOR_NOT_ALLOWED: tr("These rules do not allow {subject}."),
        Reason.CARD_NOT_DEALT: tr("There is no {subject} in this hand. Use only its cards."),
        Reason.CARD_LEFT_OVER: tr("Use every card. Still to use: {subject}."),
        Reason.DIVISION_BY_ZERO: tr("{work} divides by zero."),
        Reason.TOO_LARGE: tr("{work} is too large."),
        Reason.NOT_EXACT: tr("{work} has no exact value."),
        Reason.STEP_NOT_WHOLE: tr("{work} does not make a whole number."),
        Reason.WRONG_STEP: tr("{work} makes {value}, not {subject}."),
        Reason.WRONG_RESULT: tr("That makes {subject}, not {target}."),
        Reason.RUN_ON: tr(
            "Your idea is right! But both sides of = must be equal, so write each step by itself: "
            "{steps}"
        ),
        Reason.MARKED_WRONG: tr("Marked wrong."),
        Reason.BLANK: tr("No answer."),
        Reason.HAS_SOLUTION: tr("This hand does have a solution."),
        Reason.CORRECT: tr("Correct! That makes {subject}."),
    }[verdict.reason]


def refusal_text(refusal: Refusal) -> str:
    if isinstance(error := refusal.details.get("error"), OSError):
        return open_failure_text(Path(error.filename or "").name, error)
    count = cast(int, refusal.details.get("count", -1))
    return tr(refusal.cause.value, None, count).format(**refusal.details)


def explained(error: BaseException) -> str:
    """Puts a refusal into words. Any other error is a bug, and is raised again."""
    if not isinstance(error, Refusal):
        raise error
    return refusal_text(error)


def count_text(count: int) -> str:
    return tr("%n distinct solution(s)", None, count) if count else tr("No solution")
