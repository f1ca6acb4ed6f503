"""One rating list as it stands, for the standings and for each player's page."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from markupsafe import Markup

from leaguemgr.exporting.website import graphs
from leaguemgr.exporting.website.all_time import AllTime, Record
from leaguemgr.exporting.website.period_games import GamesOfPeriods
from leaguemgr.exporting.website.player_games import PlayerGames
from leaguemgr.exporting.website.site import Site
from leaguemgr.league.ratings import history
from leaguemgr.league.tables.standings import standings
from leaguemgr.reports.graph import Graph, Series
from leaguemgr.reports.players.facts import peak
from leaguemgr.reports.players.period_news import PeriodNews
from leaguemgr.reports.rank_order import with_lower_rating_above
from leaguemgr.reports.standings import standings_table

_LATEST_PERIODS, _OUT_OF = 4, 12
"""On a player's page: those that they played in, out of those that the list was played in."""


class ListNow:
    def __init__(self, site: Site, list_id: int) -> None:
        self._site, self.id, self.name = site, list_id, site.list_names[list_id]
        self.standings = standings(site.league, list_id)
        self.rows = {row.player_id: row for row in self.standings.rows}
        self.table = standings_table(site.league, list_id, self.standings)
        self.record = next(each for each in self.table.columns if each.key == "record")
        self.ranks_by_low_end = site.settings[list_id].ranks_by_low_end
        self.unranked = [row for row in self.standings.rows if not row.rank]
        self._closed = self.standings.period or 0

    def has(self, player: int) -> bool:
        uncounted = self._site.history.uncounted.get(player, ())
        return player in self.rows or any(game.list_id == self.id for game in uncounted)

    def about(self, player: int) -> dict[str, Any]:
        """Their part of the list. Somebody who has only forfeits has no standing."""
        found: dict[str, Any] = {
            "list": self,
            "standing": self.rows.get(player),
            "news": self._news.of(player),
        }
        found["periods"] = self._latest.latest(player, _LATEST_PERIODS)
        return found | self._career(player) if player in self.rows else found

    def _career(self, player: int) -> dict[str, Any]:
        site, records = self._site, self._all_time
        career = site.history.careers[self.id][player]
        curve = history.curve(site.league, self.id, career, self._closed)
        known = history.is_known(history.start_of(site.league, self.id, player))
        return {
            "graphs": graphs.views(Graph("", [Series(player, "", curve)])),
            "has_band": len(curve.period) > 1,
            "peak": peak(career, known=known),
            "comparison": with_lower_rating_above(self.standings.rows, self.rows[player]),
            "best_wins": records.best_wins(player),
            "opponents": self._record_rows(records.opponents(player)),
            "partners": self._record_rows(records.partners(player)),
            "has_draws": self._has_draws,
            "has_races": records.has_races,
        }

    def _record_rows(self, records: Sequence[Record]) -> list[Markup]:
        """The most met first, and then by name, since the order of the ids hints at names."""
        link, names = self._site.links("../", self.id).player, self._site.names
        in_order = sorted(records, key=lambda each: (-sum(each[1:]), names[each.other]))
        row = "\n<tr><td>{0}<td>{1}" + "<td>{2}" * self._has_draws + "<td>{3}"
        return [Markup(row.format(link(other), *record)) for other, *record in in_order]

    @cached_property
    def _has_draws(self) -> bool:
        return self._all_time.has_races or any(row.draws for row in self.rows.values())

    @cached_property
    def _news(self) -> PeriodNews:
        return PeriodNews(self._site.league, self.id, self._closed, self._site.marks)

    @cached_property
    def _all_time(self) -> AllTime:
        return AllTime(self._site.league, self.id)

    @cached_property
    def _latest(self) -> PlayerGames:
        site = self._site
        periods = [each for each in site.history.periods if self.id in each.lists][-_OUT_OF:]
        return PlayerGames(site, GamesOfPeriods(site.league, self.id, periods))
