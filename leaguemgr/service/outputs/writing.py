"""The files and websites written from a league, each with enough noted to write it again."""

import hashlib
import os
import re
from collections.abc import Iterator, Mapping
from datetime import date
from pathlib import Path
from typing import Literal, NamedTuple, Self

from leaguemgr.exporting.files import content_of, export, write_whole
from leaguemgr.league.privacy import as_published, hidden_players
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.reports.standings import standings_report
from leaguemgr.reports.table import Style

# "export" is any other report, saved by hand. Only its owner can say how to make it again.
OutputKind = Literal["bulletin", "website", "summary", "standings", "export"]

_DATED_NAME = re.compile(r"(bulletin|summary|standings)-(\d{4}-\d\d-\d\d)(?:-list-(\d+))?\.\w+")


class Named(NamedTuple):
    """Who could be named at some moment: the players up to an id, but for the hidden."""

    last_player: int
    hidden: Mapping[int, int]  # each one's Secrecy

    @classmethod
    def of(cls, league: Records) -> Self:
        return cls(league.players.ids_issued(), hidden_players(league))

    def together_with(self, earlier: "Named") -> "Named":
        """Who either could name."""
        hidden = {
            player: min(secrecy, earlier.hidden.get(player, 0))
            for player, secrecy in self.hidden.items()
            if player <= earlier.last_player
        }
        return Named(max(self.last_player, earlier.last_player), {**self.hidden, **hidden})

    def names_any_hidden_in(self, later: "Named") -> bool:
        return any(
            player <= self.last_player and secrecy > self.hidden.get(player, 0)
            for player, secrecy in later.hidden.items()
        )


class Output(NamedTuple):
    kind: OutputKind
    path: Path
    day: date | None = None  # in the period that it is about
    list_id: int = 0
    tag: str | None = None
    decimal_mark: str = "."
    named: Named = Named(0, {})
    warned: Named | None = None  # when it was last listed as one that we can't rewrite
    state: str = ""  # the league's fingerprint; none for a file exported by hand
    digest: str = ""  # of the file as we left it

    @property
    def edited(self) -> bool:
        return bool(self.digest) and self.digest != digest_of(self.path)

    @property
    def deleted(self) -> bool:
        """Where its folder has gone too, it may only be on a drive that is unplugged."""
        return is_there(self.path.parent) and not is_there(self.path)

    def is_reopened(self, league: Records) -> bool:
        """Whether it is about a period that is no longer closed."""
        return bool(self.day and self.day > (league.club.closed_through or date.min))


class Written(NamedTuple):
    message: str = ""
    failed: bool = False
    left: tuple[Path, ...] = ()  # where a hidden name may remain

    def in_words(self, most: int | None = None) -> str:
        paths = [f"  {path}" for path in self.left[:most]]
        if more := len(self.left) - len(paths):
            paths.append(f"  and {more:,} more")
        heading = ["These weren't rewritten, and may still hold the name:"] if paths else []
        return "\n".join(filter(None, [self.message, *heading, *paths]))


def dated(kind: OutputKind, folder: Path, day: date, list_id: int = 0) -> Output:
    ending = {"bulletin": ".pdf", "summary": ".txt", "standings": f"-list-{list_id}.csv"}[kind]
    return Output(kind, folder / f"{kind}-{day}{ending}", day, list_id)


def found_in(folder: Path) -> Iterator[Output]:
    """What closing has left in a folder, going by the files' names."""
    if is_there(folder / "website" / "index.html"):
        yield Output("website", folder / "website")
    kinds: tuple[OutputKind, ...] = ("bulletin", "summary", "standings")
    for kind in kinds:
        for path in sorted(folder.glob(f"{kind}-[0-9][0-9][0-9][0-9]-*")):
            yield _recognised(kind, path) or Output("export", path)


def _recognised(kind: OutputKind, path: Path) -> Output | None:
    if not (match := _DATED_NAME.fullmatch(path.name)):
        return None
    try:
        output = dated(kind, path.parent, date.fromisoformat(match[2]), int(match[3] or 0))
    except ValueError:
        return None
    return output if output.path == path else None


def write(league: Records, output: Output, style: Style) -> tuple[Output, str]:
    """Returns it as written, and any caution."""
    from leaguemgr.reports.news import bulletin  # slow to import

    path, club, caution = output.path, league.club.name, ""
    match output.kind:
        case "website":
            from leaguemgr.exporting.website import pages  # slow to import

            return output._replace(path=pages.publish(league, path).folder), ""
        case "bulletin":
            document = bulletin.bulletin(league, output.day, output.tag)
            caution = export(document, path, club, style, league.progress)
        case "summary":
            write_whole(path, f"{bulletin.summary(league, output.day)}\n".encode())
        case "standings":
            table = standings_report(as_published(league), output.list_id, output.day)
            export(table, path, club, style._replace(decimal_mark=output.decimal_mark))
    return output._replace(digest=digest_of(path)), caution


def remove(output: Output) -> None:
    try:
        output.path.unlink(missing_ok=True)
    except OSError as error:
        raise LeagueError(f"{output.path} couldn't be removed: {error.strerror}.") from None


def is_there(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 - Path.exists raises in a folder that can't be read


def digest_of(path: Path) -> str:
    try:
        return hashlib.sha256(content_of(path)).hexdigest()[:16]
    except OSError:
        return ""
