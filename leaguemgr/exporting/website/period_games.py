"""The games of a run of closed periods, with what each did to the ratings."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from leaguemgr.exporting.website.history import Period
from leaguemgr.league.ratings.game_shares import GameChanges
from leaguemgr.league.ratings.period_lines import EverybodysShares
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game
from leaguemgr.storage.selection import Selection


class GamesOfPeriods:
    """In one list. Nothing is read until a page that has to be made asks for it."""

    def __init__(self, league: Records, list_id: int, periods: Sequence[Period]) -> None:
        self._league, self.list_id = league, list_id
        self.periods = {period.number: period for period in periods}

    @cached_property
    def by_period(self) -> dict[int, list[Game]]:
        calendar = self._league.calendar
        found: dict[int, list[Game]] = defaultdict(list)
        since, until = calendar.start(min(self.periods)), calendar.end(max(self.periods))
        games = self._league.games.each(Selection(self.list_id, since, until))
        for day, played in groupby(games, attrgetter("date")):
            found[calendar.number(day)] += played
        return dict(found)

    @cached_property
    def shares(self) -> EverybodysShares:
        games = [game for games in self.by_period.values() for game in games]
        return EverybodysShares(self._league, self.list_id, games)

    @cached_property
    def changes(self) -> GameChanges:
        return self.shares.changes()
