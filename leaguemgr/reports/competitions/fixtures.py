"""A competition's fixtures and their results."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from leaguemgr.competition.facts import NO_GROUP, Fixture, State
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions import as_after
from leaguemgr.league.tables.competitions.due_dates import overdue
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.games import Sides
from leaguemgr.reports.competitions.columns import divided, shown_if
from leaguemgr.reports.competitions.scores import FORFEITS, head_start
from leaguemgr.reports.competitions.words import Words
from leaguemgr.reports.phrases import Phrase, Run, side_phrase
from leaguemgr.reports.table import Column, For, Kind, Table, phrase_column

_NOBODY = For(0)


class FixtureRow(NamedTuple):
    id: int | None
    round: int
    group: int
    court: int | None  # at a club night, only once it has been called to one
    date: datetime.date | None
    first: list[str]
    second: list[str]
    result: str | None
    state: str
    game: int | None
    overdue: bool
    start: str | None  # the score at which a handicap game starts
    stage: str  # the round's name
    remark: str
    sides: Sides  # always two, of which a bye's second is empty
    fixture: Fixture


def fixtures_report(
    league: Records, state: CompetitionState, round: int | None = None, *, ids: bool = False
) -> Table:
    """With `ids`, people also see the numbers that commands take."""
    words, names = Words(league, state), league.players.names()
    chosen = [each for each in as_after(state, round).facts.fixtures if round in (None, each.round)]
    rows = fixture_rows(league, state, words, chosen)
    several_rounds = not words.is_ladder and len({row.stage for row in rows}) > 1
    columns = [
        Column("id", "Fixture", Kind.NUMBER, audience=shown_if(ids)),
        Column("round", words.round, Kind.NUMBER, audience=For.DATA),
        Column(
            "stage",
            words.round,
            audience=shown_if(several_rounds, _NOBODY),
            read=lambda row: row.stage if words.in_knockout(row.fixture) else str(row.round),
            order=lambda row: row.round,
            centred=True,
        ),
        Column("group", "", Kind.NUMBER, audience=For.DATA),
        *place_columns(state, words, rows),
        Column("date", "Date" if any(row.result for row in rows) else words.date, Kind.DATE),
        Column("first", "", Kind.NAMES, audience=For.DATA),
        phrase_column("first_side", words.sides[0], partial(_side, names, 0)),
        Column("result", "Result", Kind.RESULT),
        Column("second", "", Kind.NAMES, audience=For.DATA),
        phrase_column("second_side", words.sides[1], partial(_side, names, 1)),
        Column("state", "", audience=For.DATA),
        Column("game", "Game", Kind.NUMBER, audience=shown_if(ids)),
        Column("overdue", "", Kind.FLAG, audience=For.DATA),
        *remark_columns(rows),
    ]
    subtitle = words.round_name(round) if round else "Challenges" if words.is_ladder else "Fixtures"
    paper = partial(_by_round, words)
    return Table(state.name, columns, rows, subtitle, empty=_none_yet(words), on_paper=paper)


def place_columns(
    state: CompetitionState, words: Words, rows: Sequence[FixtureRow]
) -> list[Column]:
    """Games that players arrange for themselves have no board."""
    grouped = any(row.group > 1 for row in rows)
    numbered = state.competition.is_night or not (
        words.is_ladder or state.rules.in_cycles or grouped
    )
    return [
        Column(
            "section",
            words.group,
            Kind.NUMBER,
            audience=shown_if(grouped, _NOBODY),
            read=lambda row: None if row.group == NO_GROUP else row.group,
        ),
        Column("court", words.board, Kind.NUMBER, audience=shown_if(numbered)),
    ]


def remark_columns(rows: Sequence[FixtureRow]) -> list[Column]:
    handicaps, remarks = any(row.start for row in rows), any(row.remark for row in rows)
    help = "The score at which each game starts"
    return [
        Column("start", "", Kind.RESULT, audience=For.DATA),
        Column("start", "Start at", help=help, audience=shown_if(handicaps, _NOBODY), centred=True),
        Column("remark", "Note", audience=shown_if(remarks, _NOBODY), strong=True, centred=True),
    ]


def overdue_fixtures(state: CompetitionState, today: datetime.date) -> set[int | None]:
    return {each.id for each in overdue(state, today)}


def fixture_rows(
    league: Records, state: CompetitionState, words: Words, fixtures: Iterable[Fixture]
) -> list[FixtureRow]:
    names, late = league.players.names(), overdue_fixtures(state, league.today)
    remarks = _remarks(state, words) | dict.fromkeys(late, "overdue")

    def row(fixture: Fixture) -> FixtureRow:
        first, second, *_ = *state.sides_of(fixture), ()
        played, forfeit = state.played.get(fixture.id), fixture.state in FORFEITS
        return FixtureRow(
            fixture.id,
            fixture.round,
            fixture.group,
            (fixture.court or None) if state.competition.is_night else fixture.order,
            fixture.date,
            [names[player] for player in first],
            [names[player] for player in second],
            fixture.state.value if forfeit else played.result.text if played else None,
            "forfeited" if forfeit else fixture.state.value,
            played.game if played else None,
            fixture.id in late,
            head_start(fixture) or None,
            words.stage(fixture),
            remarks.get(fixture.id, ""),
            (first, second),
            fixture,
        )

    return [row(each) for each in sorted(fixtures, key=lambda f: (f.round, f.group, f.order))]


def _remarks(state: CompetitionState, words: Words) -> dict[int | None, str]:
    remarks, ties = {}, set()
    for fixture in state.facts.fixtures:
        if state.has_lapsed(fixture):
            remarks[fixture.id] = "not played"
        elif fixture.state is State.POSTPONED:
            remarks[fixture.id] = "postponed"
        elif fixture.state in FORFEITS:
            remarks[fixture.id] = "forfeit"
        elif words.in_knockout(fixture) and (fixture.round, fixture.order) in ties:
            remarks[fixture.id] = "decider"
        ties.add((fixture.round, fixture.order))
    return remarks


def _side(names: Mapping[int, str], side: int, row: FixtureRow) -> Phrase:
    won = row.fixture.winning_side == side and row.fixture.state is not State.BYE
    runs = side_phrase(row.sides[side], names, strong=won) or [Run("bye")]
    return [runs[0]._replace(breaks=True)] if len(runs) == 1 else runs


def _by_round(words: Words, table: Table) -> list[Table]:
    return [table] if words.is_ladder else divided(table, lambda row: row.stage, "stage")


def _none_yet(words: Words) -> str:
    return "Nobody has made a challenge yet." if words.is_ladder else "There are no fixtures yet."
