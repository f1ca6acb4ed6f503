"""Paths as they are typed. A Windows prompt passes on what a Unix shell would have expanded."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path

from leaguemgr.model.errors import LeagueError


def typed_path(text: str) -> Path:
    path = Path(text)
    if path.parts[:1] == ("~",):
        return path.expanduser()
    # C:club.league is in the current folder of drive C, which pathlib doesn't look up.
    return Path(os.path.abspath(path)) if path.drive and not path.root else path  # noqa: PTH100


def with_wildcards_expanded(paths: Iterable[Path]) -> list[Path]:
    return [match for path in paths for match in _matches(path)]


def _matches(path: Path) -> list[Path]:
    if not {"*", "?"} & set(str(path)) or os.path.lexists(path):
        return [path]
    pattern = str(path).replace("[", "[[]")  # only * and ? are wildcards
    found = sorted(map(Path, glob.glob(pattern)))  # noqa: PTH207
    # Excel keeps a hidden ~$name.xlsx beside a workbook that is open.
    if files := [each for each in found if each.is_file() and not each.name.startswith("~$")]:
        return files
    raise LeagueError(f"No file matches {path}.")
