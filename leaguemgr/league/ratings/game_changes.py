"""What some games did to their players' ratings, worked out for those games alone."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import cache

from leaguemgr.league.ratings.game_shares import GameChanges, GameShares
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game
from leaguemgr.storage.selection import Selection


def game_changes(league: Records, games: Iterable[Game]) -> GameChanges:
    """A game that is unrated or still waiting has no entry."""
    calendar, closed = league.calendar, league.club.closed_through or date.min
    wanted = [game for game in games if game.rated and game.date <= closed]
    period_of = cache(calendar.number)
    players: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
    for game in wanted:
        players[game.list_id, period_of(game.date)].update(game.players)
    # A game's share depends on all that its players played in that period.
    needed: defaultdict[int, list[Game]] = defaultdict(list)
    for (list_id, period), who in sorted(players.items()):
        since, until = calendar.start(period), calendar.end(period)
        needed[list_id] += league.games.each(Selection(list_id, since, until, who))
    found: GameChanges = {}
    for list_id, played in needed.items():
        found |= GameShares(league, list_id, played).changes()
    return {game.id: found[game.id] for game in wanted if game.id in found}
