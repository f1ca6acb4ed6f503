"""The closed periods that the website shows, and what each one's pages rest on."""

import hashlib
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

import numpy as np

from leaguemgr.league.ratings.history import Career
from leaguemgr.league.ratings.replay import starting_ratings
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game
from leaguemgr.storage.closed_days import ClosedDay, closed_days
from leaguemgr.storage.loaded_ratings import LoadedRatings
from leaguemgr.storage.ratings import RatingRows


class Period(NamedTuple):
    number: int
    start: date
    title: str
    games: int
    games_next_year: int  # those of them played after the year in which it began
    lists: set[int]  # that it has games in
    digest: str  # of its games, ratings and players, and of all those before it

    @property
    def path(self) -> str:
        return f"results/{self.start}.html"


class ClosedPeriods:
    """It reads no game but the few that have no rating, so it is quick however long it is."""

    def __init__(
        self, league: Records, ratings: LoadedRatings, identities: Mapping[int, object]
    ) -> None:
        """`identities` is how each player appears on a page."""
        self._league, self.days = league, closed_days(league.file.db)
        played: dict[int, int] = defaultdict(int)
        for day in self.days:
            played[day.list_id] += day.games
        self.lists = sorted(played, key=lambda list_id: (-played[list_id], list_id))
        self.ratings = {list_id: ratings.all(list_id) for list_id in sorted(played)}
        self.careers = {list_id: dict(self._careers(list_id)) for list_id in self.lists}
        self.uncounted: dict[int, list[Game]] = defaultdict(list)  # by player, oldest first
        for game in (league.game(each) for day in self.days for each in sorted(day.uncounted)):
            for player in game.players:
                self.uncounted[player].append(game)
        self.players = set(self.uncounted).union(*self.careers.values())
        self.periods = list(self._periods(identities))
        self.years = {
            year: list(periods) for year, periods in groupby(self.periods, lambda p: p.start.year)
        }

    def digest_through(self, day: date) -> str:
        """Of the period that holds this day and all before it."""
        at = bisect_right(self.periods, day, key=lambda period: period.start)
        return self.periods[at - 1].digest if at else ""

    def years_of(self, player: int) -> list[int]:
        """Those in which they played, oldest first. A period is in the year that it began in."""
        start_of = self._league.calendar.start_of
        years = {start_of(game.date).year for game in self.uncounted.get(player, ())}
        for career in filter(None, (each.get(player) for each in self.careers.values())):
            since_1970 = career.rows["period"].astype("M8[Y]").astype(int)
            years.update((since_1970 + 1970).tolist())
        return sorted(years)

    def played_in(self, player: int, period: Period) -> bool:
        number, start = self._league.calendar.number, np.datetime64(period.start)
        careers = (each[player] for each in self.careers.values() if player in each)
        return any(start in career.rows["period"] for career in careers) or any(
            number(game.date) == period.number for game in self.uncounted.get(player, ())
        )

    def _careers(self, list_id: int) -> Iterator[tuple[int, Career]]:
        rows, starts = self.ratings[list_id], starting_ratings(self._league, list_id)
        players, firsts = np.unique(rows["player"], return_index=True)
        for player, own in zip(players.tolist(), np.split(rows, firsts)[1:], strict=True):
            yield player, Career(starts.at(player), own)

    def _periods(self, identities: Mapping[int, object]) -> Iterator[Period]:
        """Ids only grow, so a newcomer changes the digest of no period before their first."""
        calendar, digest, known = self._league.calendar, hashlib.sha256(), 0
        numbers = calendar.numbers(np.array([day.date for day in self.days], "M8[D]"))
        days: dict[int, list[ClosedDay]] = defaultdict(list)
        for number, day in zip(numbers.tolist(), self.days, strict=True):
            days[number].append(day)
        rated = {list_id: _by_period(rows) for list_id, rows in self.ratings.items()}
        for number, own in days.items():
            start, last_player = calendar.start(number), max(day.last_player for day in own)
            joined = [self._about(p, identities) for p in range(known + 1, last_player + 1)]
            digest.update(repr((own, joined)).encode())
            for periods in rated.values():
                digest.update(periods.get(start, b""))
            known, games = max(known, last_player), sum(day.games for day in own)
            lists = {day.list_id for day in own}
            late = sum(day.games for day in own if day.date.year > start.year)
            title = calendar.title(number)
            yield Period(number, start, title, games, late, lists, digest.hexdigest())

    def _about(self, player: int, identities: Mapping[int, object]) -> Sequence[object]:
        players = self._league.players
        return identities.get(player), players.get(player), players.starts_of(player)


def _by_period(rows: RatingRows) -> dict[date, bytes]:
    rows = rows[np.argsort(rows["period"], kind="stable")]
    starts, firsts = np.unique(rows["period"], return_index=True)
    parts = np.split(rows, firsts)[1:]
    return {start: part.tobytes() for start, part in zip(starts.tolist(), parts, strict=True)}
