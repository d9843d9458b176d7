"""Chooses the columns that have the pupils' names and numbers, in a list or a table of marks."""

import re
from collections.abc import Collection, Iterable, Sequence

from cal24_gui.core.cards import to_half_width
from cal24_gui.solving.reading.grid import most
from cal24_gui.teach.classes.reading.headers import NAME, TableColumn

HAN = "\u3400-\u9fff\U00020000-\U0003ffff"  # These are the Chinese characters.

_OTHER_NAME = re.compile(
    r"家[长長]|父|母|监护|監護|[老教][师師]|parent|guardian|mother|father|teacher", re.I
)
_NO_NAME = re.compile(r"性[别別]|\b(?:sex|gender)\b", re.I)
_GIVEN_NAME = re.compile(r"(?:(?:pupil|student) )?(?:(?:first|given|fore) ?name|first)|名", re.I)
_FAMILY_NAME = re.compile(r"(?:(?:pupil|student) )?(?:(?:last|family|sur) ?name|last)|姓氏?", re.I)
_ONLY_NAME = re.compile(
    r"(?:(?:pupil|student|child)(?:['’]?s)? ?)?(?:full ?)?names?|pupils?|students?"
    r"|(?:[学學]生|中文)?(?:姓名|名字)|[学學]生",
    re.I,
)
# A number that lasts comes before one that may only count the rows.
_NUMBERS = [
    re.compile(pattern, re.I)
    for pattern in (
        r"[学學][号號]|\b(?:pupil|student|roll|admission) ?(?:n(?:o|umber)|id)\b",
        r"座位?[号號]|\bseat n(?:o|umber)\b|^seat$",
        r"考[号號]|[学學]籍[号號]|^id(?: n(?:o\.?|umber))?$",
        r"^(?:[编編][号號]|no\.?|#|number)$",
    )
]
_ROW_NUMBER = re.compile(r"序[号號]?|s/n|s\.? ?no\.?", re.I)


def heads_names(cell: str) -> bool:
    """Tells a header such as "Name" from a title or a pupil that only has that word in it."""
    return any(each.fullmatch(_plain(cell)) for each in (_ONLY_NAME, _GIVEN_NAME, _FAMILY_NAME))


def heads_numbers(cell: str) -> bool:
    header = _plain(cell)
    is_number = any(each.search(header) for each in _NUMBERS) and not re.search(r"\d", header)
    return is_number or bool(_ROW_NUMBER.fullmatch(header))


def number_column(columns: Sequence[TableColumn], taken: Collection[int]) -> int | None:
    """A column that is headed "Number and name" holds the names, unless it has only numbers."""
    found = []
    for pattern in _NUMBERS:
        for at, (header, sample) in enumerate(columns):
            has_names = "姓名" in header or "name" in header.lower()
            holds_numbers = not has_names or most(cell.isdigit() for cell in sample)
            if at not in taken and pattern.search(_plain(header)) and holds_numbers:
                found.append(at)
    return min(found, key=lambda at: not columns[at].sample, default=None)


def row_number_column(columns: Sequence[TableColumn]) -> int | None:
    """序号 numbers a class that has no other numbers. In a table of marks it only counts rows."""
    return _headed(columns, _ROW_NUMBER, ())


def name_columns(columns: Sequence[TableColumn], taken: Collection[int | None]) -> tuple[int, ...]:
    """Gives the column of whole names, or those of the given and the family names, or none."""
    given, family = _headed(columns, _GIVEN_NAME, taken), _headed(columns, _FAMILY_NAME, taken)
    if given is not None and family is not None:
        return given, family
    whole = _name_column(columns, taken)
    return () if whole is None else (whole,)


def whole_name(parts: Iterable[str]) -> str:
    """The given name is the first of the parts. In Chinese it is written last, with no space."""
    filled = [part for part in parts if part]
    if re.fullmatch(f"[{HAN}]+", "".join(filled)):
        return "".join(reversed(filled))
    return " ".join(filled)


def _name_column(columns: Sequence[TableColumn], taken: Collection[int | None]) -> int | None:
    """Of the columns headed so, the one with the most names wins, or else the first of words."""
    others = {at: each for at, each in enumerate(columns) if at not in taken and each.sample}
    called = [at for at, each in others.items() if NAME.search(_plain(each.header))]
    own = [at for at in called if not _OTHER_NAME.search(others[at].header)]
    # A header that is merged over a pupil's number and name stands above the number.
    own = [at for at in own if not most(cell.isdigit() for cell in others[at].sample)]
    if own:
        return max(
            own, key=lambda at: (len(set(others[at].sample)), heads_names(others[at].header))
        )
    for at, (header, sample) in others.items():
        has_words = most(cell[0].isalpha() for cell in sample)
        if at not in called and has_words and not _NO_NAME.search(header):
            return at
    return min(called, default=None)


def _headed(
    columns: Sequence[TableColumn], pattern: re.Pattern[str], taken: Collection[int | None]
) -> int | None:
    for at, (header, sample) in enumerate(columns):
        if at not in taken and sample and pattern.fullmatch(_plain(header)):
            return at
    return None


def _plain(header: str) -> str:
    """Registers space out their headers, as in 姓 名, and programs write first_name."""
    words = " ".join(to_half_width(header).replace("_", " ").split()).strip(":* ")
    return re.sub(f"(?<=[{HAN}]) (?=[{HAN}])", "", words)
