"""What a website remembers of how it was made, so that publishing again can skip most of it."""

import json
import zlib
from collections.abc import Callable
from typing import Any

CONTENTS = ".leaguemgr-contents"


class SiteContents:
    """A basis is a digest of everything that something was made from. Only what is asked for is
    carried forward, so the contents come out the same whatever was there before."""

    def __init__(self, saved: bytes) -> None:
        self._now: dict[str, Any] = {}
        try:
            self._before = dict(json.loads(saved.partition(b"\n")[0]))
        except (ValueError, TypeError):  # then everything is made afresh
            self._before = {}

    def holds(self, path: str, basis: str, content: bytes) -> bool:
        """Whether the page was made from this basis, and is still as it was written."""
        self.note(path, basis, content)
        return bool(basis) and self._before.get(path) == self._now[path]

    def note(self, path: str, basis: str, content: bytes) -> None:
        self._now[path] = [basis, zlib.crc32(content)]

    def excerpt(self, path: str, basis: str, make: Callable[[], str]) -> str:
        """What an index says of a page, which may be as slow to work out as the page itself."""
        match self._before.get(key := f"{path} in brief"):
            case [str(earlier), str(text)] if earlier == basis:
                self._now[key] = [basis, text]
            case _:
                self._now[key] = [basis, make()]
        return str(self._now[key][1])

    def as_saved(self) -> str:
        kept = {key: entry for key, entry in self._now.items() if entry[0]}
        return json.dumps(kept, sort_keys=True, separators=(",", ":"))
