"""Dataclasses to JSON and back. Reading goes by the annotations, and refuses what does not fit."""

import json
from dataclasses import fields, is_dataclass
from datetime import date, datetime
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")

_annotations = cache(get_type_hints)

# The names in stored JSON are a format, so these fields keep the spelling that they were stored in.
_STORED_NAMES = {
    "answered": "drilled",
    "attempt": "hand",
    "feedback": "news",
    "kind": "note",
    "near_result": "settled_for",
    "options": "look",
    "printings": "forms",
    "recent_hands": "had",
    "states": "rounds",
    "variant": "game",
    "walkthrough": "walk",
}


def to_json(value: object) -> str:
    return json.dumps(value, default=_plain)


def from_json(kind: type[T], text: str) -> T:
    """Raises ValueError, also for 4.0 where an int is due. A missing field takes its default."""
    try:
        return cast(T, _typed(kind, json.loads(text)))
    except (TypeError, KeyError, AttributeError, RecursionError) as error:
        raise ValueError(f"not a {kind}") from error


def _plain(value: Any) -> object:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, date):
        return value.isoformat()
    return {stored: getattr(value, name) for stored, name in _field_names(value.__class__).items()}


@cache
def _field_names(kind: Any) -> dict[str, str]:
    """Gives each stored name with the field that it stands for. Other fields are not stored."""
    return {
        _STORED_NAMES.get(each.name, each.name): each.name for each in fields(kind) if each.init
    }


def _typed(kind: Any, data: Any) -> Any:
    if type(data) is kind:  # Most values are plain numbers and strings.
        return data
    container, inner = get_origin(kind), get_args(kind)
    if container in (Union, UnionType):
        return _first_that_fits(inner, data)
    if container in (list, tuple):
        _require_list(data)
        kinds = [inner[0]] * len(data) if container is list or inner[-1] is ... else inner
        return container(_typed(*pair) for pair in zip(kinds, data, strict=True))
    if is_dataclass(container or kind):
        return _dataclass(container or kind, inner, data)
    if issubclass(kind, tuple):  # a named one
        _require_list(data)
        return kind(*map(_typed, _annotations(kind).values(), data))
    if issubclass(kind, Enum):
        return kind(data)
    if kind in (date, datetime):
        return kind.fromisoformat(data)
    if kind is float and type(data) is int:
        return float(data)
    raise TypeError(f"{data!r} is not a {kind}")


def _dataclass(kind: Any, type_arguments: tuple[Any, ...], data: Any) -> Any:
    values = {}
    for stored, value in data.items():
        name = _field_names(kind)[stored]
        annotation = _annotations(kind)[name]
        if getattr(annotation, "__parameters__", ()):  # A Timeline[Round] holds a tuple[T, ...].
            annotation = annotation[type_arguments]
        values[name] = _typed(annotation, value)
    return kind(**values)


def _first_that_fits(kinds: tuple[Any, ...], data: Any) -> Any:
    for kind in kinds[:-1]:
        try:
            return _typed(kind, data)
        except (TypeError, KeyError, AttributeError, ValueError):
            continue
    return _typed(kinds[-1], data)


def _require_list(data: object) -> None:
    if not isinstance(data, list):
        raise TypeError(f"{data!r} is not a list")
