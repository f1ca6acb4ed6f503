"""Changes to the roster. A field that ends in `name` is an id among the names used."""

from typing import NamedTuple

from leaguemgr.model.events import Names, first_few
from leaguemgr.model.events.games import GameChanges
from leaguemgr.model.players import Start
from leaguemgr.model.wording import followed, listing, quoted

_MOST_NAMED = 5


class PlayerAdded(NamedTuple):
    player: int
    start: Start | None = None
    in_list: str = ""

    def sentence(self, names: Names) -> str:
        name = names.player(self.player)
        if not self.start:
            return f"Added {name}."
        if self.in_list:
            return f"Added {name}, starting at {self.start} in {self.in_list}."
        return f"Added {name}, starting at {self.start}."


class PlayersAdded(NamedTuple):
    players: tuple[int, ...]
    ratings: tuple[float | None, ...]

    def sentence(self, names: Names) -> str:
        if not self.players:
            return "Added nobody."
        named = zip(map(names.player, self.players[:_MOST_NAMED]), self.ratings, strict=False)
        each = [name if at is None else followed(name, f"at {at:g}") for name, at in named]
        return f"Added {first_few(each, len(self.players))}."


class PlayersAlreadyThere(NamedTuple):
    players: tuple[int, ...]

    def sentence(self, names: Names) -> str:
        return f"Already in the league: {names.players(self.players, _MOST_NAMED)}."


class PlayerRenamed(NamedTuple):
    player: int
    old_name: int
    new_name: int

    def sentence(self, names: Names) -> str:
        return f"Renamed {names.used(self.old_name)} to {names.used(self.new_name)}."


class AliasesSet(NamedTuple):
    player: int
    each_name: tuple[int, ...]

    def sentence(self, names: Names) -> str:
        name, aliases = names.player(self.player), dict.fromkeys(map(names.used, self.each_name))
        if not aliases:
            return f"{name} no longer has other names."
        return f"{name} is also known as {listing(list(aliases))}."


class StartSet(NamedTuple):
    player: int
    start: Start
    in_list: str = ""

    def sentence(self, names: Names) -> str:
        name = names.player(self.player)
        if self.start and self.in_list:
            return f"{name} now starts at {self.start} in {self.in_list}."
        if self.start:
            return f"{name} now starts at {self.start}."
        if self.in_list:
            return f"{name} now starts as a newcomer in {self.in_list}."
        return f"{name} now starts as a newcomer."


class StartsImported(NamedTuple):
    """For those who were already in the league."""

    players: tuple[int, ...]

    def sentence(self, names: Names) -> str:
        return f"Gave a starting rating to {names.players(self.players, _MOST_NAMED)}."


class PlayerTagged(NamedTuple):
    player: int
    tags: tuple[str, ...] = ()  # anonymising takes them out

    def sentence(self, names: Names) -> str:
        if not self.tags:
            return f"Tagged {names.player(self.player)}."
        return f"Tagged {names.player(self.player)} {listing(self.tags)}."


class PlayerUntagged(NamedTuple):
    player: int

    def sentence(self, names: Names) -> str:
        return f"Untagged {names.player(self.player)}."


class TagsChanged(NamedTuple):
    players: tuple[int, ...]
    added: bool = True
    tags: tuple[str, ...] = ()  # anonymising takes them out

    def sentence(self, names: Names) -> str:
        players = names.players(self.players, _MOST_NAMED)
        if not self.tags:
            return f"Set the tags of {players}."
        tags = listing([quoted(tag) for tag in self.tags])
        return (
            f"Added {tags} to the tags of {players}."
            if self.added
            else f"Took {tags} off the tags of {players}."
        )


class FederationDetailsSet(NamedTuple):
    """It holds none of them, so that anonymising finds nothing in the log."""

    players: tuple[int, ...]

    def sentence(self, names: Names) -> str:
        return f"Set the federation details of {names.players(self.players, _MOST_NAMED)}."


class RetirementSet(NamedTuple):
    player: int
    retired: bool

    def sentence(self, names: Names) -> str:
        name = names.player(self.player)
        return f"Retired {name}." if self.retired else f"Brought {name} back from retirement."


class RetirementSetForMany(NamedTuple):
    players: tuple[int, ...]
    retired: bool

    def sentence(self, names: Names) -> str:
        players = names.players(self.players, _MOST_NAMED)
        return f"Retired {players}." if self.retired else f"Brought {players} back from retirement."


class PrivacySet(NamedTuple):
    player: int
    private: bool

    def sentence(self, names: Names) -> str:
        name = names.player(self.player)
        return f"{name} is now private." if self.private else f"{name} is no longer private."


class PrivacySetForMany(NamedTuple):
    players: tuple[int, ...]
    private: bool

    def sentence(self, names: Names) -> str:
        players = names.players(self.players, _MOST_NAMED)
        return f"Made {players} private." if self.private else f"Made {players} public."


class PlayerDeleted(NamedTuple):
    player: int
    name: int

    def sentence(self, names: Names) -> str:
        return f"Deleted {names.used(self.name)}."


class PlayersMerged(NamedTuple):
    duplicate: int
    duplicate_name: int
    keep: int
    changes: GameChanges

    def sentence(self, names: Names) -> str:
        return f"Merged {names.used(self.duplicate_name)} into {names.player(self.keep)}."


class MergedDetailsDiffered(NamedTuple):
    """It holds no values, so that anonymising finds nothing in the log."""

    keep: int
    titles: tuple[str, ...]

    def sentence(self, names: Names) -> str:
        return (
            f"The two differed in {listing(self.titles)}, and what {names.player(self.keep)} "
            "had was kept."
        )


class PlayerAnonymised(NamedTuple):
    player: int

    def sentence(self, names: Names) -> str:
        return f"Anonymised a player as {names.player(self.player)}."
