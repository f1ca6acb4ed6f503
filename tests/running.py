"""Short ways for tests to run a competition in a club."""

from datetime import date, datetime

from leaguemgr.league.changes import by_hand, competitions, draws, entrants, fixtures
from leaguemgr.model.notation import parse_result


def on(club, day):
    """Sets the club's clock. `day` is MM-DD in 2025."""
    club.clock[0] = datetime.fromisoformat(f"2025-{day} 20:00")


class Running:
    """The entrants are seeded as given, and a pair is written Ann+Bo."""

    def __init__(self, club, name, kind, *sides, **settings):
        self._club = club
        players = {name for side in sides for name in side.split("+")}
        if new := sorted(players - set(club.league.players.names().values())):
            club.add(*new)
        settings = {key: str(value) for key, value in settings.items()}
        club.apply(competitions.create_competition(name, kind, settings))
        self.id = club.league.competition_named(name).id
        club.apply(entrants.enter(self.id, list(map(club.side, sides)), in_order=True))

    @property
    def state(self):
        return self._club.league.competition(self.id)

    def draw(self, day=None):
        day = day and date.fromisoformat(f"2025-{day}")
        self._club.apply(draws.planned_draw(self._club.league, self.id, day))
        return self

    def fixture(self, one, other):
        state, wanted = self.state, {self._club.side(one), self._club.side(other)}
        return next(f for f in state.current if f.is_open and set(state.sides_of(f)) == wanted)

    def beat(self, winner, loser, score="3-1"):
        """Today."""
        fixture = self.fixture(winner, loser)
        if self.state.sides_of(fixture)[0] != self._club.side(winner):
            score = "-".join(score.split("-")[::-1])
        self._record(fixture, score)

    def seeds_win(self, most=None):
        """The open fixtures, today."""
        state = self.state
        for fixture in [each for each in state.current if each.is_open][:most]:
            first, second = map(state.facts.seeded.index, fixture.entrants)
            self._record(fixture, "3-1" if first < second else "1-3")
        return self

    def challenge(self, challenger, defender):
        self._club.apply(by_hand.challenge(self.id, *map(self._club.side, (challenger, defender))))

    def finish(self):
        self._club.apply(competitions.set_finished(self.id, True))

    def _record(self, fixture, score):
        today = self._club.league.today
        self._club.apply(fixtures.record_result(fixture.id, parse_result(score), today))
