"""What keeps outputs whole and traceable when writers meet, or when one is interrupted."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from leaguemgr.exporting.website.folder import SiteFolder, apart_from_leagues
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.service.outputs.register import Register
from leaguemgr.service.outputs.writing import Named, Output
from leaguemgr.service.preferences import Preferences
from leaguemgr.storage.locks import exclusive


@contextmanager
def sole_writer(league: Records) -> Iterator[Records]:
    """A snapshot to write outputs from, while none of this user's other windows or commands do.

    It is taken after the wait, so an older state never overwrites a newer one.
    """

    def waiting() -> None:
        league.progress("Waiting for other outputs to be written", 0)

    with exclusive(Preferences().folder / "outputs.lock", waiting), league.snapshot() as copy:
        yield copy


@contextmanager
def publishing(league: Records, chosen: Path) -> Iterator[None]:
    """Note a website before its first page, so that a name can be taken off an unfinished one.
    If a new website isn't finished, its pages are cleared away."""
    folder = apart_from_leagues(league.file.path, chosen).resolve()
    site, named = SiteFolder(folder, league.club.uid), Named.of(league)
    is_new = not site.has_pages()
    with suppress(LeagueError), Register.editing(league) as register:  # noting it later says why
        if earlier := register.written.get(folder):
            named = named.together_with(earlier.named)
        register.note([Output("website", folder, named=named)])
    try:
        yield
    except LeagueError:
        if is_new:
            site.clear()
            with suppress(LeagueError), Register.editing(league) as register:
                register.written.pop(folder, None)
        raise
