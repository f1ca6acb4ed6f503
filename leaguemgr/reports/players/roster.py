"""The roster, and players' rating histories."""

from collections.abc import Sequence
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from leaguemgr.league.changes.duplicates import likely_duplicates
from leaguemgr.league.ratings.history import career
from leaguemgr.league.records import Records
from leaguemgr.model.federation import DETAIL_TITLES, NO_DETAILS, FederationDetails
from leaguemgr.model.names import search_key
from leaguemgr.reports import terms
from leaguemgr.reports.table import Column, For, Kind, Table, player_column


class RosterRow(NamedTuple):
    player_id: int
    player: str
    retired: bool
    private: bool
    tags: list[str]
    aliases: list[str]
    details: FederationDetails

    @property
    def status(self) -> str:
        flags = {"retired": self.retired, "private": self.private}
        return ", ".join(word for word, applies in flags.items() if applies)


class HistoryRow(NamedTuple):
    player_id: int
    player: str
    period: date
    rating: float
    rd: float
    volatility: float
    change: float
    games: int


def roster_rows(league: Records) -> list[RosterRow]:
    """Everybody, by name."""
    tags, aliases = league.players.tags(), league.players.aliases()
    details = league.players.federation_details()
    rows = [
        RosterRow(
            who,
            name,
            retired_from is not None,
            private,
            tags.get(who, []),
            aliases.get(who, []),
            details.get(who, NO_DETAILS),
        )
        for who, name, retired_from, private in league.players.all()
    ]
    return sorted(rows, key=lambda row: search_key(row.player))


def players_report(league: Records, tag: str | None = None) -> Table:
    """For the organiser, since it has private names and federation details."""
    rows = roster_rows(league)
    if tag:
        chosen = league.tagged(tag)
        rows = [row for row in rows if row.player_id in chosen]
    columns = [
        Column("id", "Id", Kind.NUMBER, audience=For.DATA, read=lambda row: row.player_id),
        player_column(mark=lambda row: row.status),
        Column("retired", "Retired", Kind.FLAG, audience=For.DATA),
        Column("private", "Private", Kind.FLAG, audience=For.DATA),
        Column("tags", "Tags", read=lambda row: ", ".join(row.tags)),
        Column("aliases", "Also known as", read=lambda row: "; ".join(row.aliases)),
        *federation_columns([row.details for row in rows]),
    ]
    return Table("Players", columns, rows, empty="There are no players yet.")


def federation_columns(shown: Sequence[FederationDetails]) -> list[Column]:
    """For rows that have `details`. People see only the columns that have something in them."""
    return [
        Column(
            key,
            title,
            Kind.TEXT if key == "federation_id" else Kind.NUMBER,
            digits=None,
            audience=For.ALL if any(map(attrgetter(key), shown)) else For.DATA,
            read=attrgetter(f"details.{key}"),
        )
        for key, title in DETAIL_TITLES.items()
    ]


def history_report(league: Records, list_id: int, players: Sequence[int]) -> Table:
    """The closed periods that each player played in, oldest first."""
    names, rows = league.players.names(), []
    for player in players:
        past = career(league, list_id, player)
        figures = (past.rows[field] for field in ("period", "rating", "rd", "volatility"))
        lists = (column.tolist() for column in (*figures, past.changes, past.games))
        rows += [HistoryRow(player, names[player], *row) for row in zip(*lists, strict=True)]
    period, alone = league.calendar.period, len(players) == 1
    columns = [
        *([] if alone else [player_column()]),
        Column("period", period.title(), Kind.DATE, f"The first day of the {period}."),
        Column("rating", "Rating", Kind.NUMBER, terms.RATING),
        Column("rd", "RD", Kind.NUMBER, terms.RD),
        Column("volatility", "Volatility", Kind.NUMBER, terms.VOLATILITY, digits=4),
        Column("change", "Change", Kind.CHANGE),
        Column("games", "Games", Kind.NUMBER),
    ]
    return Table(
        f"Rating history of {names[players[0]]}" if alone else "Rating history",
        columns,
        rows,
        subtitle=league.list_with_id(list_id).name,
        empty="No rated games are official yet.",
    )


def duplicates_report(league: Records) -> Table:
    columns = [
        Column("duplicate", "Possible duplicate"),
        Column("duplicate_games", "Games", Kind.NUMBER),
        Column("keep", "Of"),
        Column("keep_games", "Games", Kind.NUMBER),
    ]
    rows = likely_duplicates(league)
    return Table("Possible duplicates", columns, rows, empty="No two names look like one person.")
