"""The club's website: static pages that load nothing from elsewhere and need no JavaScript."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from leaguemgr.exporting.website.competitions import CompetitionPages
from leaguemgr.exporting.website.contents import SiteContents
from leaguemgr.exporting.website.folder import Published, SiteFolder, WebPage, apart_from_leagues
from leaguemgr.exporting.website.lists import ListNow
from leaguemgr.exporting.website.period_games import GamesOfPeriods
from leaguemgr.exporting.website.players import PlayerPages
from leaguemgr.exporting.website.results import ResultPages
from leaguemgr.exporting.website.seasons import season_pages
from leaguemgr.exporting.website.site import TEMPLATES, Site
from leaguemgr.league.records import Records
from leaguemgr.reports.news import bulletin
from leaguemgr.reports.news.nights import night_news
from leaguemgr.storage.fingerprint import fingerprint


def publish(league: Records, chosen: Path) -> Published:
    """Give it a snapshot, so that the league isn't locked for as long as this takes."""
    site, uid = Site(league), league.club.uid
    folder = SiteFolder(path := apart_from_leagues(league.file.path, chosen), uid)
    contents = folder.contents()
    pages = folder.update(_pages(site, contents), contents, league.progress)
    if path != chosen:
        SiteFolder(chosen, uid).clear()
    shown = fingerprint(league.file.db, site.history.days, site.nights)
    return Published(path, pages, path != chosen, shown)


def _pages(site: Site, contents: SiteContents) -> Iterator[WebPage]:
    lists = [ListNow(site, list_id) for list_id in site.history.lists]
    competitions = [CompetitionPages(site, each) for each in site.competitions]
    results, players = ResultPages(site), PlayerPages(site, lists, competitions)
    yield WebPage("style.css", partial((TEMPLATES / "style.css").read_text, "utf-8"))
    yield site.page(
        "index.html", "home.html", "Standings", partial(_home, site, lists, competitions)
    )
    yield from players.pages()
    yield from results.indexes()
    for year, periods in site.history.years.items():
        played = sorted(set().union(*(period.lists for period in periods)))
        games = [GamesOfPeriods(site.league, list_id, periods) for list_id in played]
        yield from (results.page(period, games) for period in periods)
        yield from players.year_pages(year, games)
    yield from season_pages(site, contents)
    if competitions:
        values = {"competitions": competitions}.copy
        yield site.page("competitions.html", "competitions.html", "Competitions", values)
    for each in competitions:
        yield from each.pages()


def _home(
    site: Site, lists: Sequence[ListNow], competitions: Sequence[CompetitionPages]
) -> dict[str, Any]:
    closed = site.league.last_closed
    news = [] if closed is None else bulletin.news(site.marked, closed, closed)
    return {
        "lists": lists,
        "highlights": {each.rating_list.id: each.highlights for each in news if each.games},
        "nights": [] if closed is None else night_news(site.marked, closed, closed),
        "running": [each for each in reversed(competitions) if not each.is_over],
        "latest": site.history.periods[-1:],
        "cut_off": site.cut_off,
    }
