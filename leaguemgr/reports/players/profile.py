"""Everything about one player in one list."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from leaguemgr.league.ratings.game_shares import GameShare, GameShares, PlayerPeriod
from leaguemgr.league.ratings.history import is_known, start_of
from leaguemgr.league.records import Records
from leaguemgr.league.tables.standings import Standing, standings
from leaguemgr.model.games import Side
from leaguemgr.model.results import tally
from leaguemgr.model.wording import count, long_date
from leaguemgr.reports import terms
from leaguemgr.reports.document import Document
from leaguemgr.reports.graph import Graph, rating_graph
from leaguemgr.reports.players.explanation import line_columns, share_columns
from leaguemgr.reports.standings import record_column
from leaguemgr.reports.table import Column, For, Kind, Table, player_column
from leaguemgr.storage.selection import Selection

FORM_GAMES = 5
BEST_WINS = 10
CARD_ROWS = 4


class Fact(NamedTuple):
    label: str
    value: str
    detail: str = ""
    help: str = ""


class HeadToHead(NamedTuple):
    player_id: int
    player: str
    wins: int
    draws: int
    losses: int
    score: float
    expected: float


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


def profile(league: Records, list_id: int, player: int) -> Profile:
    league.player(player)
    closed = league.club.closed_through or date.min
    games = list(league.games.each(Selection(list_id, until=closed, players=[player])))
    standing = next((r for r in standings(league, list_id).rows if r.player_id == player), None)
    played_periods = GameShares(league, list_id, games).played_periods(player)
    return profile_from(league, list_id, player, league.players.names(), standing, played_periods)


def profile_from(
    league: Records,
    list_id: int,
    player: int,
    names: Mapping[int, str],
    standing: Standing | None,
    played_periods: list[PlayerPeriod],
) -> Profile:
    """For a caller that has already worked out everybody's standing and accounts."""
    lines = [line for played in played_periods for line in played.lines]
    doubles = any(line.partner for line in lines)
    wins = sorted((x for x in lines if x.score > 0.5), key=lambda line: -line.opponent_rating)
    none = f"No rated games in a closed {league.calendar.period} yet."
    known = is_known(start_of(league, list_id, player))
    return Profile(
        names[player],
        league.list_with_id(list_id).name,
        _facts(standing, _peak(played_periods, known=known), lines)
        if standing and played_periods
        else [],
        rating_graph(league, list_id, [player], names=names),
        played_periods,
        Table("Games", share_columns(names, doubles=doubles), lines[::-1], empty=none),
        _records("Opponents", "Against", lines, lambda line: line.opponents, names, none),
        _records("Partners", "With", lines, lambda line: line.partner, names, "No doubles games."),
        Table(
            "Best wins", line_columns(names, doubles=doubles), wins[:BEST_WINS], empty="None yet."
        ),
    )


def player_card(league: Records, list_id: int, player: int) -> Document:
    found = profile(league, list_id, player)
    facts = [Column("label", "", strong=True), Column("value", ""), Column("detail", "")]
    tables = (
        replace(found.games, title="Latest games"),
        found.best_wins,
        found.opponents,
        found.partners,
    )
    return Document(
        found.name,
        f"{league.club.name} · {found.list_name} · {long_date(league.today)}",
        [
            Table("", facts, found.facts, empty=found.games.empty),
            found.graph,
            *(replace(table, rows=table.rows[:CARD_ROWS]) for table in tables if table.rows),
        ],
    )


def _peak(played_periods: Sequence[PlayerPeriod], *, known: bool) -> Fact:
    """A newcomer's lucky first night isn't a peak, but a rating earned elsewhere can be."""
    surest = min(played.working.rd for played in played_periods)
    settled = next(
        n for n, each in enumerate(played_periods) if known or each.working.rd <= 2 * surest
    )
    peak = max(played_periods[settled:], key=lambda played: played.working.rating)
    rating, when = peak.working.rating, long_date(peak.lines[-1].game.date)
    if known and (start := played_periods[0].working.before.rating) > rating:
        rating, when = start, "the starting rating"
    return Fact(
        "Peak once settled" if settled else "Peak",
        f"{rating:.0f}",
        when,
        "The highest rating, leaving out a newcomer's first, which are far from certain.",
    )


def _facts(standing: Standing, peak: Fact, lines: Sequence[GameShare]) -> list[Fact]:
    form = ["W" if x.score > 0.5 else "L" if x.score < 0.5 else "D" for x in lines[-FORM_GAMES:]]
    return [
        Fact(
            "Rating",
            f"{standing.rating:.0f}{'?' if standing.provisional else ''}",
            f"likely {standing.low:.0f} to {standing.high:.0f}",
            terms.RATING,
        ),
        Fact("Rank", str(standing.rank or "–"), standing.status),
        peak,
        Fact("Won–drawn–lost", record_column().text(standing), count(standing.games, "game")),
        Fact("Form", " ".join(form), "latest on the right"),
    ]


def _records(
    title: str,
    heading: str,
    lines: Iterable[GameShare],
    others: Callable[[GameShare], Side],
    names: Mapping[int, str],
    empty: str,
) -> Table:
    by_player: dict[int, list[GameShare]] = {}
    for line in lines:
        for other in others(line):
            by_player.setdefault(other, []).append(line)
    rows = []
    for other, met in sorted(by_player.items(), key=lambda entry: -len(entry[1])):
        scores, games = [line.score for line in met], len(met)
        means = sum(scores) / games, sum(line.expected for line in met) / games
        rows.append(HeadToHead(other, names[other], *tally(scores), *means))
    columns = [
        player_column(heading),
        record_column(),
        *(Column(k, k, Kind.NUMBER, audience=For.DATA) for k in ("wins", "draws", "losses")),
        Column("score", "Scored", Kind.PERCENT),
        Column("expected", "Expected", Kind.PERCENT, terms.EXPECTED),
    ]
    return Table(title, columns, rows, empty=empty)
