"""Changes to players' federation ids, birth years and federation ratings."""

from collections.abc import Mapping

from leaguemgr.league.change import change
from leaguemgr.league.privacy import is_anonymous
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.players import FederationDetailsSet
from leaguemgr.model.federation import NO_DETAILS, FederationDetails, id_key, typed_details
from leaguemgr.model.wording import quoted


@change
def set_federation_details(league: Records, wanted: Mapping[int, FederationDetails]) -> Events:
    """By player. They are checked together, so that two players can exchange their ids."""
    held = league.players.federation_details()
    changed = {who: new for who, new in wanted.items() if new != held.get(who, NO_DETAILS)}
    for player, details in changed.items():
        details.check(league.today.year)
        if is_anonymous(name := league.player(player).name) and details:
            raise LeagueError(
                f"{name} has been anonymised, and federation details would undo that."
            )
    _check_ids_differ(league, held, changed)
    for player, details in changed.items():
        league.players.set_federation_details(player, details)
    return [FederationDetailsSet(tuple(changed))] if changed else []


@change
def amend_federation_details(league: Records, player_id: int, typed: Mapping[str, str]) -> Events:
    """Change just the fields that are given. A blank takes one away."""
    old = league.players.federation_details().get(player_id, NO_DETAILS)
    given = typed_details(**typed)
    new = old._replace(**{key: getattr(given, key) for key in typed})
    return set_federation_details({player_id: new})(league)


def holders_of_ids(details: Mapping[int, FederationDetails]) -> dict[str, int]:
    """Who has each federation id, by its key."""
    return {id_key(each.federation_id): who for who, each in details.items() if each.federation_id}


def _check_ids_differ(
    league: Records, held: Mapping[int, FederationDetails], changed: Mapping[int, FederationDetails]
) -> None:
    holders = holders_of_ids({who: each for who, each in held.items() if who not in changed})
    for player, (given, *_) in changed.items():
        if given and (holder := holders.setdefault(id_key(given), player)) != player:
            raise LeagueError(
                f"{league.player(holder).name} already has the federation id {quoted(given)}. "
                f"If that is {league.player(player).name}, merge the two."
            )
