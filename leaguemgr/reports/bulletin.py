"""The news of a closed period: the bulletin, and a few lines for the group chat."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from itertools import islice
from typing import NamedTuple

from leaguemgr.league.ledger import Ledger
from leaguemgr.league.privacy import as_published
from leaguemgr.league.records import Records
from leaguemgr.league.standings import Standings, standings
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Game, RatingList
from leaguemgr.model.wording import count, followed, listing, signed
from leaguemgr.reports.corrections import corrections
from leaguemgr.reports.document import Block, Document, Section
from leaguemgr.reports.games import games_table
from leaguemgr.reports.graph import rating_graph
from leaguemgr.reports.standings import standings_table
from leaguemgr.storage.games import Selection

HIGHLIGHTS = 3
LEADERS = 5
GRAPH_PERIODS = 26
UPSET_BELOW = 0.35

KEY = (
    "A rating is the best estimate of a player's strength; someone 100 points ahead scores about "
    "64%. The bar is the range in which their true strength very likely lies. It narrows with "
    "games and widens with absence. ▲ and ▼ show places and rating points gained and lost."
)


class News(NamedTuple):
    """One list's period."""

    rating_list: RatingList
    standings: Standings
    games: list[Game]
    highlights: list[str]


def news(league: Records, period: int, tag: str | None = None) -> list[News]:
    """For each list that had games in the period, or else for the main list."""
    calendar, names = league.calendar, league.players.names()
    among = league.tagged(tag) if tag else None
    since, until = calendar.start(period), calendar.end(period)
    found = []
    for rating_list in league.shown_lists():
        games = list(league.games.each(Selection(rating_list.id, since, until, among)))
        table = standings(league, rating_list.id, since, among=among)
        ledger = Ledger(league, rating_list.id, games)
        found.append(News(rating_list, table, games, _highlights(table, ledger, names)))
    return [each for each in found if each.games] or found[:1]


def bulletin(league: Records, as_of: date | None = None, tag: str | None = None) -> Document:
    league, period = as_published(league), _closed_period(league, as_of)
    calendar = league.calendar
    blocks: list[Block] = []
    for (list_id, name), found, games, highlights in news(league, period, tag):
        table = standings_table(league, list_id, found, tag=tag)
        leaders = rating_graph(
            league,
            list_id,
            [row.player_id for row in table.rows[:LEADERS]],
            period,
            since=calendar.start(period - GRAPH_PERIODS),
            title=f"{name}: the leaders",
        )
        results = games_table(league, games, f"{name} results", list_id).without("id", "list")
        blocks += [
            Section(f"{name} this {calendar.period}", highlights),
            replace(table, subtitle=""),
        ]
        blocks += [leaders, results] if games else [leaders]
    if period == league.last_closed:
        blocks.append(Section("Corrections since the last bulletin", corrections(league)))
    blocks.append(Section("Key", [KEY]))
    return Document(league.club.name, f"Bulletin · {calendar.title(period)}", blocks)


def summary(league: Records, as_of: date | None = None, tag: str | None = None) -> str:
    league, period = as_published(league), _closed_period(league, as_of)
    lines = [f"{league.club.name}: {league.calendar.phrase(period)}"]
    for rating_list, table, games, highlights in news(league, period, tag):
        lines += ["", f"{rating_list.name}, {count(len(games), 'game')}"]
        for row in table.rows[:LEADERS]:
            if row.rank:
                change = f" ({signed(row.change)})" if round(row.change) else ""
                figures = f"{row.rating:.0f}{'?' * row.provisional}{change}"
                lines.append(f"{row.rank}. {followed(row.player, figures)}")
        lines += highlights
    return "\n".join(lines)


def _closed_period(league: Records, as_of: date | None) -> int:
    if (period := league.closed_as_of(as_of)) is None:
        raise LeagueError(f"No {league.calendar.period} is closed yet. Close one first.")
    return period


def _highlights(table: Standings, ledger: Ledger, names: Mapping[int, str]) -> list[str]:
    regulars = sorted((row for row in table.rows if row.status != "new"), key=lambda r: -r.change)
    risers = [row for row in regulars[:HIGHLIGHTS] if row.change >= 0.5]
    fallers = [row for row in regulars[::-1][:HIGHLIGHTS] if row.change <= -0.5]
    upsets = [upset for upset in islice(ledger.upsets(), HIGHLIGHTS) if upset.chance < UPSET_BELOW]
    lines = {
        "Up most": listing([followed(row.player, signed(row.change)) for row in risers]),
        "Down most": listing([followed(row.player, signed(row.change)) for row in fallers]),
        "Upsets": "; ".join(f"{u.game.in_words(names)} (expected {u.chance:.0%})" for u in upsets),
        "Newcomers": listing([row.player for row in table.rows if row.status == "new"], most=10),
    }
    return [f"{label}: {text}." for label, text in lines.items() if text]
