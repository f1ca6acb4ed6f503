"""Taking a player's names out of one league file."""

from leaguemgr.league.anonymising.people import person_of
from leaguemgr.league.anonymising.rewording import reword_log
from leaguemgr.league.anonymising.titles import hide_in_titles
from leaguemgr.league.change import change
from leaguemgr.league.privacy import anonymous_name
from leaguemgr.league.records import Records
from leaguemgr.model.events import Events
from leaguemgr.model.events.players import PlayerAnonymised
from leaguemgr.model.federation import NO_DETAILS
from leaguemgr.model.name_hiding import NameHider


@change
def forget_names(league: Records, player_id: int) -> Events:
    """It must be final, and the file compacted, or the journal and unused space keep the names."""
    person, label = person_of(league, player_id), anonymous_name(league, player_id)
    league.players.forgotten().add(person.names, person.player)
    league.log.names.replace(dict.fromkeys(person.used, label) | person.lent)
    reword_log(league, person, hider := NameHider(person.names, label, person.others))
    hide_in_titles(league, hider)
    if player := league.players.get(player_id):
        league.players.set_aliases(player_id, [])
        league.players.set_tags(player_id, [])
        league.players.set_federation_details(player_id, NO_DETAILS)
        league.players.save(player._replace(name=label))
    return [PlayerAnonymised(player_id)]
