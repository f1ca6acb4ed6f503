"""Everything about one player in one list."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from leaguemgr.league.ratings import history
from leaguemgr.league.ratings.game_shares import GameShares
from leaguemgr.league.ratings.share_lines import PlayerPeriod
from leaguemgr.league.records import Records
from leaguemgr.league.tables.standings import Standing, standings
from leaguemgr.model.wording import long_date
from leaguemgr.reports.document import Document
from leaguemgr.reports.graph import Graph, TimeSpan, rating_graph
from leaguemgr.reports.players.competitions import career, entries_table
from leaguemgr.reports.players.facts import Fact, facts, peak
from leaguemgr.reports.players.game_lines import line_columns, shares_table
from leaguemgr.reports.players.head_to_head import opponents_table, partners_table
from leaguemgr.reports.players.period_news import PeriodNews
from leaguemgr.reports.rank_order import Comparison, with_lower_rating_above
from leaguemgr.reports.table import Column, Table
from leaguemgr.storage.selection import Selection

BEST_WINS = 10
CARD_ROWS, CARD_ROWS_WITH_COMPETITIONS = 4, 3  # so that it usually fits one sheet


class Profile(NamedTuple):
    name: str
    list_name: str
    facts: list[Fact]
    graph: Graph
    played_periods: list[PlayerPeriod]  # the closed periods, oldest first
    games: Table
    opponents: Table
    partners: Table
    best_wins: Table
    news: list[str]  # of the last closed period: absence, forfeits, and why the rank moved
    comparison: Comparison | None


def profile(league: Records, list_id: int, player: int) -> Profile:
    league.player(player)
    closed = league.club.closed_through or date.min
    games = list(league.games.each(Selection(list_id, until=closed, players=[player])))
    played_periods = GameShares(league, list_id, games).played_periods(player)
    names, period = league.players.names(), league.last_closed
    news = [] if period is None else PeriodNews(league, list_id, period, names).of(player)
    rows = standings(league, list_id).rows
    standing = next((row for row in rows if row.player_id == player), None)
    lines = [line for played in played_periods for line in played.lines]
    wins = sorted((x for x in lines if x.outcome > 0.5), key=lambda line: -line.opponent_rating)
    name, settings = names[player], league.club.settings(list_id)
    none = "No rated games are official yet."
    columns = line_columns(lines, names, settings.sides)
    return Profile(
        name,
        league.list_with_id(list_id).name,
        _facts(league, list_id, standing, played_periods) if standing and played_periods else [],
        rating_graph(league, list_id, [player]),
        played_periods,
        replace(shares_table("Games", lines[::-1], names, settings.sides), empty=none),
        replace(opponents_table(name, lines, names), empty=none),
        partners_table(name, lines, names),
        Table("Best wins", columns, wins[:BEST_WINS], empty="There are no rated wins yet."),
        news,
        with_lower_rating_above(rows, standing) if standing else None,
    )


def _facts(
    league: Records, list_id: int, standing: Standing, played: list[PlayerPeriod]
) -> list[Fact]:
    player = standing.player_id
    known = history.is_known(history.start_of(league, list_id, player))
    past, closed = history.career(league, list_id, player), league.last_closed or 0
    highest = peak(past, known=known)
    when = league.calendar.phrase(closed).removeprefix("the ")
    return facts(standing, played, when, closed, highest)


def player_card(
    league: Records, list_id: int, player: int, span: TimeSpan = TimeSpan.ALL
) -> Document:
    found = profile(league, list_id, player)
    columns = [Column("label", "", strong=True), Column("value", ""), Column("detail", "")]
    entries = career(league, player)
    competitions = entries_table("Competitions and honours", entries.current + entries.honours)
    rows = CARD_ROWS_WITH_COMPETITIONS if competitions.rows else CARD_ROWS
    tables = (
        replace(found.games, title="Latest games"),
        found.best_wins,
        found.opponents,
        found.partners,
    )
    note = " ".join([*found.news, str(found.comparison or "")]).strip()
    return Document(
        found.name,
        f"{league.club.name} · {found.list_name} · {long_date(league.today)}",
        [
            Table("", columns, found.facts, note=note, empty=found.games.empty),
            found.graph.within(span),
            *([competitions] if competitions.rows else []),
            *(replace(table, rows=table.rows[:rows]) for table in tables if table.rows),
        ],
    )
