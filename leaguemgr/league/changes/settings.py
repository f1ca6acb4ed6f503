"""Changes to the league's name, lists and settings."""

from collections.abc import Callable, Mapping

from leaguemgr.league.change import Change, change
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import checked_name
from leaguemgr.model.settings import Value, setting_named, written
from leaguemgr.model.wording import count, listing, quoted
from leaguemgr.storage.selection import Selection

MAX_LISTS = 100


def list_for(league: Records, name: str) -> tuple[int, str]:
    """The id of the list with this name, and a sentence to say so if it had to be started."""
    name = checked_name(name, of="list")
    if found := league.club.find_list(name):
        return found.id, ""
    if len(league.club.lists()) >= MAX_LISTS:
        raise LeagueError(f"A league can have {MAX_LISTS} rating lists, and no more.")
    return league.club.add_list(name).id, f"Started the rating list {name}. "


def list_if_named(league: Records, name: str | None) -> tuple[int | None, str]:
    return list_for(league, name) if name else (None, "")


@change
def for_list(league: Records, list_id: int | None, build: Callable[[str | None], Change]) -> str:
    """A change that names a list, for one chosen earlier, which may have gone or been renamed."""
    return build(league.rating_list(list_id).name if list_id else None)(league)


@change
def add_list(league: Records, name: str) -> str:
    _check_list_is_new(league, name, None)
    return list_for(league, name)[1].strip()


@change
def rename_list(league: Records, list_id: int, name: str) -> str:
    old, name = league.rating_list(list_id), checked_name(name, of="list")
    _check_list_is_new(league, name, old.id)
    league.club.rename_list(old.id, name)
    return f"Renamed the list {old.name} to {name}."


@change
def rename_league(league: Records, name: str) -> str:
    old, name = league.club.name, checked_name(name, of="league")
    league.club.rename(name)
    return f"Renamed the league to {name}." if name != old else ""


@change
def change_settings(
    league: Records, values: Mapping[str, Value], list_name: str | None = None
) -> str:
    """Change settings for one list, or without one for every list."""
    list_id, note = list_if_named(league, list_name)
    scope = [list_id] if list_id else [None, *league.club.list_names()]
    calendar, changed = league.calendar, []
    for key, text in values.items():
        setting = setting_named(key)
        value = setting.parse(text)
        if setting.whole_league and list_id:
            raise LeagueError(f"{key} is the same for every list. Change it without naming one.")
        # This default follows the list's games, so choosing today's value does change something.
        pinned = key == "provisional_rd" and not league.club.is_set(key, list_id)
        if pinned or any(getattr(league.club.settings(each), key) != value for each in scope):
            league.club.set(key, value, list_id)
            changed.append(f"{key} to {written(value)}")
    swept_up = _keep_results_closed(league) if league.calendar != calendar else ""
    if not changed:
        return note.strip()
    where = f" for {league.list_with_id(list_id).name}" if list_id else ""
    no_sides = all(league.club.settings(each).sides == "none" for each in scope)
    idle_advantage = "advantage" in values and no_sides and league.club.settings(list_id).advantage
    caution = " The advantage has no effect until sides is set." if idle_advantage else ""
    return f"{note}Set {listing(changed)}{where}.{swept_up}{caution}"


def _keep_results_closed(league: Records) -> str:
    """Under a new calendar, close just as far as the last result that was closed."""
    closed, calendar = league.club.closed_through, league.calendar
    span = league.games.span(Selection(until=closed)) if closed else None
    waiting = league.games.count(league.waiting())
    league.club.close_through(calendar.end_of(span[1]) if span else None)
    if not (also := waiting - league.games.count(league.waiting())):
        return ""
    results = count(also, "waiting result")
    return f" That also closed {results}, in a {calendar.period} that had closed ones."


def _check_list_is_new(league: Records, name: str, own_id: int | None) -> None:
    found = league.club.find_list(name)
    if found and found.id != own_id:
        raise LeagueError(f"There is already a list {quoted(found.name)}. Choose another name.")
