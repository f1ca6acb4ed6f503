"""Finding a league's register among the preferences, even after its file has moved."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from leaguemgr.league.records import Records
from leaguemgr.storage.file_identity import uid_of
from leaguemgr.storage.key_values import KeyValues

_PREFIX = "outputs/"


class RegisterKey(NamedTuple):
    uid: str
    path: Path
    changes: int

    @classmethod
    def of(cls, league: Records) -> Self:
        return cls(league.club.uid, league.file.path.resolve(), league.log.next_id())

    def take_entries(self, values: KeyValues) -> list[dict[str, Any]]:
        """This file's entry, after any that it takes over from the league's old path.

        A copy, or an older backup, takes over nothing.
        """
        own = values.get(self._key(self.path))
        entries = [own] if own else []
        if own and own.get("decided", True):
            return entries
        for path, saved in self._elsewhere(values).items():
            if saved.get("changes", 0) <= self.changes and self._has_left(path):
                values.remove(self._key(path))
                return [saved, *entries]
        return entries

    def copy_with_a_choice(self, values: KeyValues) -> Path | None:
        others = self._elsewhere(values).items()
        return next((path for path, saved in others if saved["folder"]), None)

    def save(self, values: KeyValues, entry: dict[str, Any]) -> None:
        key = self._key(self.path)
        before = values.get(key) or {}
        # The count alone is worth a write only when a restore has lowered it.
        changes = min(self.changes, before.get("changes", self.changes))
        values.set(key, {**entry, "path": self.path, "changes": changes})
        if values.get(key) != before:
            values.set(key, {**entry, "path": self.path, "changes": self.changes})

    def _elsewhere(self, values: KeyValues) -> dict[Path, dict[str, Any]]:
        """This league's entries under other paths, with those that have a choice first."""
        entries = values.starting_with(_PREFIX)
        # The first release didn't note the path, but it is likely to be a recent one.
        paths = [Path(each).resolve() for each in values.get("recent", [])]
        paths += [Path(saved["path"]) for saved in entries.values() if "path" in saved]
        ours = [path for path in paths if path != self.path and self._key(path) in entries]
        ours.sort(key=lambda path: not entries[self._key(path)]["folder"])
        return {path: entries[self._key(path)] for path in ours}

    def _has_left(self, path: Path) -> bool:
        with suppress(OSError):
            if path.samefile(self.path):  # only the case of its name has changed
                return True
        return uid_of(path) != self.uid

    def _key(self, path: Path) -> str:
        identity = f"{self.uid} {path}".encode(errors="replace")
        return _PREFIX + hashlib.sha256(identity).hexdigest()[:16]
