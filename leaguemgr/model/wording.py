"""Small pieces of English shared by messages and reports."""

from collections.abc import Sequence
from datetime import date
from unicodedata import bidirectional

_LEFT_TO_RIGHT = "\u200e"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def ordinal(number: int) -> str:
    teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def listing(items: Sequence[str], most: int | None = None, last: str = "and") -> str:
    """'a, b and c', or past `most` items 'a, b and 3 more'."""
    if most is not None and len(items) > most:
        items = [*items[:most], f"{len(items) - most:,} more"]
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def quoted(text: str) -> str:
    """The user's own words in a message, cut short if they run on."""
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"


def followed(name: str, by: str) -> str:
    """A name and a figure. After Arabic or Hebrew, a mark keeps the figure in its order."""
    right_to_left = any(bidirectional(letter) in ("R", "AL") for letter in name[-3:])
    return f"{name}{_LEFT_TO_RIGHT * right_to_left} {by}"


def signed(value: float, digits: int = 0) -> str:
    rounded = round(value, digits)
    return f"{'+' if rounded > 0 else '−' if rounded < 0 else ''}{abs(rounded):.{digits}f}"


def long_date(day: date) -> str:
    """A date for sentences that are stored, and so can't follow a reader's locale."""
    return f"{day.day} {MONTHS[day.month - 1][:3]} {day.year}"


# Not strftime's, which Qt switches to the system's language in mid-sentence.
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


def with_halves(points: float, digits: int = 3) -> str:
    return f"{int(points) or ''}½" if points % 1 == 0.5 else f"{round(points, digits):g}"
