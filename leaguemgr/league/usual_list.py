"""The list that a game goes in when none is named."""

from leaguemgr.league.records import Records
from leaguemgr.model.games import DOUBLES
from leaguemgr.storage.selection import Selection

TEAMS = "Teams"


def list_for_any_game(league: Records) -> int | None:
    """The main list, if most of its games are more than singles or doubles.

    Such a group plays with whoever turns up, and wants one table whatever the numbers.
    """
    if not league.games.count_large():
        return None
    main = league.list_named(None).id
    mostly_large = 2 * league.games.count_large(main) > league.games.count(Selection(main))
    return main if mostly_large else None


def name_list_for_teams(league: Records, were_in_use: set[int]) -> None:
    """After games are added: five-a-side shouldn't begin a list called Doubles."""
    begun_by_teams = DOUBLES.id not in were_in_use and league.games.count_large(DOUBLES.id)
    if begun_by_teams and DOUBLES in league.club.lists() and not league.club.find_list(TEAMS):
        league.club.rename_list(DOUBLES.id, TEAMS)
