"""What the club's other competitions could play at a night, given who has come."""

from datetime import date
from typing import NamedTuple

from leaguemgr.competition.facts import State
from leaguemgr.competition.swiss import Swiss
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.nights import Night, NightGame


class RoundToDraw(NamedTuple):
    state: CompetitionState
    here: int  # how many of its entrants
    newcomers: list[int]  # players who are here, and not in it


class Playable(NamedTuple):
    rounds: list[RoundToDraw]
    fixtures: dict[str, list[NightGame]]  # by competition, with the soonest due first


def playable(league: Records, night: Night) -> Playable:
    here, taken, found = set(night.here), {each.id for each in night.visiting}, Playable([], {})
    going = (each for each in league.competitions.all() if not (each.finished or each.is_night))
    for state in (league.competition(each.id) for each in going if here):
        expected = state.sides(state.facts.present(state.facts.next_round))
        if _can_be_drawn(state) and (count := sum(map(here.issuperset, expected))) >= 2:
            alone = all(len(side) == 1 for side in expected)
            newcomers = [
                player for player in night.here if alone and player not in state.entrant_of
            ]
            found.rounds.append(RoundToDraw(state, count, newcomers))
        waiting = (NightGame(state, f) for f in state.current if f.is_open and f.id not in taken)
        if games := [each for each in waiting if here.issuperset(each.players)]:
            found.fixtures[state.name] = sorted(games, key=lambda g: g.fixture.date or date.min)
    return found


def one_each(games: list[NightGame]) -> list[NightGame]:
    """The first of them that can be played at once."""
    chosen: list[NightGame] = []
    for game in games:
        if all(set(game.players).isdisjoint(other.players) for other in chosen):
            chosen.append(game)
    return chosen


def _can_be_drawn(state: CompetitionState) -> bool:
    rules, facts = state.rules, state.facts
    if not rules.by_round or rules.in_cycles:
        return False
    if isinstance(rules, Swiss) and facts.next_round > rules.last_round(facts):
        return False
    return all(each.state is not State.TO_PLAY for each in facts.fixtures)
