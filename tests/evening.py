"""Short ways for tests to run a club night."""

from random import Random

from leaguemgr.league.changes import fixtures, players
from leaguemgr.league.changes.nights import attendance, playing, starting
from leaguemgr.league.nights.tonight import tonight
from leaguemgr.model.notation import parse_result
from leaguemgr.model.players import Start


def members(club, count, seed=0):
    """The ids of that many players. Those who must be added have ratings."""
    random, known = Random(seed), len(club.league.players.names())
    for number in range(known + 1, count + 1):
        club.apply(players.add_player(f"Player {number}", Start(random.randint(1100, 1900), 60)))
    return list(range(1, count + 1))


class Evening:
    def __init__(self, club, here, kind="social", day=None, **settings):
        """`here` is the players' ids, or how many."""
        self.club, self.apply = club, club.apply
        here = members(club, here) if isinstance(here, int) else here
        self.apply(starting.start_night(kind, {k: str(v) for k, v in settings.items()}, day))
        self.id = self.night.id
        self.arrive(*here)

    @property
    def night(self):
        return tonight(self.club.league)

    @property
    def state(self):
        return self.club.league.competition(self.id)

    def arrive(self, *here):
        return self.apply(attendance.check_in(here))

    def leave(self, player):
        return self.apply(attendance.check_out(player))

    def pair(self):
        self.apply(playing.pair_waiting())
        return self.night.on_court

    def record(self, *games, score="21-15"):
        for game in games:
            self.apply(fixtures.record_result(game.id, parse_result(score)))

    def play_round(self):
        self.record(*(games := self.night.on_court or self.pair()))
        return games

    def finish(self):
        return self.apply(starting.finish_night())

    def courts(self):
        return {game.fixture.court: set(game.players) for game in self.night.on_court}
