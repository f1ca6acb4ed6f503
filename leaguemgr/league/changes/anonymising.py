"""Taking a player's name out of the file for good."""

import re
from collections.abc import Callable

from leaguemgr.league.change import Outcome, change
from leaguemgr.league.league import League
from leaguemgr.league.privacy import anonymous_name
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import name_key

ANONYMISING = (
    "Their names are removed from the league and its log. Their games and all ratings stay. "
    "This can't be undone, and nor can any earlier change. Backups made before now keep the name."
)


def anonymise(league: League, player_id: int) -> Outcome:
    """Take a player's names out of the file for good. Their games and all ratings stay."""
    outcome = league.apply(_forget_names(player_id), final=True)
    try:
        league.file.compact()
    except LeagueError:
        caution = "The file couldn't be compacted, so anonymise again to wipe its unused space."
        return outcome._replace(summary=f"{outcome.summary} {caution}")
    return outcome


@change
def _forget_names(league: Records, player_id: int) -> str:
    player = league.player(player_id)
    label = anonymous_name(league, player)
    theirs = {player.name, *league.log.forget_names(player_id)}
    league.log.reword(_hider(theirs, set(league.players.names().values()), label))
    league.players.set_aliases(player_id, [])
    league.players.set_tags(player_id, [])
    league.players.save(player._replace(name=label))
    return f"Anonymised a player as {label}."


def _hider(theirs: set[str], everybody: set[str], label: str) -> Callable[[str], str]:
    """Dates and other names are matched too, and kept, so that neither "5 May 2025" nor
    "Al Green" loses a word to a player called May or Al."""
    keys = {name_key(name) for name in theirs}
    names = "|".join(map(re.escape, sorted(theirs | everybody, key=len, reverse=True)))
    # Only Latin letters bound a name: some scripts put no spaces around one.
    pattern = re.compile(
        rf"\d+ [a-z]{{3}} \d{{4}}|(?<![a-zà-ž\d])(?:{names})(?![a-zà-ž\d])", re.IGNORECASE
    )
    return lambda text: pattern.sub(lambda m: label if name_key(m[0]) in keys else m[0], text)
