"""A knockout's bracket, to be drawn or as rows."""

from typing import NamedTuple

from leaguemgr.competition.bracket import BracketMatch, bracket, seeding
from leaguemgr.competition.facts import Fixture, State
from leaguemgr.competition.knockout import Knockout
from leaguemgr.competition.round_robin import RoundRobin
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.reports.bracket import THIRD_PLACE, Bracket, BracketRound, Seat, Tie
from leaguemgr.reports.competitions.fixtures import overdue_fixtures
from leaguemgr.reports.competitions.scores import FORFEITS, head_start, own_score, result_for
from leaguemgr.reports.competitions.words import Words
from leaguemgr.reports.table import Column, For, Kind, Picture, Table


class TieRow(NamedTuple):
    round: int
    stage: str
    number: int
    tie: Tie


def has_knockout(state: CompetitionState) -> bool:
    """Whether or not it has been drawn yet."""
    rules = state.rules
    to_come = isinstance(rules, Knockout) or (isinstance(rules, RoundRobin) and rules.qualify > 0)
    return to_come or state.in_knockout


def bracket_report(league: Records, state: CompetitionState) -> Bracket:
    """It has no rounds unless a knockout has been drawn."""
    if not state.in_knockout:
        return Bracket(state.name, [])
    matches = bracket(state.facts, isinstance(state.rules, Knockout) and state.rules.third_place)
    words, ties = Words(league, state), _Ties(league, state, matches[0])
    rounds = [
        BracketRound(
            words.round_name(own[0].round),
            own[0].round,
            [ties.of(match) for match in own if not match.for_third],
        )
        for own in matches
    ]
    third = ties.of(matches[-1][-1]) if matches[-1][-1].for_third else None
    return Bracket(state.name, rounds, third, rounds[-1].ties[0].winner)


def bracket_table(league: Records, state: CompetitionState) -> Table:
    """A row for each tie. On paper it is drawn."""
    if not has_knockout(state):
        raise LeagueError(
            f"{state.name} has no knockout, so it has no bracket. Choose its table or crosstable."
        )
    drawn = bracket_report(league, state)
    rows = [
        TieRow(round.number, round.name, number, tie)
        for round in drawn.rounds
        for number, tie in enumerate(round.ties, 1)
    ]
    if drawn.third_place:
        rows.append(TieRow(rows[-1].round, THIRD_PLACE, 2, drawn.third_place))
    words = Words(league, state)
    columns = [
        Column("round", "", Kind.NUMBER, audience=For.DATA),
        Column("stage", "Round"),
        Column("number", "No.", Kind.NUMBER),
        *_seat_columns("first", words.player, 0),
        Column("result", "Result", Kind.RESULT, read=lambda r: ", ".join(r.tie.results) or None),
        *_seat_columns("second", words.opponent, 1),
        Column("winner", "Winner", Kind.NAMES, read=lambda r: [*(r.tie.winner or Seat()).names]),
        Column("bye", "Bye", Kind.FLAG, read=lambda row: row.tie.is_bye),
    ]
    paper = [drawn._replace(title="")]
    return Table(
        state.name,
        columns,
        rows,
        "Bracket",
        empty=drawn.empty,
        on_paper=lambda _: paper,
        picture=Picture(day=league.today),
    )


def _seat_columns(key: str, title: str, seat: int) -> list[Column]:
    return [
        Column(f"{key}_seed", "Seed", Kind.NUMBER, read=lambda row: row.tie.seats[seat].seed),
        Column(key, title, Kind.NAMES, read=lambda row: list(row.tie.seats[seat].names)),
    ]


class _Ties:
    def __init__(
        self, league: Records, state: CompetitionState, opening: list[BracketMatch]
    ) -> None:
        self._state, self._names = state, league.players.names()
        self._late = overdue_fixtures(state, league.today)
        if isinstance(state.rules, Knockout):
            self._seeds = {number: seed for seed, number in enumerate(state.facts.seeded, 1)}
        else:  # the groups decided the seeding, which shows in where each was drawn
            lines = seeding(2 * len(opening))
            self._seeds = {
                number: lines[2 * index + side] + 1
                for index, match in enumerate(opening)
                for side, number in enumerate(match.entrants)
            }

    def of(self, match: BracketMatch) -> Tie:
        as_due = match.due and set(match.entrants) == set(match.due) - {None}
        upper, lower, *_ = *(match.due if as_due else match.entrants), None, None
        decided = [f for f in match.fixtures if not f.is_open and f.state is not State.BYE]
        seats = self._seat(match, upper, decided), self._seat(match, lower, decided)
        if not match.fixtures:
            return Tie(seats)
        results = [self._result(fixture, _side_of(upper, fixture)) for fixture in decided]
        last = match.fixtures[-1]
        overdue = last.id in self._late
        note = _note(match, results, _side_of(upper, last), overdue)
        return Tie(seats, results, note, last.id, last.date, overdue)

    def _seat(self, match: BracketMatch, entrant: int | None, decided: list[Fixture]) -> Seat:
        if entrant is None:
            return Seat(is_bye=match.ready)
        players = self._state.players[entrant]
        score = " ".join(own_score(self._state, f, _side_of(entrant, f)) for f in decided)
        names = [self._names[player] for player in players]
        return Seat(names, players, self._seeds.get(entrant), score, match.winner == entrant)

    def _result(self, fixture: Fixture, side: int) -> str:
        if fixture.state in FORFEITS:
            return fixture.state.value[:: -1 if side else 1]
        return result_for(self._state, fixture, side).text


def _side_of(entrant: int | None, fixture: Fixture) -> int:
    return int(entrant not in fixture.sides[0])


def _note(match: BracketMatch, results: list[str], upper_side: int, overdue: bool) -> str:
    last = match.fixtures[-1]
    notes = [text for text, f in zip(results, match.fixtures, strict=False) if len(f.figures) > 1]
    if len(match.fixtures) > 1:
        notes.append("decider to play" if last.is_open else "after a decider")
    if last.is_open and any(last.start):
        notes.append(f"start at {head_start(last, upper_side)}")
    if last.state in FORFEITS:
        notes.append("forfeit")
    elif overdue or last.state is State.POSTPONED:
        notes.append("overdue" if overdue else "postponed")
    return ", ".join(notes)
