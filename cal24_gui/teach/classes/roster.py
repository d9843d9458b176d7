"""A class: its pupils, read from a pasted list, and which row of a table is whose."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from cal24_gui.core.cards import to_half_width
from cal24_gui.core.library import Record
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.typed_json import from_json
from cal24_gui.teach.classes.marks import Pupil

MAX_PUPILS = 5000

_HEADER = re.compile(
    r"(?:学生)?(?:姓名|名字)|[学序座]号|(?:pupil|student|name|no|number|id|#|\W)+", re.I
)
_NUMBERED = re.compile(r"\(?(\d+)\s*[.、):号]?\s*(.*)")


@dataclass(frozen=True, slots=True)
class Member:
    key: str  # It outlasts a change of name or number, and tells apart two who share a name.
    pupil: Pupil


Roster = tuple[Member, ...]


@lru_cache(maxsize=16)
def roster_of(record: Record) -> Roster:
    try:
        return from_json(Roster, record.body)
    except ValueError:
        return ()


def read_pupils(text: str) -> list[Pupil]:
    """Reads a pupil from each line, or from each name if all are on one. Others are numbered on."""
    lines = [line for line in to_half_width(text).splitlines() if line.strip()]
    if len(lines) == 1 and not re.search(r"\d", lines[0]):
        lines = re.split(r"[,;、\t]|(?<=[^\x00-\x7f]) +(?=[^\x00-\x7f]{2})", lines[0])
    pupils: list[Pupil] = []
    for line in lines:
        cells = [" ".join(cell.split()) for cell in re.split(r"\t|(?<=\d)[,;]|[,;](?=\s*\d)", line)]
        name, number = _name_and_number([cell for cell in cells if cell])
        if (name or number) and (pupils or number or not _HEADER.fullmatch(name)):
            pupils.append(Pupil(name, number or _next_number(pupils)))
    if not 0 < len(pupils) <= MAX_PUPILS:
        raise Refusal(Cause.CLASS_SIZE, most=MAX_PUPILS)
    return pupils


def roster_text(roster: Roster) -> str:
    return "\n".join(f"{each.pupil.number}\t{each.pupil.name}" for each in roster)


def revised(old: Roster, pupils: Sequence[Pupil], new_key: Callable[[], str]) -> Roster:
    """A pupil keeps their marks if their name stays, or else if their number does."""
    keys: dict[int, str] = {}
    left = list(old)
    sameness: list[Callable[[Pupil], object]] = [
        lambda pupil: pupil,
        lambda pupil: _plain(pupil.name),
        lambda pupil: pupil.number,
    ]
    for part in sameness:
        for place, pupil in enumerate(pupils):
            same = (each for each in left if part(each.pupil) == part(pupil))
            if place not in keys and (member := next(same, None)):
                keys[place] = member.key
                left.remove(member)
    return tuple(Member(keys.get(place) or new_key(), pupil) for place, pupil in enumerate(pupils))


def with_newcomer(roster: Roster, pupil: Pupil, key: str) -> Roster:
    number = pupil.number or _next_number([each.pupil for each in roster])
    return (*roster, Member(key, Pupil(pupil.name, number)))


def member_for(pupil: Pupil, roster: Roster, by_name: bool) -> Member | None:
    """Gives a member only where there is no doubt. Two of one name need their numbers."""
    found = [
        each for each in roster if not by_name or _plain(each.pupil.name) == _plain(pupil.name)
    ]
    if len(found) > 1 or not by_name:
        number = pupil.number.lstrip("0")
        found = [each for each in found if number and each.pupil.number.lstrip("0") == number]
    return found[0] if len(found) == 1 else None


def _name_and_number(cells: list[str]) -> tuple[str, str]:
    """Of a spreadsheet's row, the first number and the first word count."""
    if len(cells) == 1 and (match := _NUMBERED.fullmatch(cells[0])):
        return match[2], match[1]
    number = next((cell for cell in cells if len(cells) > 1 and re.search(r"\d{2}|^\d", cell)), "")
    return next((cell for cell in cells if cell != number), ""), number.rstrip(".、")


def _next_number(pupils: Sequence[Pupil]) -> str:
    last = pupils[-1].number if pupils else "0"
    return str(int(last) + 1 if last.isdecimal() and len(last) < 18 else len(pupils) + 1)


def _plain(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
