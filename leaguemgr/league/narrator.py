"""Putting an entry's events into words, with the names that its players had at the time."""

from collections.abc import Mapping

from leaguemgr.model.events import Events, Names, in_words
from leaguemgr.storage.log import Log


class Narrator:
    """For one entry. It belongs inside a write, since it puts on record each name that it uses."""

    def __init__(self, log: Log, names: Mapping[int, int] | None = None) -> None:
        """`names` is from an earlier telling. Anyone else goes by the name that they have now."""
        self._log = log
        self.names = dict(names or {})
        self.mentioned: set[int] = set()  # ids among the names used

    def tell(self, events: Events) -> str:
        return in_words(events, Names(self._player, self._used, self._log.summary))

    def _player(self, player: int) -> str:
        if player not in self.names:
            self.names[player] = self._log.names.id_in_use(player)
        return self._used(self.names[player])

    def _used(self, used: int) -> str:
        self.mentioned.add(used)
        return self._log.names.name(used)
