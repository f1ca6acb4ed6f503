"""What is remembered about this user between runs. Nothing here is part of a league."""

from contextlib import AbstractContextManager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import click

from leaguemgr.model.errors import LeagueError
from leaguemgr.service.earlier_preferences import earlier_preferences
from leaguemgr.storage import key_values
from leaguemgr.storage.key_values import KeyValues, StoreDamaged

RECENT_FILES = 8


class Preferences:
    """For any thread, and for any number of windows and commands at once.

    `get` and `set` are for conveniences, which are only forgotten if the store can't be used.
    What mustn't be lost unnoticed goes through `transaction`, which says so.
    """

    def __init__(self) -> None:
        self.folder = Path(click.get_app_dir("leaguemgr"))
        self.path = self.folder / "preferences.db"

    def transaction(self) -> AbstractContextManager[KeyValues]:
        return key_values.transaction(self.path, partial(earlier_preferences, self.folder))

    def get(self, key: str, default: Any = None) -> Any:
        with suppress(LeagueError), self.transaction() as values:
            return values.get(key, default)
        return default

    def set(self, key: str, value: Any) -> None:
        with suppress(LeagueError), self.transaction() as values:
            values.set(key, value)

    def recent(self) -> list[Path]:
        return [Path(path) for path in self.get("recent", [])]

    def note_opened(self, path: Path) -> None:
        with suppress(LeagueError), self.transaction() as values:
            paths = dict.fromkeys([path.absolute(), *map(Path, values.get("recent", []))])
            values.set("recent", list(paths)[:RECENT_FILES])

    def replace_if_damaged(self) -> None:
        """The new store is empty, since the first release's choices may have been withdrawn."""
        try:
            with self.transaction() as values:
                values.starting_with("")
        except StoreDamaged:
            with suppress(OSError):  # the next use then says that it is damaged
                self.path.replace(self.path.with_suffix(".damaged"))
                with key_values.transaction(self.path, dict):
                    pass
