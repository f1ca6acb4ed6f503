"""Keeping a folder in step with the website, without touching anything that isn't ours."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from leaguemgr.exporting.files import content_of, write_whole
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.progress import Progress
from leaguemgr.model.wording import count

_SUBFOLDERS = ("players", "results", "seasons", "competitions")


class WebPage(NamedTuple):
    path: str  # within the site, with forward slashes
    text: str


class Published(NamedTuple):
    folder: Path
    pages: int
    kept_apart: bool  # from a league in the folder that was asked for

    def in_words(self) -> str:
        apart = f" The folder you chose holds a league, so upload only {self.folder}."
        return (
            f"Published {count(self.pages, 'page')}. Open {self.folder / 'index.html'} to see them."
            f"{apart if self.kept_apart else ''}"
        )


def apart_from_leagues(league: Path, folder: Path) -> Path:
    """The whole folder will be uploaded, so no league or backup may be anywhere in it."""
    homes = league.resolve().parent, league.parent.resolve()  # these differ for a link
    if any(home.is_relative_to(folder.resolve()) for home in homes) or any(
        folder.rglob("*.league")
    ):
        return apart_from_leagues(league, folder / "website")
    return folder


def folder_of_its_own(league_uid: str, chosen: Path) -> Path:
    """For a folder picked from those that exist, which may be in use for something else."""
    is_site = SiteFolder(chosen, league_uid).is_ours("index.html")
    return chosen if is_site or not any(chosen.glob("*")) else chosen / "website"


class SiteFolder:
    """Each file that we write ends in a stamp of its league and its own path. So a copy that
    someone made under another name is theirs, and no list of files can fall out of date."""

    def __init__(self, folder: Path, league_uid: str) -> None:
        self._folder = folder
        self._site = hashlib.sha256(league_uid.encode()).hexdigest()[:12]

    def update(self, paths: Sequence[str], pages: Iterable[WebPage], progress: Progress) -> int:
        try:
            self._check(paths)
            for subfolder in {(self._folder / path).parent for path in paths}:
                subfolder.mkdir(parents=True, exist_ok=True)
            for done, page in enumerate(pages):
                progress("Writing the website", done / len(paths))
                target, content = (
                    self._folder / page.path,
                    page.text.encode() + self._stamp(page.path),
                )
                # An unchanged page keeps its date, so that only the news needs uploading.
                if not (target.exists() and target.read_bytes() == content):
                    write_whole(target, content, durable=False)
            self._remove_all_but(set(paths))
        except OSError as error:
            raise LeagueError(
                f"The website couldn't be written to {self._folder}: {error.strerror}."
            ) from None
        return len(paths) - 1

    def clear(self) -> None:
        try:
            self._remove_all_but(set())
        except OSError as error:
            raise LeagueError(f"{error.filename} couldn't be removed: {error.strerror}.") from None

    def has_pages(self) -> bool:
        with suppress(OSError):
            return any(map(self.is_ours, self._paths()))
        return False

    def copies(self) -> list[Path]:
        """Pages that began as ours, and that someone has renamed or added to."""
        found, mark = [], f"leaguemgr {self._site}".encode()
        for path in self._paths():
            with suppress(OSError):
                if not self.is_ours(path) and mark in content_of(self._folder / path):
                    found.append(self._folder / path)
        return found

    def _paths(self) -> list[str]:
        """Of the files that might be ours."""
        patterns = "style.css", "*.html", *(f"{name}/*.html" for name in _SUBFOLDERS)
        files = (file for pattern in patterns for file in self._folder.glob(pattern))
        return [file.relative_to(self._folder).as_posix() for file in files]

    def _check(self, paths: Sequence[str]) -> None:
        links = [name for name in _SUBFOLDERS if (self._folder / name).is_symlink()]
        taken = (path for path in paths if self._exists(path) and not self.is_ours(path))
        if theirs := next(iter(links), None) or next(taken, None):
            raise LeagueError(
                f"{self._folder / theirs} wasn't written for this league, so it won't be replaced "
                "and nothing was published. Move it away, or choose an empty folder."
            )

    def _remove_all_but(self, paths: set[str]) -> None:
        for path in self._paths():
            if path not in paths and self.is_ours(path):
                (self._folder / path).unlink()
                with suppress(OSError):
                    (self._folder / path).parent.rmdir()  # only if that was the last thing in it

    def _exists(self, path: str) -> bool:
        return (self._folder / path).is_symlink() or (self._folder / path).exists()

    def is_ours(self, path: str) -> bool:
        file = self._folder / path
        plain = file.is_file() and not file.is_symlink()
        return plain and content_of(file).rstrip().endswith(self._stamp(path).strip())

    def _stamp(self, path: str) -> bytes:
        words = f"leaguemgr {self._site} {path}"
        return (f"\n/* {words} */\n" if path.endswith(".css") else f"\n<!-- {words} -->\n").encode()
