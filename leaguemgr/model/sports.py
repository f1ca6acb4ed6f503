"""The sports that a league can choose. Each is a bundle of settings, from resources/sports.toml."""

import tomllib
from collections.abc import Mapping
from typing import NamedTuple

from leaguemgr.bundled import RESOURCES


class Sport(NamedTuple):
    title: str
    settings: Mapping[str, str | int | float]


SPORTS: Mapping[str, Sport] = {
    name: Sport(entry.pop("title"), entry)
    for name, entry in tomllib.loads((RESOURCES / "sports.toml").read_text("utf-8")).items()
}
