"""A season's table, crosstable, awards and report."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from leaguemgr.competition import tiebreaks
from leaguemgr.league.records import Records
from leaguemgr.league.tables.awards import Award, awards
from leaguemgr.league.tables.seasons import (
    TIE_BREAKS,
    SeasonRow,
    is_over,
    last_whole_period,
    season_table,
)
from leaguemgr.model.games import Side
from leaguemgr.model.results import written
from leaguemgr.model.seasons import Season
from leaguemgr.model.wording import count, long_date
from leaguemgr.reports import terms
from leaguemgr.reports.crosstable import MAX_PLAYERS, crosstable
from leaguemgr.reports.document import Document
from leaguemgr.reports.games import side_column
from leaguemgr.reports.graph import rating_graph
from leaguemgr.reports.phrases import Run, sides_phrase
from leaguemgr.reports.table import Column, For, Kind, Picture, Table, phrase_column, player_column

GRAPHED = 5
# A wider crosstable can't be read on a page.
_PRINTABLE_PLAYERS = 24
_PICTURE = Picture(("rank", "player", "points", "played", "won", "lost", "drawn"), always=3)


class SeasonReports(NamedTuple):
    table: Table
    awards: Table
    crosstable: Table


class AwardRow(NamedTuple):
    award: str
    sides: list[Side]
    working: str

    @property
    def players(self) -> Side:
        return tuple(player for side in self.sides for player in side)


def season_reports(
    league: Records,
    season: Season,
    list_id: int,
    tag: str | None = None,
    *,
    join_ties: bool = False,
) -> SeasonReports:
    """With `join_ties`, those who share an award for the same reason share a row."""
    found = season_table(league, season, list_id, league.tagged(tag) if tag else None)
    names = league.players.names()
    subtitle = f"{league.list_with_id(list_id).name}{f' ({tag})' if tag else ''} · {_dates(season)}"
    qualify = f" A rank needs {count(season.min_games, 'game')}." if season.min_games > 1 else ""
    ties = tiebreaks.in_words(TIE_BREAKS)
    played = (game for row in found.rows for game, _ in row.games)
    if league.games.count_large(list_id) and any(game.result.placings for game in played):
        ties += " Between those tied, finishing ahead in a game of several sides counts as a win."
    shared = " Sides that tie share their places' points." if season.place_points else ""
    draws = league.club.settings(list_id).draws == "yes" or any(row.drawn for row in found.rows)
    note = f"Points: {season.scoring(draws=draws)}, forfeits included.{shared}{qualify} {ties}"
    empty = f"No games have been played from {_dates(season)}."
    prizes, over = _award_rows(awards(league, found), join_ties), is_over(league, season)
    games = {game.id: game for row in found.rows[:MAX_PLAYERS] for game, _ in row.games}
    grid = crosstable("", [row.player_id for row in found.rows], games.values(), names)
    # The table mustn't keep a whole season in memory, and freeing it at once would hold up every
    # thread.
    for row in found.rows:
        row.games, row.closed = [], None
    return SeasonReports(
        Table(
            season.name,
            _columns(season, draws=draws),
            found.rows,
            subtitle,
            note,
            empty,
            picture=_PICTURE,
        ),
        Table(
            f"{season.name}: {_awards_title(over).lower()}",
            _award_columns(prizes, names, "Winner" if over else "Leading"),
            prizes,
            subtitle,
            empty="Nobody has qualified for an award yet.",
        ),
        replace(grid, title=f"{season.name}: crosstable", subtitle=subtitle),
    )


def season_document(
    league: Records, season: Season, list_id: int, tag: str | None = None
) -> Document:
    table, prizes, grid = season_reports(league, season, list_id, tag, join_ties=True)
    graph = rating_graph(
        league,
        list_id,
        [row.player_id for row in table.rows[:GRAPHED]],
        league.closed_as_of(league.calendar.end(last_whole_period(league, season))),
        since=league.calendar.start_of(season.first_day),
        title="The leaders' ratings",
    )
    tables = {_awards_title(is_over(league, season)): prizes, "Table": table, "Crosstable": grid}
    prizes, table, grid = (replace(t, title=title, subtitle="") for title, t in tables.items())
    fits = 0 < len(grid.rows) <= _PRINTABLE_PLAYERS
    return Document(
        league.club.name,
        f"{season.name} · {tables['Table'].subtitle}",
        [prizes, table, graph, *([grid] if fits else [])],
    )


def seasons_report(league: Records) -> Table:
    seasons = league.seasons.all()
    by_place = Column(
        "place_points",
        "By place",
        audience=For.SHEETS | For.PEOPLE,
        read=lambda season: ", ".join(map(written, season.place_points)),
    )
    columns = [
        Column("name", "Season"),
        Column("first_day", "From", Kind.DATE),
        Column("last_day", "To", Kind.DATE),
        *(
            Column(f"{result}_points", result.title(), Kind.NUMBER, digits=None)
            for result in ("win", "draw", "loss")
        ),
        Column("min_games", "Games to qualify", Kind.NUMBER),
        Column("place_points", "", audience=For.JSON),
        *([by_place] if any(season.place_points for season in seasons) else []),
    ]
    return Table("Seasons", columns, seasons, empty="No season is defined.")


def _awards_title(over: bool) -> str:
    return "Awards" if over else "Awards so far"


def _award_rows(prizes: Sequence[Award], join_ties: bool) -> list[AwardRow]:
    rows: dict[object, AwardRow] = {}
    for at, (award, side, working) in enumerate(prizes):
        key = (award, working) if join_ties else at
        rows.setdefault(key, AwardRow(award, [], working)).sides.append(side)
    return list(rows.values())


def _award_columns(prizes: Sequence[AwardRow], names: Mapping[int, str], who: str) -> list[Column]:
    """The names of a team or a tie need several lines, so then they and the working wrap."""
    teams = any(len(prize.players) > 2 or len(prize.sides) > 1 for prize in prizes)
    plain = For.DATA if teams else For.ALL
    wrapped = [
        phrase_column("players", who, lambda prize: sides_phrase(prize.sides, names)),
        phrase_column("working", "Why", lambda prize: [Run(prize.working, breaks=True)]),
    ]
    return [
        Column("award", "Award", strong=True),
        side_column("players", who, names, plain),
        Column("working", "Why", audience=plain),
        *(wrapped if teams else []),
    ]


def _dates(season: Season) -> str:
    return f"{long_date(season.first_day)} to {long_date(season.last_day)}"


def _columns(season: Season, *, draws: bool) -> list[Column]:
    def unranked(row: SeasonRow) -> str:
        return "" if row.rank else f"too few games: {row.played} of {season.min_games}"

    points = Column("points", "Points", Kind.NUMBER, digits=None, strong=True)
    return [
        Column("rank", "#", Kind.NUMBER),
        player_column(mark=unranked),
        *(Column(key, key.title(), Kind.NUMBER) for key in ("played", "won")),
        Column("drawn", "Drawn", Kind.NUMBER, audience=For.ALL if draws else For.DATA),
        Column("lost", "Lost", Kind.NUMBER),
        replace(points, audience=For.DATA),
        replace(points, audience=For.PEOPLE, read=lambda row: round(row.points, 2)),
        Column("percentage", "Score %", Kind.NUMBER, "Wins, and half the draws, out of all games."),
        Column("nights", "Nights", Kind.NUMBER, "The dates on which they played, in any list."),
        Column("performance", "Performance", Kind.NUMBER, terms.PERFORMANCE),
        Column(
            "gained", "Rating change", Kind.CHANGE, "Rating points from the season's closed games."
        ),
    ]
