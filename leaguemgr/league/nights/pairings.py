"""What the league knows about those at a club night, handed to its draw."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta

from leaguemgr.competition.facts import Entrant, Facts, Fixture, check_size
from leaguemgr.league.ratings.history import current_ratings
from leaguemgr.league.records import Records
from leaguemgr.league.usual_list import list_for_any_game
from leaguemgr.model.competitions import Competition, CompetitionState, refusals
from leaguemgr.model.games import DOUBLES, SINGLES
from leaguemgr.model.nights import Night
from leaguemgr.storage.selection import Selection

LATELY = timedelta(weeks=5)  # long enough to hold the last meeting of a monthly club
_BYES_REMEMBERED = timedelta(days=730)


def list_to_pair_in(league: Records, *, doubles: bool) -> int:
    """Doubles for pairs. Otherwise the list with the most games, unless that is Doubles."""
    if for_any_game := list_for_any_game(league):
        return for_any_game
    singles = (each.id for each in league.shown_lists() if each.id != DOUBLES.id)
    return DOUBLES.id if doubles else next(singles, SINGLES.id)


def list_to_play_in(league: Records, name: str | None, *, doubles: bool) -> int:
    return league.list_named(name).id if name else list_to_pair_in(league, doubles=doubles)


def draw_night(league: Records, night: Night, day: date) -> list[Fixture]:
    with refusals():
        return night.rules.draw(facts_to_draw_from(league, night, day), day)


def suggested(
    league: Records, list_id: int, players: Sequence[int], kind: str, settings: Mapping[str, str]
) -> CompetitionState:
    """A night that is drawn but never stored, so today's games are all there is to go by."""
    with refusals():
        check_size(len(players))
    entrants = [Entrant(number, number) for number in range(1, len(players) + 1)]
    state = CompetitionState(
        Competition("", kind, settings, list_id, league.today),
        Facts(entrants),
        {number: (player,) for number, player in enumerate(players, 1)},
        {},
    )
    return replace(state, facts=Facts(entrants, draw_night(league, Night(state), league.today)))


def facts_to_draw_from(league: Records, night: Night, day: date) -> Facts:
    state, values = night.state, current_ratings(league, night.state.list_id)
    ratings = {
        number: (float(values.rating[list(side)].mean()), float(values.rd[list(side)].mean()))
        for number, side in state.players.items()
    }
    number_of, own = state.entrant_of, {each.game for each in state.played.values()}
    since = date.fromordinal(max(1, day.toordinal() - LATELY.days))
    games = [
        (game.date, tuple(tuple({number_of[p] for p in s if p in number_of}) for s in game.sides))
        for game in league.games.each(Selection(None, since, day, list(number_of)))
        # A race says nothing of who has had a game with whom.
        if len(game.sides) == 2 and game.id not in own and not game.result.forfeit
    ]
    byes = league.nights.last_byes(day - _BYES_REMEMBERED, day, but=state.id)
    last_byes = {number_of[player]: when for player, when in byes.items() if player in number_of}
    known = night.facts.background._replace(ratings=ratings, games=games, last_byes=last_byes)
    return night.facts._replace(background=known)
