"""Exporting and publishing on request. Each is noted, in case a name must come out of it later."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import NamedTuple

from leaguemgr.exporting import files
from leaguemgr.exporting.website.folder import Published
from leaguemgr.league.privacy import as_published
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.reports.document import Document
from leaguemgr.reports.table import PLAIN, Style, Table
from leaguemgr.service.outputs.register import remember
from leaguemgr.service.outputs.safeguards import publishing, sole_writer
from leaguemgr.service.outputs.writing import Named, Output, digest_of


class WhichBulletin(NamedTuple):
    as_of: date | None = None
    tag: str | None = None


def export(
    league: Records,
    build: Callable[[Records], Table | Document],
    path: Path,
    style: Style = PLAIN,
    bulletin: WhichBulletin | None = None,
) -> str:
    """Returns any caution. A report that is a `bulletin` can be rewritten later."""
    with sole_writer(league) as copy:
        made = build(as_published(copy) if path.suffix.lower() == files.PICTURE else copy)
        output = Output("export", path.parent.resolve() / path.name, named=Named.of(copy))
        caution = files.export(made, path, copy.club.name, style, copy.progress)
        if bulletin:
            day = copy.calendar.start(copy.closed_as_of(bulletin.as_of) or 0)
            output = output._replace(
                kind="bulletin", day=day, tag=bulletin.tag, digest=digest_of(path)
            )
        return " ".join(filter(None, [caution, note_written(copy, output)]))


def publish(league: Records, folder: Path) -> tuple[Published, str]:
    """Also returns any caution."""
    from leaguemgr.exporting.website import pages  # slow to import

    with sole_writer(league) as copy:
        with publishing(copy, folder):
            site = pages.publish(copy, folder)
        output = Output("website", site.folder.resolve(), named=Named.of(copy))
        return site, note_written(copy, output._replace(state=site.fingerprint))


def note_written(league: Records, output: Output) -> str:
    try:
        remember(league, output)
    except LeagueError as error:
        return f"It couldn't be noted, so it won't follow a player who turns private. {error}"
    return ""
