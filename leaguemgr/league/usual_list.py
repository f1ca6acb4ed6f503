"""The list that a game goes in when none is named."""

from leaguemgr.league.records import Records
from leaguemgr.model.games import DOUBLES, SINGLES
from leaguemgr.storage.selection import Selection

_NAMES_FOR_LARGE_GAMES = {SINGLES: "Overall", DOUBLES: "Teams"}


def list_for_any_game(league: Records) -> int | None:
    """The main list, if most of its games are more than singles or doubles.

    Such a group plays with whoever turns up, and wants one table whatever the numbers.
    """
    if not league.games.count_large():
        return None
    main = league.list_named(None).id
    mostly_large = 2 * league.games.count_large(main) > league.games.count(Selection(main))
    return main if mostly_large else None


def name_lists_begun(league: Records, were_in_use: set[int]) -> None:
    """After games go in their usual lists: five-a-side shouldn't begin one called Doubles."""
    for usual, name in _NAMES_FOR_LARGE_GAMES.items():
        begun = usual.id not in were_in_use and league.games.count_large(usual.id)
        if begun and usual in league.club.lists() and not league.club.find_list(name):
            league.club.rename_list(usual.id, name)
