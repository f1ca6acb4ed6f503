"""A club night's games: starting them, moving them about, and their results."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from leaguemgr.competition.facts import Fixture, State
from leaguemgr.league.change import change
from leaguemgr.league.changes.draws import store_draw
from leaguemgr.league.changes.entrants import entrant_named
from leaguemgr.league.changes.nights.courts import call_games
from leaguemgr.league.nights.pairings import draw_night
from leaguemgr.league.nights.tonight import night_going, night_of
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.nights import GameFixed, GameMoved, PlayersSwapped
from leaguemgr.model.games import Side
from leaguemgr.model.nights import Night, NightGame


@change
def pair_waiting(league: Records) -> Events:
    """Draw for whoever has no game, and fill the free courts. Games that are on are left alone."""
    night = night_going(league)
    if night.rules.is_planned(night.facts) and night.calls():
        return call_games(league, night.id)
    try:
        drawn = draw_night(league, night, night.date)
    except LeagueError:
        if night.calls():
            return call_games(league, night.id)
        raise
    return store_draw(night.state, drawn)(league)


@change
def draw_again(league: Records) -> Events:
    """The latest round afresh, for whoever is here now. What is played, sent or fixed stays."""
    night = night_going(league)
    if not (loose := to_draw_again(night, _sent_by_phone(league))):
        raise LeagueError("There is nothing to draw again, since those games have been played.")
    league.competitions.delete_fixtures(night.id, loose)
    night, round = night_going(league), min(each.round for each in loose)
    if night.rules.scheduled:
        return pair_waiting()(league)
    # Those who keep their game of this round mustn't get a second.
    kept = {n for each in night.state.facts.fixtures if each.round == round for n in each.entrants}
    drawn = draw_night(league, replace(night, left_out=frozenset(kept)), night.date)
    return store_draw(night.state, [each._replace(round=round) for each in drawn])(league)


def to_draw_again(night: Night, sent: Collection[int | None]) -> list[Fixture]:
    """The fixtures in `sent` have results in the phones' inbox, so they count as played."""
    facts = night.state.facts
    fixtures = [f._replace(state=State.PLAYED) if f.id in sent else f for f in facts.fixtures]
    return night.rules.loose(facts._replace(fixtures=fixtures))


@change
def swap(league: Records, night_id: int, one: Side, other: Side) -> Events:
    """Two entrants change places in their next games, or in a group's that are to play."""
    state = league.competition(night_id)
    state.check_unfinished()
    if not state.competition.is_night:
        raise LeagueError(f"{state.name} isn't a club night. Change a pairing instead.")
    night, (a, b) = night_of(league, state), (entrant_named(league, state, s) for s in (one, other))
    places, theirs = {a: b, b: a}, _to_swap(night, a, b)
    changed = [
        each._replace(sides=tuple(tuple(places.get(n, n) for n in side) for side in each.sides))
        for each in theirs
    ]
    for each in changed:
        league.competitions.reseat(state, each)
    # A latecomer has no place in the round to give in return.
    seated = {(each.round, number) for each in changed for number in each.entrants}
    byes = night.rules.in_place_of(state.facts, theirs)
    league.competitions.add_fixtures(
        state, [f for f in byes if (f.round, *f.entrants) not in seated]
    )
    _check_seated_once(league, night_of(league, league.competition(night_id)), changed, a, b)
    return [PlayersSwapped(*state.sides((a, b)))]


@change
def move_to_court(league: Records, fixture_id: int, court: int) -> Events:
    """A game that is on that court goes where this one was, or back to wait."""
    night = night_going(league)
    game = _open_game(night, fixture_id)
    if not 1 <= court <= night.rules.courts.limit:
        raise LeagueError(f"There are {night.rules.courts.limit} to play on. Choose one of them.")
    if court == game.fixture.court:
        return []
    others = [each for each in night.on_court if each.id != fixture_id]
    free = set(night.here).difference(*(g.players for g in others if g.fixture.court != court))
    if held_up := [player for player in game.players if player not in free]:
        name = league.player(held_up[0]).name
        raise LeagueError(f"{name} is playing or isn't here, so that game can't start yet.")
    ousted = [g.placed(night.id, game.fixture.court) for g in others if g.fixture.court == court]
    league.nights.place([*ousted, game.placed(night.id, court)])
    return [GameMoved(game.sides, night.rules.courts.name(court))]


@change
def set_fixed(league: Records, fixture_id: int, fixed: bool) -> Events:
    game = _open_game(night_going(league), fixture_id)
    league.nights.set_fixed(fixture_id, fixed)
    return [GameFixed(game.sides, fixed)]


def _sent_by_phone(league: Records) -> set[int | None]:
    if not league.club.has_phone_reports:
        return set()
    from leaguemgr.league.phones.inbox import Inbox  # loaded only if phones are used

    return {claim.open_fixture for claim in Inbox(league).claims()}


def _open_game(night: Night, fixture_id: int) -> NightGame:
    for game in night.games:
        if game.id == fixture_id and game.fixture.is_open:
            return game
    raise LeagueError("That game has a result, or has been drawn again since.")


def _to_swap(night: Night, a: int, b: int) -> list[Fixture]:
    facts = night.state.facts
    if a == b or facts.withdrawn & {a, b}:
        raise LeagueError("Choose two different players who are both here.")
    theirs = [each for each in facts.fixtures if {a, b} & set(each.entrants)]
    if not (to_play := [each for each in theirs if each.is_open]):
        raise LeagueError("Neither of them has a game to play, so there is nothing to swap.")
    if night.rules.by_round:
        first = min(each.round for each in to_play)
        rounds = {first, *(each.round for each in to_play if each.court)}
        return [f for f in theirs if f.round in rounds and (f.is_open or f.state is State.BYE)]
    if {each.group for each in to_play} & {each.group for each in theirs if not each.is_open}:
        raise LeagueError("One of them has begun their group, so they can't change places.")
    return to_play


def _check_seated_once(league: Records, night: Night, changed: list[Fixture], *both: int) -> None:
    rounds = {each.round for each in changed}
    for player in sum(night.state.sides(both), ()):
        theirs = [each for each in night.games if player in each.players]
        own = [each.fixture for each in theirs if not each.is_visiting]
        in_round = Counter(each.round for each in own if each.round in rounds)
        name = league.player(player).name
        if any(count > 1 for count in in_round.values()) and night.rules.by_round:
            raise LeagueError(f"{name} has had a game in that round. Choose somebody who hasn't.")
        visiting = any(each.is_visiting and each.fixture.is_open for each in theirs)
        if sum(g.is_on_court for g in theirs) > 1 or (visiting and any(f.is_open for f in own)):
            raise LeagueError(f"{name} has another game now. Choose somebody who is free.")
