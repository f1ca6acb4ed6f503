"""The Change that carries out an import."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cache, partial
from itertools import compress

from leaguemgr.importing.already_imported.remembering import remember
from leaguemgr.importing.fixture_results import as_its_fixture_has_it, count_for_fixtures
from leaguemgr.importing.game_plan import GamePlan
from leaguemgr.importing.names.anonymised import competition_names, name_hider
from leaguemgr.importing.names.federation_ids import identities_for
from leaguemgr.importing.names.identities import Identities
from leaguemgr.importing.options import Question, Unanswered
from leaguemgr.importing.plan import Plan, plan_import
from leaguemgr.importing.player_details import fill_from_report, save_roster_details
from leaguemgr.importing.questions import with_earlier_sheet
from leaguemgr.importing.reading import Reading
from leaguemgr.importing.rows.records import GameRecord, Names
from leaguemgr.league import Change
from leaguemgr.league.changes import periods, players, settings
from leaguemgr.league.narrator import Narrator
from leaguemgr.league.privacy import anonymous_name, is_anonymous
from leaguemgr.league.records import Records
from leaguemgr.league.usual_list import name_lists_begun
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.games import MOST_GAMES_KEPT, GameChange, GameChanges
from leaguemgr.model.events.imports import (
    GamesCorrected,
    GamesImported,
    RosterImported,
    RowsLeftOut,
)
from leaguemgr.model.events.players import StartsImported
from leaguemgr.model.games import Game, Side, usual_list
from leaguemgr.storage.selection import Selection

_GAMES_BETWEEN_REPORTS = 20_000
_game = partial(tuple.__new__, Game)  # takes half the time that its constructor does


@dataclass
class _Written:
    """What an import did that may touch official ratings."""

    closed_through: date  # counting what has been reopened
    late: list[Game] = field(default_factory=list)  # the first of them
    late_total: int = 0
    corrections: list[GameChange] = field(default_factory=list)
    in_competitions: Events = field(default_factory=list)
    given_a_start: list[int] = field(default_factory=list)  # who were already in the league
    details: Events = field(default_factory=list)  # tags and federation details


def import_files(
    readings: Sequence[Reading],
    plans: list[Plan],
    *,
    close_past: bool = False,
    offer: bool = False,
) -> Change:
    """One change for all the files. What was done with each is put in `plans`.

    Only with `offer` are their games offered to the league's open fixtures.
    """
    if not offer:
        readings = [replace(r, options=replace(r.options, fixtures="none")) for r in readings]

    def add(league: Records) -> Events:
        plans.clear()
        written = _Written(league.log.furthest_closed())
        for reading in readings:
            plans.append(_settled_plan(league, reading))
            _carry_out(league, plans[-1], written)
        return _events(league, plans, written) + (_close_past(league) if close_past else [])

    return add


def _settled_plan(league: Records, reading: Reading) -> Plan:
    if isinstance(reading.refusal, Question):
        raise Unanswered(
            reading.source.name, [with_earlier_sheet(league, reading, reading.refusal)]
        )
    if reading.refusal:
        raise LeagueError(f"{reading.source.name}: {reading.refusal}")
    plan = plan_import(league, reading)
    if refusal := plan.refusal:
        raise refusal
    return plan


def _events(league: Records, plans: Sequence[Plan], written: _Written) -> Events:
    files = tuple(name_hider(league, p).in_typed_text(p.reading.source.name) for p in plans)
    games, people = sum(len(p.new) for p in plans), sum(len(p.new_players) for p in plans)
    late = GameChanges.of(GameChange(None, game) for game in written.late)
    events: Events = [
        RosterImported(files, people)
        if plans[0].reading.options.roster
        else GamesImported(files, games, people, late._replace(total=written.late_total))
    ]
    if written.given_a_start:
        events.append(StartsImported(tuple(written.given_a_start)))
    events += written.details
    if written.corrections:
        events.append(GamesCorrected(GameChanges.of(written.corrections)))
    events += written.in_competitions
    if left_out := sum(len(plan.left_out) for plan in plans):
        events.append(RowsLeftOut(left_out))
    return events


def _carry_out(league: Records, plan: Plan, written: _Written) -> None:
    first_new = league.players.ids_issued() + 1
    _add_players(league, plan.new_players)
    who = identities_for(league, plan.reading, plan.same_as)
    _add_aliases(league, plan, who)
    written.details += save_roster_details(league, plan.members, who)
    written.details += fill_from_report(league, plan.reading, who)
    for member in (each for each in plan.members if each.start):
        player = who.id_of(member.name)
        started = players.set_start(player, member.start, plan.reading.options.list_name)(league)
        written.given_a_start += [player] if started and player < first_new else []
    if plan.games and (plan.new or plan.corrected):
        were_in_use = league.games.lists_in_use()
        _write_games(league, plan, plan.games, who, written)
        if not all(map(plan.games.incoming.list_name, plan.new)):
            name_lists_begun(league, were_in_use)
        _set_sides(league, plan, sorted(league.games.lists_in_use() - were_in_use))


def _add_players(league: Records, names: Sequence[str]) -> None:
    """Someone who was deleted and anonymised comes back without their name."""
    forgotten = league.players.forgotten()
    for name in names:
        if name in forgotten:
            label = anonymous_name(league, league.players.ids_issued() + 1)
            forgotten.add([name], league.players.add(label))
        else:
            league.players.add(name)


def _add_aliases(league: Records, plan: Plan, who: Identities) -> None:
    """So that next time the names are known without asking."""
    unaided, forgotten = Identities(league, {}), league.players.forgotten()
    for alias in plan.same_as:
        if not isinstance(player := who.of(alias), int) or unaided.of(alias) == player:
            continue
        if alias in forgotten or is_anonymous(league.player(player).name):
            forgotten.add([alias], player)
        else:
            league.players.set_aliases(player, [*league.players.aliases().get(player, ()), alias])


def _write_games(
    league: Records, plan: Plan, sorted_games: GamePlan, who: Identities, written: _Written
) -> None:
    corrections, corrected = sorted_games.corrections, list(sorted_games.corrections)
    rows = sorted_games.records(corrected)
    list_ids = _named_lists(league, plan, plan.new + rows)
    lists: list[int] = []
    games = _games(league, plan, plan.new, list_ids, who, lists)
    competitions = competition_names(league, plan)
    names = (competitions[record.competition] for record in plan.new)
    first_id = league.games.add(games, names if any(competitions) else None)
    ids = list(range(first_id, first_id + len(plan.new)))
    right = _games(league, plan, rows, list_ids, who, lists)
    for record, game, old in zip(rows, right, corrections.values(), strict=True):
        new = game._replace(id=old.id, date=record.date or old.date)
        names_a_list = bool(sorted_games.incoming.list_name(record))
        new = as_its_fixture_has_it(league, new, old, names_a_list=names_a_list)
        written.in_competitions += league.games.correct(new)
        written.corrections.append(GameChange(old, new))
        if record.competition:
            league.game_competitions.keep_name([old.id], competitions[record.competition])
    written.in_competitions += count_for_fixtures(league, plan, ids)
    _note_late_games(league, plan, ids, written)
    ids += [old.id for old in corrections.values()]
    remember(league, plan.reading.source.name, sorted_games, ids, lists)


def _note_late_games(league: Records, plan: Plan, ids: list[int], written: _Written) -> None:
    if written.closed_through > date.min:
        undated = plan.reading.options.day or league.today
        days = (record.date or undated for record in plan.new)
        late = list(compress(ids, (day <= written.closed_through for day in days)))
        written.late += map(league.game, late[:MOST_GAMES_KEPT])
        written.late_total += len(late)


def _named_lists(league: Records, plan: Plan, records: list[GameRecord]) -> dict[str, int]:
    """The id of each list that the games name, which is made if it is new."""
    given, ids = plan.reading.options.list_name, {}
    for name in filter(None, [given] if given else dict.fromkeys(r.list_name for r in records)):
        ids[name], started = settings.list_for(league, name)
        plan.notes += [Narrator(league.log).tell(started)] if started else []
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
    undated = options.day or league.today
    for_all = plan.games.incoming.usual_list if plan.games else None

    @cache
    def side(names: Names) -> Side:
        return tuple(dict.fromkeys(map(who.id_of, names)))

    for done, (day, named, result, name, unrated, neutral, _, _, _) in enumerate(records):
        if not done % _GAMES_BETWEEN_REPORTS:
            league.progress("Importing", done / len(records))
        sides = (side(named[0]), side(named[1])) if len(named) == 2 else tuple(map(side, named))
        name = options.list_name or name
        in_list = list_ids[name] if name else for_all or usual_list(sides)
        lists.append(in_list)
        yield _game((day or undated, in_list, sides, result, unrated, neutral, 0))


def _set_sides(league: Records, plan: Plan, new_lists: list[int]) -> None:
    meanings = {layout.sides_mean for _, layout in plan.reading.layouts}
    if len(meanings) > 1 or (sides := meanings.pop()) == "none":
        return
    for list_id in new_lists:
        if league.club.settings(list_id).sides == "none":
            name = league.list_with_id(list_id).name
            changed = settings.change_settings({"sides": sides}, name)(league)
            plan.notes.append(Narrator(league.log).tell(changed))


def _close_past(league: Records) -> Events:
    calendar = league.calendar
    ended = calendar.start_of(league.today) - timedelta(days=1)
    span = league.games.span(Selection(since=league.waiting().since, until=ended))
    return periods.close_periods(span[1])(league) if span else []
