"""The results: a page for each closed period, and an index for each year."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property, partial
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from markupsafe import Markup

from leaguemgr.exporting.website.folder import WebPage
from leaguemgr.exporting.website.history import Period
from leaguemgr.exporting.website.nights import NightsOfPeriods
from leaguemgr.exporting.website.period_games import GamesOfPeriods
from leaguemgr.exporting.website.scoreboards import scoreboard
from leaguemgr.exporting.website.site import Site
from leaguemgr.model.settings import SIDE_LABELS


class Rise(NamedTuple):
    points: float
    player: int
    list_id: int


class ResultPages:
    def __init__(self, site: Site) -> None:
        self._site, periods = site, site.history.periods
        self._nights = NightsOfPeriods(site)
        links = [None, *(each.path for each in periods), None]
        self._beside = {p.number: (links[at], links[at + 2]) for at, p in enumerate(periods)}

    def indexes(self) -> Iterator[WebPage]:
        """The latest year's is the way in. Each leads only to earlier ones, so it never changes."""
        site, years = self._site, sorted(self._site.history.years, reverse=True)
        for at, year in enumerate(years[1:], 1):
            values = partial(self._index, years[at:])
            basis = site.basis(site.history.years[year][-1].digest)
            yield site.page(
                f"results/{year}.html", "periods.html", f"Results in {year}", values, basis
            )
        yield site.page("results.html", "periods.html", "Results", partial(self._index, years))

    def page(self, period: Period, lists: Sequence[GamesOfPeriods]) -> WebPage:
        values, nights = partial(self._period, period, lists), self._nights.basis(period)
        basis = self._site.basis(period.digest, self._beside[period.number], nights)
        return self._site.page(period.path, "period.html", period.title, values, basis)

    def _index(self, years: Sequence[int]) -> dict[str, Any]:
        """A period is listed under the year that it began in, but its games count by date."""
        by_year, year = self._site.history.years, years[0] if years else 0
        early = sum(period.games_next_year for period in by_year.get(year - 1, ()))
        periods = by_year.get(year, [])[::-1]
        return {"periods": periods, "years": years, "rises": self._rises, "early": early}

    @cached_property
    def _rises(self) -> dict[date, Rise]:
        """The greatest in each period, by its first day. A newcomer's first only mends a guess."""
        rises: dict[date, Rise] = {}
        by_name = np.zeros(self._site.league.players.id_limit(), np.intp)
        by_name[list(self._site.names)] = range(len(self._site.names))
        for list_id, rows in self._site.history.ratings.items():
            gains = np.diff(rows["rating"]) * (np.diff(rows["player"]) == 0)
            order = np.lexsort((by_name[rows["player"][1:]], -gains))
            starts, best = np.unique(rows["period"][1:][order], return_index=True)
            columns = starts, gains[order[best]], rows["player"][1:][order[best]]
            for start, gain, player in zip(*(each.tolist() for each in columns), strict=True):
                if gain >= 0.5 and (start not in rises or gain > rises[start].points):
                    rises[start] = Rise(gain, player, list_id)
        return rises

    def _period(self, period: Period, lists: Sequence[GamesOfPeriods]) -> dict[str, Any]:
        played = [each for each in lists if period.number in each.by_period]
        played.sort(key=lambda each: -len(each.by_period[period.number]))
        before, after = self._beside[period.number]
        parts = [self._in_list(period, each) for each in played]
        nights = self._nights.shown(period)
        return {"lists": parts, "nights": nights, "before": before, "after": after}

    def _in_list(self, period: Period, found: GamesOfPeriods) -> dict[str, Any]:
        site, changes, games = self._site, found.changes, found.by_period[period.number]
        links, sides = site.links("../", found.list_id), site.settings[found.list_id].sides
        days = [
            (day, Markup("".join([scoreboard(g, changes.get(g.id, {}), links) for g in own])))
            for day, own in groupby(games, key=lambda game: game.date)
        ]
        first = "" if sides == "none" else SIDE_LABELS[sides][0]
        return {"name": site.list_names[found.list_id], "days": days, "first": first}
