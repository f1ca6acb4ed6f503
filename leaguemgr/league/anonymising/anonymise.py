"""The whole job: the league, its unused space, and then its backups."""

from typing import Literal

from leaguemgr.league.anonymising.backups import BackupsDone, delete_backups, scrub_backups
from leaguemgr.league.anonymising.forgetting import forget_names
from leaguemgr.league.change import Outcome
from leaguemgr.league.league import League
from leaguemgr.model.errors import LeagueError

Backups = Literal["scrub", "delete", "keep"]

WARNING = (
    "Their names, tags and federation details are removed from the league and its log. Their "
    "games and all ratings stay. This can't be undone, and nor can any earlier change."
)


def anonymise(league: League, player_id: int, backups: Backups = "scrub") -> Outcome:
    """The player may have been deleted or merged."""
    outcome = league.apply(forget_names(player_id), final=True)
    uncompacted, done = _compact(league), _see_to_backups(league, backups)
    return outcome._replace(
        summary=f"{outcome.summary} {done.summary}".strip(),
        caution=f"{uncompacted} {done.caution}".strip(),
    )


def _compact(league: League) -> str:
    try:
        league.file.compact()
    except LeagueError:
        return "The file couldn't be compacted, so anonymise again to wipe its unused space."
    return ""


def _see_to_backups(league: League, backups: Backups) -> BackupsDone:
    """The league has changed by now, so a failure here is no refusal."""
    if backups == "keep":
        return BackupsDone("Earlier backups keep the name.")
    try:
        return scrub_backups(league) if backups == "scrub" else delete_backups(league)
    except LeagueError as error:
        return BackupsDone("", f"Earlier backups may keep the name, so anonymise again. {error}")
