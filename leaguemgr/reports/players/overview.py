"""Everybody at a glance, with where they stand in one list."""

from datetime import date
from operator import attrgetter
from typing import Any, NamedTuple

from leaguemgr.league.ratings import replay
from leaguemgr.league.records import Records
from leaguemgr.league.tables.ranking import stored_ranking
from leaguemgr.reports import terms
from leaguemgr.reports.phrases import Phrase, Run
from leaguemgr.reports.players.roster import RosterRow, roster_rows
from leaguemgr.reports.table import Column, For, Kind, Table, phrase_column


class OfficialFigures(NamedTuple):
    rating: float | None = None
    provisional: bool = False
    rank: int | None = None
    games: int = 0
    last_played: date | None = None


class OverviewRow(NamedTuple):
    member: RosterRow
    figures: OfficialFigures
    last_played: date | None
    start: float | None

    @property
    def player_id(self) -> int:
        return self.member.player_id

    @property
    def player(self) -> str:
        return self.member.player

    @property
    def notes(self) -> str:
        return ", ".join(filter(None, (self.member.status, *self.member.tags)))


def players_overview(league: Records, list_id: int) -> Table:
    """The figures are the official ones, but a game that is waiting counts as last played."""
    closed, starts = league.last_closed, league.players.starts(list_id)
    official = {} if closed is None else _official(league, list_id, closed)
    waiting = replay.replay(league, list_id, league.waiting().since, date.max).rows
    lately = dict(zip(waiting["player"].tolist(), waiting["last_played"].tolist(), strict=True))
    rows, unrated = [], OfficialFigures()
    for member in roster_rows(league):
        figures = official.get(player := member.player_id, unrated)
        start = starts[player].rating if player in starts else None
        rows.append(OverviewRow(member, figures, lately.get(player, figures.last_played), start))
    empty, advice = (
        "There are no players yet.",
        "Add the club's players, or just start entering results.",
    )
    return Table(
        "Players",
        _columns(len(rows)),
        rows,
        league.list_with_id(list_id).name,
        empty=empty,
        advice=advice,
    )


def _official(league: Records, list_id: int, period: int) -> dict[int, OfficialFigures]:
    ranking = stored_ranking(league, list_id, period)
    rows, provisional = ranking.rows, ranking.rd >= league.club.settings(list_id).provisional_rd
    games = rows["wins"] + rows["draws"] + rows["losses"]
    columns = rows["player"], rows["rating"], provisional, ranking.rank, games, rows["last_played"]
    return {
        player: OfficialFigures(rating, unsure, rank or None, played, day)
        for player, rating, unsure, rank, played, day in zip(
            *(each.tolist() for each in columns), strict=True
        )
    }


def _columns(players: int) -> list[Column]:
    def figure(key: str, help: str, **details: Any) -> Column:
        return Column(
            key, key.title(), Kind.NUMBER, help, read=attrgetter(f"figures.{key}"), **details
        )

    def name(row: OverviewRow) -> Phrase:
        """A phrase, so that a long one wraps in the narrow list."""
        notes = [Run(f" ({row.notes})", breaks=True, aside=True)] if row.notes else []
        return [Run(row.player, breaks=True), *notes]

    def start(row: OverviewRow) -> str:
        return "" if row.last_played or row.start is None else f"starts at {row.start:.0f}"

    return [
        phrase_column("player", f"Players ({players:,})", name),
        Column("name", "Player", audience=For.DATA, read=attrgetter("player")),
        figure("rating", terms.RATING, strong=True, mark=lambda row: "?" * row.figures.provisional),
        figure("rank", "Their place in the official standings."),
        figure("games", "The games that have been rated."),
        Column(
            "last_played",
            "Last played",
            Kind.DATE,
            "Their last game that counts for a rating.",
            mark=start,
        ),
        Column("start", "Starting rating", Kind.NUMBER, audience=For.DATA),
        Column("notes", "Notes", audience=For.DATA),
    ]
