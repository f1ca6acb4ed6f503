"""Keeping a folder in step with the website, without touching anything that isn't ours."""

import hashlib
import re
import shutil
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from leaguemgr.exporting.files import content_of
from leaguemgr.exporting.website.contents import CONTENTS, SiteContents
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.progress import Progress
from leaguemgr.model.wording import count

_SUBFOLDERS = ("players", "results", "seasons", "competitions")
_LEAST_DATABASE_PAGE = 512
_ANY_STAMP = re.compile(rb"(?:/\*|<!--) leaguemgr ([0-9a-f]{12}) \S+ (?:\*/|-->)\s*\Z")
_PATTERNS = ("style.css", CONTENTS, "*.html", *(f"{name}/*.html" for name in _SUBFOLDERS))


class WebPage(NamedTuple):
    path: str  # within the site, with forward slashes
    make: Callable[[], str]
    basis: str = ""  # a digest of all that it is made from; without one it is made every time


class Published(NamedTuple):
    folder: Path
    pages: int
    kept_apart: bool  # from a league in the folder that was asked for
    fingerprint: str  # of the league that it shows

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
    is_site = SiteFolder(chosen, league_uid).has_pages()
    return chosen if is_site or not any(chosen.glob("*")) else chosen / "website"


class SiteFolder:
    """Each file that we write ends in a stamp of its league and its own path. So a copy that
    someone made under another name is theirs, and no list of files can fall out of date."""

    def __init__(self, folder: Path, league_uid: str) -> None:
        self._folder = folder
        self._site = hashlib.sha256(league_uid.encode()).hexdigest()[:12]
        self._drafts = folder / f".leaguemgr-drafts-{self._site}"

    def contents(self) -> SiteContents:
        with suppress(OSError):
            return SiteContents(content_of(self._folder / CONTENTS))
        return SiteContents(b"")

    def update(self, pages: Iterable[WebPage], contents: SiteContents, progress: Progress) -> int:
        """The changed pages are drafted first and then all moved into place, so that being
        cancelled, or running out of room, leaves the website as it was."""
        waiting = deque([*pages, WebPage(CONTENTS, contents.as_saved)])
        paths = {page.path for page in waiting}
        try:
            with self._drafting():
                drafts = list(self._draft(waiting, contents, progress))
                for subfolder in {target.parent for _, target in drafts}:
                    subfolder.mkdir(exist_ok=True)
                for draft, target in drafts:
                    draft.replace(target)
            self._remove_all_but(paths)
        except OSError as error:
            raise LeagueError(
                f"The website couldn't be written to {self._folder}: {error.strerror}."
            ) from None
        return sum(path.endswith(".html") for path in paths)

    def clear(self) -> None:
        try:
            self._discard_drafts()
            self._remove_all_but(set())
        except OSError as error:
            raise LeagueError(f"{error.filename} couldn't be removed: {error.strerror}.") from None

    def has_pages(self) -> bool:
        """Drafts count, since a power cut can leave some, and they have names in them."""
        with suppress(OSError):
            return self._drafts.is_dir() or any(map(self.is_ours, self._paths()))
        return False

    def copies(self) -> list[Path]:
        """Pages that began as ours, and that someone has renamed or added to."""
        found, mark = [], f"leaguemgr {self._site}".encode()
        for path in self._paths():
            with suppress(OSError):
                if not self.is_ours(path) and mark in content_of(self._folder / path):
                    found.append(self._folder / path)
        return found

    def is_ours(self, path: str) -> bool:
        return self._is_stamped(path, self._read(path) or b"")

    @contextmanager
    def _drafting(self) -> Iterator[None]:
        for name in _SUBFOLDERS:
            if (subfolder := self._folder / name).is_symlink() or subfolder.is_file():
                raise self._not_ours(name)
        self._discard_drafts()
        self._drafts.mkdir(parents=True)
        try:
            yield
        finally:
            self._discard_drafts()

    def _discard_drafts(self) -> None:
        if self._drafts.is_dir():
            shutil.rmtree(self._drafts)

    def _draft(
        self, pages: deque[WebPage], contents: SiteContents, progress: Progress
    ) -> Iterator[tuple[Path, Path]]:
        """An unchanged page keeps its date, so that only the news needs uploading."""
        for number in range(total := len(pages)):
            progress("Writing the website", number / total)
            path, make, basis = pages.popleft()  # which frees each year's games in turn
            old = self._read(path)
            if old is not None and not self._is_stamped(path, old):
                raise self._not_ours(path)
            if old and contents.holds(path, basis, old):
                continue
            contents.note(path, basis, new := make().encode() + self._stamp(path))
            if new != old:
                write_draft(draft := self._drafts / str(number), new)
                yield draft, self._folder / path

    def _read(self, path: str) -> bytes | None:
        """None if nothing is there, and no bytes for anything but a plain file."""
        try:
            found = (file := self._folder / path).lstat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        if not S_ISREG(found.st_mode):
            return b""
        # Asking SQLite about a thousand pages is slow, and most aren't the size of a database.
        return file.read_bytes() if found.st_size % _LEAST_DATABASE_PAGE else content_of(file)

    def _not_ours(self, path: str) -> LeagueError:
        stamp = _ANY_STAMP.search(self._read(path) or b"")
        if stamp and stamp[1].decode() != self._site:
            return LeagueError(
                f"{self._folder} holds another league's website, so nothing was published. "
                "Choose another folder."
            )
        return LeagueError(
            f"{self._folder / path} wasn't written for this league, so it won't be replaced "
            "and nothing was published. Move it away, or choose an empty folder."
        )

    def _paths(self) -> Iterator[str]:
        """Of the files that might be ours."""
        for pattern in _PATTERNS:
            within = pattern[: pattern.find("/") + 1]
            yield from [within + file.name for file in self._folder.glob(pattern)]

    def _remove_all_but(self, paths: set[str]) -> None:
        for path in self._paths():
            if path not in paths and self.is_ours(path):
                (self._folder / path).unlink()
                with suppress(OSError):
                    (self._folder / path).parent.rmdir()  # only if that was the last thing in it

    def _is_stamped(self, path: str, content: bytes) -> bool:
        return content.rstrip().endswith(self._stamp(path).strip())

    def _stamp(self, path: str) -> bytes:
        words = f"leaguemgr {self._site} {path}"
        return (f"\n/* {words} */\n" if path.endswith(".css") else f"\n<!-- {words} -->\n").encode()


def write_draft(path: Path, content: bytes) -> None:
    path.write_bytes(content)
