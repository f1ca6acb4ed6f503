"""Making and changing a competition's fixtures by hand: challenges, extra games and pairings."""

from collections.abc import Sequence
from datetime import date

from leaguemgr.competition.bracket import still_in
from leaguemgr.competition.facts import NO_GROUP, Fixture, State, drawn
from leaguemgr.competition.ladder import Ladder
from leaguemgr.league.change import change
from leaguemgr.league.changes.entrants import entrant_named
from leaguemgr.league.competitions.progression import fixture_set
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState, refusals
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.fixtures import ChallengeMade, LeftUnpaired, RuleBroken
from leaguemgr.model.games import Side, side_name
from leaguemgr.model.periods import check_year


@change
def challenge(
    league: Records, competition_id: int, challenger: Side, defender: Side, day: date | None = None
) -> Events:
    state = league.competition(competition_id)
    state.check_unfinished()
    if not isinstance(state.rules, Ladder):
        raise LeagueError(f"{state.name} isn't a ladder, so it has no challenges. Draw it instead.")
    one, other = _pair(league, state, [challenger, defender])
    with refusals():
        fixture = state.rules.challenge(state.facts, one, other, day or league.today)
    check_year(due := fixture.date or league.today)
    (added,) = league.competitions.add_fixtures(state, [fixture])
    return [ChallengeMade(state.name, added.id or 0, state.sides(added.entrants), due)]


@change
def add_fixture(
    league: Records,
    competition_id: int,
    sides: Sequence[Side],
    round: int | None = None,
    day: date | None = None,
) -> Events:
    """In a Swiss or a Keizer, by default in the latest round. One side alone has a bye."""
    state = league.competition(competition_id)
    state.check_unfinished()
    if not state.rules.by_round or state.rules.in_cycles or state.competition.is_night:
        raise LeagueError(
            "Only a Swiss or a Keizer takes extra fixtures. Change a pairing instead."
        )
    pair, following = _pair(league, state, sides), state.facts.next_round
    round = round or max(1, following - 1)
    if not 1 <= round <= following:
        raise LeagueError(f"The next round is {following}. Give that round or an earlier one.")
    others = [each for each in state.facts.fixtures if each.round == round]
    for other in others:
        _check_free(league, state, pair, other, f"Change that pairing, or give round {following}.")
    order = max((each.order for each in others), default=0) + 1
    added = league.competitions.add_fixtures(
        state, [drawn(round, pair, order, day or league.today)]
    )
    late = (each for each in state.facts.entrants if each.number in pair and each.joined > round)
    league.competitions.save_entrants(state.id, (each._replace(joined=round) for each in late))
    return _told(league, state, added)


@change
def change_pairing(
    league: Records, fixture_id: int, sides: Sequence[Side], agreed: bool = False
) -> Events:
    """Whoever comes from another fixture of the round changes places with whoever is put out."""
    state = league.competition_of(fixture_id)
    state.check_unfinished()
    fixture, pair = state.fixture(fixture_id), _pair(league, state, sides)
    _check_can_change(state, fixture, pair)
    if pair == fixture.entrants:
        return []
    out = [number for number in fixture.entrants if number not in pair]
    changed = [_between(fixture, pair)]
    for other in _at_the_same_time(state, fixture):
        if set(other.entrants) & set(pair):
            if not _is_unplayed(other) or (state.in_knockout and not out):
                _check_free(league, state, pair, other, "Choose somebody who is free.")
            kept = [n if n not in pair else out.pop(0) if out else 0 for n in other.entrants]
            changed.append(_between(other, [number for number in kept if number]))
    followed: Events = []
    for each in changed:
        followed += _reseat(league, league.competition(state.id), each, agreed)
    told = _told(league, state, [each for each in changed if each.sides])
    unpaired = [LeftUnpaired(state.sides(out))] if out else []
    return [*told, *unpaired, *followed, *league.progression.move_on(state)]


def _reseat(league: Records, state: CompetitionState, fixture: Fixture, agreed: bool) -> Events:
    if not fixture.sides:
        return league.progression.take_back(state, [fixture])
    followed = league.progression.make_way(state, fixture, agreed)
    league.competitions.reseat(state, fixture)
    return followed


def _at_the_same_time(state: CompetitionState, fixture: Fixture) -> list[Fixture]:
    """A box's fixtures share a round, but are played in any order."""
    others = [] if state.rules.in_cycles else state.facts.fixtures
    return [each for each in others if each.round == fixture.round and each.id != fixture.id]


def _check_can_change(state: CompetitionState, fixture: Fixture, pair: Sequence[int]) -> None:
    if state.competition.is_night:
        raise LeagueError(f"{state.name} is a club night. Swap two of its entrants instead.")
    if not _is_unplayed(fixture):
        raise LeagueError(f"Fixture {fixture.id} has a result. Detach that first.")
    if isinstance(state.rules, Ladder) and len(pair) < 2:
        raise LeagueError("A ladder has no byes. Name both sides.")
    if state.in_knockout and fixture.group == NO_GROUP:
        here = {n for each in _at_the_same_time(state, fixture) for n in each.entrants}
        if still_in(state.facts, fixture.round).intersection(pair) - here - set(fixture.entrants):
            raise LeagueError(
                "Nobody can have two places in a knockout. Choose somebody from another fixture "
                "of this round, or somebody who is out."
            )


def _check_free(
    league: Records, state: CompetitionState, pair: Sequence[int], other: Fixture, remedy: str
) -> None:
    if busy := [number for number in pair if number in other.entrants]:
        names = league.players.names()
        name = side_name(state.players[busy[0]], names)
        what = (
            "a bye" if other.state is State.BYE else f"the fixture {state.in_words(other, names)}"
        )
        raise LeagueError(f"{name} already has {what} in round {other.round}. {remedy}")


def _is_unplayed(fixture: Fixture) -> bool:
    return fixture.is_open or fixture.state is State.BYE


def _between(fixture: Fixture, pair: Sequence[int]) -> Fixture:
    playing = fixture.state if fixture.is_open else State.TO_PLAY
    sides = tuple((number,) for number in pair)
    return fixture._replace(sides=sides, state=playing if len(pair) == 2 else State.BYE)


def _pair(league: Records, state: CompetitionState, sides: Sequence[Side]) -> tuple[int, ...]:
    pair = tuple(entrant_named(league, state, side) for side in sides)
    if len(set(pair)) < len(pair):
        raise LeagueError("Nobody can play themselves. Name two different entrants.")
    return pair


def _told(league: Records, earlier: CompetitionState, fixtures: Sequence[Fixture]) -> Events:
    """The pairings that were made by hand, and the rules that they break."""
    state = league.competition(earlier.id)
    broken = [breach for each in fixtures for breach in state.rules.breaches(state.facts, each)]
    return [
        *(fixture_set(state, each) for each in fixtures),
        *(RuleBroken(rule.value, state.sides(who)) for rule, who in dict.fromkeys(broken)),
    ]
