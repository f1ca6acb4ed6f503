"""Finding competitions, and writing them with their entrants, absences and fixtures."""

import json
from collections.abc import Callable, Iterable, Sequence
from datetime import date

from sqlite_utils import Database

from leaguemgr.competition.facts import Away, Entrant, Fixture, State
from leaguemgr.model.competitions import (
    NIGHT_TYPES,
    Competition,
    CompetitionState,
)
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Side
from leaguemgr.model.names import name_key
from leaguemgr.storage.competition_states import read_state

_SELECT = "SELECT name, type, settings, list, first_day, finished, id FROM competitions"
_THEIRS = "SELECT competition FROM entrants WHERE player = ?"
_NOT_STORED = (State.TO_PLAY, State.PLAYED, State.BYE)


HeadStarts = Callable[[CompetitionState, Sequence[Fixture]], Sequence[Fixture]]


class Competitions:
    def __init__(self, db: Database, with_head_starts: HeadStarts) -> None:
        """`with_head_starts` is given each new pairing, so that no way of making one skips it."""
        self._db, self._with_head_starts = db, with_head_starts

    def all(self) -> list[Competition]:
        """Oldest first, club nights included."""
        return self._select("true ORDER BY id")

    def without_nights(self) -> list[Competition]:
        """Oldest first."""
        return self._select(f"type NOT IN {NIGHT_TYPES} ORDER BY id")

    def unfinished(self) -> list[Competition]:
        """Oldest first, with any club night that is going."""
        return self._select("NOT finished ORDER BY id")

    def latest_nights(self, most: int = -1) -> list[Competition]:
        """Newest first."""
        return self._select(f"type IN {NIGHT_TYPES} ORDER BY id DESC LIMIT ?", most)

    def get(self, competition_id: int) -> Competition:
        if found := self._select("id = ?", competition_id):
            return found[0]
        raise LeagueError("That competition is no longer in the league.")

    def find(self, name: str) -> Competition | None:
        return next(iter(self._select("name_key = ?", name_key(name))), None)

    def entered_by(self, player: int, *, nights: bool = False) -> list[Competition]:
        found = self._select(f"id IN ({_THEIRS}) ORDER BY id", player)
        return [each for each in found if nights or not each.is_night]

    def drawn(self) -> set[int]:
        """Those that have fixtures."""
        return {each for (each,) in self._db.execute("SELECT DISTINCT competition FROM fixtures")}

    def holding(self, fixture: int) -> int | None:
        query = "SELECT competition FROM fixtures WHERE id = ?"
        row = self._db.execute(query, [fixture]).fetchone() if 0 < fixture < 2**63 else None
        return row[0] if row else None

    def fixture_of(self, game: int) -> tuple[Competition, int] | None:
        query = "SELECT competition, id FROM fixtures WHERE game = ?"
        row = self._db.execute(query, [game]).fetchone()
        return (self.get(row[0]), row[1]) if row else None

    def state(self, competition_id: int) -> CompetitionState:
        return read_state(self._db, self.get(competition_id))

    def save(self, competition: Competition) -> None:
        row = {
            "name": competition.name,
            "name_key": name_key(competition.name),
            "type": competition.type,
            "settings": json.dumps(dict(competition.settings), ensure_ascii=False, sort_keys=True),
            "list": competition.list_id,
            "first_day": competition.first_day,
            "finished": competition.finished,
        }
        if competition.id:
            self._db.table("competitions").update(competition.id, row)
        else:
            self._db.table("competitions").insert(row)

    def delete(self, competition: int) -> None:
        self._db.execute("DELETE FROM competitions WHERE id = ?", [competition])

    def add_entrant(self, competition: int, entrant: Entrant, players: Side) -> None:
        self._db.conn.executemany(
            """INSERT INTO entrants (competition, player, number, seed, joined, withdrawn)
            VALUES (?, ?, ?, ?, ?, ?)""",
            [(competition, player, *entrant) for player in players],
        )

    def save_entrants(self, competition: int, entrants: Iterable[Entrant]) -> None:
        self._db.conn.executemany(
            """UPDATE entrants SET (seed, joined, withdrawn) = (?, ?, ?)
            WHERE competition = ? AND number = ?""",
            [(e.seed, e.joined, e.withdrawn, competition, e.number) for e in entrants],
        )

    def delete_entrant(self, competition: int, number: int) -> None:
        for table, column in (("entrants", "number"), ("absences", "entrant")):
            query = f"DELETE FROM {table} WHERE competition = ? AND {column} = ?"
            self._db.execute(query, [competition, number])

    def combine_entrants(self, competition: int, number: int, into: int) -> None:
        values = [into, number, competition]
        self._db.execute(
            """UPDATE fixture_seats SET entrant = ? WHERE entrant = ?
            AND fixture IN (SELECT id FROM fixtures WHERE competition = ?)""",
            values,
        )
        query = "UPDATE OR IGNORE absences SET entrant = ? WHERE entrant = ? AND competition = ?"
        self._db.execute(query, values)
        self.delete_entrant(competition, number)

    def set_absence(self, competition: int, entrant: int, round: int, kind: Away | None) -> None:
        key = [competition, entrant, round]
        if kind:
            query = """INSERT INTO absences (competition, entrant, round, kind) VALUES (?, ?, ?, ?)
                ON CONFLICT DO UPDATE SET kind = excluded.kind"""
            self._db.execute(query, [*key, kind.value])
        else:
            query = "DELETE FROM absences WHERE (competition, entrant, round) = (?, ?, ?)"
            self._db.execute(query, key)

    def add_fixtures(self, state: CompetitionState, fixtures: Iterable[Fixture]) -> list[Fixture]:
        """Returns them with their ids."""
        query = """INSERT INTO fixtures
            (competition, round, "group", place, date, bye, state) VALUES (?, ?, ?, ?, ?, ?, ?)"""
        added = []
        for each in fixtures:
            row = [state.id, each.round, each.group, each.order, *_unplayed(each)]
            added.append(each._replace(id=self._db.execute(query, row).lastrowid))
            self._seat(state, added[-1])
        if added and state.rules.handicap:
            self.set_head_starts(state, added)
        return added

    def save_fixture(self, fixture: Fixture) -> None:
        """One that has no game, or no longer has."""
        query = """UPDATE fixtures SET (date, bye, state, night, court) = (?, ?, ?, ?, ?),
            game = NULL WHERE id = ?"""
        self._db.execute(query, [*_unplayed(fixture), fixture.night, fixture.court, fixture.id])

    def set_game(self, fixture: Fixture, game: int | None) -> None:
        """One that loses its result waits for a court again, since its own may have been taken."""
        query = "UPDATE fixtures SET state = NULL, game = ?, court = ? WHERE id = ?"
        self._db.execute(query, [game, fixture.court if game else 0, fixture.id])

    def set_head_starts(self, state: CompetitionState, fixtures: Sequence[Fixture]) -> None:
        """From today's ratings. They are stored, since the game is played from the sheet."""
        fixtures = self._with_head_starts(state, fixtures)
        self._db.conn.executemany(
            "UPDATE fixtures SET head_start = ? WHERE id = ?",
            [(f.start[0] - f.start[1] if f.start else None, f.id) for f in fixtures],
        )

    def reseat(self, state: CompetitionState, fixture: Fixture) -> None:
        """Another competition's fixture leaves a club night, where its new sides may not be."""
        self._db.execute("DELETE FROM fixture_seats WHERE fixture = ?", [fixture.id])
        self._seat(state, fixture)
        self.save_fixture(fixture._replace(night=None, court=0) if fixture.night else fixture)
        self.set_head_starts(state, [fixture])

    def delete_fixtures(self, competition: int, fixtures: Iterable[Fixture]) -> None:
        """If a whole round goes, those who entered after it was drawn can be in its next draw."""
        self._db.conn.executemany("DELETE FROM fixtures WHERE id = ?", [(f.id,) for f in fixtures])
        next_round = "SELECT ifnull(max(round), 0) + 1 FROM fixtures WHERE competition = :id"
        self._db.execute(
            f"""UPDATE entrants SET joined = ({next_round})
            WHERE competition = :id AND joined > ({next_round})""",
            {"id": competition},
        )

    def _seat(self, state: CompetitionState, fixture: Fixture) -> None:
        self._db.conn.executemany(
            "INSERT INTO fixture_seats (fixture, side, player, entrant) VALUES (?, ?, ?, ?)",
            [
                (fixture.id, side, player, number)
                for side, numbers in enumerate(fixture.sides, 1)
                for number in numbers
                for player in state.players[number]
            ],
        )

    def _select(self, where: str, *values: object) -> list[Competition]:
        rows = self._db.execute(f"{_SELECT} WHERE {where}", values)
        return [
            Competition(name, kind, json.loads(text), of, date.fromisoformat(day), bool(over), id)
            for name, kind, text, of, day, over, id in rows
        ]


def _unplayed(fixture: Fixture) -> tuple[str | None, bool, str | None]:
    """Its date, bye and state."""
    state = None if fixture.state in _NOT_STORED else fixture.state.value
    return fixture.date.isoformat() if fixture.date else None, fixture.state is State.BYE, state
