"""Knowing a file's players by their federation ids, however it writes their names."""

from collections.abc import Mapping

from leaguemgr.importing.names.identities import Identities
from leaguemgr.importing.names.suggestions import Suggestion
from leaguemgr.importing.reading import Reading
from leaguemgr.league.changes.federation import holders_of_ids
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.federation import id_key
from leaguemgr.model.names import name_key
from leaguemgr.model.wording import quoted


def same_by_id(league: Records, reading: Reading) -> dict[str, str]:
    """For each name that is new to the league but has a player's id, that player's name."""
    if not (holders := _holders(league, reading)):
        return {}
    who, names = Identities(league, {}), league.players.names()
    return {name: names[p] for name, p in holders.items() if isinstance(who.of(name), str)}


def identities_for(league: Records, reading: Reading, same_as: Mapping[str, str]) -> Identities:
    """In a tournament report an id comes before a name, even one that another player has. A roster
    may be correcting the ids, so there it doesn't."""
    if reading.options.roster or not (holders := _holders(league, reading)):
        return Identities(league, same_as)
    who = Identities(league, same_as, holders)
    first_names: dict[object, str] = {}
    for name, _ in reading.federation_details:
        first = first_names.setdefault(who.of(name), name)
        if first != name and (first in holders or name in holders):
            raise LeagueError(
                f"{quoted(first)} and {quoted(name)} in {reading.source.name} would both be "
                f"{league.player(who.id_of(name)).name}, going by the federation id. Correct the "
                "id, or rename that player so as to tell them apart."
            )
    return who


def without_other_people(
    league: Records, reading: Reading, suggestions: list[Suggestion]
) -> list[Suggestion]:
    """However alike two names are, different ids make them two people."""
    ids = {
        name_key(name): id_key(given) for name, (given, *_) in reading.federation_details if given
    }
    if not (ids and suggestions):
        return suggestions
    names, holders = league.players.names(), holders_of_ids(league.players.federation_details())
    ids = {name_key(names[player]): key for key, player in holders.items()} | ids
    return [
        each
        for each in suggestions
        if len({ids.get(name_key(name)) for name in (each.name, each.like)} - {None}) < 2
    ]


def _holders(league: Records, reading: Reading) -> dict[str, int]:
    """By a name in the file, who in the league has its id, unless the user has said otherwise."""
    ids = [(name, given) for name, (given, *_) in reading.federation_details if given]
    if not ids:
        return {}
    holders = holders_of_ids(league.players.federation_details())
    decided = set(map(name_key, (*reading.options.different, *reading.options.same_as)))
    return {
        name: holders[id_key(given)]
        for name, given in ids
        if id_key(given) in holders and name_key(name) not in decided
    }
