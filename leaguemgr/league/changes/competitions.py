"""Creating, changing, finishing and deleting a competition."""

from collections.abc import Mapping

from leaguemgr.competition.kinds import NIGHTS, TYPES
from leaguemgr.league.change import change
from leaguemgr.league.changes.games import Amendment, edit_games
from leaguemgr.league.changes.nights.closing import close_night
from leaguemgr.league.changes.nights.formats import list_under, split_needless_pairs
from leaguemgr.league.changes.settings import list_if_named
from leaguemgr.league.nights.tonight import check_none_going
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import Competition, CompetitionState, rules_of
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.competitions import (
    CompetitionCreated,
    CompetitionDeleted,
    CompetitionFinished,
    CompetitionReopened,
    CompetitionSet,
)
from leaguemgr.model.names import checked_name, tidy
from leaguemgr.model.wording import listing, quoted

SETTLED_BY_THE_DRAW = ("type", "groups", "cycles", "first_colour", "doubles")
_MOST_NAMED = 5


@change
def create_competition(
    league: Records,
    name: str,
    kind: str | None,
    settings: Mapping[str, str] | None = None,
    list_name: str | None = None,
) -> Events:
    name = _free_name(league, name)
    if kind is None:
        types = listing([each.name for each in TYPES + NIGHTS], last="or")
        raise LeagueError(
            f"There is no competition {quoted(name)}. To create it, give its type: {types}."
        )
    list_id, started = list_if_named(league, list_name)
    chosen = checked_settings(kind, settings or {})
    league.competitions.save(Competition(name, kind, chosen, list_id, league.today))
    return [*started, CompetitionCreated(name, kind)]


@change
def amend_competition(
    league: Records,
    competition_id: int,
    kind: str | None = None,
    settings: Mapping[str, str] | None = None,
    list_name: str | None = None,
) -> Events:
    """An empty setting goes back to its default, and `name` renames. Another type starts afresh."""
    state, given = league.competition(competition_id), dict(settings or {})
    old = state.competition
    name, kind = _free_name(league, given.pop("name", old.name), old.id), kind or old.type
    list_id, started = list_if_named(league, list_name)
    chosen = checked_settings(kind, {**old.settings, **given} if kind == old.type else given)
    list_id = list_id or list_under(league, state, rules_of(kind, chosen))
    new = old._replace(name=name, type=kind, settings=chosen, list_id=list_id)
    was, now = _as_text(league, old), _as_text(league, new)
    changed = [key for key in was | now if was.get(key) != now.get(key)]
    if not changed:
        return []
    _check_still_open(state, new, changed)
    league.competitions.save(new)
    if "points" in changed:
        _check_results_have_points(league, league.competition(old.id))
    told = CompetitionSet(old.name, tuple(f"{key}={now.get(key, '')}" for key in changed))
    followed = split_needless_pairs(league, state) + _follow_settings(league, state)
    return [*started, told, *followed, *league.progression.move_on(state)]


@change
def set_finished(league: Records, competition_id: int, finished: bool) -> Events:
    state = league.competition(competition_id)
    if state.competition.finished == finished:
        return []
    if state.competition.is_night and not finished:
        check_none_going(league)
    league.competitions.save(state.competition._replace(finished=finished))
    if not finished:
        return [CompetitionReopened(state.name)]
    if state.competition.is_night:
        return close_night(league, state)
    return [CompetitionFinished(state.name, sum(each.is_open for each in state.facts.fixtures))]


@change
def delete_competition(league: Records, competition_id: int) -> Events:
    state = league.competition(competition_id)
    league.competitions.delete(state.id)
    return [CompetitionDeleted(state.name, len(state.played))]


def _follow_settings(league: Records, before: CompetitionState) -> Events:
    """Head starts change in the games to come. Asking for rated or unrated changes those played."""
    state = league.competition(before.id)
    was, now = before.rules, state.rules
    if (was.handicap, was.best_of, before.list_id) != (now.handicap, now.best_of, state.list_id):
        league.competitions.set_head_starts(state, [f for f in state.facts.fixtures if f.is_open])
    if was.rated == now.rated or was.handicap != now.handicap or not state.played:
        return []
    played = [each.game for each in state.played.values()]
    return edit_games(played, Amendment(unrated=not now.rated))(league)


def checked_settings(kind: str, settings: Mapping[str, str]) -> dict[str, str]:
    with_values = {key: tidy(text) for key, text in settings.items() if tidy(text)}
    rules_of(kind, with_values)
    return with_values


def _as_text(league: Records, competition: Competition) -> dict[str, str]:
    rating_list = league.club.list_names().get(competition.list_id or 0, "")
    own = {"name": competition.name, "type": competition.type, "list": rating_list}
    return own | dict(competition.settings)


def _check_still_open(state: CompetitionState, new: Competition, changed: list[str]) -> None:
    if state.facts.fixtures and (late := [key for key in changed if key in SETTLED_BY_THE_DRAW]):
        raise LeagueError(
            f"{state.name} has been drawn, so its {late[0]} can't change. Take back the draw first."
        )
    if state.facts.entrants and new.is_night != state.competition.is_night:
        raise LeagueError(f"{state.name} has entrants, so it can't change to or from a club night.")
    if state.played and new.list_id != state.competition.list_id:
        raise LeagueError(
            f"{state.name} has games in its rating list, so the list can't change. "
            "Edit games to move them to another."
        )


def _check_results_have_points(league: Records, state: CompetitionState) -> None:
    fixtures = (each for each in state.facts.fixtures if each.id in state.played)
    unfit = [f for f in fixtures if state.points_problem(f, state.played[f.id].result)]
    if unfit:
        names = league.players.names()
        pairings = listing([state.in_words(each, names) for each in unfit], _MOST_NAMED)
        raise LeagueError(
            f"Those points can't be worked out from the results of {pairings}. "
            "Give those games their scores first, or choose other points."
        )


def _free_name(league: Records, name: str, own_id: int = 0) -> str:
    name = checked_name(name, of="competition")
    if (holder := league.competitions.find(name)) and holder.id != own_id:
        raise LeagueError(
            f"There is already a competition {quoted(holder.name)}. Choose another name."
        )
    return name
