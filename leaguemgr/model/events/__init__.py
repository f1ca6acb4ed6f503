"""What a change did, as data, and the sentence that tells it.

An event is a NamedTuple with a `sentence` method, in any module of this package. Nothing else is
needed for the log to store it and read it back. The names of its class and fields are part of the
file format. It refers to a player by id and never holds a name, so that a name can be taken out.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from leaguemgr.model.games import Game
from leaguemgr.model.wording import listing


class Names(NamedTuple):
    """The words that an entry's ids stand for."""

    player: Callable[[int], str]  # as they were called at the time
    used: Callable[[int], str]  # one particular name, by its id among the names used
    entry: Callable[[int], str]  # the summary of an earlier entry

    def players(self, ids: Sequence[int], most: int | None = None, of: int = 0) -> str:
        """`of` is how many there are, if `ids` are only the first."""
        return first_few([self.player(each) for each in ids[:most]], of or len(ids))

    def game(self, game: Game) -> str:
        return game.in_words({player: self.player(player) for player in game.players})


class Event(Protocol):
    def sentence(self, names: Names) -> str: ...


Events = list[Event]


def in_words(events: Iterable[Event], names: Names) -> str:
    return " ".join(event.sentence(names) for event in events)


def first_few(items: Sequence[str], of: int) -> str:
    """'a and b', or 'a, b and 3 more'."""
    return listing([*items, f"{of - len(items):,} more"] if of > len(items) else items)
