"""Why an answer or an input is refused. `words.reasons` turns these into sentences."""

from enum import StrEnum, auto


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
    # Only marking gives the last two.
    BLANK = auto()
    HAS_SOLUTION = auto()  # The pupil wrongly says that there is no solution.
    MARKED_WRONG = auto()  # The teacher says so, and the checker has no reason to give.


class Cause(StrEnum):
    """What is wrong with an input. The value is for programmers, and shows the details it takes."""

    NOT_A_CARD = "{text!r} is not a card"
    AMBIGUOUS_HAND = "{text!r} splits into cards in several ways"
    CARD_RANGE = "a card is a whole number from -{most} to {most}"
    WHOLE_AND_NEGATIVE = "whole steps and negative cards do not go together"
    TARGET_RANGE = "the target is a whole number from 0 to {most}"
    HAND_SIZE = "a hand has {least} to {most} cards, not {count}"
    HAND_SIZE_WITH_EXTRAS = "with extra operators a hand has at most {most} cards, not {count}"
    UNKNOWN_OPERATOR = "{text!r} is not one of the extra operators ^ √ !"
    TARGET_NEEDED = "these rules have no fixed target"
    LIST_NEEDS_TARGETS = "these rules have no fixed target, so each hand needs its own"
    SEARCH_TOO_LARGE = "the search would outgrow memory"
    NOTHING_TO_DEAL = "no solvable hand was found under these rules"
    TECHNIQUE_NOT_FOUND = "no hand with this technique was found under these rules"
    UNKNOWN_FORMAT = "{text!r} is not one of the formats {formats}"
    FILE_TOO_LARGE = "a list may be at most {most} MB, also once unpacked"
    TOO_MANY_HANDS = "a list may have at most {most} hands"
    TOO_MANY_LINES = "a list may have at most {most} lines"
    TOO_WIDE = "a list may have at most {most} columns"
    AREA_TOO_LARGE = "a list's rows times its columns may be at most {most}"
    NOT_A_LIST = "it is not text, CSV, XLSX, XLS, ODS, DOCX or JSON"
    PASSWORD = "the file has a password"
    ONLY_PICTURES = "the document has only pictures"
    ONLY_HIDDEN = "no sheet in sight holds hands, and hidden ones are not read"
    DAMAGED_FILE = "the file is damaged"
    IMPOSSIBLE_DATE = "a cell is formatted as a date, but its number is far too large for one"
    NO_HANDS = "it holds no hands"
    WRONG_SIZE = "{count} cards where a hand has {size}"
    NO_HAND = "{text!r} is not a hand"
    STRAY_NUMBER = "{text!r} belongs to no hand"
    SCATTERED = "its numbers may be a hand, but do not stand together"
    HAND_OR_NUMBER = "{text!r} may be a hand or just a number"
    TURNED_INTO_DATE = "{text!r} is a date, which a spreadsheet may have made of a hand"
    CELL_ERROR = "a formula gives the error {text}"
    UNKNOWN_MARKUP = "an equation is of a kind that cannot be read"
    DASH_OR_SIGN = "a dash may be a minus sign, or only part the cards"
    ANSWER_ALONE = "it is an answer with no hand"
    LINE_TOO_LONG = "a line may have at most {most} characters"
    NO_STORED_VALUE = "a formula has no stored value"
    BROKEN_LINE = "it is not valid JSON"
    AMBIGUOUS_COLUMNS = "columns {found} might all hold cards: choose, say, columns=[{guess}]"
    BAD_COLUMNS = "columns count from 1"
    TOO_MANY_ROWS = "a workbook may have at most {most} rows"
    CANNOT_DRAW = "the pages could not be drawn"
    CODE_LENGTH = "a code has 1 to {most} characters"
    QUESTION_COUNT = "a worksheet has 1 to {most} questions"
    PACK_TOO_LARGE = "a worksheet has at most {most} different hands in all, not {count}"
    TOO_FEW_HANDS = "only {count} hands fit, and {needed} are needed"
    ALREADY_ON_SHEET = "that hand is on the sheet already"
    QUESTION_UNSOLVABLE = "that hand has no solution under the section's rules"
    NO_LIKE_HAND = "no other hand like it was found"
    NO_MORE_HANDS = "not enough other hands fit"
    NOT_A_SHEET = "it is damaged, or no Cal24 sheet"
    NEWER_SHEET = "the sheet is from a newer Cal24"
    SHEET_SET_ASIDE = "the last sheet cannot be opened, and is kept as {path}"
    NO_QUESTIONS = "no column's header is a hand or, with a sheet, a question's number"
    NEWER_LIBRARY = "{path} is from a newer Cal24"
    LIBRARY_OUT_OF_REACH = "{path} cannot be read or written"
    LIBRARY_DAMAGED = "the teacher's file was damaged, and is kept as {path}"
    DAMAGED_RECORD = "what was kept as {text!r} cannot be read"
    NOT_A_QUESTION = "{text!r} is not the number of a question from 1 to {most}"
    CLASS_SIZE = "a class has 1 to {most} pupils"
    NO_ANSWERS = "almost nothing in the columns {headers} can be read as an answer"
    NOT_ON_SHEET = "the hand in the header {text!r} is not on the sheet"
    NO_SUCH_QUESTION = "row {line}: {text!r} is not a question's number from 1 to {most}"
    NO_SUCH_VERSION = "row {line}: the paper has no version {text!r}"
    NUMBERS_NEED_SHEET = "a column of wrong numbers needs its sheet"
    MARKS_OF_ANOTHER_SHEET = "these marks are for other questions than the sheet has"
    DAMAGED_EXPORT = "row {line}: the last columns of this export of marks have been changed"
    TOO_MANY_ANSWERS = "a table may have at most {most} answers"
    CANNOT_OPEN = "{error}"
    BUG = "an error that nobody expected"
    NONE_SOLVABLE = "none of the hands has a solution"


class Refusal(ValueError):
    """An input that Cal24 cannot take, with the cause as data."""

    def __init__(self, cause: Cause, **details: object) -> None:
        super().__init__(cause.format(**details))
        self.cause = cause
        self.details = details
