"""Taking a name out of all that was written before its player turned private or anonymous."""

from collections.abc import Callable
from pathlib import Path

from leaguemgr.exporting.website.folder import SiteFolder
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.progress import unwatched
from leaguemgr.model.wording import count, listing
from leaguemgr.reports.table import PLAIN, Style
from leaguemgr.service.outputs import writing
from leaguemgr.service.outputs.fingerprints import Fingerprints
from leaguemgr.service.outputs.register import Register, remember
from leaguemgr.service.outputs.safeguards import sole_writer
from leaguemgr.service.outputs.writing import Named, Output, Written


def withdraw_hidden_names(
    league: Records, style: Style = PLAIN, before_output: Callable[[], object] = lambda: None
) -> Written:
    """Call it after any change: it compares the league with what was written, so the route by
    which a name came to be hidden doesn't matter. What fails is tried again next time."""
    try:
        with league.file.reading():
            if not _Withdrawal(league, style).is_needed():
                return Written()
        before_output()
        with sole_writer(league) as copy:
            return _Withdrawal(copy, style).run()
    except LeagueError as error:
        return Written(f"What was published couldn't be checked for private names. {error}", True)


class _Withdrawal:
    def __init__(self, league: Records, style: Style) -> None:
        self._league, self._style, self._register = league, style, Register.of(league)
        written = self._register.written.values()
        self._now = now = Named.of(league) if written else Named(0, {})
        exposed = [each for each in written if each.named.names_any_hidden_in(now)]
        self._ours = sorted(filter(self._is_ours, exposed), key=lambda o: o.kind != "website")
        # Once for each name: listing them after every change would teach people to ignore it.
        self._theirs = [
            each
            for each in exposed
            if (each.warned or each.named).names_any_hidden_in(now)
            and not (each in self._ours or each.deleted)
        ]

    def is_needed(self) -> bool:
        return bool(self._ours or self._theirs)

    def run(self) -> Written:
        league, done, faults = self._league, [], []
        progress, league.progress = league.progress, unwatched
        left, states = [each.path for each in self._theirs], Fingerprints(league)
        for number, output in enumerate(self._ours):
            try:
                progress("Taking the name out of what was published", number / len(self._ours))
                done.append(self._rewrite(output, states.of(output.kind)))
            except LeagueError as error:
                faults.append(str(error))
                left.append(output.path)
        hidden = self._now.hidden
        remember(
            league,
            *(each._replace(warned=each.named._replace(hidden=hidden)) for each in self._theirs),
        )
        message = " ".join(filter(None, [_in_words(done), *faults[:1]]))
        return Written(message, bool(faults), (*left, *self._copies(done)))

    def _rewrite(self, output: Output, state: str) -> Output:
        written = output
        if output.is_reopened(self._league):
            writing.remove(output)
        else:
            written, _ = writing.write(self._league, output, self._style)
        with Register.editing(self._league) as self._register:
            self._register.written.pop(output.path, None)
            self._register.note([written._replace(named=self._now, state=output.state and state)])
        return written

    def _is_ours(self, output: Output) -> bool:
        """Whether it is still there as we left it, and we know how to make it."""
        if output.kind == "website":
            return SiteFolder(output.path, self._league.club.uid).has_pages()
        if output.kind == "export" or (output.tag and not self._league.players.tagged(output.tag)):
            return False
        return writing.is_there(output.path) and not output.edited

    def _copies(self, done: list[Output]) -> list[Path]:
        """Files beside ours that look like copies of them."""
        uid, choice = self._league.club.uid, self._register.choice
        sites = [SiteFolder(each.path, uid) for each in done if each.kind == "website"]
        beside = [each.path for each in writing.found_in(choice.folder)] if choice else []
        return [
            *(path for site in sites for path in site.copies()),
            *(path for path in beside if path not in self._register.written),
        ]


def _in_words(done: list[Output]) -> str:
    sites = [str(each.path) for each in done if each.kind == "website"]
    files = [each.path for each in done if each.kind != "website"]
    sentences = []
    if sites:
        sentences.append(
            f"Took the name off the website in {listing(sites)}. Upload it again, and delete "
            "the old pages from your host."
        )
    for verb, paths in (
        ("Rewrote", [path for path in files if path.exists()]),
        ("Removed", [path for path in files if not path.exists()]),
    ):
        if paths:
            folders = listing(sorted({str(path.parent) for path in paths}), most=3)
            sentences.append(f"{verb} {count(len(paths), 'earlier file')} in {folders}.")
    return " ".join(sentences)
