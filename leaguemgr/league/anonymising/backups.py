"""Taking the names that a league has forgotten out of its backups too."""

from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from leaguemgr.league.anonymising.forgetting import forget_names
from leaguemgr.league.change import change, together
from leaguemgr.league.league import League
from leaguemgr.league.privacy import is_anonymous
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.wording import count, listing
from leaguemgr.storage import backups
from leaguemgr.storage.backup_folders import Occasion, backups_of
from leaguemgr.storage.file import LeagueFile


class BackupsDone(NamedTuple):
    summary: str
    caution: str = ""


class _Backup(League):
    def _back_up(self, occasion: Occasion | None) -> None:
        """A backup of a backup would keep the name."""


class _Forgotten:
    """What the league knows, for telling who is who in a backup."""

    def __init__(self, league: Records) -> None:
        self._names, present = league.players.forgotten(), league.players.names()
        self._still_used = {
            (player, name)
            for player, name in league.log.names.by_player()
            if player not in present or not is_anonymous(present[player])
        }

    def holds(self, player: int, name: str) -> bool:
        """False for a new member who has taken the name since."""
        return name in self._names and (player, name) not in self._still_used

    def players_in(self, backup: Records) -> list[int]:
        """Not somebody else, who only had one of the names for a while."""
        used = backup.log.names.by_player()
        others = {player for player, _ in self._still_used.intersection(used)}
        return sorted({player for player, name in used if self.holds(player, name)} - others)


def scrub_backups(league: League) -> BackupsDone:
    """Anonymise in each backup whoever has been anonymised in the league."""
    found, scrubbed, failed = backups_of(league.file.path), 0, []
    with league.file.reading():
        forgotten = _Forgotten(league)
        for done, backup in enumerate(found):
            league.progress("Anonymising the backups", done / len(found))
            try:
                scrubbed += _scrub(backup.path, forgotten, league.clock())
            except LeagueError:
                failed.append(backup.path)
    summary = f"Took the name out of {count(scrubbed, 'backup')}." if scrubbed else ""
    return BackupsDone(summary, _left_in_words(failed))


def delete_backups(league: League) -> BackupsDone:
    """A new one is made first, so that the league is never without."""
    earlier, failed = backups_of(league.file.path), []
    backups.back_up(league.file.path, "manual", league.clock())
    for backup in earlier:
        try:
            backup.path.unlink(missing_ok=True)
        except OSError:
            failed.append(backup.path)
    deleted = count(len(earlier) - len(failed), "earlier backup")
    return BackupsDone(f"Deleted {deleted}, and made a new one.", _left_in_words(failed))


def _scrub(path: Path, forgotten: _Forgotten, now: datetime) -> bool:
    # Looking first, since opening a backup as a league would upgrade it.
    with closing(LeagueFile(path)) as file, file.reading():
        used = Records(file, lambda: now).log.names.by_player()
    if not any(forgotten.holds(*each) for each in used):
        return False
    with _Backup.open(path, lambda: now) as backup:
        backup.apply(_forget_all(forgotten), final=True)
        backup.file.compact()
    return True


@change
def _forget_all(backup: Records, forgotten: _Forgotten) -> Events:
    players = forgotten.players_in(backup)
    for player, aliases in backup.players.aliases().items():
        kept = [alias for alias in aliases if not forgotten.holds(player, alias)]
        if player not in players and kept != aliases:
            backup.players.set_aliases(player, kept)
    return together(*map(forget_names, players))(backup)


def _left_in_words(paths: list[Path]) -> str:
    if not paths:
        return ""
    files = listing([str(path) for path in paths], most=5)
    return f"These backups couldn't be changed and may keep the name, so delete them: {files}."
