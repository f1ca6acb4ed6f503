"""Who is in a competition: entries, withdrawals and absences."""

from collections import Counter
from collections.abc import Sequence

from leaguemgr.competition.facts import NO_GROUP, Away, Entrant, State, check_size, forfeited
from leaguemgr.competition.ladder import Ladder
from leaguemgr.league.change import change
from leaguemgr.league.competitions.seeding import seeding_keys
from leaguemgr.league.nights.pairings import list_to_pair_in
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState, refusals, without_result
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.competitions import AbsenceSet, Entered, Reseeded, Withdrew
from leaguemgr.model.events.nights import CheckedIn, CheckedOut, RestSet
from leaguemgr.model.games import Side, side_name


@change
def enter(
    league: Records, competition_id: int, sides: Sequence[Side], in_order: bool = False
) -> Events:
    """`in_order` seeds them as given, below any others.

    It can reseed entrants before the draw, and when the seeding is about to settle a tie.
    """
    state = league.competition(competition_id)
    state.check_unfinished()
    if state.in_knockout:
        raise LeagueError(
            f"The knockout of {state.name} has been drawn. To add an entrant, take back the draw."
        )
    known = _entries_of(league, state, sides)
    new = [side for side, number in known.items() if number is None]
    with refusals():
        check_size(len(state.players) + len(new))
    numbers = dict(enumerate(new, max(state.players, default=0) + 1))
    order = _seeding(league, state, numbers, known, in_order)
    store, seeds = league.competitions, {number: seed for seed, number in enumerate(order, 1)}
    joined = state.rules.joining_round(state.facts)
    for number, side in numbers.items():
        store.add_entrant(state.id, Entrant(number, seeds[number], joined), side)
    back = state.facts.withdrawn.intersection(known.values())
    updated = (
        _returned(state, each, joined) if each.number in back else each
        for each in state.facts.entrants
    )
    store.save_entrants(state.id, (each._replace(seed=seeds[each.number]) for each in updated))
    _restore_fixtures(league, state, back)
    if entered := (*new, *state.sides(sorted(back))):
        if state.competition.is_night:
            return [CheckedIn(entered)]
        waiting = bool(new and state.facts.fixtures) and not isinstance(state.rules, Ladder)
        return [Entered(state.name, entered, waiting)]
    return [Reseeded(state.name)] if order != state.facts.seeded else []


@change
def withdraw(league: Records, competition_id: int, sides: Sequence[Side]) -> Events:
    state = league.competition(competition_id)
    state.check_unfinished()
    gone = state.facts.withdrawn
    leaving = [number for number in entrants_named(league, state, sides) if number not in gone]
    if not leaving:
        return []
    forfeits, followed = leave(league, state, leaving)
    if state.competition.is_night:
        return [CheckedOut(state.sides(leaving), forfeits)]
    return [Withdrew(state.name, state.sides(leaving), forfeits), *followed]


def leave(
    league: Records, state: CompetitionState, numbers: Sequence[int], but: Sequence[int] = ()
) -> tuple[int, Events]:
    """Whoever was never drawn leaves no trace. Returns how many games it ends, and what followed.

    A club night's are dropped, and others are forfeited. The fixtures in `but` are left to play.
    """
    store, leaving = league.competitions, set(numbers)
    drawn = {number for each in state.facts.fixtures for number in each.entrants}
    for number in leaving - drawn:
        store.delete_entrant(state.id, number)
    entries = (each for each in state.facts.entrants if each.number in leaving)
    store.save_entrants(state.id, (each._replace(withdrawn=True) for each in entries))
    if state.competition.finished:
        return 0, []
    unplayed = [each for each in state.current if each.is_open and leaving & set(each.entrants)]
    unplayed = [each for each in unplayed if each.id not in but]
    if state.competition.is_night:
        following = state.rules.next_round(state.facts)
        theirs = (f for f in state.current if f.round >= following and leaving & set(f.entrants))
        byes = [each for each in theirs if each.state is State.BYE]
        league.progression.drop(state, unplayed + byes, leaving)
        return len(unplayed), []
    if isinstance(state.rules, Ladder):
        return 0, league.progression.take_back(state, unplayed)
    for fixture in unplayed:
        store.save_fixture(forfeited(fixture, leaving | state.facts.withdrawn))
    return len(unplayed), league.progression.move_on(state)


@change
def set_absent(
    league: Records, competition_id: int, sides: Sequence[Side], kind: Away | None = Away.ABSENT
) -> Events:
    """For the next round. Without a `kind`, they will be there after all."""
    state = league.competition(competition_id)
    state.check_unfinished()
    if not state.rules.by_round:
        raise LeagueError(
            f"{state.name} isn't drawn round by round, so it has no absences. "
            "Postpone the fixture, record a forfeit or withdraw the entrant."
        )
    numbers, round = entrants_named(league, state, sides), state.rules.next_round(state.facts)
    was = {each.entrant: each.kind for each in state.facts.absences if each.round == round}
    if not (changed := [number for number in numbers if was.get(number) != kind]):
        return []
    for number in changed:
        league.competitions.set_absence(state.id, number, round, kind)
    if state.competition.is_night:
        return [RestSet(state.sides(changed), round, kind is not None)]
    how = kind.value if kind else None
    return [AbsenceSet(state.name, state.sides(changed), round, how, state.rules.round_word)]


def entrant_named(league: Records, state: CompetitionState, side: Side) -> int:
    """Any of a pair's or a team's players stand for it."""
    _check_somebody(side)
    numbers = {state.entrant_of.get(player) for player in side}
    if len(numbers) > 1 or (number := numbers.pop()) is None:
        name = side_name(side, {player: league.player(player).name for player in side})
        raise LeagueError(f"{name} isn't an entrant in {state.name}. Enter them first.")
    return number


def entrants_named(league: Records, state: CompetitionState, sides: Sequence[Side]) -> list[int]:
    return list(dict.fromkeys(entrant_named(league, state, side) for side in sides))


def _returned(state: CompetitionState, entrant: Entrant, round: int) -> Entrant:
    """At a club night they join the queue afresh."""
    joined = round if state.competition.is_night else entrant.joined
    return entrant._replace(withdrawn=False, joined=joined)


def _check_somebody(side: Side) -> None:
    if not side:
        raise LeagueError("The name is empty. Name a player, a pair or a team.")


def _entries_of(
    league: Records, state: CompetitionState, sides: Sequence[Side]
) -> dict[Side, int | None]:
    """The entry that each side has already. Nobody returns to their old place on a ladder."""
    gone, entries = state.facts.withdrawn, dict[Side, int | None]()
    for player, times in Counter(player for side in sides for player in side).items():
        name = league.player(player).name
        if times > 1:
            raise LeagueError(f"{name} is named twice. Name each player once.")
    for side in sides:
        _check_somebody(side)
        if state.rules.rotates_partners and len(side) > 1:
            raise LeagueError(f"Partners change in {state.name}. Enter each player on their own.")
        entries[side] = None
        for player in (each for each in side if each in state.entrant_of):
            number = state.entrant_of[player]
            if set(state.players[number]) == set(side):
                entries[side] = (
                    None if number in gone and isinstance(state.rules, Ladder) else number
                )
            elif number not in gone:
                names = league.players.names()
                raise LeagueError(
                    f"{names[player]} is already in {state.name}, as "
                    f"{side_name(state.players[number], names)}. Withdraw that entry first."
                )
    return entries


def _seeding(
    league: Records,
    state: CompetitionState,
    new: dict[int, Side],
    given: dict[Side, int | None],
    in_order: bool,
) -> list[int]:
    """Everybody, strongest first. A new entrant doesn't change the order of the others."""
    order, list_id = state.facts.seeded, _settle_list(league, state, list(given))
    if in_order and not state.facts.fixtures:
        number_of = {side: number for number, side in new.items()}
        named = [number or number_of[side] for side, number in given.items()]
        return [number for number in order if number not in named] + named
    if in_order and not new and state.rules.left_to_seeding(state.facts):
        in_turn = (number for number in given.values() if number)
        return [next(in_turn) if number in given.values() else number for number in order]
    if in_order:
        return order + list(new)
    weakness = seeding_keys(league, list_id, {**state.players, **new})
    for number in sorted(new, key=weakness.__getitem__):
        stronger = sum(weakness[other] <= weakness[number] for other in order)
        order.insert(len(order) if isinstance(state.rules, Ladder) else stronger, number)
    return order


def _settle_list(league: Records, state: CompetitionState, sides: Sequence[Side]) -> int:
    """Unless one was chosen, it is the usual list for the first entrants."""
    in_pairs = state.rules.in_pairs or any(len(side) > 1 for side in sides)
    list_id = state.competition.list_id or list_to_pair_in(league, doubles=in_pairs)
    league.competitions.save(state.competition._replace(list_id=list_id))
    return list_id


def _restore_fixtures(league: Records, state: CompetitionState, back: set[int]) -> None:
    """Those who return to a group have the fixtures to play that withdrawing had forfeited."""
    gone = state.facts.withdrawn - back
    for fixture in state.current if back else ():
        conceded = fixture.state in (State.FIRST_FORFEITED, State.SECOND_FORFEITED)
        in_group = fixture.group != NO_GROUP and fixture.id not in state.played
        if conceded and in_group and back & set(fixture.entrants):
            league.competitions.save_fixture(forfeited(without_result(fixture), gone))
