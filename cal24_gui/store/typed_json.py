"""Dataclasses to JSON and back. Reading goes by the annotations, and refuses what does not fit."""

import json
from dataclasses import fields, is_dataclass
from datetime import date
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")

_annotations = cache(get_type_hints)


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
    return {field.name: getattr(value, field.name) for field in fields(value) if field.init}


def _typed(kind: Any, data: Any) -> Any:
    container, inner = get_origin(kind), get_args(kind)
    if container in (Union, UnionType):
        return _first_that_fits(inner, data)
    if container in (list, tuple):
        _require(data, list)
        kinds = [inner[0]] * len(data) if container is list or inner[-1] is ... else inner
        return container(_typed(*pair) for pair in zip(kinds, data, strict=True))
    if is_dataclass(kind) and isinstance(kind, type):
        by_name = _annotations(kind)
        return kind(**{name: _typed(by_name[name], value) for name, value in data.items()})
    if issubclass(kind, tuple):  # a named one
        _require(data, list)
        return kind(*map(_typed, _annotations(kind).values(), data))
    if issubclass(kind, Enum):
        return kind(data)
    if kind is date:
        return date.fromisoformat(data)
    if kind is float and type(data) is int:
        return float(data)
    _require(data, kind)
    return data


def _first_that_fits(kinds: tuple[Any, ...], data: Any) -> Any:
    for kind in kinds[:-1]:
        try:
            return _typed(kind, data)
        except (TypeError, KeyError, AttributeError, ValueError):
            continue
    return _typed(kinds[-1], data)


def _require(data: object, kind: type) -> None:
    if type(data) is not kind:
        raise TypeError(f"{data!r} is not a {kind}")
