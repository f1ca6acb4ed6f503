"""Where backups are kept, and whose they are.

A league's backups are written to a folder named after its file. But files get renamed, copied
and replaced, so it is the uid inside a backup that says whose it is.
"""

import os
import re
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from leaguemgr.model.errors import LeagueError
from leaguemgr.storage.file_identity import uid_of

Occasion = Literal["daily", "import", "after", "upgrade", "repair", "manual", "replaced"]

_SUFFIX = ".backups"
_UID_WITHIN_BYTES = 2**20
_STAMP = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(rf"(\d{{4}}-\d\d-\d\d-\d{{6}})-({'|'.join(get_args(Occasion))})\.league")


class Backup(NamedTuple):
    made: datetime
    occasion: str
    path: Path


def real_file(league: Path) -> Path:
    return Path(os.path.realpath(league)) if os.path.islink(league) else league


def folder_of(league: Path) -> Path:
    league = real_file(league)
    return league.parent / f"{league.name}{_SUFFIX}"


def backups_of(league: Path) -> list[Backup]:
    """Newest first, with those that it left behind under earlier names."""
    uid = uid_of(league) or _legible_uid(league) or last_owner(league)
    found = [
        backup
        for backup in _backups_in(folder_of(league))
        # A damaged file that a restore set aside may no longer say whose it was.
        if (owner := uid_of(backup.path)) == uid or (not owner and backup.occasion == "replaced")
    ]
    for folder in _other_folders(league) if uid else ():
        namesake = folder.with_suffix("")
        # A copy of the league has the same uid, and keeps its own backups.
        if uid_of(namesake) != uid or (namesake.is_symlink() and _same(namesake, league)):
            found += [backup for backup in _backups_in(folder) if uid_of(backup.path) == uid]
    return sorted(found, reverse=True)


def in_own_folder(league: Path, day: str = "") -> list[Backup]:
    """The league's own backups under its present name, of one ISO day or of all."""
    uid = uid_of(league)
    return [
        each for each in _backups_in(folder_of(league), day) if uid and uid_of(each.path) == uid
    ]


def last_owner(league: Path) -> str | None:
    """The league that was last backed up under this name."""
    backups = sorted(_backups_in(folder_of(league)), reverse=True)
    return next(filter(None, (uid_of(backup.path) for backup in backups)), None)


def was_renamed(league: Path) -> bool:
    """Whether the league that is missing from this path stands beside it under another name."""
    if os.path.exists(league) or not (uid := last_owner(league)):
        return False
    others = _matching(league.parent, "*.league")
    # One that already has backups of its own is a copy in use.
    return any(uid_of(other) == uid and not in_own_folder(other) for other in others)


def next_path(league: Path, occasion: Occasion, now: datetime) -> Path:
    folder = folder_of(league)
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        unchanged = ", so nothing was changed" * (occasion != "after")
        raise LeagueError(
            f"The backup folder {folder} can't be made ({error.strerror}){unchanged}."
        ) from None
    while _matching(folder, f"{now:{_STAMP}}-*.league"):
        now += timedelta(seconds=1)
    return folder / f"{now:{_STAMP}}-{occasion}.league"


def _legible_uid(league: Path) -> str | None:
    """A file that SQLite can't read may still spell out the uid of a backup nearby."""
    if not os.path.isfile(league):
        return None
    with suppress(OSError), league.open("rb") as file:
        head = file.read(_UID_WITHIN_BYTES)
        folders = folder_of(league), *_other_folders(league)
        uids = (uid_of(backup.path) for folder in folders for backup in _backups_in(folder))
        return next((uid for uid in uids if uid and uid.encode() in head), None)
    return None


def _other_folders(league: Path) -> list[Path]:
    own = folder_of(league)
    places = {os.path.realpath(place): place for place in (league.parent, own.parent)}
    folders = (each for place in places.values() for each in _matching(place, f"*{_SUFFIX}"))
    return [folder for folder in folders if not _same(folder, own)]


def _same(one: Path, other: Path) -> bool:
    """Some disks ignore case, so the names needn't be equal."""
    with suppress(OSError):
        return one.samefile(other)
    return False


def _backups_in(folder: Path, beginning: str = "") -> list[Backup]:
    found = []
    for path in _matching(folder, f"{beginning}*.league"):
        if match := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                found.append(Backup(datetime.strptime(match[1], _STAMP), match[2], path))
    return found


def _matching(folder: Path, pattern: str) -> list[Path]:
    with suppress(OSError):
        return list(folder.glob(pattern))
    return []
