"""The Change that carries out an import."""

from collections.abc import Callable, Iterator, Sequence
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
        if (player := league.players.find(other)) and not league.players.find(name):
            league.players.set_aliases(
                player.id, [*league.players.aliases().get(player.id, ()), name]
            )
    for member in plan.members:
        players.set_start(league.player_named(member.name).id, member.start, options.list_name)(
            league
        )
    if plan.new:
        _add_games(league, plan)


def _add_games(league: Records, plan: Plan) -> None:
    options, ids, were_in_use = (
        plan.reading.options,
        league.players.ids_by_key(),
        league.games.lists_in_use(),
    )
    side: Callable[[Names], Side] = cache(
        lambda names: tuple(dict.fromkeys(ids[name_key(n)] for n in names))
    )

    @cache
    def list_id(name: str) -> int:
        found, note = setup.list_for(league, name)
        plan.notes += [note.strip()] if note else []
        return found

    def games() -> Iterator[Game]:
        for done, (day, first, second, result, name, unrated, neutral, _, _) in enumerate(plan.new):
            if not done % _GAMES_BETWEEN_REPORTS:
                league.progress("Importing", done / len(plan.new))
            a, b, name = side(first), side(second), options.list_name or name
            in_list = list_id(name) if name else SINGLES.id if len(a) + len(b) == 2 else DOUBLES.id
            yield Game(day or options.day or league.today, in_list, a, b, result, unrated, neutral)

    for name in dict.fromkeys(options.list_name or record.list_name for record in plan.new):
        if name:
            list_id(name)
    league.imports.add(plan.fingerprints, league.games.add(games()))
    meanings = {layout.sides_mean for _, layout in plan.reading.layouts}
    if len(meanings) == 1 and (sides := meanings.pop()) != "none":
        for new_list in sorted(league.games.lists_in_use() - were_in_use):
            if league.club.settings(new_list).sides == "none":
                name = league.list_with_id(new_list).name
                plan.notes.append(setup.change_settings({"sides": sides}, name)(league))


def _close_past(league: Records) -> str:
    calendar = league.calendar
    ended = calendar.start(calendar.number(league.today)) - timedelta(days=1)
    span = league.games.span(Selection(since=league.waiting().since, until=ended))
    return closing.close_periods(span[1])(league) if span else ""
