"""What goes in at the door, and what comes out."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from leaguemgr.league.records import Records
from leaguemgr.league.tables.moves import Move
from leaguemgr.model.events import Event, Events
from leaguemgr.storage.log import Kind

Arguments = ParamSpec("Arguments")

Change = Callable[[Records], Events]
"""Checks, writes the facts, and returns what happened. It runs inside the door's transaction,
and may call other Changes. The journal and the ratings are none of its concern."""


def change(
    operation: Callable[Concatenate[Records, Arguments], Events],
) -> Callable[Arguments, Change]:
    """Turn `operation(league, ...)` into `operation(...)`, a Change to apply or preview."""

    @wraps(operation)
    def prepare(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Change:
        return lambda league: operation(league, *args, **kwargs)

    return prepare


def together(*changes: Change) -> Change:
    """Several changes as one step."""
    return lambda league: [event for step in changes for event in step(league)]


class Outcome(NamedTuple):
    summary: str
    changed: bool = False
    kind: Kind = "change"
    moves: tuple[Move, ...] = ()  # in the official standings, largest first
    effect: str = ""  # the moves in a sentence
    events: tuple[Event, ...] = ()  # what the summary tells
    caution: str = ""  # what is left for the organiser to do, though the change was made
