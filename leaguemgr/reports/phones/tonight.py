"""The club night, as a member's phone shows it."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import NamedTuple

from leaguemgr.league.nights.tonight import tonight
from leaguemgr.league.phones.checking_in import free_to_leave
from leaguemgr.league.records import Records
from leaguemgr.model.nights import Night, NightGame
from leaguemgr.reports.nights.games import court_of
from leaguemgr.reports.nights.tables import night_table
from leaguemgr.reports.table import For, Table

_COLUMNS = ("group", "rank", "player", "played", "won", "points")  # as many as a phone has room for


class Cell(NamedTuple):
    key: str
    text: str


class TableLine(NamedTuple):
    players: Sequence[int]
    cells: Sequence[Cell]


class Tonight(NamedTuple):
    here: frozenset[int]
    resting: frozenset[int]
    free_to_leave: frozenset[int]
    courts: Mapping[int, str]  # by fixture, for the games that are on
    to_come: Mapping[int, str]  # the same, with any court that is planned, in the order of play
    court_word: str
    headings: Sequence[Cell]
    table: Sequence[TableLine]  # empty until there is a result


def night_on(league: Records) -> Night | None:
    """Not one that was left unfinished days ago, or its private players would still be named."""
    night = tonight(league)
    return night if night and league.today - night.date <= timedelta(days=1) else None


def tonight_of(league: Records, night: Night) -> Tonight:
    word = league.club.settings(night.state.list_id).court_word.title()

    def courts(games: Sequence[NightGame]) -> dict[int, str]:
        names = {game.id: court_of(night, game) for game in games}
        return {at: f"{word} {name}" if 0 < len(name) <= 3 else name for at, name in names.items()}

    return Tonight(
        frozenset(night.here),
        frozenset(night.resting),
        free_to_leave(night),
        courts(night.on_court),
        courts(night.to_come),
        word.lower(),
        *_narrowed(night_table(league, night), night),
    )


def _narrowed(table: Table, night: Night) -> tuple[list[Cell], list[TableLine]]:
    columns = [column for column in table.columns_for(For.PEOPLE) if column.key in _COLUMNS]
    lines = [
        TableLine(night.state.players[row.entrant], [Cell(c.key, c.text(row)) for c in columns])
        for row in (table.rows if night.state.played else ())
    ]
    return [Cell(column.key, column.help or column.title) for column in columns], lines
