"""Reading a competition's settings from text. Each is a field of its type's rules."""

import re
from collections.abc import Callable
from dataclasses import field
from typing import Any

from leaguemgr.competition.facts import CompetitionError


def setting(default: object, read: Callable[[str, str], object]) -> Any:
    """`read` is given the setting's name and its text."""
    return field(default_factory=lambda: default, metadata={"read": read})


def whole(default: int | None, least: int, most: int) -> Any:
    def read(name: str, text: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", text) or not least <= int(text) <= most:
            raise CompetitionError(
                f"Set {name} to a whole number from {least} to {most:,}, not “{text}”."
            )
        return int(text)

    return setting(default, read)


def odd(default: int, most: int) -> Any:
    def read(name: str, text: str) -> int:
        if text not in map(str, range(1, most + 1, 2)):
            raise CompetitionError(f"Set {name} to an odd number up to {most}, not “{text}”.")
        return int(text)

    return setting(default, read)


def yes_or_no(default: bool) -> Any:
    return one_of(default, yes=True, no=False)


def fraction(default: float) -> Any:
    def read(name: str, text: str) -> float:
        if match := re.fullmatch(r"(\d{1,9}(?:\.\d{1,20})?)(?:/([1-9]\d{0,8}))?", text):
            value = float(match[1]) / int(match[2] or 1)
            if value <= 1:
                return value
        raise CompetitionError(f"Set {name} to a fraction from 0 to 1, such as 2/3, not “{text}”.")

    return setting(default, read)


def one_of(default: object, **choices: object) -> Any:
    def read(name: str, text: str) -> object:
        if text.lower() not in choices:
            raise CompetitionError(f"Set {name} to {' or '.join(choices)}, not “{text}”.")
        return choices[text.lower()]

    return setting(default, read)
