"""The seasons: a page for each, and an index of their leaders and champions."""

from collections.abc import Iterator
from datetime import timedelta
from functools import cached_property
from typing import Any

from markupsafe import Markup

from leaguemgr.exporting.website.contents import SiteContents
from leaguemgr.exporting.website.folder import WebPage
from leaguemgr.exporting.website.site import Site
from leaguemgr.league.tables.seasons import is_over
from leaguemgr.model.seasons import Season
from leaguemgr.reports.seasons import season_reports

_INDEX = "seasons.html"


def season_pages(site: Site, contents: SiteContents) -> Iterator[WebPage]:
    latest_first = sorted(site.seasons, key=lambda each: (each.last_day, each.id), reverse=True)
    seasons = [_SeasonPage(site, each) for each in latest_first]
    for each in seasons:
        yield site.page(each.path, "season.html", each.season.name, each.values, each.basis)

    def index() -> dict[str, Any]:
        return {"cards": [Markup(contents.excerpt(e.path, e.basis, e.card)) for e in seasons]}

    if seasons:
        yield site.page(_INDEX, _INDEX, "Seasons", index)


class _SeasonPage:
    def __init__(self, site: Site, season: Season) -> None:
        self._site, self.season, self.path = site, season, f"seasons/{season.id}.html"
        self._is_over = is_over(site.league, season)
        self._cut_off = "" if self._is_over else site.cut_off
        # Only the latest standings, from which an award comes, know who has just retired.
        is_latest = site.calendar.end_of(season.last_day) >= site.league.today - timedelta(days=1)
        history = site.history.digest_through(season.last_day)
        self.basis = site.basis(season, history, is_latest, self._cut_off)

    def values(self) -> dict[str, Any]:
        return {
            "season": self.season,
            "is_over": self._is_over,
            "cut_off": self._cut_off,
            "parts": self._parts,
        }

    def card(self) -> str:
        return self._site.render(_INDEX, "season_card.html", address=self.path, **self.values())

    @cached_property
    def _parts(self) -> list[dict[str, Any]]:
        """For each list that was played in it, the busiest first."""
        site, season, played = self._site, self.season, dict.fromkeys(self._site.list_names, 0)
        for day in site.history.days:
            played[day.list_id] += day.games * (season.first_day <= day.date <= season.last_day)
        parts = []
        for list_id in sorted(filter(played.get, played), key=lambda each: -played[each]):
            table, awards, grid = season_reports(site.marked, season, list_id, join_ties=True)
            parts.append(
                {
                    "id": list_id,
                    "name": site.list_names[list_id],
                    "games": played[list_id],
                    "leaders": [(row.player_id,) for row in table.rows if row.rank == 1],
                    "table": table if any(r.drawn for r in table.rows) else table.without("drawn"),
                    "awards": awards.rows,
                    "grid": grid,
                }
            )
        return parts
