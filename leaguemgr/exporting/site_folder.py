"""Keeping a folder in step with the website, without touching anything that isn't ours."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from leaguemgr.exporting.files import write_whole
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.progress import Progress

_SUBFOLDERS = ("players", "results", "seasons")


class Page(NamedTuple):
    path: str  # within the site, with forward slashes
    text: str


class SiteFolder:
    """Each file that we write ends in a stamp of its league and its own path. So a copy that
    someone made under another name is theirs, and no list of files can fall out of date."""

    def __init__(self, folder: Path, league_uid: str) -> None:
        self._folder = folder
        self._site = hashlib.sha256(league_uid.encode()).hexdigest()[:12]

    def update(self, paths: Sequence[str], pages: Iterable[Page], progress: Progress) -> int:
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

    def _check(self, paths: Sequence[str]) -> None:
        links = [name for name in _SUBFOLDERS if (self._folder / name).is_symlink()]
        taken = (path for path in paths if self._exists(path) and not self.is_ours(path))
        if theirs := next(iter(links), None) or next(taken, None):
            raise LeagueError(
                f"{self._folder / theirs} wasn't written for this league, so it won't be replaced "
                "and nothing was published. Move it away, or choose an empty folder."
            )

    def _remove_all_but(self, paths: set[str]) -> None:
        for name in ("", *_SUBFOLDERS):
            for file in (self._folder / name).glob("*.html"):
                path = file.relative_to(self._folder).as_posix()
                if path not in paths and self.is_ours(path):
                    file.unlink()
                    with suppress(OSError):
                        file.parent.rmdir()  # only if that was the last thing in it

    def _exists(self, path: str) -> bool:
        return (self._folder / path).is_symlink() or (self._folder / path).exists()

    def is_ours(self, path: str) -> bool:
        file = self._folder / path
        plain = file.is_file() and not file.is_symlink()
        return plain and file.read_bytes().rstrip().endswith(self._stamp(path).strip())

    def _stamp(self, path: str) -> bytes:
        words = f"leaguemgr {self._site} {path}"
        return (f"\n/* {words} */\n" if path.endswith(".css") else f"\n<!-- {words} -->\n").encode()
