"""What the club's other competitions could play at a night, given who has come."""

from datetime import date
from typing import NamedTuple

from leaguemgr.competition.facts import Away, State
from leaguemgr.competition.keizer import Keizer
from leaguemgr.competition.swiss import Swiss
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.games import Side
from leaguemgr.model.nights import Night, NightGame, players_in


class RoundToDraw(NamedTuple):
    state: CompetitionState
    here: int  # how many of its entrants
    engaged: list[Side]  # those of them who have another fixture tonight
    clashes: list[int]  # those fixtures
    newcomers: list[int]  # players who are here, and not in it


class Playable(NamedTuple):
    rounds: list[RoundToDraw]
    late_pairs: list[tuple[CompetitionState, Side, Side]]  # who missed tonight's round, or its bye
    fixtures: dict[str, list[NightGame]]  # by competition, with the soonest due first


def playable(league: Records, night: Night) -> Playable:
    here, taken, found = set(night.here), {each.id for each in night.visiting}, Playable([], [], {})
    going = (each for each in league.competitions.unfinished() if not each.is_night)
    for state in (league.competition(each.id) for each in going if here):
        if _can_be_drawn(state) and (round := round_to_draw(state, night)).here >= 2:
            found.rounds.append(round)
        if len(late := _left_over(state, night)) >= 2:
            found.late_pairs.append((state, late[0], late[1]))
        waiting = (NightGame(state, f) for f in state.current if f.is_open and f.id not in taken)
        if games := [each for each in waiting if here.issuperset(each.players)]:
            found.fixtures[state.name] = sorted(games, key=lambda g: g.fixture.date or date.min)
    return found


def round_to_draw(state: CompetitionState, night: Night) -> RoundToDraw:
    expected = state.sides(state.facts.present(state.facts.next_round))
    here = list(filter(set(night.here).issuperset, expected))
    others = [g for g in night.visiting if g.fixture.is_open and g.state.id != state.id]
    busy, entered = players_in(others), {player for side in here for player in side}
    engaged = [side for side in here if busy.intersection(side)]
    clashes = [game.id for game in others if entered.intersection(game.players)]
    alone = all(len(side) == 1 for side in expected)
    newcomers = [player for player in night.here if alone and player not in state.entrant_of]
    return RoundToDraw(state, len(here), engaged, clashes, newcomers)


def ways_to_miss(state: CompetitionState) -> list[Away]:
    """What a round can count as for somebody who has another fixture. The usual one is first."""
    return [Away.DUTY] if isinstance(state.rules, Keizer) else [Away.HALF_BYE, Away.ABSENT]


def one_each(games: list[NightGame]) -> list[NightGame]:
    """The first of them that can be played at once."""
    chosen: list[NightGame] = []
    for game in games:
        if all(set(game.players).isdisjoint(other.players) for other in chosen):
            chosen.append(game)
    return chosen


def _left_over(state: CompetitionState, night: Night) -> list[Side]:
    """Entrants with no game in a round that is being played tonight, in the table's order."""
    round = state.latest_round
    is_on = any(
        each.state.id == state.id and each.fixture.round == round for each in night.visiting
    )
    if not (is_on and state.rules.by_round) or state.rules.in_cycles:
        return []
    games = (f for f in state.facts.fixtures if f.round == round and f.state is not State.BYE)
    taken = {number for each in games for number in each.entrants} | state.facts.withdrawn
    ranking = (row.entrant for row in state.table if row.entrant not in taken)
    free = set(night.here) - players_in(night.visiting)
    return [side for side in state.sides(list(ranking)) if free.issuperset(side)]


def _can_be_drawn(state: CompetitionState) -> bool:
    rules, facts = state.rules, state.facts
    if not rules.by_round or rules.in_cycles:
        return False
    if isinstance(rules, Swiss) and facts.next_round > rules.last_round(facts):
        return False
    return all(each.state is not State.TO_PLAY for each in facts.fixtures)
