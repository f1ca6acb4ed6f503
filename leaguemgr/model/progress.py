"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Told what is being done and the share finished. It may raise Cancelled to stop the work."""


def unwatched(task: str, done: float) -> None:
    """The Progress for when nobody is looking."""
