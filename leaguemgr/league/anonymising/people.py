"""Which entries and names are one person's, counting those that are only in the log."""

from typing import NamedTuple

from leaguemgr.league.privacy import is_anonymous
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import checked_name, name_key, search_key
from leaguemgr.model.players import Player
from leaguemgr.model.wording import quoted


class Person(NamedTuple):
    player: int | None  # who has their games now, if anybody
    ids: set[int]  # with those of duplicates that have gone
    names: set[str]  # but none that another player has now
    used: set[int]  # the ids of their names, among the names used
    lent: dict[int, str]  # where another player once had one of them: that player's own name
    others: set[str]  # everybody else's names


def person_of(league: Records, player_id: int) -> Person:
    present, holders = league.players.names(), league.players.ids_by_key()
    if player_id in present:  # another program may have given them a name
        for name in (present[player_id], *league.players.aliases().get(player_id, ())):
            league.log.names.id_of(player_id, name)
    used = [(each, name_key(each.name)) for each in league.log.names.all()]

    def keys_of(ids: set[int]) -> set[str]:
        theirs = (key for each, key in used if each.player in ids)
        return {key for key in theirs if holders.get(key, player_id) == player_id}

    if not any(each.player == player_id for each, _ in used):
        raise LeagueError("That player is no longer in the league.")
    own = keys_of({player_id})
    ids = {player_id} | {e.player for e, key in used if key in own and e.player not in present}
    keys = keys_of(ids)
    everyone_else = present.keys() - ids
    lenders = [each for each, key in used if key in keys and each.player in everyone_else]
    heir = next((each.player for each in lenders), None)
    return Person(
        player_id if player_id in present else heir,
        ids,
        {each.name for each, key in used if key in keys and not is_anonymous(each.name)},
        {each.id for each, key in used if each.player in ids or key in keys},
        {each.id: present[each.player] for each in lenders},
        {each.name for each, key in used if key not in keys},
    )


def former_players(league: Records) -> list[Player]:
    """Those who are still named in the log, though no player has their name."""
    holders, found = league.players.ids_by_key(), {}
    for player, names in league.log.names.of_former_players().items():
        if not (is_anonymous(names[-1]) or name_key(names[-1]) in holders):
            found[name_key(names[-1])] = Player(player, names[-1])
    return sorted(found.values(), key=lambda player: search_key(player.name))


def anyone_named(league: Records, name: str) -> Player:
    """A player, or else someone who was deleted or merged."""
    if found := league.players.find(name := checked_name(name)):
        return found
    once = [each for each in league.log.names.all() if name_key(each.name) == name_key(name)]
    for each in reversed(once):
        if not league.players.get(each.player):
            return Player(each.player, each.name)
    if once:
        now = league.player(once[-1].player).name
        raise LeagueError(
            f"{quoted(name)} was once a name of {now}. To remove it, anonymise {quoted(now)}."
        )
    return league.player_named(name)
