"""A file's games, in the terms in which they are compared with a league's."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache

from leaguemgr.importing.already_imported import fingerprints
from leaguemgr.importing.names.identities import Identities
from leaguemgr.importing.options import Options, RowKey
from leaguemgr.importing.rows.records import GameRecord
from leaguemgr.league.records import Records
from leaguemgr.model.games import usual_list
from leaguemgr.storage.imports import UNKNOWN, ImportedRow


class Incoming:
    """A game is referred to by its index in `records`."""

    def __init__(
        self,
        league: Records,
        options: Options,
        who: Identities,
        records: Sequence[GameRecord],
        mended: Mapping[RowKey, bytes],
    ) -> None:
        """`mended` has the fingerprints, as first written, of the rows that may have been."""
        self.options, self.who, self.records, self.mended = options, who, records, mended
        self.fingerprints = list(fingerprints.of_records(records))
        self.given_day = options.day.toordinal() if options.day else 0
        self.details = cache(fingerprints.of_details)
        self._today, self._find_list = league.today, cache(league.club.find_list)
        self.list_hash = cache(fingerprints.of_list_name)

    def day(self, record: GameRecord) -> date:
        return record.date or self.options.day or self._today

    def list_name(self, record: GameRecord) -> str:
        return self.options.list_name or record.list_name

    def list_id(self, record: GameRecord) -> int | None:
        """None for a list that has yet to be started."""
        if name := self.list_name(record):
            found = self._find_list(name)
            return found.id if found else None
        return usual_list(map(self.who.side, record.sides))

    def was_for_list(self, record: GameRecord, row: ImportedRow) -> bool:
        """Whether the earlier row went to this one's list, even if that has been renamed."""
        name = self.list_name(record)
        return row.list_key in (UNKNOWN, self.list_id(record), name and self.list_hash(name))

    def is_mended(self, record: GameRecord) -> bool:
        return bool(self.mended) and record.key in self.mended
