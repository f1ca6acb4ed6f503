"""A made-up club to try things on, generated from a seed and dated back from today."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path

from leaguemgr.league.change import change
from leaguemgr.league.changes.periods import close_periods
from leaguemgr.league.changes.seasons import save_season
from leaguemgr.league.demo.competitions import DemoCompetitions
from leaguemgr.league.league import League
from leaguemgr.league.records import Clock, Records
from leaguemgr.model.events import Events
from leaguemgr.model.events.upkeep import DemoGenerated
from leaguemgr.model.games import Game, Sides, usual_list
from leaguemgr.model.notation import parse_result
from leaguemgr.model.results import FORFEIT_WIN, Result
from leaguemgr.model.seasons import Season
from leaguemgr.storage.selection import ALL_GAMES

WEEKS = 52
SUMMER_BREAK = range(27, 31)
NAMES = """Amara Okoye, Ben Hartley, Chloé Marchand, Dmitri Volkov, Elif Demir, Farid Rahmani,
Grace Lindqvist, Hugo Almeida, Imogen Price, Jonas Weidner, Keiko Tanabe, Liam Devlin,
Marta Kowalczyk, Nikhil Rao, Olive Bancroft, Pedro Núñez, Quinn Ferris, Rosa Bellini,
Søren Dahl, Tessa Whitlock, Umar Siddiqui, Vera Novák, Wen Zhao, Ximena Paredes, Yusuf Kaplan,
Zoë Ashworth, Arthur Penhale, Bea Sandoval, Callum Reid, Dina Haddad"""


@dataclass
class DemoPlayer:
    id: int
    skill: float
    keenness: float
    gain: float = 0.0  # rating points a week
    joins: int = 0
    away: range = range(0)


def create_demo(path: Path, seed: int = 18, clock: Clock = datetime.now) -> None:
    with League.create(path, "Riverside Table Tennis Club", clock, "table-tennis") as league:
        league.apply(_populate(random.Random(seed)), backup=None, final=True)


@change
def _populate(league: Records, chance: random.Random) -> Events:
    members = _members(league, chance)
    this_week = league.calendar.start_of(league.today)
    nights = [
        min(league.today, this_week - timedelta(weeks=WEEKS - week, days=-1))
        for week in range(WEEKS + 1)
    ]
    games: list[Game] = []
    for week, night in enumerate(nights):
        for member in members:
            member.skill += member.gain + chance.gauss(0, 5)
        here = [
            member
            for member in members
            if week >= member.joins
            and week not in member.away
            and chance.random() < member.keenness
        ]
        if week not in SUMMER_BREAK:
            games += _night(here, night, chance, rounds=2 if week == WEEKS else 3)
    league.games.add(games)
    _competitions(league, members, nights, chance)
    close_periods(this_week - timedelta(days=1))(league)

    first_day, resumed = (this_week - timedelta(weeks=WEEKS - w) for w in (0, SUMMER_BREAK.stop))
    for name, since, until in (
        ("Last season", first_day, resumed - timedelta(days=1)),
        ("This season", resumed, this_week + timedelta(weeks=8, days=-1)),
    ):
        save_season(Season(name, since, until, 2, 1, 0, min_games=10))(league)
    return [DemoGenerated(len(members), league.games.count(ALL_GAMES))]


def _competitions(
    league: Records, members: list[DemoPlayer], nights: list[date], chance: random.Random
) -> None:
    by_id = {member.id: member for member in members}

    def play(sides: Sides) -> Result:
        first, second = ([by_id[player] for player in side] for side in sides)
        return _result(first, second, chance)

    regulars = [m for m in members if m.joins < SUMMER_BREAK.stop and m.away.stop <= WEEKS]
    seeded = [member.id for member in sorted(regulars, key=lambda member: -member.skill)]
    DemoCompetitions(league, seeded, nights, play).run()


def _members(league: Records, chance: random.Random) -> list[DemoPlayer]:
    members = [
        DemoPlayer(
            league.players.add(name.strip()), chance.gauss(1500, 170), chance.uniform(0.5, 0.95)
        )
        for name in NAMES.split(",")
    ]
    cast = iter(chance.sample(members, 14))
    for improver in (next(cast) for _ in range(4)):
        improver.skill, improver.gain = improver.skill - 220, chance.uniform(5, 9)
        league.players.set_tags(improver.id, ["junior"])
    for joins in (12, 33, 44, 49, 51):
        newcomer = next(cast)
        newcomer.joins, newcomer.keenness = joins, 1.0
    for away in (range(14, WEEKS + 1), range(8, 26), range(40, WEEKS + 1)):
        next(cast).away = away
    for veteran in cast:
        league.players.set_tags(veteran.id, ["veteran"])
    return members


def _night(here: list[DemoPlayer], day: date, chance: random.Random, rounds: int) -> Iterator[Game]:
    for _ in range(rounds):
        order = sorted(here, key=lambda member: member.skill + chance.gauss(0, 220))
        for pair in zip(order[::2], order[1::2], strict=False):
            first, second = chance.sample(pair, 2)
            yield _match([first], [second], day, chance)
    for _ in range(len(here) // 6):
        four = chance.sample(here, 4)
        yield _match(four[:2], four[2:], day, chance)


def _match(
    first: list[DemoPlayer], second: list[DemoPlayer], day: date, chance: random.Random
) -> Game:
    result = _result(first, second, chance)
    sides = tuple(m.id for m in first), tuple(m.id for m in second)
    return Game(day, usual_list(sides), sides, FORFEIT_WIN if chance.random() < 0.005 else result)


def _result(first: list[DemoPlayer], second: list[DemoPlayer], chance: random.Random) -> Result:
    lead = (sum(m.skill for m in first) - sum(m.skill for m in second)) / len(first)
    won, loser_sets = chance.random() < 1 / (1 + 10 ** (-lead / 400)), chance.randrange(3)
    return parse_result(f"3-{loser_sets}" if won else f"{loser_sets}-3")
