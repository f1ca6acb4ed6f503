"""Starting and finishing a club night."""

from collections.abc import Mapping
from datetime import date
from itertools import count

from leaguemgr.league.change import change
from leaguemgr.league.changes import competitions, entrants
from leaguemgr.league.nights.pairings import list_to_pair_in
from leaguemgr.league.nights.tonight import check_none_going, night_going
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import Competition, rules_of
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.nights import NightStarted
from leaguemgr.model.nights import night_name
from leaguemgr.model.periods import check_year
from leaguemgr.model.wording import long_date


@change
def start_night(
    league: Records,
    kind: str = "social",
    settings: Mapping[str, str] | None = None,
    day: date | None = None,
    list_id: int | None = None,
) -> Events:
    check_none_going(league)
    day, chosen = day or league.today, competitions.checked_settings(kind, settings or {})
    if day > league.today:
        raise LeagueError(f"{long_date(day)} is in the future. Start the night on the day itself.")
    check_year(day)
    list_id = list_id or list_to_pair_in(league, doubles=rules_of(kind, chosen).in_pairs)
    names = (night_name(day, number) for number in count(1))
    name = next(each for each in names if not league.competitions.find(each))
    league.competitions.save(Competition(name, kind, chosen, league.rating_list(list_id).id, day))
    return [NightStarted(day)]


@change
def finish_night(league: Records) -> Events:
    return competitions.set_finished(night_going(league).id, True)(league)


@change
def reopen_night(league: Records, night_id: int) -> Events:
    return competitions.set_finished(night_id, False)(league)


@change
def replace_night(league: Records) -> Events:
    """Finish a night that was left going, and start today's like it, with the same players."""
    old = night_going(league).state
    _, kind, settings, list_id, *_ = old.competition
    events = finish_night()(league)
    events += start_night(kind, settings, list_id=list_id)(league)
    here = old.sides(old.facts.remaining())
    return events + entrants.enter(night_going(league).id, here)(league)
