"""The club nights on a period's page of results."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from leaguemgr.exporting.website.history import Period
from leaguemgr.exporting.website.site import Site
from leaguemgr.model.nights import Night
from leaguemgr.reports.competitions.columns import divided
from leaguemgr.reports.news.nights import NightNews, news_of
from leaguemgr.reports.table import Table
from leaguemgr.storage.decided_nights import DecidedNight


class ShownNight(NamedTuple):
    news: NightNews
    tables: list[Table]  # one for each group


class NightsOfPeriods:
    """No night is read until a page that has to be made asks for it."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._by_period: dict[int, list[DecidedNight]] = defaultdict(list)
        for night in site.nights:
            self._by_period[site.calendar.number(night.day)].append(night)

    def basis(self, period: Period) -> object:
        """Their games are in the period's own digest."""
        names, nights = self._site.names, self._by_period[period.number]
        return [(each.digest, [names[player] for player in each.players]) for each in nights]

    def shown(self, period: Period) -> list[ShownNight]:
        return [self._shown(each.id) for each in self._by_period[period.number]]

    def _shown(self, night_id: int) -> ShownNight:
        from leaguemgr.reports.nights.tables import night_table  # slow to import

        night = Night(self._site.league.competition(night_id))
        table = _as_it_ended(night_table(self._site.league, night))
        groups = divided(table, lambda row: f"Group {row.group}", "group")
        return ShownNight(news_of(self._site.marked, night), groups)


def _as_it_ended(table: Table) -> Table:
    """It no longer matters who went home early, or who came and didn't play."""
    columns = [replace(each, mark=None) if each.players else each for each in table.columns]
    return replace(table, columns=columns, rows=[row for row in table.rows if row.played])
