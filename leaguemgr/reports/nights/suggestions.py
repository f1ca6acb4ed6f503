"""Pairings that are only suggested, with what the ratings expect of each."""

from typing import NamedTuple

from leaguemgr.competition.facts import Fixture
from leaguemgr.league.ratings.forecasts import expected_scores
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.games import Side
from leaguemgr.reports import terms
from leaguemgr.reports.competitions.words import Words
from leaguemgr.reports.games import side_column
from leaguemgr.reports.table import Column, For, Kind, Table


class SuggestedGame(NamedTuple):
    round: int
    group: str
    board: int | None
    first: Side
    second: Side  # empty for a bye
    expected_score: float | None


def suggestions_table(league: Records, night: CompetitionState) -> Table:
    names, fixtures = league.players.names(), night.facts.fixtures
    words = Words(league, night)
    first, second = words.sides
    scores = expected_scores(league, night.list_id, list(map(night.sides_of, fixtures)))
    grouped = any(each.group for each in fixtures)
    expected = f"For the first named. {terms.EXPECTED}"
    columns = [
        Column("round", "Round", Kind.NUMBER, audience=For.ALL if grouped else For.DATA),
        *([Column("group", "Group", centred=True)] if grouped else []),
        Column("board", words.court, Kind.NUMBER),
        side_column("first", first, names, For.ALL),
        Column("result", "Result", Kind.RESULT, audience=For.PEOPLE, read=_bye, strong=True),
        side_column("second", second, names, For.ALL),
        Column("expected_score", "Expected", Kind.PERCENT, expected),
    ]
    rows = [_row(night, fixture, score) for fixture, score in zip(fixtures, scores, strict=True)]
    return Table("Pairings", columns, rows)


def _row(night: CompetitionState, fixture: Fixture, score: float | None) -> SuggestedGame:
    first, second, *_ = *night.sides_of(fixture), ()
    group = chr(ord("A") + fixture.group - 1) if fixture.group <= 26 else str(fixture.group)
    return SuggestedGame(fixture.round, group, fixture.order or None, first, second, score)


def _bye(row: SuggestedGame) -> str:
    return "" if row.second else "bye"
