"""Taking a player's names out of one league file."""

from leaguemgr.league.anonymising.people import person_of
from leaguemgr.league.anonymising.rewording import reword_log
from leaguemgr.league.change import Outcome, change
from leaguemgr.league.league import League
from leaguemgr.league.privacy import anonymous_name
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.players import PlayerAnonymised
from leaguemgr.model.name_hiding import NameHider

ANONYMISING = (
    "Their names and tags are removed from the league and its log. Their games and all ratings "
    "stay. This can't be undone, and nor can any earlier change."
)


def anonymise(league: League, player_id: int) -> Outcome:
    """The player may have been deleted or merged. Their games and all ratings stay."""
    outcome = league.apply(forget_names(player_id), final=True)
    try:
        league.file.compact()
    except LeagueError:
        caution = "The file couldn't be compacted, so anonymise again to wipe its unused space."
        return outcome._replace(summary=f"{outcome.summary} {caution}")
    return outcome


@change
def forget_names(league: Records, player_id: int) -> Events:
    """It must be final, and the file compacted, or the journal and unused space keep the names."""
    person, label = person_of(league, player_id), anonymous_name(league, player_id)
    league.players.forgotten().add(person.names, person.player)
    league.log.names.replace(dict.fromkeys(person.used, label) | person.lent)
    reword_log(league, person, NameHider(person.names, label, person.others))
    if player := league.players.get(player_id):
        league.players.set_aliases(player_id, [])
        league.players.set_tags(player_id, [])
        league.players.save(player._replace(name=label))
    return [PlayerAnonymised(player_id)]
