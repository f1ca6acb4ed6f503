"""What is written when a period closes.

The choice is kept with this user's own preferences and never in the league, so a file that
came from someone else writes nowhere.
"""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import click

from leaguemgr.exporting.files import export, write_whole
from leaguemgr.league.privacy import as_published
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import listing
from leaguemgr.reports import bulletin
from leaguemgr.reports.standings import standings_report
from leaguemgr.reports.table import PLAIN, Style

OUTPUTS = {
    "bulletin": "The bulletin (PDF)",
    "website": "The website",
    "summary": "The summary (text)",
    "standings": "The standings (CSV)",
}
USUAL = ("bulletin", "website", "summary")


class Choice(NamedTuple):
    folder: Path
    outputs: tuple[str, ...]


class Written(NamedTuple):
    message: str = ""
    failed: bool = False


def chosen(league: Records) -> Choice | None:
    try:
        saved = json.loads(_choice_file(league).read_text("utf-8"))
        return Choice(Path(saved["folder"]), tuple(saved["outputs"]))
    except FileNotFoundError:
        return None
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise LeagueError(
            f"The folder for outputs can't be recalled ({error}). Choose it again."
        ) from None


def choose(league: Records, choice: Choice | None) -> None:
    file = _choice_file(league)
    try:
        if not choice or not choice.outputs:
            file.unlink(missing_ok=True)
            return
        folder = choice.folder.resolve()
        folder.mkdir(parents=True, exist_ok=True)
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise LeagueError(f"{error.filename} can't be used: {error.strerror}.") from None
    write_whole(file, json.dumps({"folder": str(folder), "outputs": choice.outputs}).encode())


def in_words(league: Records) -> str:
    choice = chosen(league)
    what = f"the {listing(choice.outputs)} to {choice.folder}" if choice else "no files"
    return f"Closing a {league.calendar.period} writes {what}."


def write_outputs(league: Records, style: Style = PLAIN) -> Written:
    """After the close, which stands whatever happens here."""
    try:
        with league.file.reading():
            choice = chosen(league)
        if not choice:
            return Written()
        # A folder that has gone may be an unplugged drive, so it isn't made again.
        if not choice.folder.is_dir():
            raise LeagueError(f"The folder {choice.folder} is missing.")
        with league.snapshot() as copy:
            return _write(copy, choice, style)
    except LeagueError as error:
        return Written(f"It stays closed, but none of its outputs was written. {error}", True)


def _write(league: Records, choice: Choice, style: Style) -> Written:
    done, notes, failed = [], [], False
    for name, write in _writers(league, choice.folder, league.last_closed or 0, style).items():
        if name in choice.outputs:
            try:
                notes.append(write())
                done.append(name)
            except LeagueError as error:
                notes.append(f"It stays closed, but the {name} wasn't written. {error}")
                failed = True
    wrote = f"Wrote the {listing(done)} to {choice.folder}." if done else ""
    return Written(" ".join(filter(None, [wrote, *notes])), failed)


def _writers(
    league: Records, folder: Path, period: int, style: Style
) -> dict[str, Callable[[], str]]:
    """Each returns any caution."""
    day, club = league.calendar.start(period), league.club.name

    def website() -> str:
        from leaguemgr.exporting.website import publish  # slow to import

        publish(league, folder / "website")
        return ""

    def summary() -> str:
        write_whole(folder / f"summary-{day}.txt", f"{bulletin.summary(league)}\n".encode())
        return ""

    def standings() -> str:
        public = as_published(league)
        for list_id, _ in league.shown_lists():
            table = standings_report(public, list_id)
            export(table, folder / f"standings-{day}-list-{list_id}.csv", club, style)
        return ""

    def pdf() -> str:
        path = folder / f"bulletin-{day}.pdf"
        return export(bulletin.bulletin(league), path, club, style, league.progress)

    return {"bulletin": pdf, "website": website, "summary": summary, "standings": standings}


def _choice_file(league: Records) -> Path:
    identity = f"{league.club.uid} {league.file.path.resolve()}".encode(errors="replace")
    name = hashlib.sha256(identity).hexdigest()[:16]
    return Path(click.get_app_dir("leaguemgr")) / "on-close" / f"{name}.json"
