"""The sports that a league can choose. Each is a bundle of settings, from resources/sports.toml."""

import tomllib
from collections.abc import Mapping
from typing import NamedTuple

from leaguemgr.bundled import RESOURCES
from leaguemgr.model.wording import listing

_EFFECTS = (
    ("plays", "singles", "expects singles"),
    ("plays", "doubles", "expects doubles"),
    ("plays", "several", "expects games of several sides"),
    ("sides", "white-black", "records who had White"),
    ("sides", "home-away", "records who was at home"),
    ("draws", "no", "has no draws"),
)


class Sport(NamedTuple):
    title: str
    settings: Mapping[str, str | int | float]

    def in_words(self) -> str:
        """What choosing it does to the games and the ratings."""
        effects = [words for key, value, words in _EFFECTS if self.settings.get(key) == value]
        if self.settings.get("margin"):
            effects.append("counts the margin, so a narrow win can cost rating points")
        does = listing(effects) or "counts wins, draws and losses, whatever the margin"
        return f"The league {does}. You can change that in Settings."


SPORTS: Mapping[str, Sport] = {
    name: Sport(entry.pop("title"), entry)
    for name, entry in tomllib.loads((RESOURCES / "sports.toml").read_text("utf-8")).items()
}
