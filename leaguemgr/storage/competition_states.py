"""Reading all that a competition holds. A fixture's result is read from its game."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from sqlite_utils import Database

from leaguemgr.competition.facts import Absence, Away, Entrant, Facts, Fixture, State
from leaguemgr.model.competitions import (
    Competition,
    CompetitionState,
    Played,
    with_result,
)
from leaguemgr.model.games import Side
from leaguemgr.model.notation import flipped
from leaguemgr.model.results import Result
from leaguemgr.storage.games import stored_result
from leaguemgr.storage.seats import sides_from

_SEATS = """(SELECT json_group_array(json_array(side, id, player, entrant))
    FROM fixture_seats WHERE fixture = f.id)"""
_FIXTURES = f"""SELECT f.id, round, "group", place, f.date, bye, state,
    head_start, court, night, fixed, {_SEATS},
    game, g.date, g.first, score, result, forfeit, figures, lowest_wins
    FROM fixtures f LEFT JOIN games g ON g.id = game WHERE competition = ? ORDER BY f.id"""


def read_state(db: Database, competition: Competition) -> CompetitionState:
    entrants, players = _entrants(db, competition.id)
    fixtures = list(_fixtures(db, competition.id))
    query = "SELECT entrant, round, kind FROM absences WHERE competition = ? ORDER BY id"
    absences = [Absence(n, r, Away(k)) for n, r, k in db.execute(query, [competition.id])]
    facts = Facts(entrants, [fixture for fixture, _ in fixtures], absences)
    played = {fixture.id: game for fixture, game in fixtures if game}
    return CompetitionState(competition, facts, players, played)


def _entrants(db: Database, competition: int) -> tuple[list[Entrant], dict[int, Side]]:
    query = """SELECT number, seed, joined, withdrawn, player FROM entrants
        WHERE competition = ? ORDER BY number, id"""
    entrants: dict[int, Entrant] = {}
    players: dict[int, Side] = defaultdict(tuple)
    for number, seed, joined, withdrawn, player in db.execute(query, [competition]):
        entrants[number] = Entrant(number, seed, joined, bool(withdrawn))
        players[number] += (player,)
    return list(entrants.values()), dict(players)


def _fixtures(db: Database, competition: int) -> Iterator[tuple[Fixture, Played | None]]:
    for row in db.execute(_FIXTURES, [competition]):
        id, round, group, order, day, bye, unplayed, lead, court, night, fixed = row[:11]
        listed, game, played_on, *ending = row[11:]
        seats = sorted(json.loads(listed))
        by_entrant = sides_from((side, seat, entrant) for side, seat, _, entrant in seats)
        sides = tuple(tuple(dict.fromkeys(side)) for side in by_entrant)
        state = State.BYE if bye else State(unplayed) if unplayed else State.TO_PLAY
        due = date.fromisoformat(day) if day else None
        start = () if lead is None else (max(0, lead), max(0, -lead))
        at_night = court, night, bool(fixed)
        fixture = Fixture(round, sides, state, group, order, due, 0.0, (), start, *at_night, id)
        if game:
            result = _result(sides_from(seats)[0], ending)
            played = with_result(fixture, result, date.fromisoformat(played_on))
            yield played, Played(game, result)
        else:
            yield fixture, None


def _result(first_side: Side, columns: Sequence[Any]) -> Result:
    first, *ending = columns
    result = stored_result(*ending)
    return result if first in first_side else flipped(result)
