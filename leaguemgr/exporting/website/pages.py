"""The club's website: static pages that load nothing from elsewhere and need no JavaScript."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import jinja2

from leaguemgr.bundled import RESOURCES
from leaguemgr.exporting.website import competitions, html
from leaguemgr.exporting.website.competitions import CompetitionPage
from leaguemgr.exporting.website.folder import Published, SiteFolder, WebPage, apart_from_leagues
from leaguemgr.league.privacy import PublishedLeague, as_published
from leaguemgr.league.ratings.game_shares import GameShares
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competition_places import every_competition
from leaguemgr.league.tables.standings import standings
from leaguemgr.model.games import Game
from leaguemgr.model.names import search_key
from leaguemgr.model.wording import long_date, signed
from leaguemgr.reports import seasons
from leaguemgr.reports.competitions.wording import Wording
from leaguemgr.reports.games import game_columns
from leaguemgr.reports.news import bulletin
from leaguemgr.reports.players import profile
from leaguemgr.reports.players.competitions import career_from
from leaguemgr.reports.players.period_words import period_in_words
from leaguemgr.reports.standings import standings_table
from leaguemgr.reports.table import Table
from leaguemgr.storage.selection import Selection


class Period(NamedTuple):
    start: date
    title: str
    games: list[Game]

    @property
    def page(self) -> str:
        return f"results/{self.start}.html"


def publish(league: Records, chosen: Path) -> Published:
    """Give it a snapshot, so that the league isn't locked for as long as this takes."""
    site, uid = _Site(as_published(league)), league.club.uid
    folder = apart_from_leagues(league.file.path, chosen)
    pages = SiteFolder(folder, uid).update(site.paths(), site.pages(), league.progress)
    if folder != chosen:
        SiteFolder(chosen, uid).clear()
    return Published(folder, pages, kept_apart=folder != chosen)


def _competitions(league: PublishedLeague, names: dict[int, str]) -> list[CompetitionPage]:
    """A fixture is overdue once its period is closed, so no page goes stale as the days pass."""
    closed = league.club.closed_through
    opening = datetime.combine(closed + timedelta(days=1), time()) if closed else datetime.min
    then = as_published(Records(league.file, lambda: opening))
    return [CompetitionPage(then, Wording(then, each, names)) for each in every_competition(then)]


class _Site:
    """It shows the closed periods, and the competitions as they stand."""

    def __init__(self, league: PublishedLeague) -> None:
        self._league, self._names = league, league.players.names()
        self._lists, self._seasons = league.shown_lists(), league.seasons.all()
        closed, calendar = league.club.closed_through or date.min, league.calendar
        games = list(league.games.each(Selection(until=closed)))
        numbers = {day: calendar.number(day) for day in {game.date for game in games}}
        self._periods = [
            Period(calendar.start(number), calendar.title(number), list(played))
            for number, played in groupby(games, key=lambda game: numbers[game.date])
        ]
        self._standings = {each.id: standings(league, each.id) for each in self._lists}
        self._competitions = _competitions(league, self._names)
        named = {player for game in games for player in game.players}.union(
            *(each.wording.state.entrant_of for each in self._competitions)
        )
        self._players = {player: f"players/{league.address(player)}.html" for player in named}
        self._shares = {
            each.id: GameShares(
                league, each.id, [game for game in games if game.list_id == each.id]
            )
            for each in self._lists
        }
        self._templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(RESOURCES / "website"),
            autoescape=True,
            auto_reload=False,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.globals.update(
            club=league.club.name,
            has_seasons=bool(self._seasons),
            has_competitions=bool(self._competitions),
            competition_path=competitions.path_of,
            most_named=competitions.MOST_NAMED,
            long_date=long_date,
            period_word=calendar.period,
            signed=signed,
            plot=html.graph_plot,
            in_words=period_in_words,
        )

    def paths(self) -> list[str]:
        return [
            *("style.css", "index.html", "results.html", "players.html"),
            *(["seasons.html"] if self._seasons else []),
            *(f"seasons/{season.id}.html" for season in self._seasons),
            *(["competitions.html"] if self._competitions else []),
            *(each.path for each in self._competitions),
            *(period.page for period in self._periods),
            *self._players.values(),
        ]

    def pages(self) -> Iterator[WebPage]:
        yield WebPage("style.css", (RESOURCES / "website" / "style.css").read_text("utf-8"))
        yield self._home()
        yield from self._results()
        yield from self._player_pages()
        yield from self._season_pages()
        yield from self._competition_pages()

    def _render(self, path: str, template: str, title: str, **values: Any) -> WebPage:
        root = "../" * path.count("/")
        tables = html.Tables(root, self._players, self._names)
        values.update(
            table=tables.render, side=tables.side, phrase=tables.phrase, fixtures=tables.fixtures
        )
        page = self._templates.get_template(template)
        return WebPage(path, page.render(title=title, root=root, path=path, **values))

    def _home(self) -> WebPage:
        league, closed = self._league, self._league.last_closed
        news = [] if closed is None else bulletin.news(league, closed, closed)
        highlights = {each.rating_list.id: each.highlights for each in news}
        lists = [
            (list_id, standings_table(league, list_id, found), highlights.get(list_id, []))
            for list_id, found in self._standings.items()
        ]
        return self._render("index.html", "home.html", "Standings", lists=lists, key=bulletin.KEY)

    def _results(self) -> Iterator[WebPage]:
        periods = self._periods
        yield self._render("results.html", "periods.html", "Results", periods=periods[::-1])
        league = self._league
        columns = {
            list_id: game_columns(league, list_id, large=bool(league.games.count_large(list_id)))
            for list_id, _ in self._lists
        }
        for before, period, after in zip(
            [None, *periods], periods, [*periods[1:], None], strict=False
        ):
            tables = [
                Table(name, columns[list_id], games).without("id", "list")
                for list_id, name in self._lists
                if (games := [game for game in period.games if game.list_id == list_id])
            ]
            yield self._render(
                period.page, "period.html", period.title, tables=tables, before=before, after=after
            )

    def _player_pages(self) -> Iterator[WebPage]:
        league, names = self._league, self._names
        players = sorted(self._players, key=lambda player: search_key(names[player]))
        links = [(self._players[player], names[player]) for player in players]
        yield self._render("players.html", "links.html", "Players", links=links)
        rows = {i: {row.player_id: row for row in s.rows} for i, s in self._standings.items()}
        calendar = league.calendar
        for player in players:
            sections = []
            for list_id in (list_id for list_id in rows if player in rows[list_id]):
                played_periods = self._shares[list_id].played_periods(player)
                found = profile.profile_from(
                    league, list_id, player, names, rows[list_id][player], played_periods
                )
                periods = [
                    (
                        calendar.title(played.period),
                        played,
                        replace(found.games, rows=played.lines),
                    )
                    for played in reversed(played_periods)
                ]
                sections.append((found, periods))
            entered = [e for e in self._competitions if player in e.wording.state.entrant_of]
            yield self._render(
                self._players[player],
                "player.html",
                names[player],
                sections=sections,
                career=career_from((each.wording for each in entered), player),
                is_live=any(each.is_live for each in entered),
            )

    def _competition_pages(self) -> Iterator[WebPage]:
        if found := self._competitions:
            yield self._render(
                "competitions.html", "competitions.html", "Competitions", competitions=found
            )
        for each in found:
            yield self._render(each.path, "competition.html", each.name, competition=each)

    def _season_pages(self) -> Iterator[WebPage]:
        if self._seasons:
            links = [(f"seasons/{season.id}.html", season.name) for season in self._seasons]
            yield self._render("seasons.html", "links.html", "Seasons", links=links)
        for season in self._seasons:
            reports = [
                seasons.season_reports(self._league, season, each.id) for each in self._lists
            ]
            played = [report for report in reports if report.table.rows]
            yield self._render(
                f"seasons/{season.id}.html", "season.html", season.name, reports=played
            )
