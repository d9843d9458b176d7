"""Verdicts and refusals in words."""

from pathlib import Path
from typing import cast

from cal24_gui.core.answers.parser import MAX_DEPTH, MAX_LENGTH, Verdict
from cal24_gui.core.arithmetic import NEGATE, number_text
from cal24_gui.core.reasons import Cause, Reason, Refusal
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
    count = cast(int, refusal.details.get("count", 0))
    return {
        Cause.NOT_A_CARD: tr("“{text}” is not a card. Use numbers, or A, J, Q and K."),
        Cause.AMBIGUOUS_HAND: tr("“{text}” fits several hands. Put spaces between the cards."),
        Cause.CARD_RANGE: tr("A card is a whole number from −{most:,} to {most:,}."),
        Cause.WHOLE_AND_NEGATIVE: tr(
            "These rules allow nothing below zero. For negative cards choose Classic or Signed."
        ),
        Cause.TARGET_RANGE: tr("The target is a whole number from 0 to {most:,}."),
        Cause.HAND_SIZE: tr("A hand has {least} to {most} cards, not {count}."),
        Cause.HAND_SIZE_WITH_EXTRAS: tr("With ^, √ or ! a hand has at most {most} cards."),
        Cause.UNKNOWN_OPERATOR: tr("“{text}” is not one of the extra operators ^, √ and !."),
        Cause.TARGET_NEEDED: tr("These rules have no fixed target. Give one with --target."),
        Cause.LIST_NEEDS_TARGETS: tr(
            "These rules have no fixed target. Write one after each hand, such as = 952, or choose "
            "one target for all (Custom rules, or --target)."
        ),
        Cause.TURNED_INTO_DATE: tr(
            "“{text}” is a date. If the spreadsheet made it of a hand, type the cards with spaces."
        ),
        Cause.CELL_ERROR: tr("A formula gives the error {text}."),
        Cause.UNKNOWN_MARKUP: tr("An equation here cannot be read. Type it as plain text."),
        Cause.SEARCH_TOO_LARGE: tr("The search was stopped, because it would outgrow memory."),
        Cause.NOTHING_TO_DEAL: tr(
            "No solvable hand turned up under these rules. Try another target or more operators."
        ),
        Cause.TECHNIQUE_NOT_FOUND: tr(
            "No hand with this technique turned up. Choose another technique, or other rules."
        ),
        Cause.UNKNOWN_FORMAT: tr(
            "Cal24 cannot save “{text}”. It saves these kinds of file: {formats}"
        ),
        Cause.FILE_TOO_LARGE: tr(
            "The list is too large: the limit is {most} MB, also once unpacked."
        ),
        Cause.TOO_MANY_HANDS: tr("The list is too long: the limit is {most:,} hands."),
        Cause.TOO_MANY_LINES: tr("The list is too long: the limit is {most:,} lines."),
        Cause.TOO_WIDE: tr(
            "The list is too wide: the limit is {most:,} columns. Look for a stray value far to "
            "the right."
        ),
        Cause.AREA_TOO_LARGE: tr(
            "The list covers too large an area: the limit is {most:,} cells, empty ones included. "
            "Look for a stray value far from the rest, or copy the hands to a new sheet."
        ),
        Cause.NOT_A_LIST: tr(
            "Cal24 cannot read this kind of file. Save it as text, CSV, XLSX or a plain DOCX."
        ),
        Cause.PASSWORD: tr("The file has a password. Save a copy without one."),
        Cause.ONLY_PICTURES: tr("The document has only pictures, which Cal24 cannot read."),
        Cause.ONLY_HIDDEN: tr("No sheet in sight holds hands, and hidden sheets are not read."),
        Cause.DAMAGED_FILE: tr("The file is damaged or incomplete."),
        Cause.IMPOSSIBLE_DATE: tr(
            "A cell cannot be read. Look for one that shows ####, such as a huge number formatted "
            "as a date."
        ),
        Cause.NO_HANDS: tr("No hands were found. Put one on each line, such as 3 8 8 9."),
        Cause.WRONG_SIZE: tr("A hand has {size} cards here, and this has {count}."),
        Cause.NO_HAND: tr("“{text}” is not a hand."),
        Cause.STRAY_NUMBER: tr("“{text}” belongs to no hand. If it is a target, put = before it."),
        Cause.SCATTERED: tr("These numbers may be a hand. If so, write them side by side."),
        Cause.HAND_OR_NUMBER: tr("“{text}” may be a hand. If so, put spaces between the cards."),
        Cause.DASH_OR_SIGN: tr(
            "A dash may be a minus sign here, or not. Write negative cards like (-6)."
        ),
        Cause.ANSWER_ALONE: tr("This looks like an answer. Write its cards before it."),
        Cause.LINE_TOO_LONG: tr("A line has at most {most:,} characters."),
        Cause.NO_STORED_VALUE: tr("A formula has no value. Open the workbook and save it again."),
        Cause.BROKEN_LINE: tr("This line is not valid JSON."),
        Cause.AMBIGUOUS_COLUMNS: tr(
            "Columns {found} might all hold cards, or some may be question numbers or other data. "
            "Say which with --columns, such as --columns {guess}."
        ),
        Cause.BAD_COLUMNS: tr("Give the columns as numbers or letters, such as 2-5 or B,C,D,E."),
        Cause.TOO_MANY_ROWS: tr("A workbook holds at most {most:,} rows. Export as CSV instead."),
        Cause.CANNOT_DRAW: tr("The pages could not be drawn, so nothing was saved."),
        Cause.CODE_LENGTH: tr("A code has 1 to {most} characters."),
        Cause.QUESTION_COUNT: tr("A worksheet has 1 to {most:,} questions."),
        Cause.PACK_TOO_LARGE: tr(
            "A worksheet has at most {most:,} different hands in all, and this one needs "
            "{count:,}. Ask for fewer questions, versions or sheets."
        ),
        Cause.TOO_FEW_HANDS: tr(
            "Only %n hand(s) fit these rules and levels, and the sheet needs {needed:,}. "
            "Ask for fewer questions or versions, or more levels.",
            None,
            count,
        ),
        Cause.ALREADY_ON_SHEET: tr("That hand is on the sheet already."),
        Cause.QUESTION_UNSOLVABLE: tr("That hand has no solution under this section's rules."),
        Cause.NO_LIKE_HAND: tr("No other hand like it was found."),
        Cause.NO_MORE_HANDS: tr("Not enough other hands fit, so the section stays as it was."),
        Cause.NOT_A_SHEET: tr("This file is damaged, or is not a Cal24 sheet."),
        Cause.NEWER_SHEET: tr("This sheet is from a newer Cal24. Update Cal24 to open it."),
        Cause.SHEET_SET_ASIDE: tr(
            "The last sheet cannot be opened by this Cal24. It is kept as {path}."
        ),
        Cause.NO_QUESTIONS: tr(
            "No questions were found. Each needs a column headed by its hand, such as 3 8 8 9, or "
            "by its number if you mark against a sheet."
        ),
        Cause.NEWER_LIBRARY: tr("Nothing is saved: your papers are from a newer Cal24. {path}"),
        Cause.LIBRARY_OUT_OF_REACH: tr(
            "Not saved. The disk may be full, or this file in use or read-only: {path}"
        ),
        Cause.LIBRARY_DAMAGED: tr(
            "The file of papers and marks was damaged, so a new one is started. The old one is "
            "kept: {path}"
        ),
        Cause.DAMAGED_RECORD: tr("“{text}” is damaged, and cannot be opened."),
        Cause.NOT_A_QUESTION: tr("“{text}” is not a question. Type numbers from 1 to {most}."),
        Cause.CLASS_SIZE: tr("A class has 1 to {most:,} pupils."),
        Cause.NO_SUCH_QUESTION: tr(
            "Row {line}: “{text}” is not a question on this paper, whose numbers go from 1 to "
            "{most}."
        ),
        Cause.NO_SUCH_VERSION: tr("Row {line}: this paper has no version “{text}”."),
        Cause.NUMBERS_NEED_SHEET: tr(
            "This table has only the numbers of wrong answers, so it needs the sheet that they "
            "are on."
        ),
        Cause.MARKS_OF_ANOTHER_SHEET: tr(
            "These marks are for other questions than this sheet has."
        ),
        Cause.DAMAGED_EXPORT: tr(
            "Row {line}: the last columns of these marks have been changed, and cannot be read. "
            "Copy them from a row of the same version, or export the marks again."
        ),
        Cause.NO_ANSWERS: tr(
            "Almost nothing in these columns can be read as an answer, so there are no marks: "
            "{headers}"
        ),
        Cause.NOT_ON_SHEET: tr("The hand in the column “{text}” is not on the sheet."),
        Cause.TOO_MANY_ANSWERS: tr("The table is too large: the limit is {most:,} answers."),
        Cause.BUG: tr("Something went wrong in Cal24."),
        Cause.NONE_SOLVABLE: tr("None of these hands has a solution under these rules."),
    }[refusal.cause].format(**refusal.details)


def explained(error: BaseException) -> str:
    """Puts a refusal into words. Any other error is a bug, and is raised again."""
    if not isinstance(error, Refusal):
        raise error
    return refusal_text(error)


def count_text(count: int) -> str:
    return tr("%n distinct solution(s)", None, count) if count else tr("No solution")
