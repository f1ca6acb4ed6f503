"""Changes to the league's name, lists, settings and seasons."""

from typing import NamedTuple

from leaguemgr.model.events import Names
from leaguemgr.model.seasons import Season
from leaguemgr.model.setting_definitions import setting_named
from leaguemgr.model.settings import Value, written
from leaguemgr.model.wording import listing, long_date


class ListStarted(NamedTuple):
    list_id: int
    name: str

    def sentence(self, names: Names) -> str:
        return f"Started the rating list {self.name}."


class ListRenamed(NamedTuple):
    list_id: int
    old: str
    new: str

    def sentence(self, names: Names) -> str:
        return f"Renamed the list {self.old} to {self.new}."


class LeagueRenamed(NamedTuple):
    name: str

    def sentence(self, names: Names) -> str:
        return f"Renamed the league to {self.name}."


class NewValue(NamedTuple):
    key: str
    value: Value


class SettingsChanged(NamedTuple):
    values: tuple[NewValue, ...]
    for_list: str = ""

    def sentence(self, names: Names) -> str:
        values = listing([f"{_in_words(key)} to {written(value)}" for key, value in self.values])
        return f"Set {values} for {self.for_list}." if self.for_list else f"Set {values}."


def _in_words(key: str) -> str:
    """A key of one word reads well as it is."""
    return f"“{setting_named(key).label}”" if "_" in key else key


class AdvantageWithoutSides(NamedTuple):
    def sentence(self, names: Names) -> str:
        return "The advantage has no effect until sides is set."


class SeasonSaved(NamedTuple):
    season: Season

    def sentence(self, names: Names) -> str:
        season = self.season
        first, last = long_date(season.first_day), long_date(season.last_day)
        return f"The season {season.name} runs from {first} to {last}, with {season.scoring()}."


class SeasonDeleted(NamedTuple):
    name: str

    def sentence(self, names: Names) -> str:
        return f"Deleted the season {self.name}. Its games remain."
