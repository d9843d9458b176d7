"""Reads the cells of a class's table that hold no answer: ticks, absences and versions."""

import re
from collections.abc import Sequence

from cal24_gui.core.answers.checker import own_cards
from cal24_gui.core.answers.parser import MAX_LENGTH
from cal24_gui.core.answers.readings import as_arithmetic
from cal24_gui.core.cards import to_half_width
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.solving.reading.grid import Row, column_letters
from cal24_gui.teach.classes.marks import Ruling
from cal24_gui.teach.papers.sheet import VERSIONS, Question

_TICKS = {
    **dict.fromkeys(["√", "✓", "✔", "✅", "☑", "对", "正确", "right", "correct"], Ruling.RIGHT),
    **dict.fromkeys(["½", "半对", "half"], Ruling.HALF),
    **dict.fromkeys(["×", "✗", "✘", "✕", "✖", "❌", "☒", "错", "错误", "wrong"], Ruling.WRONG),
}
# Among typed answers, these may be a pupil's own, or what a spreadsheet made of one.
_BARE_TICKS = {
    "1": Ruling.RIGHT,
    **dict.fromkeys(["0.5", "0,5", "1/2"], Ruling.HALF),
    **dict.fromkeys(["0", "x"], Ruling.WRONG),
}
_POINTS = re.compile(r"([0-9]{1,4}(?:[.,][0-9]{1,3})?)\s*分?")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
# A workbook holds the date itself, and a CSV has it as the spreadsheet showed it.
_DATE = re.compile(
    r"(?:19|20)\d\d[-/]\d\d?[-/]\d\d?(?: [\d:]+)?|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d"
    rf"|(?:\d{{4}}年)?\d\d?月\d\d?日|\d\d?[-. ]+{_MONTH}(?:-\d+)?|{_MONTH}[- ]\d\d?",
    re.I,
)
_ABSENT = re.compile(r"\(?(?:缺考|缺席|缺|请假|absent|abs\.?)\)?", re.I)
_VERSION = re.compile(r"(?:version|paper|试?卷)?\s*([A-Z])\s*[卷版]?", re.I)
# A CSV has this before text that a spreadsheet would take for a formula or a date.
_APOSTROPHE = re.compile(r"^'+(?=\s*[=+@-]|[0-9])")


def cell_of(row: Row, column: int | None) -> str:
    """A spreadsheet works out an answer that starts with =, and the answer is what was typed."""
    if column is None:
        return ""
    if row.formulas and (typed := dict(row.formulas).get(column)):
        return typed
    return _APOSTROPHE.sub("", row.cells[column]) if column < len(row.cells) else ""


def tick_in(cell: str, only_ticks: bool) -> Ruling | None:
    """1 and 0 count as ticks only in a table that has no typed answers."""
    text = to_half_width(cell).lower().removesuffix("\ufe0f")
    return _TICKS.get(text) or (_BARE_TICKS.get(text) if only_ticks else None)


def points_in(cell: str) -> float | None:
    match = _POINTS.fullmatch(to_half_width(cell))
    return float(match[1].replace(",", ".")) if match else None


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def address_of(row: Row, column: int) -> str:
    """Names a cell as a spreadsheet does, such as AB12."""
    return f"{column_letters(column)}{row.line}"


def says_absent(cell: str) -> bool:
    return bool(_ABSENT.fullmatch(to_half_width(cell)))


def names_a_version(cell: str) -> bool:
    return bool(_VERSION.fullmatch(to_half_width(cell)))


def version_in(cell: str, count: int, line: int) -> int:
    match = _VERSION.fullmatch(to_half_width(cell))
    if not match or match[1].upper() not in VERSIONS[:count]:
        raise Refusal(Cause.NO_SUCH_VERSION, line=line, text=cell[:20])
    return VERSIONS.index(match[1].upper())


def version_by_cards(
    answers: Sequence[str], versions: Sequence[Sequence[Question]], usual: int
) -> int:
    """Gives the version whose cards the most answers use. A tie goes to the usual one."""
    used = [sorted(map(abs, own_cards(as_arithmetic(each[:MAX_LENGTH])))) for each in answers]

    def fits(version: int) -> int:
        dealt = (sorted(map(abs, each.challenge.values)) for each in versions[version])
        return len([hand for cards, hand in zip(used, dealt, strict=True) if cards == hand])

    return max([usual, *range(len(versions))], key=fits)
