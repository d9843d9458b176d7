"""A class: its pupils, each of whom is a lasting identity, and who is who in a new list."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from cal24_gui.core.library import Record
from cal24_gui.core.typed_json import from_json
from cal24_gui.teach.classes.marks import Pupil
from cal24_gui.teach.classes.matching import plain_name, plain_number


@dataclass(frozen=True, slots=True)
class Member:
    key: str  # It outlasts a change of name or number, and tells apart two who share a name.
    pupil: Pupil
    version: int = 0  # It goes round a paper's versions: with two of them, 3 is B.
    has_left: bool = False


Roster = tuple[Member, ...]


class Identity(NamedTuple):
    member: Member | None = None
    is_in_doubt: bool = False  # The class has, or had, that name. Only the teacher can tell.


@lru_cache(maxsize=16)
def roster_of(record: Record) -> Roster:
    try:
        return from_json(Roster, record.body)
    except ValueError:
        return ()


def identities(old: Roster, pupils: Sequence[Pupil]) -> list[Identity]:
    """Tells who each pupil of a new list is. A new name is a new pupil, whatever its number."""
    members: dict[str, list[Member]] = {}
    places: dict[str, list[int]] = {}
    for member in old:
        members.setdefault(plain_name(member.pupil.name), []).append(member)
    for place, pupil in enumerate(pupils):
        places.setdefault(plain_name(pupil.name), []).append(place)
    found = [Identity()] * len(pupils)
    for name in places.keys() & members.keys():
        namesakes = _namesakes(members[name], [pupils[place] for place in places[name]])
        for place, identity in zip(places[name], namesakes, strict=True):
            found[place] = identity
    return found


def free_versions(taken: Iterable[int]) -> Iterator[int]:
    """A newcomer takes the turn that a leaver had, so that the versions stay balanced."""
    used = set(taken)
    return (version for version in count() if version not in used)


def _namesakes(members: Sequence[Member], pupils: Sequence[Pupil]) -> list[Identity]:
    """All of these have one name. Their numbers count only if all are as they were."""
    present = [member for member in members if not member.has_left]
    if len(members) == len(present) == len(pupils) == 1:
        return [Identity(present[0])]
    by_number = {plain_number(member.pupil.number): member for member in present}
    numbers = [plain_number(pupil.number) for pupil in pupils]
    if len(by_number) == len(present) and sorted(numbers) == sorted(by_number):
        return [Identity(by_number[number]) for number in numbers]
    return [Identity(is_in_doubt=True)] * len(pupils)
