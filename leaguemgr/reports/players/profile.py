"""Everything about one player in one list."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from leaguemgr.league.ratings.game_shares import GameShares
from leaguemgr.league.ratings.history import is_known, start_of
from leaguemgr.league.ratings.share_lines import GameShare, PlayerPeriod
from leaguemgr.league.records import Records
from leaguemgr.league.tables.standings import Standing, standings
from leaguemgr.model.results import tally
from leaguemgr.model.wording import count, long_date
from leaguemgr.reports import terms
from leaguemgr.reports.document import Document
from leaguemgr.reports.graph import Graph, TimeSpan, rating_graph
from leaguemgr.reports.players.competitions import career, entries_table
from leaguemgr.reports.players.game_lines import line_columns, shares_table
from leaguemgr.reports.standings import record_column
from leaguemgr.reports.table import Column, For, Kind, Table, player_column
from leaguemgr.storage.selection import Selection

FORM_GAMES = 5
BEST_WINS = 10
CARD_ROWS, CARD_ROWS_WITH_COMPETITIONS = 4, 3  # so that it usually fits one sheet

_Meetings = dict[int, list[tuple[float, float, float]]]
"""By the other player: each outcome, score and expected score."""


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
    wins = sorted((x for x in lines if x.outcome > 0.5), key=lambda line: -line.opponent_rating)
    none = f"No rated games in a closed {league.calendar.period} yet."
    known = is_known(start_of(league, list_id, player))
    return Profile(
        names[player],
        league.list_with_id(list_id).name,
        _facts(
            standing, _peak(played_periods, known=known, provisional=standing.provisional), lines
        )
        if standing and played_periods
        else [],
        rating_graph(league, list_id, [player], names=names),
        played_periods,
        replace(shares_table("Games", lines[::-1], names), empty=none),
        replace(_opponents(lines, names), empty=none),
        _partners(lines, names),
        Table("Best wins", line_columns(lines, names), wins[:BEST_WINS], empty="None yet."),
    )


def player_card(
    league: Records, list_id: int, player: int, span: TimeSpan = TimeSpan.ALL
) -> Document:
    found = profile(league, list_id, player)
    facts = [Column("label", "", strong=True), Column("value", ""), Column("detail", "")]
    entries = career(league, player)
    competitions = entries_table("Competitions and honours", entries.current + entries.honours)
    rows = CARD_ROWS_WITH_COMPETITIONS if competitions.rows else CARD_ROWS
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
            found.graph.within(span),
            *([competitions] if competitions.rows else []),
            *(replace(table, rows=table.rows[:rows]) for table in tables if table.rows),
        ],
    )


def _peak(played_periods: Sequence[PlayerPeriod], *, known: bool, provisional: bool) -> Fact:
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
        "Peak" if not settled else "Peak so far" if provisional else "Peak once settled",
        f"{rating:.0f}",
        when,
        "The highest rating, leaving out a newcomer's first, which are far from certain.",
    )


def _facts(standing: Standing, peak: Fact, lines: Sequence[GameShare]) -> list[Fact]:
    outcomes = [line.outcome for line in lines[-FORM_GAMES:]]
    form = ["W" if outcome > 0.5 else "L" if outcome < 0.5 else "D" for outcome in outcomes]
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


def _opponents(lines: Sequence[GameShare], names: Mapping[int, str]) -> Table:
    met: _Meetings = defaultdict(list)
    for line in lines:
        for each in line.meetings:
            for other in each.opponents:
                met[other].append((each.score, each.score, each.expected))
    table = _records("Opponents", "Against", met, names)
    races = any(line.comparisons for line in lines)
    return replace(table, note=terms.FINISHING_AHEAD) if races else table


def _partners(lines: Sequence[GameShare], names: Mapping[int, str]) -> Table:
    met: _Meetings = defaultdict(list)
    for line in lines:
        for other in line.partner:
            met[other].append((line.outcome, line.score, line.expected))
    return replace(_records("Partners", "With", met, names), empty="No games in a pair or a team.")


def _records(title: str, heading: str, met: _Meetings, names: Mapping[int, str]) -> Table:
    rows = []
    for other, games in sorted(met.items(), key=lambda entry: -len(entry[1])):
        outcomes, scores, forecasts = zip(*games, strict=True)
        means = sum(scores) / len(games), sum(forecasts) / len(games)
        rows.append(HeadToHead(other, names[other], *tally(outcomes), *means))
    columns = [
        player_column(heading),
        record_column(),
        *(Column(k, k, Kind.NUMBER, audience=For.DATA) for k in ("wins", "draws", "losses")),
        Column("score", "Scored", Kind.PERCENT),
        Column("expected", "Expected", Kind.PERCENT, terms.EXPECTED),
    ]
    return Table(title, columns, rows)
