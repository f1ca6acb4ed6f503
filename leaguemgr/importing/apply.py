"""The Change that carries out an import."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import cache

from leaguemgr.importing.already_imported.remembering import remember
from leaguemgr.importing.game_plan import GamePlan
from leaguemgr.importing.names.identities import Identities
from leaguemgr.importing.options import Question, Unanswered
from leaguemgr.importing.plan import Plan, plan_import
from leaguemgr.importing.reading import Reading
from leaguemgr.importing.rows.records import GameRecord, Names
from leaguemgr.league import Change
from leaguemgr.league.changes import periods, players, settings
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Game, Side, usual_list
from leaguemgr.model.wording import count, listing
from leaguemgr.storage.selection import Selection

_GAMES_BETWEEN_REPORTS = 20_000


def import_files(
    readings: Sequence[Reading], plans: list[Plan], *, close_past: bool = False
) -> Change:
    """One change for all the files. What was done with each is put in `plans`."""

    def add(league: Records) -> str:
        plans.clear()
        for reading in readings:
            plans.append(_settled_plan(league, reading))
            _carry_out(league, plans[-1])
        done = _in_words(plans)
        return f"{done} {_close_past(league)}".strip() if close_past else done

    return add


def _settled_plan(league: Records, reading: Reading) -> Plan:
    if isinstance(reading.refusal, Question):
        raise Unanswered(reading.source.name, [reading.refusal])
    if reading.refusal:
        raise LeagueError(f"{reading.source.name}: {reading.refusal}")
    plan = plan_import(league, reading)
    if refusal := plan.refusal:
        raise refusal
    return plan


def _in_words(plans: Sequence[Plan]) -> str:
    games = count(sum(len(plan.new) for plan in plans), "game")
    people = count(sum(len(plan.new_players) for plan in plans), "new player")
    what = people if plans[0].reading.options.roster else f"{games} and {people}"
    said = [f"Imported {what} from {listing([p.reading.source.name for p in plans], most=3)}."]
    if corrected := sum(plan.corrected for plan in plans):
        said.append(f"Corrected {count(corrected, 'game')}.")
    if left_out := sum(len(plan.left_out) for plan in plans):
        said.append(f"Left out {count(left_out, 'row')} that can't be read.")
    return " ".join(said)


def _carry_out(league: Records, plan: Plan) -> None:
    for name in plan.new_players:
        league.players.add(name)
    who = Identities(league, plan.same_as)
    _add_aliases(league, plan, who)
    for member in plan.members:
        list_name = plan.reading.options.list_name
        players.set_start(who.id_of(member.name), member.start, list_name)(league)
    if plan.games and (plan.new or plan.corrected):
        were_in_use = league.games.lists_in_use()
        _write_games(league, plan, plan.games, who)
        _set_sides(league, plan, sorted(league.games.lists_in_use() - were_in_use))


def _add_aliases(league: Records, plan: Plan, who: Identities) -> None:
    """So that next time the names are known without asking."""
    unaided = Identities(league, {})
    for alias in plan.same_as:
        if isinstance(player := who.of(alias), int) and unaided.of(alias) != player:
            league.players.set_aliases(player, [*league.players.aliases().get(player, ()), alias])


def _write_games(league: Records, plan: Plan, sorted_games: GamePlan, who: Identities) -> None:
    corrections, corrected = sorted_games.corrections, list(sorted_games.corrections)
    rows = sorted_games.records(corrected)
    list_ids = _named_lists(league, plan, plan.new + rows)
    lists: list[int] = []
    games = _games(league, plan, plan.new, list_ids, who, lists)
    first_id = league.games.add(games) if plan.new else 0
    ids = list(range(first_id, first_id + len(plan.new)))
    right = _games(league, plan, rows, list_ids, who, lists)
    for record, game, old in zip(rows, right, corrections.values(), strict=True):
        league.games.save(game._replace(id=old.id, date=record.date or old.date))
        ids.append(old.id)
    remember(league, plan.reading.source.name, sorted_games, ids, lists)


def _named_lists(league: Records, plan: Plan, records: list[GameRecord]) -> dict[str, int]:
    """The id of each list that the games name, which is made if it is new."""
    given, ids = plan.reading.options.list_name, {}
    for name in filter(None, [given] if given else dict.fromkeys(r.list_name for r in records)):
        ids[name], note = settings.list_for(league, name)
        plan.notes += [note.strip()] if note else []
    return ids


def _games(
    league: Records,
    plan: Plan,
    records: list[GameRecord],
    list_ids: dict[str, int],
    who: Identities,
    lists: list[int],
) -> Iterator[Game]:
    """Each one's list is added to `lists`."""
    options = plan.reading.options

    @cache
    def side(names: Names) -> Side:
        return tuple(dict.fromkeys(map(who.id_of, names)))

    for done, (day, named, result, name, unrated, neutral, _, _) in enumerate(records):
        if not done % _GAMES_BETWEEN_REPORTS:
            league.progress("Importing", done / len(records))
        sides, name = tuple(map(side, named)), options.list_name or name
        in_list = list_ids[name] if name else usual_list(sides)
        lists.append(in_list)
        yield Game(day or options.day or league.today, in_list, sides, result, unrated, neutral)


def _set_sides(league: Records, plan: Plan, new_lists: list[int]) -> None:
    meanings = {layout.sides_mean for _, layout in plan.reading.layouts}
    if len(meanings) > 1 or (sides := meanings.pop()) == "none":
        return
    for list_id in new_lists:
        if league.club.settings(list_id).sides == "none":
            name = league.list_with_id(list_id).name
            plan.notes.append(settings.change_settings({"sides": sides}, name)(league))


def _close_past(league: Records) -> str:
    calendar = league.calendar
    ended = calendar.start_of(league.today) - timedelta(days=1)
    span = league.games.span(Selection(since=league.waiting().since, until=ended))
    return periods.close_periods(span[1])(league) if span else ""
