"""How long work reports on itself."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_ITEMS_A_REPORT = 500

Progress = Callable[[str, float], None]
"""Told what is being done and the share finished. It may raise Cancelled to stop the work."""


def unwatched(task: str, done: float) -> None:
    """The Progress for when nobody is looking."""


def watched(items: Iterable[T], total: int, task: str, progress: Progress) -> Iterator[T]:
    """The items, with a report before every so many."""
    for done, item in enumerate(items):
        if not done % _ITEMS_A_REPORT:
            progress(task, done / total)
        yield item
