"""Events as JSON, and back again by their classes' annotations."""

import json
import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import is_dataclass
from datetime import date
from functools import cache
from importlib import import_module
from types import NoneType
from typing import Any, get_args, get_origin, get_type_hints

from leaguemgr.model import events as package
from leaguemgr.model.events import Event, Events

_Reader = Callable[[Any], Any]


def written(events: Iterable[Event]) -> str:
    """An array of objects, each with its class's name as `event`. Defaults are left out."""
    plain = [{"event": type(event).__name__, **_plain(event)} for event in events]
    return json.dumps(plain, ensure_ascii=False, separators=(",", ":"))


def read(text: str) -> Events:
    return [_reader(kinds()[each.pop("event")])(each) for each in json.loads(text)]


@cache
def kinds() -> dict[str, type]:
    """Every class of event, by name."""
    modules = pkgutil.iter_modules(package.__path__, f"{package.__name__}.")
    return {
        name: member
        for module in modules
        for name, member in vars(import_module(module.name)).items()
        if isinstance(member, type) and issubclass(member, tuple) and hasattr(member, "sentence")
    }


def _plain(value: Any) -> Any:
    if hasattr(value, "_fields"):
        fields, defaults = value._asdict().items(), value._field_defaults
        return {key: _plain(each) for key, each in fields if each != defaults.get(key, ...)}
    if is_dataclass(value):
        return {key: _plain(each) for key, each in vars(value).items()}
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return value.isoformat() if isinstance(value, date) else value


@cache
def _reader(kind: Any) -> _Reader:
    parts = get_args(kind)
    if get_origin(kind) is tuple:
        item = _reader(parts[0])
        return lambda values: tuple(map(item, values))
    if NoneType in parts:
        present = _reader(parts[0])
        return lambda value: None if value is None else present(value)
    if hasattr(kind, "_fields") or is_dataclass(kind):
        fields = {key: _reader(hint) for key, hint in get_type_hints(kind).items()}
        return lambda values: kind(**{key: fields[key](each) for key, each in values.items()})
    return date.fromisoformat if kind is date else lambda value: value
