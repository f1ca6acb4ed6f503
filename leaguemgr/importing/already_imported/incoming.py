"""A file's games, in the terms in which they are compared with a league's."""

from collections.abc import Mapping
from datetime import date
from functools import cache
from statistics import mode

from leaguemgr.importing.already_imported import fingerprints
from leaguemgr.importing.names.identities import Identities
from leaguemgr.importing.options import Options, RowKey
from leaguemgr.importing.rows.mending import Rows
from leaguemgr.importing.rows.records import GameRecord
from leaguemgr.league.records import Records
from leaguemgr.league.usual_list import list_for_any_game
from leaguemgr.model.games import DOUBLES, SINGLES, Game, usual_list
from leaguemgr.storage.imports import UNKNOWN, ImportedRow


class Incoming:
    """A game is referred to by its index in `records`."""

    def __init__(
        self,
        league: Records,
        options: Options,
        who: Identities,
        rows: Rows,
        mended: Mapping[RowKey, bytes],
    ) -> None:
        """`mended` has the fingerprints, as first written, of the rows that may have been."""
        records = rows.records
        self.options, self.who, self.records, self.mended = options, who, records, mended
        self.fingerprints = list(fingerprints.of_records(records))
        self.given_day = options.day.toordinal() if options.day else 0
        self.details = cache(fingerprints.of_details)
        self._today, self._find_list = league.today, cache(league.club.find_list)
        largest_side = max(map(len, rows.sides), default=0)
        has_large_games = largest_side > 2 or rows.sides.total() > 2 * len(records)
        self.list_for_all = list_for_any_game(league)
        if not self.list_for_all and has_large_games:
            # A file with any large game goes in the one list that most of its games would.
            self.list_for_all = mode(usual_list(record.sides) for record in records)
        # Where it is the same for every game that names none.
        self.usual_list = self.list_for_all or (SINGLES.id if largest_side == 1 else None)
        self.list_hash = cache(fingerprints.of_list_name)
        self._in_competitions = league.game_competitions.of_fixtures()

    def day(self, record: GameRecord) -> date:
        return record.date or self.options.day or self._today

    def list_name(self, record: GameRecord) -> str:
        return self.options.list_name or record.list_name

    def list_id(self, record: GameRecord) -> int | None:
        """None for a list that has yet to be started."""
        if name := self.list_name(record):
            found = self._find_list(name)
            return found.id if found else None
        return self.usual_list or usual_list(map(self.who.side, record.sides))

    def lists_for(self, game: Game) -> tuple[int | None, ...]:
        """The lists that this game's row could be for, since a file keeps its games together."""
        if game.id in self._in_competitions:  # whose list it took, if its row named none
            return game.list_id, self.list_for_all or usual_list(game.sides)
        went_by_size = self.list_for_all and game.list_id == usual_list(game.sides)
        return (game.list_id, self.list_for_all) if went_by_size else (game.list_id,)

    def was_for_list(self, record: GameRecord, row: ImportedRow) -> bool:
        """Whether the earlier row went to this one's list, even if that has been renamed."""
        if name := self.list_name(record):
            return row.list_key in (UNKNOWN, self.list_id(record), self.list_hash(name))
        if self.list_for_all:  # which it may not have been then
            return row.list_key in (UNKNOWN, self.list_for_all, SINGLES.id, DOUBLES.id)
        return row.list_key in (UNKNOWN, self.list_id(record))

    def is_mended(self, record: GameRecord) -> bool:
        return bool(self.mended) and record.key in self.mended
