"""The players: an index, a page for each, and a page for each of their years."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from leaguemgr.exporting.website.competitions import CompetitionPages
from leaguemgr.exporting.website.folder import WebPage
from leaguemgr.exporting.website.lists import ListNow
from leaguemgr.exporting.website.period_games import GamesOfPeriods
from leaguemgr.exporting.website.player_games import PlayerGames
from leaguemgr.exporting.website.site import Site
from leaguemgr.reports.players.competitions import career_from


class PlayerPages:
    def __init__(
        self, site: Site, lists: Sequence[ListNow], competitions: Sequence[CompetitionPages]
    ) -> None:
        self._site, self._lists, self._competitions = site, lists, competitions
        self._any_competition_on = not all(each.is_over for each in competitions)
        self._in_order = [player for player in site.names if player in site.players]
        self._years = {player: site.history.years_of(player) for player in self._in_order}

    def pages(self) -> Iterator[WebPage]:
        site = self._site
        yield site.page("players.html", "players.html", "Players", self._index)
        for player in self._in_order:
            values = partial(self._profile, player)
            yield site.page(site.paths[player], "player.html", site.names[player], values)
        for address, player in site.league.merged_addresses().items():
            if player in site.players:
                target = {"target": site.paths[player]}.copy
                yield site.page(f"players/{address}.html", "moved.html", site.names[player], target)

    def year_pages(self, year: int, lists: Sequence[GamesOfPeriods]) -> Iterator[WebPage]:
        site = self._site
        basis = site.basis(site.history.years[year][-1].digest)
        games = [PlayerGames(site, each) for each in lists]
        for player in (each for each in self._in_order if year in self._years[each]):
            title = f"{site.names[player]} in {year}"
            values = partial(self._year, player, year, games)
            yield site.page(self._year_path(player, year), "player_year.html", title, values, basis)

    def _index(self) -> dict[str, Any]:
        rows = []
        for player in self._in_order:
            main = next((each for each in self._own_lists(player) if player in each.rows), None)
            rows.append((player, main, main and main.rows[player]))
        return {"rows": rows, "several": len(self._lists) > 1, "cut_off": self._site.cut_off}

    def _profile(self, player: int) -> dict[str, Any]:
        entered = [each for each in self._competitions if player in each.wording.state.entrant_of]
        career, years = career_from((each.wording for each in entered), player), self._years[player]
        return {
            "parts": [each.about(player) for each in self._own_lists(player)],
            "career": career,
            "coming": career.coming,
            "entered": {each.wording.state.id: each for each in entered},
            "is_live": any(each.is_live for each in entered),
            "any_competition_on": self._any_competition_on,
            "years": self._links_to(player, years),
            "year_end": self._year_end(player, years[-1]) if years else "",
            "cut_off": self._site.cut_off,
        }

    def _own_lists(self, player: int) -> list[ListNow]:
        """The one that they have played most in comes first."""
        own = (each for each in self._lists if each.has(player))
        return sorted(own, key=lambda e: -e.rows[player].games if player in e.rows else 0)

    def _year(self, player: int, year: int, lists: Sequence[PlayerGames]) -> dict[str, Any]:
        site = self._site
        played = sorted(((e.all(player), e.list_id) for e in lists), key=lambda e: -len(e[0]))
        return {
            "parts": [
                {"id": each, "name": site.list_names[each], "periods": Markup("".join(periods))}
                for periods, each in played
                if periods
            ],
            "name": site.names[player],
            "profile": site.paths[player],
            "years": self._links_to(player, [each for each in self._years[player] if each < year]),
            "year_end": self._year_end(player, year),
        }

    def _year_end(self, player: int, year: int) -> str:
        """Why games of the next year may be under this one."""
        last = self._site.history.years[year][-1]
        if not (last.games_next_year and self._site.history.played_in(player, last)):
            return ""
        period = self._site.calendar.phrase(last.number)
        return f"{year} includes all of {period}, which ran into {year + 1}."

    def _links_to(self, player: int, years: Sequence[int]) -> list[tuple[str, int]]:
        return [(self._year_path(player, year), year) for year in reversed(years)]

    def _year_path(self, player: int, year: int) -> str:
        return self._site.paths[player].replace(".html", f"-{year}.html")
