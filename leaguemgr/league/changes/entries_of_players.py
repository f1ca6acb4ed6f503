"""What becomes of a player's entries in competitions when the player is merged or deleted."""

from leaguemgr.competition.facts import NO_GROUP, State
from leaguemgr.competition.ladder import Ladder
from leaguemgr.league.changes.entrants import enter, leave
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.competitions import EntriesMerged, Withdrew
from leaguemgr.model.nights import Night
from leaguemgr.model.players import Player


def remove_entries(league: Records, player: Player) -> Events:
    """For one who has no games. A partner's entry goes with theirs, except at a club night."""
    events: Events = []
    for competition in league.competitions.entered_by(player.id, nights=True):
        state = league.competition(competition.id)
        for number in (number for number, side in state.players.items() if player.id in side):
            if not _can_vanish(state, number):
                raise LeagueError(
                    f"{player.name} has been drawn in {state.name}, and other fixtures rest on "
                    "that. Take back the draw first, or withdraw and retire the player instead."
                )
            _vanish(league, state, number)
            partners = tuple(each for each in state.players[number] if each != player.id)
            if partners and not competition.is_night:
                events.append(Withdrew(state.name, (partners,)))
        if competition.is_night:
            _keep_here(league, state.id, [p for p in Night(state).here if p != player.id])
    return events


def merge_entries(league: Records, duplicate: Player, keep: Player) -> Events:
    """Before the duplicate's rows are handed over, leave at most one entry running in each."""
    events: Events = []
    kept_in = {each.id for each in league.competitions.entered_by(keep.id, nights=True)}
    for competition in league.competitions.entered_by(duplicate.id, nights=True):
        if competition.id not in kept_in:
            continue
        state = league.competition(competition.id)
        if competition.is_night:
            _merge_at_night(league, state, duplicate.id, keep.id)
            continue
        if any({duplicate.id, keep.id} <= set(side) for side in state.players.values()):
            raise LeagueError(
                f"{duplicate.name} and {keep.name} can't be one person, as they are partners in "
                f"{state.name}. Withdraw them before its draw, or delete the competition."
            )
        events += _merge(league, state, state.entrant_of[duplicate.id], state.entrant_of[keep.id])
    return events


def _merge(league: Records, state: CompetitionState, one: int, other: int) -> Events:
    def weight(number: int) -> tuple[int, bool]:
        fixtures = state.fixtures_of(number)
        return sum(each.id in state.played for each in fixtures), bool(fixtures)

    lesser, greater = sorted((one, other), key=weight)
    if _can_combine(state, one, other):
        _combine(league, state, lesser, greater)
        return [EntriesMerged(state.name)]
    if _can_vanish(state, lesser) and greater not in state.facts.withdrawn:
        _vanish(league, state, lesser)
        return [EntriesMerged(state.name)]
    if state.facts.withdrawn & {one, other}:
        return []
    return [EntriesMerged(state.name, both_kept=True), *leave(league, state, [lesser])[1]]


def _merge_at_night(league: Records, state: CompetitionState, duplicate: int, keep: int) -> None:
    """One person can't be in two games, so the duplicate's unplayed ones are dropped."""
    players_of = {each: set(sum(state.sides_of(each), ())) for each in state.facts.fixtures}
    theirs = (f for f in players_of if duplicate in players_of[f] and f.id not in state.played)
    lost = [each for each in theirs if each.is_open or keep in players_of[each]]
    league.progression.drop(state, lost)
    one, other = state.entrant_of[duplicate], state.entrant_of[keep]
    if one == other:  # they were made partners, and never played
        league.competitions.delete_entrant(state.id, one)
    elif len(state.players[one]) == len(state.players[other]) == 1:
        _combine(league, state, one, other)
        _drop_spare_byes(league, league.competition(state.id), other)
    elif other not in state.facts.withdrawn:
        leave(league, league.competition(state.id), [one])
    _keep_here(league, state.id, [p for p in Night(state).here if p != duplicate])


def _drop_spare_byes(league: Records, state: CompetitionState, number: int) -> None:
    """Nobody sits out a round twice, or one that they have a game in."""
    games_last = sorted(state.fixtures_of(number), key=lambda each: each.state is not State.BYE)
    kept = {each.round: each for each in games_last}
    spare = [f for f in games_last if f.state is State.BYE and f is not kept[f.round]]
    league.competitions.delete_fixtures(state.id, spare)


def _keep_here(league: Records, night_id: int, players: list[int]) -> None:
    """Those whose fixed pair has just ended stay at the night, on their own."""
    night = Night(league.competition(night_id))
    alone = [(player,) for player in players if player not in night.here]
    if alone and not night.state.competition.finished:
        enter(night_id, alone)(league)


def _can_combine(state: CompetitionState, one: int, other: int) -> bool:
    """Whether one player could have had the fixtures of both."""
    ours, theirs = ({each.round for each in state.fixtures_of(n)} for n in (one, other))
    clash = (ours and theirs) if state.rules.has_bracket else ours & theirs
    return not clash and len(state.players[one]) == len(state.players[other]) == 1


def _combine(league: Records, state: CompetitionState, lesser: int, greater: int) -> None:
    both = {each.number: each for each in state.facts.entrants if each.number in (lesser, greater)}
    joined = min(each.joined for each in both.values())
    withdrawn = all(each.withdrawn for each in both.values())
    kept = both[greater]._replace(joined=joined, withdrawn=withdrawn)
    league.competitions.combine_entrants(state.id, lesser, greater)
    league.competitions.save_entrants(state.id, [kept])


def _can_vanish(state: CompetitionState, number: int) -> bool:
    """Whether it can go with its fixtures, and leave nobody's pairing or place without a cause."""
    free = isinstance(state.rules, Ladder) or state.competition.is_night
    return all(
        each.id not in state.played and (free or (each.group != NO_GROUP and not state.in_knockout))
        for each in state.fixtures_of(number)
    )


def _vanish(league: Records, state: CompetitionState, number: int) -> None:
    league.progression.drop(state, state.fixtures_of(number), [number])
    league.competitions.delete_entrant(state.id, number)
