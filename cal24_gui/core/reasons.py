"""Why an answer or an input is refused. `words.reasons` says it in the user's language."""

from enum import StrEnum, auto


def tr_later(text: str, meaning: str | None = None, count: int = -1) -> str:
    """Marks a text for lupdate, where it is written before the language is known.

    The arguments are those of `tr`. Any count tells lupdate that the text has plural forms.
    """
    return text


class Reason(StrEnum):
    """The verdict on an answer. The first that applies, in this order, is given."""

    UNREADABLE = auto()
    INCOMPLETE = auto()
    OPERATOR_NOT_ALLOWED = auto()
    CARD_NOT_DEALT = auto()
    CARD_LEFT_OVER = auto()
    DIVISION_BY_ZERO = auto()
    TOO_LARGE = auto()
    NOT_EXACT = auto()
    STEP_NOT_WHOLE = auto()
    WRONG_STEP = auto()  # The two sides of an = differ.
    WRONG_RESULT = auto()
    RUN_ON = auto()  # The steps are right, but are chained by =.
    CORRECT = auto()
    # Only marking gives the last three.
    BLANK = auto()
    HAS_SOLUTION = auto()  # The pupil wrongly says that there is no solution.
    MARKED_WRONG = auto()  # The teacher says so, and the checker has no reason to give.


class Cause(StrEnum):
    """What is wrong with an input. The value is an English sentence, with gaps for details."""

    NOT_A_CARD = tr_later("“{text}” is not a card. Use numbers, or A, J, Q and K.")
    AMBIGUOUS_HAND = tr_later("“{text}” fits several hands. Put spaces between the cards.")
    CARD_RANGE = tr_later("A card is a whole number from −{most:,} to {most:,}.")
    WHOLE_AND_NEGATIVE = tr_later(
        "These rules allow nothing below zero. For negative cards choose Classic or Signed."
    )
    TARGET_RANGE = tr_later("The target is a whole number from 0 to {most:,}.")
    HAND_SIZE = tr_later("A hand has {least} to {most} cards, not {count}.")
    HAND_SIZE_WITH_EXTRAS = tr_later("With ^, √ or ! a hand has at most {most} cards.")
    UNKNOWN_OPERATOR = tr_later("“{text}” is not one of the extra operators ^, √ and !.")
    TARGET_NEEDED = tr_later("These rules have no fixed target. Give one with --target.")
    LIST_NEEDS_TARGETS = tr_later(
        "These rules have no fixed target. Write one after each hand, such as = 952, or choose "
        "one target for all (Custom rules, or --target)."
    )
    SEARCH_TOO_LARGE = tr_later("The search was stopped, because it would outgrow memory.")
    NOTHING_TO_DEAL = tr_later(
        "No solvable hand turned up under these rules. Try another target or more operators."
    )
    TECHNIQUE_NOT_FOUND = tr_later(
        "No hand with this technique turned up. Choose another technique, or other rules."
    )
    UNKNOWN_FORMAT = tr_later("Cal24 cannot save “{text}”. It saves these kinds of file: {formats}")
    FILE_TOO_LARGE = tr_later("The list is too large: the limit is {most} MB, also once unpacked.")
    TOO_MANY_HANDS = tr_later("The list is too long: the limit is {most:,} hands.")
    TOO_MANY_LINES = tr_later("The list is too long: the limit is {most:,} lines.")
    TOO_WIDE = tr_later(
        "The list is too wide: the limit is {most:,} columns. Look for a stray value far to "
        "the right."
    )
    AREA_TOO_LARGE = tr_later(
        "The list covers too large an area: the limit is {most:,} cells, empty ones included. "
        "Look for a stray value far from the rest, or copy the hands to a new sheet."
    )
    NOT_A_LIST = tr_later(
        "Cal24 cannot read this kind of file. Save it as text, CSV, XLSX or a plain DOCX."
    )
    PASSWORD = tr_later("The file has a password. Save a copy without one.")
    ONLY_PICTURES = tr_later("The document has only pictures, which Cal24 cannot read.")
    TOO_MANY_TO_OPEN_AGAIN = tr_later(
        "A table of these marks could not be opened again: it may have {questions:,} questions and "
        "{answers:,} answers at most. Save them as JSON, text or PDF."
    )
    ONLY_HIDDEN = tr_later(
        "Nothing that shows is a hand. What is hidden or struck out is not read."
    )
    DAMAGED_FILE = tr_later("The file is damaged or incomplete.")
    IMPOSSIBLE_DATE = tr_later(
        "A cell cannot be read. Look for one that shows ####, such as a huge number formatted "
        "as a date."
    )
    NO_HANDS = tr_later("No hands were found. Put one on each line, such as 3 8 8 9.")
    WRONG_SIZE = tr_later("A hand has {size} cards here, and this has {count}.")
    NO_HAND = tr_later("“{text}” is not a hand.")
    STRAY_NUMBER = tr_later("“{text}” belongs to no hand. If it is a target, put = before it.")
    SCATTERED = tr_later("These numbers may be a hand. If so, write them side by side.")
    HAND_OR_NUMBER = tr_later("“{text}” may be a hand. If so, put spaces between the cards.")
    TURNED_INTO_DATE = tr_later(
        "“{text}” is a date. If the spreadsheet made it of a hand, type the cards with spaces."
    )
    CELL_ERROR = tr_later("A formula gives the error {text}.")
    UNKNOWN_MARKUP = tr_later("An equation here cannot be read. Type it as plain text.")
    DASH_OR_SIGN = tr_later(
        "A dash may be a minus sign here, or not. Write negative cards like (-6)."
    )
    ANSWER_ALONE = tr_later("This looks like an answer. Write its cards before it.")
    LINE_TOO_LONG = tr_later("A line has at most {most:,} characters.")
    NO_STORED_VALUE = tr_later("A formula has no value. Open the workbook and save it again.")
    BROKEN_LINE = tr_later("This line is not valid JSON.")
    AMBIGUOUS_COLUMNS = tr_later(
        "Columns {found} might all hold cards, or some may be question numbers or other data. "
        "Say which with --columns, such as --columns {guess}."
    )
    BAD_COLUMNS = tr_later("Columns count from 1. In --columns, write them like 2-5 or B,C,D,E.")
    TOO_MANY_ROWS = tr_later("A workbook holds at most {most:,} rows. Export as CSV instead.")
    CANNOT_DRAW = tr_later("The pages could not be drawn, so nothing was saved.")
    CODE_LENGTH = tr_later("A code has 1 to {most} characters.")
    QUESTION_COUNT = tr_later("A worksheet has 1 to {most:,} questions.")
    PACK_TOO_LARGE = tr_later(
        "A worksheet has at most {most:,} different hands in all, and this one needs "
        "{count:,}. Ask for fewer questions, versions or sheets."
    )
    TOO_MANY_LARGE_HANDS = tr_later(
        "A worksheet is dealt at most {most:,} hands of five cards or more, and this one needs "
        "{count:,}. Ask for fewer questions, versions or sheets."
    )
    TOO_FEW_HANDS = tr_later(
        "Only %n hand(s) fit these rules and levels, and the sheet needs {needed:,}. "
        "Ask for fewer questions or versions, or more levels.",
        None,
        0,
    )
    ALREADY_ON_SHEET = tr_later("That hand is on the sheet already.")
    QUESTION_UNSOLVABLE = tr_later("That hand has no solution under this section's rules.")
    NO_LIKE_HAND = tr_later("No other hand like it was found.")
    OTHER_RULES = tr_later("A question can move only to a section with the same rules.")
    OWN_HANDS_STAY = tr_later(
        "On a paper with versions, no question can move into or out of your own hands."
    )
    TOO_MANY_SECTIONS = tr_later("A paper has at most {most} sections.")
    NOTHING_MARKED = tr_later("No pupil has marks there, so there is nothing to follow up.")
    NO_MORE_HANDS = tr_later("Not enough other hands fit, so the section stays as it was.")
    NOT_A_SHEET = tr_later("This file is damaged, or is not a Cal24 sheet.")
    NEWER_SHEET = tr_later("This sheet is from a newer Cal24. Update Cal24 to open it.")
    SHEET_SET_ASIDE = tr_later(
        "The last sheet cannot be opened by this Cal24. It is kept as {path}."
    )
    NO_QUESTIONS = tr_later(
        "No questions were found. Each needs a column headed by its hand, such as 3 8 8 9, or "
        "by its number if you mark against a sheet."
    )
    NEWER_LIBRARY = tr_later("Nothing is saved: your papers are from a newer Cal24. {path}")
    LIBRARY_OUT_OF_REACH = tr_later(
        "Not saved. The disk may be full, or this file in use or read-only: {path}"
    )
    LIBRARY_NOT_READ = tr_later(
        "Your papers and marks could not be read. Another program may be using this file: {path}"
    )
    LIBRARY_DAMAGED = tr_later(
        "The file of papers and marks was damaged. All that could be read is back, and the "
        "damaged file is kept: {path}"
    )
    PAPER_HAS_MARKS = tr_later(
        "This paper has marks, so its questions stay as they were printed. To change them, choose "
        "“Make a copy” under its name."
    )
    DAY_HAS_MARKS = tr_later(
        "Day {number} has marks, so its questions stay as they were printed. Those of the other "
        "days can be swapped, edited and moved."
    )
    FILE_IN_USE = tr_later("This file could not be read. Another program may be using it: {path}")
    NOT_A_BACKUP = tr_later("That is not a backup of Cal24, so nothing was changed.")
    BACKUP_DAMAGED = tr_later("That backup is damaged, so nothing was changed.")
    NEWER_BACKUP = tr_later("That backup is from a newer Cal24, so nothing was changed.")
    DAMAGED_RECORD = tr_later("“{text}” is damaged, and cannot be opened.")
    NOT_A_QUESTION = tr_later("“{text}” is not a question. Type numbers from 1 to {most}.")
    CLASS_SIZE = tr_later("A class has 1 to {most:,} pupils.")
    NO_ANSWERS = tr_later(
        "Almost nothing in these columns can be read as an answer, so there are no marks: {headers}"
    )
    NOT_ON_SHEET = tr_later("The hand in the column “{text}” is not on the sheet.")
    NO_SUCH_QUESTION = tr_later(
        "Row {line}: “{text}” is not a question on this paper, whose numbers go from 1 to {most}."
    )
    BECAME_A_DATE = tr_later(
        "Cell {cell} has the date “{text}”. A spreadsheet makes a date of 1/2 or 1-3. "
        "Format the column as text, and type the cell again."
    )
    NO_SUCH_VERSION = tr_later("Row {line}: this paper has no version “{text}”.")
    NUMBERS_NEED_SHEET = tr_later(
        "This table has only the numbers of wrong answers, so it needs the sheet that they are on."
    )
    MARKS_OF_ANOTHER_SHEET = tr_later("These marks are for other questions than this sheet has.")
    DAMAGED_EXPORT = tr_later(
        "Row {line}: the last columns of these marks have been changed, and cannot be read. "
        "Copy them from a row of the same version, or export the marks again."
    )
    TOO_MANY_ANSWERS = tr_later("The table is too large: the limit is {most:,} answers.")
    CANNOT_OPEN = "{error}"  # `refusal_text` words the OSError itself.
    BUG = tr_later("Something went wrong in Cal24.")
    NONE_SOLVABLE = tr_later("None of these hands has a solution under these rules.")


class Refusal(ValueError):
    """An input that Cal24 cannot take, with the cause as data."""

    def __init__(self, cause: Cause, **details: object) -> None:
        super().__init__(cause.replace("%n", "{count:,}").format(**details))
        self.cause = cause
        self.details = details
