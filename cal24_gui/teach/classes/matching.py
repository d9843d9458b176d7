"""Tells which pupil of a class each row of a table belongs to."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence

from cal24_gui.teach.classes.marks import Pupil


def plain_name(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def plain_number(number: str) -> str:
    """A spreadsheet drops the zeros of 007, so they make no difference."""
    return re.sub(r"^0+(?=.)", "", plain_name(number))


def match_rows(rows: Sequence[Pupil], pupils: Sequence[Pupil], by_name: bool) -> list[int | None]:
    """Gives the place of each row's pupil, or None where there is any doubt.

    If the class has 5 Li, then the row "17 Li" is somebody else. If it also has 9 Li, then a row
    "Li" with no number might be either. Two rows that claim one pupil both go unmatched.
    """
    # Each pupil is filed by name, by number and by both. None stands for a part that a row lacks.
    places: dict[tuple[str | None, str | None], list[int]] = defaultdict(list)
    for place, pupil in enumerate(pupils):
        name, number = _given_name_first(pupil.name), plain_number(pupil.number)
        for key in (name, number), (name, None), (None, number):
            places[key].append(place)

    def claim(row: Pupil) -> int | None:
        name = _given_name_first(row.name) if by_name else ""
        found = places[name or None, plain_number(row.number) or None]
        if not found and name and len(places[name, None]) == 1:
            found = places[name, ""]  # A pupil with no number contradicts none.
        return found[0] if len(found) == 1 else None

    claims = [claim(row) for row in rows]
    counts = Counter(claims)
    return [place if counts[place] == 1 else None for place in claims]


def _given_name_first(name: str) -> str:
    """A register's "Quill, Mara" is a form's "Mara Quill"."""
    family, _, given = plain_name(name).partition(",")
    return given + family
