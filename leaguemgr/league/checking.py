"""Whether a file can be trusted: its pages, then its values, then its ratings."""

from datetime import datetime

from leaguemgr.league.ratings import rerate
from leaguemgr.league.records import Records
from leaguemgr.model.errors import FileDamaged
from leaguemgr.model.events import Events
from leaguemgr.model.events.upkeep import FlawsMended
from leaguemgr.model.wording import listing
from leaguemgr.storage import faults, flaws, migrations
from leaguemgr.storage.file import LeagueFile
from leaguemgr.storage.flaws import Flaw

_FLAWS_NAMED = 3


def flaws_in(file: LeagueFile) -> list[Flaw]:
    """The flaws that a repair would mend. Raises FileDamaged if there is any other."""
    problems = file.problems()
    # SQLite doesn't say which row breaks a constraint, so a flaw that does comes first.
    found = flaws.find(file.db) if all("CHECK constraint" in each for each in problems) else []
    if lasting := [flaw for flaw in found if not flaw.mend]:
        raise _beyond_repair(file, lasting)
    if problems:
        raise faults.damaged(file.path, " ".join(problems[0].split()))
    return found


def repairable_trouble(league: Records) -> str:
    """What a repair would put right, if anything. Raises FileDamaged for what it wouldn't."""
    if found := flaws_in(league.file):
        return f"{_in_words(found)} The file can be repaired, and no game will be lost."
    if league.file.version == migrations.FORMAT_VERSION and (stale := _stale_lists(league)):
        return (
            f"The stored ratings of {listing(stale)} differ from a rebuild. "
            "The games are intact, so the ratings can be repaired."
        )
    return ""


def diagnose(file: LeagueFile) -> None:
    """Raise whatever is wrong with the file."""
    if trouble := repairable_trouble(Records(file, datetime.now)):
        raise faults.FileRepairable(f"{file.path.name} is damaged. {trouble}")


def mend(league: Records, found: list[Flaw]) -> Events:
    """Mend the flaws, with foreign keys off."""
    if not found:
        return []
    for flaw in found:
        assert flaw.mend
        flaw.mend()
    if left := flaws.find(league.file.db):
        raise _beyond_repair(league.file, left)
    # Without the values, since the log must hold no name that anonymising doesn't know of.
    return [FlawsMended(len(found))]


def _stale_lists(league: Records) -> list[str]:
    try:
        return rerate.stale_lists(league)
    except ValueError:  # a stored period isn't even a date
        return ["some players"]


def _beyond_repair(file: LeagueFile, found: list[Flaw]) -> FileDamaged:
    return FileDamaged(
        f"{file.path.name} is damaged. {_in_words(found)} Repairing that would take a guess, so "
        "it was left as it is. Restore a backup, or correct it with an SQLite editor."
    )


def _in_words(found: list[Flaw]) -> str:
    words = [flaw.words for flaw in found[:_FLAWS_NAMED]]
    if len(found) > _FLAWS_NAMED:
        words.append(f"That is {_FLAWS_NAMED} of {len(found):,} flaws.")
    return " ".join(words)
