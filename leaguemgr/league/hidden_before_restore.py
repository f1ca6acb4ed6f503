"""Keeping names hidden when a backup is restored from before their players asked for that."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Self

from leaguemgr.league.privacy import secrecy_of
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import name_key
from leaguemgr.storage.faults import SURPRISES
from leaguemgr.storage.file import LeagueFile


class HiddenBeforeRestore(NamedTuple):
    league_uid: str = ""
    ids: frozenset[int] = frozenset()  # the private and the anonymised
    name_keys: frozenset[str] = frozenset()  # theirs, which covers entries since merged into them

    @classmethod
    def at(cls, path: Path, now: datetime) -> Self:
        """Nobody, if the file is missing or too damaged to say."""
        with suppress(LeagueError, *SURPRISES), closing(LeagueFile(path)) as file, file.reading():
            league = Records(file, lambda: now)
            ids = frozenset(p.id for p in league.players.all() if secrecy_of(p))
            keys = frozenset(key for key, who in league.players.ids_by_key().items() if who in ids)
            return cls(league.club.uid, ids, keys)
        return cls()

    def exposed_in(self, restored: Records) -> list[int]:
        if restored.club.uid != self.league_uid:
            return []
        named = (p for p in restored.players.all() if not secrecy_of(p))
        return [p.id for p in named if p.id in self.ids or name_key(p.name) in self.name_keys]
