"""Whose a name in the file is."""

from collections.abc import Collection, Mapping
from functools import cache

from leaguemgr.importing.rows.records import Names
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import name_key
from leaguemgr.model.wording import quoted

Identity = int | str
"""A player's id, or the name key of somebody who isn't in the league."""


class Identities:
    def __init__(
        self, league: Records, same_as: Mapping[str, str], known: Mapping[str, int] | None = None
    ) -> None:
        """`known` settles whose some names are, whoever has them in the league."""
        self._ids = league.players.ids_by_key()
        self._ids |= {name_key(name): player for name, player in (known or {}).items()}
        self._forgotten = league.players.forgotten()
        self._same_as = {name_key(name): name_key(other) for name, other in same_as.items()}
        self.of, self.side = cache(self._resolve), cache(self._side)

    def _resolve(self, name: str) -> Identity:
        """The only place where an import matches a name to a player."""
        key, passed = name_key(name), set()
        while key not in self._ids and self._same_as.get(key, key) != key:
            if key in passed:
                raise LeagueError(
                    f"The names given as the same as {quoted(name)} lead back to one another. "
                    "Choose one of them to keep."
                )
            passed.add(key)
            key = self._same_as[key]
        # A new member who was typed in under an anonymised name has first claim to it.
        return self._ids.get(key) or self._forgotten.player(key) or key

    def _side(self, names: Names) -> frozenset[Identity]:
        return frozenset(map(self.of, names))

    def id_of(self, name: str) -> int:
        """Once the new players have been added."""
        player = self.of(name)
        assert isinstance(player, int)
        return player

    def check_same(self, name: str, other: str, in_the_file: Collection[str]) -> None:
        """`in_the_file` holds name keys."""
        if self.of(name) != self.of(other):
            raise LeagueError(
                f"{quoted(name)} is already a player in the league. If that is {quoted(other)}, "
                "merge the two first."
            )
        if isinstance(who := self.of(other), str) and who not in in_the_file:
            raise LeagueError(f"There is no player {quoted(other)} in the league or the file.")
