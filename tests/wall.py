"""Competitions of any size, played out quickly, for tests of what is printed."""

from datetime import date
from itertools import product

from leaguemgr.league.change import together
from leaguemgr.league.changes import by_hand, competitions, draws, entrants, fixtures, players
from leaguemgr.model.notation import parse_result

DAY = date(2025, 4, 1)
FIVE_SETS = "11-9 9-11 12-10 8-11 13-11", "9-11 11-9 10-12 11-8 11-13"
_GIVEN = "Ann Bo Cyril Diana Edmund Flo Gustav Harriet Ivy Jun Kwame".split()  # noqa: SIM905
_FAMILY = "Okafor Lindqvist Patel Wu Fitzgerald Moreau Nakamura Ross Silva".split()  # noqa: SIM905
LONG_NAME = "Maximiliana Featherstonehaugh-Cholmondey"


def names(count):
    usual = [f"{given} {family}" for family, given in product(_FAMILY, _GIVEN)]
    return [usual[n * 7 % 99] + (f" {n // 99}" if n >= 99 else "") for n in range(count)]


class Cup:
    """Entrants are seeded in the order of `people`."""

    def __init__(self, league, kind, people, *, pairs=False, name="Cup", **settings):
        self.league = league
        if new := [each for each in people if each not in league.players.names().values()]:
            league.apply(players.add_players(new))
        self.ids = {name: player for player, name in league.players.names().items()}
        ids, size = [self.ids[each] for each in people], 1 + pairs
        self.sides = [tuple(ids[n : n + size]) for n in range(0, len(ids), size)]
        values = {key: str(value) for key, value in settings.items()}
        league.apply(competitions.create_competition(name, kind, values))
        self.id = league.competition_named(name).id
        league.apply(entrants.enter(self.id, self.sides, in_order=True))

    @property
    def state(self):
        return self.league.competition(self.id)

    def draw(self, day=DAY):
        self.league.apply(draws.planned_draw(self.league, self.id, day))
        return self

    def challenge(self, lower, upper, day=DAY):
        """By their seeds."""
        self.league.apply(
            by_hand.challenge(self.id, self.sides[lower - 1], self.sides[upper - 1], day)
        )

    def open(self):
        return [each for each in self.state.current if each.is_open]

    def record(self, fixture, result):
        self.league.apply(fixtures.record_result(fixture.id, parse_result(result)))

    def play(self, results=("1-0", "0-1"), most=None):
        """The better seed wins each open fixture. `results` are a first side's win and loss."""
        seed = {number: place for place, number in enumerate(self.state.facts.seeded)}
        changes = [
            fixtures.record_result(
                each.id, parse_result(results[seed[each.sides[0][0]] > seed[each.sides[1][0]]])
            )
            for each in self.open()[:most]
        ]
        if changes:
            self.league.apply(together(*changes))
        return self
