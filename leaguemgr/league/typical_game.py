"""What the next game to be entered is likely to be like."""

from collections import Counter

from leaguemgr.league.records import Records
from leaguemgr.model.games import Game
from leaguemgr.storage.selection import ALL_GAMES

_GAMES_LOOKED_AT = 50


def typical_game(league: Records, *, plays_in_any_numbers: bool) -> Game | None:
    """The latest, unless it is an odd one out: a doubles to end an evening of singles, or a game
    for two in a group that plays in any numbers."""
    latest = league.games.latest(ALL_GAMES, _GAMES_LOOKED_AT)
    if not latest:
        return None
    if large := next(
        (g for g in latest[: None if plays_in_any_numbers else 1] if g.is_large), None
    ):
        return large
    evening = [game for game in latest if game.date == latest[0].date]
    [(players, _)] = Counter(len(game.players) for game in evening).most_common(1)
    return next(game for game in evening if len(game.players) == players)
