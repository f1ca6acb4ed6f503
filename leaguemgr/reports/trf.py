"""A competition as FIDE's tournament report file, for federations and other pairing programs."""

from collections import Counter, defaultdict
from datetime import date

from leaguemgr.competition.facts import Away, Fixture, State
from leaguemgr.competition.points import WinDrawLoss
from leaguemgr.competition.swiss import Swiss
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError

_NAME_WIDTH, _BEFORE_THE_ROUNDS = 33, 89
_WORTH = {**dict.fromkeys("1W+U", 1.0), **dict.fromkeys("=DH", 0.5)}
_NOT_PAIRED = "0000 - Z"


def trf_text(league: Records, state: CompetitionState) -> str:
    """The rating column is for the federation's ratings, and so is left empty."""
    _check_fits(state)
    days: dict[int, list[date]] = defaultdict(list)
    for fixture in state.facts.fixtures:
        days[fixture.round] += [fixture.date] if fixture.date else []
    starts = [min(days[round], default=None) for round in range(1, state.facts.next_round)]
    known = [day for day in starts if day] or [state.competition.first_day]
    dates = "".join(f"  {day:%y/%m/%d}" if day else " " * 10 for day in starts)
    lines = [
        f"012 {state.name}",
        f"042 {min(known):%Y/%m/%d}",
        f"062 {len(state.players)}",
        "132".ljust(_BEFORE_THE_ROUNDS) + dates,
        *_player_lines(league, state),
        f"XXR {_rounds(state)}",
    ]
    if isinstance(state.rules, Swiss):
        lines.append(f"XXC {state.rules.first_colour}1")
    return "".join(f"{line}\r\n" for line in lines)


def _check_fits(state: CompetitionState) -> None:
    seats = Counter((each.round, n) for each in state.facts.fixtures for n in each.entrants)
    if not seats:
        raise LeagueError(f"{state.name} has no fixtures to report. Draw it first.")
    if max(seats.values()) > 1 or any(len(side) > 1 for side in state.players.values()):
        raise LeagueError(
            "A TRF file holds single players, each with one game in a round, which "
            f"{state.name} doesn't fit. Export its fixtures as CSV instead."
        )
    if state.rules.points != WinDrawLoss():
        raise LeagueError(
            f"A TRF file counts 1, ½ and 0, and {state.name} has other points. "
            "Export its fixtures as CSV instead."
        )


def _rounds(state: CompetitionState) -> int:
    planned = state.rules.last_round(state.facts) if isinstance(state.rules, Swiss) else 0
    return max(planned, state.facts.next_round - 1)


def _player_lines(league: Records, state: CompetitionState) -> list[str]:
    facts, names = state.facts, league.players.names()
    starting = {number: place for place, number in enumerate(facts.seeded, 1)}
    ranks = {row.entrant: row.rank for row in state.rules.table(facts)}
    cells = {(a.entrant, a.round): "0000 - H" for a in facts.absences if a.kind is Away.HALF_BYE}
    for fixture in facts.fixtures:
        for side, number in enumerate(fixture.entrants):
            other = starting[fixture.entrants[side - 1]]
            pairing = "0000 -" if fixture.state is State.BYE else f"{other:4} {'wb'[side]}"
            cells[number, fixture.round] = f"{pairing} {_code(league, state, fixture, side)}"
    # A cell for the round to come is how other programs are told whom to leave out of it.
    coming = facts.next_round
    away = starting.keys() - facts.present(coming) if coming <= _rounds(state) else set()
    lines = []
    for number, place in starting.items():
        own = [cells.get((number, r), _NOT_PAIRED) for r in range(1, coming + (number in away))]
        name = names[state.players[number][0]][:_NAME_WIDTH]
        points = sum(_WORTH.get(cell[-1], 0) for cell in own)
        start = f"001 {place:4}      {name}".ljust(80)
        lines.append(f"{start}{points:4.1f} {ranks.get(number, ''):>4}  {'  '.join(own)}")
    return lines


def _code(league: Records, state: CompetitionState, fixture: Fixture, side: int) -> str:
    if fixture.state is State.BYE:
        return "U" if isinstance(state.rules, Swiss) else "Z"
    if fixture.is_open:
        return " "
    if fixture.state is not State.PLAYED:
        return "+" if fixture.winning_side == side else "-"
    win, draw, loss = "WDL" if league.game(state.played[fixture.id].game).unrated else "1=0"
    return draw if fixture.is_drawn else win if fixture.winning_side == side else loss
