"""JSON and JSON Lines. An object's keys are its headers."""

import json
from collections.abc import Iterator
from typing import Any

from cal24_gui.core.cards import card_words, is_card
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.files.reading.text import split_lines
from cal24_gui.solving.reading.columns import Heading, heading_of
from cal24_gui.solving.reading.grid import (
    BROKEN,
    Grid,
    most,
    require_area,
    require_width,
    row_of_values,
)

_Entries = list[tuple[int, Any]]  # Each entry has its line, or in a list its place.


def json_grids(text: str, check_cancelled: CancelCheck) -> list[Grid]:
    try:
        lists = list(_lists_in(text))
        named = len(lists) > 1
        return [_grid(entries, name if named else "", check_cancelled) for name, entries in lists]
    except RecursionError:
        raise Refusal(Cause.DAMAGED_FILE) from None


def _lists_in(text: str) -> Iterator[tuple[str, _Entries]]:
    whole = _parsed(text)
    if whole != BROKEN:
        yield from _unwrapped(whole, "", {})
        return
    lines = [(number, line) for number, line in enumerate(split_lines(text), 1) if line.strip()]
    _, first = lines[0]
    if _parsed(first) == BROKEN:
        raise Refusal(Cause.DAMAGED_FILE)
    yield "", [(number, _parsed(line)) for number, line in lines]


def _parsed(text: str) -> Any:
    try:
        return json.loads(text.rstrip().removesuffix(","))
    except ValueError:
        return BROKEN


def _unwrapped(value: Any, name: str, shared: dict[str, Any]) -> Iterator[tuple[str, _Entries]]:
    """Yields the lists inside an object. Its other fields, such as a target, go with each entry."""
    if isinstance(value, list):
        if shared:
            value = [shared | (each if isinstance(each, dict) else {name: each}) for each in value]
        yield name, list(enumerate(value, 1))
        return
    if _has_hands_as_keys(value):
        # A number beside a hand may be a target or a count, so it gets no header.
        entries = [
            {"cards": key, "" if _is_short(each) else "answer": each} for key, each in value.items()
        ]
        yield from _unwrapped(entries, name, shared)
        return
    inner = {key: each for key, each in value.items() if _holds_entries(each)}
    if not inner:
        yield name, [(1, shared | value)]
        return
    fields = {}
    for key, each in value.items():
        if key in inner:
            continue
        if isinstance(each, dict) and heading_of(key) is not Heading.CARDS:
            yield key, [(1, f"# {json.dumps(each, ensure_ascii=False)}")]  # It sums up the rest.
        else:
            fields[key] = each
    for key, each in inner.items():
        yield from _unwrapped(each, key, shared | fields)


def _has_hands_as_keys(value: dict[str, Any]) -> bool:
    return most(len(words) > 2 and all(map(is_card, words)) for words in map(card_words, value))


def _holds_entries(value: Any) -> bool:
    """A list of cards holds no entries: it is the value of one field."""
    if isinstance(value, dict):
        return _has_hands_as_keys(value) or any(isinstance(v, list | dict) for v in value.values())
    return isinstance(value, list) and not all(map(_is_short, value))


def _is_short(value: Any) -> bool:
    """A number, or a text as short as "10" or "-J", is at most a part of a hand."""
    if isinstance(value, str):
        return len(value.lstrip("-")) <= 2
    return not isinstance(value, list | dict)


def _grid(entries: _Entries, name: str, check_cancelled: CancelCheck) -> Grid:
    objects = (entry for _, entry in entries if isinstance(entry, dict))
    keys = tuple({key: None for entry in objects for key in entry})
    require_width(len(keys))
    require_area(len(keys) * len(entries))
    rows = []
    for line, entry in entries:
        check_cancelled()
        if isinstance(entry, dict):
            values = [entry.get(key) for key in keys]
        else:
            values = entry if isinstance(entry, list) and not keys else [entry]
        rows.append(row_of_values(line, map(_cell, values)))
    return Grid([row for row in rows if row.cells], name, keys=keys)


def _cell(value: Any) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        gap = " " if all(map(_is_short, value)) else "; "
        return gap.join(map(_cell, value))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
