"""A round's pairings to pin up: by board, and for a larger field by name too."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from leaguemgr.competition.facts import Away, State
from leaguemgr.competition.swiss import Swiss
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions import as_after
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import side_name
from leaguemgr.model.names import search_key
from leaguemgr.model.wording import listing, long_date, with_halves
from leaguemgr.reports.bracket import THIRD_PLACE
from leaguemgr.reports.competitions.columns import by_group, shown_if
from leaguemgr.reports.competitions.fixtures import (
    FixtureRow,
    fixture_rows,
    place_columns,
    remark_columns,
)
from leaguemgr.reports.competitions.words import Words
from leaguemgr.reports.document import Block, Document, NewPage, Section
from leaguemgr.reports.table import Column, Kind, Table, player_column

_EASILY_SCANNED = 20  # players


class Round(NamedTuple):
    name: str
    rows: Sequence[FixtureRow]


class NameRow(NamedTuple):
    player_id: int
    player: str
    side: int
    row: FixtureRow


def round_to_print(
    league: Records, state: CompetitionState, words: Words, round: int | None
) -> Round:
    """By default the round that is being played, or a ladder's open challenges."""
    if words.is_ladder and round is None:
        name, chosen = "Open challenges", [each for each in state.current if each.is_open]
        if not chosen:
            raise LeagueError(f"{state.name} has no open challenges. Make one first.")
    elif not state.facts.fixtures:
        raise LeagueError(f"{state.name} has no fixtures yet. Draw it first.")
    else:
        round = round or _being_played(state)
        name = words.round_name(round)
        chosen = [each for each in as_after(state, round).facts.fixtures if each.round == round]
    return Round(name, fixture_rows(league, state, words, chosen))


def _being_played(state: CompetitionState) -> int:
    waiting = (each.round for each in state.current if each.state is State.TO_PLAY)
    latest = state.latest_round
    return latest if state.rules.by_round else min(waiting, default=latest)


def pairing_sheet(league: Records, state: CompetitionState, round: int | None = None) -> Document:
    words = Words(league, state)
    name, rows = round_to_print(league, state, words, round)
    games = [row for row in rows if row.second]
    to_play = [row for row in games if row.fixture.state is State.TO_PLAY]
    days = {row.date for row in to_play or games}
    day = days.pop() if len(days) == 1 and not words.is_ladder else None
    when = f"{'play by ' * state.rules.in_cycles}{long_date(day)}" if day else ""
    blocks: list[Block] = [
        *_boards(state, words, games, dated=not day),
        _not_playing(league, state, rows),
    ]
    by_name = _by_name(state, words, rows, league.players.names())
    if len(by_name.rows) > _EASILY_SCANNED and not words.is_ladder:
        blocks += [NewPage(), by_name]
    subtitle = " · ".join(filter(None, (league.club.name, name, when)))
    return Document(state.name, subtitle, blocks, poster=True)


def _boards(
    state: CompetitionState, words: Words, games: Sequence[FixtureRow], *, dated: bool
) -> list[Table]:
    # A round's sheet is out of date in a week, so it doesn't say what is overdue.
    rows = [row._replace(remark=_remark(row)) for row in games]
    points = _points_before(state, rows)
    columns = [
        *place_columns(state, words, rows),
        Column("first", words.sides[0], Kind.NAMES),
        *points[0],
        Column("result", "Result", Kind.RESULT, strong=True),
        Column("second", words.sides[1], Kind.NAMES),
        *points[1],
        Column("date", words.date, Kind.DATE, audience=shown_if(dated)),
        *remark_columns(rows),
    ]
    table = Table("", columns, rows, empty="Nobody has a game in this round.", ruled=True)
    return [each.without("section") for each in by_group(words, table)]


def _remark(row: FixtureRow) -> str:
    if row.stage == THIRD_PLACE:
        return row.stage.lower()
    return "" if row.overdue else row.remark


def _points_before(state: CompetitionState, rows: Sequence[FixtureRow]) -> list[list[Column]]:
    """For each side. A Swiss pairs by points, so they show why these two meet."""
    if not (isinstance(state.rules, Swiss) and rows and rows[0].round > 1):
        return [[], []]
    table = as_after(state, rows[0].round - 1).table
    points = {row.entrant: row.points for row in table}

    def read(side: int, row: FixtureRow) -> str:
        return with_halves(points.get(row.fixture.sides[side][0], 0))

    return [[Column(f"points_{n}", "Points", read=partial(read, n), centred=True)] for n in (0, 1)]


def away_from(state: CompetitionState, round: int | None, names: Mapping[int, str]) -> list[str]:
    """Those with a half-point bye come first."""
    absences = [each for each in state.facts.absences_so_far() if each.round == round]
    return [
        side_name(state.players[entrant], names) + " (half-point bye)" * (kind is Away.HALF_BYE)
        for entrant, _, kind in sorted(absences, key=lambda each: each.kind is not Away.HALF_BYE)
    ]


def _not_playing(league: Records, state: CompetitionState, rows: Sequence[FixtureRow]) -> Section:
    names, round = league.players.names(), rows[0].round if rows else None
    resting = [" & ".join(row.first) for row in rows if not row.second]
    away = away_from(state, round, names)
    lines = {"Bye" if len(resting) == 1 else "Byes": resting, "Away": away}
    return Section("", [f"{title}: {listing(who)}." for title, who in lines.items() if who])


def _by_name(
    state: CompetitionState, words: Words, rows: Sequence[FixtureRow], names: Mapping[int, str]
) -> Table:
    """Each player's last fixture of the round. A box has many, so it gives only the box."""
    found = {
        player: NameRow(player, names[player], side, row)
        for row in rows
        for side, players in enumerate(row.sides)
        for player in players
    }

    def place(column: Column) -> Column:
        return replace(column, read=lambda it: column.value(it.row) if it.row.second else None)

    columns = [player_column("Name", strong=True), *map(place, place_columns(state, words, rows))]
    if not state.rules.in_cycles:
        if roles := words.roles:
            columns.append(
                Column("role", "Plays", read=lambda it: roles[it.side] if it.row.second else "")
            )
        columns.append(Column("opponent", words.opponent, Kind.NAMES, read=_opponents))
    in_order = sorted(found.values(), key=lambda each: search_key(each.player))
    return Table("Find your name", columns, in_order)


def _opponents(entry: NameRow) -> list[str]:
    return entry.row.first if entry.side else entry.row.second or ["bye"]
