"""The list of competitions, and one's table and fixtures."""

import math
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from leaguemgr.competition import tiebreaks
from leaguemgr.competition.boxes import Boxes
from leaguemgr.competition.facts import NO_GROUP, Fixture, State
from leaguemgr.competition.keizer import Keizer
from leaguemgr.competition.table import TableRow
from leaguemgr.competition.tiebreaks import TieBreak
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions import as_after, champion
from leaguemgr.model.competitions import Competition, CompetitionState
from leaguemgr.model.games import Side, side_name
from leaguemgr.reports.table import Column, For, Kind, Table

_FORFEITS = (State.FIRST_FORFEITED, State.SECOND_FORFEITED, State.BOTH_FORFEITED)


class FixtureRow(NamedTuple):
    id: int | None
    round: int
    group: int
    court: int
    date: date | None
    first: list[str]
    second: list[str]
    result: str | None
    state: str
    game: int | None


def competitions_report(league: Records) -> Table:
    lists, drawn = league.club.list_names(), league.competitions.drawn()

    def state(each: Competition) -> str:
        return "finished" if each.finished else "under way" if each.id in drawn else "not started"

    def settings(each: Competition) -> str:
        chosen = {} if each.is_night else each.settings
        return " ".join(f"{key}={value}" for key, value in chosen.items())

    columns = [
        Column("name", "Competition"),
        Column("type", "Type"),
        Column("list", "List", read=lambda each: lists.get(each.list_id)),
        Column("state", "State", read=state),
        Column("settings", "Settings", read=settings),
    ]
    rows = league.competitions.all()
    return Table("Competitions", columns, rows, empty="There are no competitions yet.")


def table_report(league: Records, state: CompetitionState, round: int | None = None) -> Table:
    """With a `round`, as it stood after that round or cycle."""
    state, names = as_after(state, round), league.players.names()
    rules, gone = state.rules, state.facts.withdrawn
    rows = rules.table(state.facts)
    columns = [
        group_column(state, several=any(row.group > 1 for row in rows)),
        Column("rank", "#", Kind.NUMBER),
        entrant_column(state, names),
        Column("played", "P", Kind.NUMBER, "Played"),
        Column("won", "W", Kind.NUMBER, "Won"),
        Column("drawn", "D", Kind.NUMBER, "Drawn"),
        Column("lost", "L", Kind.NUMBER, "Lost"),
        points_column(state),
        *map(_tiebreak_column, rules.tiebreaks),
        Column("withdrawn", "", Kind.FLAG, audience=For.DATA, read=lambda row: row.entrant in gone),
    ]
    winner = champion(state)
    notes = (
        f"The knockout was won by {side_name(winner, names)}." if winner else "",
        tiebreaks.in_words(rules.tiebreaks) if rules.tiebreaks else "",
    )
    subtitle = f"Table after round {round}" if round else "Table"
    note = " ".join(filter(None, notes))
    return Table(state.name, columns, rows, subtitle, note, "Nobody has entered yet.")


def fixtures_report(league: Records, state: CompetitionState, round: int | None = None) -> Table:
    names, fixtures = league.players.names(), as_after(state, round).facts.fixtures
    chosen = [each for each in fixtures if round in (None, each.round)]
    chosen.sort(key=lambda each: (each.round, each.group, each.order))
    groups = {each.group for each in state.facts.fixtures}
    columns = [
        Column("id", "Fixture", Kind.NUMBER),
        Column("round", "Round", Kind.NUMBER),
        Column("group", "", Kind.NUMBER, audience=For.DATA),
        Column(
            "stage",
            _group_title(state),
            audience=For.PEOPLE if len(groups) > 1 else For(0),
            read=lambda row: "Knockout" if row.group == NO_GROUP else str(row.group),
            centred=True,
        ),
        Column("court", "No.", Kind.NUMBER, "The board or court, or the place in the bracket"),
        Column("date", "Date", Kind.DATE),
        Column("first", "First", Kind.NAMES),
        Column("result", "Result", Kind.RESULT),
        Column("second", "Second", Kind.NAMES),
        Column("state", "State"),
        Column("game", "Game", Kind.NUMBER),
    ]
    rows = [_fixture_row(state, each, names) for each in chosen]
    subtitle = f"Round {round}" if round else "Fixtures"
    return Table(state.name, columns, rows, subtitle, empty="There are no fixtures yet.")


def group_column(state: CompetitionState, several: bool) -> Column:
    audience = For.ALL if several else For.DATA
    return Column("group", _group_title(state), Kind.NUMBER, audience=audience)


def entrant_column(state: CompetitionState, names: Mapping[int, str]) -> Column:
    gone, singles = state.facts.withdrawn, all(len(side) == 1 for side in state.players.values())
    return Column(
        "player",
        "Player" if singles else "Players",
        read=lambda row: side_name(state.players[row.entrant], names),
        mark=lambda row: "withdrawn" if row.entrant in gone else "",
        players=lambda row: state.players[row.entrant],
    )


def points_column(state: CompetitionState) -> Column:
    """A knockout and a ladder aren't decided by points, so only programs get those."""
    keizer = isinstance(state.rules, Keizer)
    audience = For.ALL if keizer or "points" not in state.rules.unused else For.DATA
    digits = 1 if keizer else None
    return Column("points", "Points", Kind.NUMBER, digits=digits, audience=audience, strong=True)


def _group_title(state: CompetitionState) -> str:
    return "Box" if isinstance(state.rules, Boxes) else "Group"


def _tiebreak_column(tiebreak: TieBreak) -> Column:
    """A ratio with nothing lost is infinite, which JSON and spreadsheets can't hold."""

    def is_infinite(row: TableRow) -> bool:
        return row.figures[tiebreak.key] == math.inf

    is_ratio = tiebreak.name.endswith("ratio")
    return Column(
        tiebreak.key,
        tiebreak.title,
        Kind.NUMBER,
        digits=3 if is_ratio else None,
        read=lambda row: None if is_infinite(row) else row.figures[tiebreak.key],
        mark=(lambda row: "∞" * is_infinite(row)) if is_ratio else None,
    )


def _fixture_row(state: CompetitionState, fixture: Fixture, names: Mapping[int, str]) -> FixtureRow:
    def named(side: Side) -> list[str]:
        return [names[player] for player in side]

    first, second, *_ = *state.sides_of(fixture), ()
    played, forfeit = state.played.get(fixture.id), fixture.state in _FORFEITS
    return FixtureRow(
        fixture.id,
        fixture.round,
        fixture.group,
        fixture.order,
        fixture.date,
        named(first),
        named(second),
        fixture.state.value if forfeit else played.result.text if played else None,
        "forfeited" if forfeit else fixture.state.value,
        played.game if played else None,
    )
