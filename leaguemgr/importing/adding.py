"""The Change that carries out an import."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import cache

from leaguemgr.importing.harvest import Names
from leaguemgr.importing.plan import Plan, plan_import
from leaguemgr.importing.reading import Reading
from leaguemgr.league import Change, closing, players, setup
from leaguemgr.league.records import Records
from leaguemgr.model.games import DOUBLES, SINGLES, Game, Side
from leaguemgr.model.names import name_key
from leaguemgr.model.wording import count, listing
from leaguemgr.storage.games import Selection

_GAMES_BETWEEN_REPORTS = 20_000


def import_files(
    readings: Sequence[Reading], plans: list[Plan], *, close_past: bool = False
) -> Change:
    """One change for all the files. What was done with each is put in `plans`."""

    def add(league: Records) -> str:
        plans.clear()
        for reading in readings:
            plans.append(plan_import(league, reading))
            _carry_out(league, plans[-1])
        games = count(sum(len(plan.new) for plan in plans), "game")
        people = count(sum(len(plan.new_players) for plan in plans), "new player")
        what = people if readings[0].options.roster else f"{games} and {people}"
        done = f"Imported {what} from {listing([r.source.name for r in readings], most=3)}."
        return f"{done} {_close_past(league)}".strip() if close_past else done

    return add


def _carry_out(league: Records, plan: Plan) -> None:
    options = plan.reading.options
    for name in plan.new_players:
        league.players.add(name)
    for name, other in options.same_as.items():
        _add_alias(league, name, other)
    for member in plan.members:
        player = league.player_named(member.name)
        players.set_start(player.id, member.start, options.list_name)(league)
    if plan.new:
        were_in_use = league.games.lists_in_use()
        games = _games(league, plan, _named_lists(league, plan))
        league.imports.add(plan.fingerprints, league.games.add(games))
        _set_sides(league, plan, sorted(league.games.lists_in_use() - were_in_use))


def _add_alias(league: Records, alias: str, name: str) -> None:
    if (player := league.players.find(name)) and not league.players.find(alias):
        aliases = league.players.aliases().get(player.id, ())
        league.players.set_aliases(player.id, [*aliases, alias])


def _named_lists(league: Records, plan: Plan) -> dict[str, int]:
    """The id of each list that the games name, which is made if it is new."""
    given, ids = plan.reading.options.list_name, {}
    for name in filter(None, dict.fromkeys(given or record.list_name for record in plan.new)):
        ids[name], note = setup.list_for(league, name)
        plan.notes += [note.strip()] if note else []
    return ids


def _games(league: Records, plan: Plan, list_ids: dict[str, int]) -> Iterator[Game]:
    options, ids = plan.reading.options, league.players.ids_by_key()

    @cache
    def side(names: Names) -> Side:
        return tuple(dict.fromkeys(ids[name_key(name)] for name in names))

    for done, (day, first, second, result, name, unrated, neutral, _, _) in enumerate(plan.new):
        if not done % _GAMES_BETWEEN_REPORTS:
            league.progress("Importing", done / len(plan.new))
        a, b, name = side(first), side(second), options.list_name or name
        in_list = list_ids[name] if name else SINGLES.id if len(a) + len(b) == 2 else DOUBLES.id
        yield Game(day or options.day or league.today, in_list, a, b, result, unrated, neutral)


def _set_sides(league: Records, plan: Plan, new_lists: list[int]) -> None:
    meanings = {layout.sides_mean for _, layout in plan.reading.layouts}
    if len(meanings) > 1 or (sides := meanings.pop()) == "none":
        return
    for list_id in new_lists:
        if league.club.settings(list_id).sides == "none":
            name = league.list_with_id(list_id).name
            plan.notes.append(setup.change_settings({"sides": sides}, name)(league))


def _close_past(league: Records) -> str:
    calendar = league.calendar
    ended = calendar.start_of(league.today) - timedelta(days=1)
    span = league.games.span(Selection(since=league.waiting().since, until=ended))
    return closing.close_periods(span[1])(league) if span else ""
