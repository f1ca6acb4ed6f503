"""Who is at a club night, and with whom."""

from collections.abc import Sequence

from leaguemgr.competition.facts import Away
from leaguemgr.league.change import change
from leaguemgr.league.changes import entrants
from leaguemgr.league.changes.players import add_player
from leaguemgr.league.nights.tonight import night_going
from leaguemgr.league.ratings.history import current_ratings
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.nights import CheckedOut, GuestCheckedIn, PairsMade, PairSplit, RestSet
from leaguemgr.model.games import Side
from leaguemgr.model.nights import Night, players_in
from leaguemgr.model.players import Start


@change
def check_in(league: Records, players: Sequence[int]) -> Events:
    night = night_going(league)
    arriving = [(player,) for player in dict.fromkeys(players) if player not in night.here]
    return entrants.enter(night.id, arriving)(league) if arriving else []


@change
def check_in_tagged(league: Records, tag: str) -> Events:
    tagged = map(league.player, sorted(league.tagged(tag)))
    return check_in([player.id for player in tagged if not player.retired])(league)


@change
def check_in_guest(league: Records, name: str, rating: float | None = None) -> Events:
    add_player(name, Start(rating))(league)
    guest = league.player_named(name)
    check_in([guest.id])(league)
    return [GuestCheckedIn(guest.id, rating)]


@change
def check_out(league: Records, player: int, *, after_this_game: bool = False) -> Events:
    """Their unplayed games go, which frees the others in them. A fixed partner stays here."""
    night = night_going(league)
    if player not in night.here:
        return []
    number = night.state.entrant_of[player]
    finishing = [each.id for each in night.on_court if after_this_game]
    dropped, _ = entrants.leave(league, night.state, [number], finishing)
    if partners := [(each,) for each in night.state.players[number] if each != player]:
        entrants.enter(night.id, partners)(league)
    return [CheckedOut(((player,),), dropped)]


@change
def set_resting(league: Records, player: int, resting: bool) -> Events:
    """A rest is for the next round only."""
    night = night_going(league)
    if resting:
        return entrants.set_absent(night.id, [(player,)], Away.ABSENT)(league)
    number = entrants.entrant_named(league, night.state, (player,))
    rests = [each for each in night.rules.rests(night.state.facts) if each.entrant == number]
    for each in rests:
        league.competitions.set_absence(night.id, number, each.round, None)
    return [RestSet(night.state.sides([number]), each.round, False) for each in rests]


@change
def make_pairs(league: Records, pairs: Sequence[Side]) -> Events:
    """Fixed pairs, of players who are here on their own."""
    night = night_going(league)
    players = [player for pair in pairs for player in pair]
    if not set(players) <= set(unpartnered(night)):
        raise LeagueError("A pair needs two players who are here and have no partner or game yet.")
    entrants.leave(league, night.state, [night.state.entrant_of[each] for each in players])
    entrants.enter(night.id, pairs)(league)
    return [PairsMade(tuple(pairs))]


@change
def make_even_pairs(league: Records) -> Events:
    """The strongest of those without a partner with the weakest, and so on."""
    night = night_going(league)
    rating = current_ratings(league, night.state.list_id).rating
    alone = sorted(unpartnered(night), key=lambda player: -rating[player])
    if len(alone) < 2:
        raise LeagueError("A pair needs two players who have no partner yet. Check in more.")
    return make_pairs([(alone[at], alone[-1 - at]) for at in range(len(alone) // 2)])(league)


@change
def split_pair(league: Records, player: int) -> Events:
    night = night_going(league)
    number = entrants.entrant_named(league, night.state, (player,))
    if len(pair := night.state.players[number]) == 1:
        return []
    dropped, _ = entrants.leave(league, night.state, [number])
    entrants.enter(night.id, [(each,) for each in pair])(league)
    return [PairSplit(pair, dropped)]


def unpartnered(night: Night) -> list[int]:
    state = night.state
    busy = players_in([g for g in night.games if g.fixture.is_open and not g.is_visiting])
    return [p for p in night.here if len(state.players[state.entrant_of[p]]) == 1 and p not in busy]
