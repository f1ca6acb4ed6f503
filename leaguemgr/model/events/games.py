"""Games recorded, changed and deleted."""

from collections.abc import Iterable
from datetime import date
from heapq import nsmallest
from typing import NamedTuple, Self

from leaguemgr.model.events import Event, Names, first_few
from leaguemgr.model.game_differences import differences
from leaguemgr.model.games import Game
from leaguemgr.model.wording import count, long_date

MOST_GAMES_KEPT = 100
_MOST_GAMES_NUMBERED = 8


class GameChange(NamedTuple):
    was: Game | None = None
    now: Game | None = None

    @property
    def games(self) -> list[Game]:
        return [game for game in (self.was, self.now) if game]

    @property
    def id(self) -> int:
        return self.games[0].id

    @property
    def earliest(self) -> date:
        return min(game.date for game in self.games)


class GameChanges(NamedTuple):
    """Of very many, only the earliest played are kept: those are the ones in closed periods."""

    kept: tuple[GameChange, ...] = ()
    total: int = 0

    @classmethod
    def of(cls, changes: Iterable[GameChange]) -> Self:
        every = list(changes)
        earliest = nsmallest(MOST_GAMES_KEPT, every, key=lambda change: change.earliest)
        return cls(tuple(earliest), len(every))

    @property
    def numbers(self) -> str:
        ids = sorted(change.id for change in self.kept)[:_MOST_GAMES_NUMBERED]
        return first_few(list(map(str, ids)), self.total)


def games_changed_by(event: Event) -> GameChanges:
    """An event that changes games has them as `changes`."""
    changes: GameChanges = getattr(event, "changes", GameChanges())
    return changes


class ListedGame(NamedTuple):
    game: Game
    list_name: str = ""  # unless it is in its usual list

    def described(self, names: Names) -> str:
        game = self.game
        notes = self.list_name, "unrated" * game.unrated, "neutral" * game.neutral
        words = f"{names.game(game)} on {long_date(game.date)}"
        return f"{words} ({', '.join(filter(None, notes))})" if any(notes) else words


class GameRecorded(NamedTuple):
    now: ListedGame
    late: bool = False

    @property
    def changes(self) -> GameChanges:
        return GameChanges((GameChange(None, self.now.game),), 1)

    def sentence(self, names: Names) -> str:
        number, game = self.now.game.id, self.now.described(names)
        if self.late:
            return f"Recorded game {number} as a late result: {game}."
        return f"Recorded game {number}: {game}."


class GameEdited(NamedTuple):
    was: ListedGame
    now: ListedGame

    @property
    def changes(self) -> GameChanges:
        return GameChanges((GameChange(self.was.game, self.now.game),), 1)

    def sentence(self, names: Names) -> str:
        old, new = self.was.game, self.now.game
        everybody = {player: names.player(player) for player in (*old.players, *new.players)}
        if changed := differences(old, new, everybody):
            if old.list_id != new.list_id:
                changed += f"; it is now in {self.now.list_name or 'its usual list'}"
            return f"Changed game {new.id} of {long_date(old.date)}: {changed}."
        was, now = self.was.described(names), self.now.described(names)
        return f"Changed game {self.now.game.id} from {was}, to {now}."


class GamesEdited(NamedTuple):
    """Several alike. The other fields are what was changed."""

    changes: GameChanges
    day: date | None = None
    players: bool = False
    result: str | None = None
    list_name: str | None = None
    unrated: bool | None = None
    neutral: bool | None = None

    def sentence(self, names: Names) -> str:
        sentences = (
            f"Changed {count(self.changes.total, 'game')} ({self.changes.numbers}).",
            self.day and f"They are now dated {long_date(self.day)}.",
            self.players and "They now have other players.",
            self.result and f"Their result is now {self.result}.",
            self.list_name and f"They are now in {self.list_name}.",
            self.unrated is True and "They are now unrated.",
            self.unrated is False and "They are now rated.",
            self.neutral is True and "They are now neutral.",
            self.neutral is False and "They are no longer neutral.",
        )
        return " ".join(str(each) for each in sentences if each)


class GameDeleted(NamedTuple):
    was: ListedGame

    @property
    def changes(self) -> GameChanges:
        return GameChanges((GameChange(self.was.game, None),), 1)

    def sentence(self, names: Names) -> str:
        return f"Deleted game {self.was.game.id}: {self.was.described(names)}."


class GamesDeleted(NamedTuple):
    changes: GameChanges

    def sentence(self, names: Names) -> str:
        return f"Deleted {count(self.changes.total, 'game')} ({self.changes.numbers})."


class NothingToEdit(NamedTuple):
    def sentence(self, names: Names) -> str:
        return "Nothing to change."
