"""Saving what a roster or a tournament report says about its players."""

from collections.abc import Mapping, Sequence

from leaguemgr.importing.names.identities import Identities
from leaguemgr.importing.reading import Reading
from leaguemgr.importing.roster.updates import MemberUpdate
from leaguemgr.league.changes.federation import holders_of_ids, set_federation_details
from leaguemgr.league.changes.players import save_tags
from leaguemgr.league.privacy import is_anonymous
from leaguemgr.league.records import Records
from leaguemgr.model.events import Events
from leaguemgr.model.events.players import TagsChanged
from leaguemgr.model.federation import NO_DETAILS, FederationDetails, id_key


def save_roster_details(
    league: Records, updates: Sequence[MemberUpdate], who: Identities
) -> Events:
    """Tags, federation details and other names. The first two replace what was held."""
    if not updates:
        return []
    held = league.players.federation_details()
    by_player = {who.id_of(each.name): each for each in updates}
    details = {
        p: each.details.filled_from(held.get(p, NO_DETAILS)) for p, each in by_player.items()
    }
    _add_aliases(league, {p: each.alias for p, each in by_player.items() if each.alias})
    events = set_federation_details(details)(league)
    tagged = save_tags(
        league, {p: each.tags for p, each in by_player.items() if each.tags is not None}
    )
    return [*events, TagsChanged(tuple(tagged))] if tagged else events


def _add_aliases(league: Records, aliases: Mapping[int, str]) -> None:
    held = league.players.aliases()
    for player, alias in aliases.items():
        if not league.players.find(alias):
            league.players.set_aliases(player, [*held.get(player, ()), alias])


def fill_from_report(league: Records, reading: Reading, who: Identities) -> Events:
    """A tournament report may be years old, so it only fills in what the league lacks."""
    if reading.options.roster or not any(given for _, given in reading.federation_details):
        return []
    held, names = league.players.federation_details(), league.players.names()
    holders, wanted = holders_of_ids(held), dict[int, FederationDetails]()
    for name, given in reading.federation_details:
        if not isinstance(player := who.of(name), int) or is_anonymous(names[player]):
            continue
        if (
            given.federation_id
            and holders.setdefault(id_key(given.federation_id), player) != player
        ):
            given = given._replace(federation_id=None)
        if (given.birth_year or 0) > league.today.year:
            given = given._replace(birth_year=None)
        wanted[player] = held.get(player, NO_DETAILS).filled_from(given)
    return set_federation_details(wanted)(league)
