"""Changes to the league's name, lists and settings."""

from collections.abc import Callable, Mapping

from leaguemgr.league.change import Change, change
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.periods import WaitingResultsClosed
from leaguemgr.model.events.settings import (
    AdvantageWithoutSides,
    LeagueRenamed,
    ListRenamed,
    ListStarted,
    NewValue,
    SettingsChanged,
)
from leaguemgr.model.names import checked_name
from leaguemgr.model.setting_definitions import setting_named, with_sport
from leaguemgr.model.settings import Value
from leaguemgr.model.wording import quoted
from leaguemgr.storage.selection import Selection

MAX_LISTS = 100


def list_for(league: Records, name: str) -> tuple[int, Events]:
    """The id of the list with this name, and the event of starting it if it is new."""
    name = checked_name(name, of="list")
    if found := league.club.find_list(name):
        return found.id, []
    if len(league.club.lists()) >= MAX_LISTS:
        raise LeagueError(f"A league can have {MAX_LISTS} rating lists, and no more.")
    list_id = league.club.add_list(name).id
    return list_id, [ListStarted(list_id, name)]


def list_if_named(league: Records, name: str | None) -> tuple[int | None, Events]:
    return list_for(league, name) if name else (None, [])


@change
def for_list(league: Records, list_id: int | None, build: Callable[[str | None], Change]) -> Events:
    """A change that names a list, for one chosen earlier, which may have gone or been renamed."""
    return build(league.rating_list(list_id).name if list_id else None)(league)


@change
def add_list(league: Records, name: str) -> Events:
    _check_list_is_new(league, name, None)
    return list_for(league, name)[1]


@change
def rename_list(league: Records, list_id: int, name: str) -> Events:
    old, name = league.rating_list(list_id), checked_name(name, of="list")
    _check_list_is_new(league, name, old.id)
    league.club.rename_list(old.id, name)
    return [ListRenamed(old.id, old.name, name)]


@change
def rename_league(league: Records, name: str) -> Events:
    old, name = league.club.name, checked_name(name, of="league")
    league.club.rename(name)
    return [LeagueRenamed(name)] if name != old else []


@change
def change_settings(
    league: Records, values: Mapping[str, Value], list_name: str | None = None
) -> Events:
    """Change settings for one list, or without one for every list."""
    list_id, started = list_if_named(league, list_name)
    scope = [list_id] if list_id else [None, *league.club.list_names()]
    calendar, changed = league.calendar, []
    is_new_sport = values.get("sport") != league.club.settings().sport
    for key, text in (with_sport(values) if is_new_sport else values).items():
        setting = setting_named(key)
        value = setting.parse(text)
        if setting.whole_league and list_id:
            raise LeagueError(f"{key} is the same for every list. Change it without naming one.")
        # This default follows the list's games, so choosing today's value does change something.
        pinned = key == "provisional_rd" and not league.club.is_set(key, list_id)
        if pinned or any(getattr(league.club.settings(each), key) != value for each in scope):
            league.club.set(key, value, list_id)
            changed.append(NewValue(key, value))
    swept_up = _keep_results_closed(league) if league.calendar != calendar else []
    if not changed:
        return started
    where = league.list_with_id(list_id).name if list_id else ""
    no_sides = all(league.club.settings(each).sides == "none" for each in scope)
    idle_advantage = "advantage" in values and no_sides and league.club.settings(list_id).advantage
    events: Events = [*started, SettingsChanged(tuple(changed), where), *swept_up]
    return [*events, AdvantageWithoutSides()] if idle_advantage else events


def _keep_results_closed(league: Records) -> Events:
    """Under a new calendar, close just as far as the last result that was closed."""
    closed, calendar = league.club.closed_through, league.calendar
    span = league.games.span(Selection(until=closed)) if closed else None
    waiting = league.games.count(league.waiting())
    league.club.close_through(calendar.end_of(span[1]) if span else None)
    also = waiting - league.games.count(league.waiting())
    return [WaitingResultsClosed(calendar.period, also)] if also else []


def _check_list_is_new(league: Records, name: str, own_id: int | None) -> None:
    found = league.club.find_list(name)
    if found and found.id != own_id:
        raise LeagueError(f"There is already a list {quoted(found.name)}. Choose another name.")
