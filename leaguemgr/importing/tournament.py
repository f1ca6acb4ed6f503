"""A TRF file as a Swiss that can go on. Its games come in by the ordinary import."""

from collections import defaultdict

from leaguemgr.competition.facts import Fixture, State
from leaguemgr.importing.apply import import_files
from leaguemgr.importing.formats.trf_pairings import read_tournament
from leaguemgr.importing.names.federation_ids import identities_for
from leaguemgr.importing.names.identities import Identities
from leaguemgr.importing.player_details import fill_from_report
from leaguemgr.importing.reading import Reading
from leaguemgr.league.change import change
from leaguemgr.league.changes import competitions, entrants, players
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.fixtures import FixturesDrawn
from leaguemgr.model.games import Game
from leaguemgr.storage.selection import Selection


@change
def import_tournament(league: Records, name: str, reading: Reading) -> Events:
    options = reading.options
    names, settings, fixtures, absences, withdrawn = read_tournament(
        reading.source, options.encoding
    )
    events = competitions.create_competition(name, "swiss", settings, options.list_name)(league)
    if any(each.state is State.PLAYED for each in fixtures):
        events += import_files([reading], [])(league)
    who = identities_for(league, reading, options.same_as)
    if yet_to_play := [each for each in names if not isinstance(who.of(each), int)]:
        events += players.add_players(yet_to_play)(league)
        who = identities_for(league, reading, options.same_as)
    events += fill_from_report(league, reading, who)
    found = league.competition_named(name).id
    events += entrants.enter(found, [(who.id_of(each),) for each in names], in_order=True)(league)
    for absence in absences:
        league.competitions.set_absence(found, *absence)
    gone = (each for each in league.competition(found).facts.entrants if each.number in withdrawn)
    league.competitions.save_entrants(found, [each._replace(withdrawn=True) for each in gone])
    if not fixtures:
        return events
    state = league.competition(found)
    added = league.competitions.add_fixtures(state, fixtures)
    _attach(league, state, added, _games_of(league, reading, who))
    pairings = sum(each.state is not State.BYE for each in fixtures)
    return [*events, FixturesDrawn(state.name, fixtures[0].round, fixtures[-1].round, pairings)]


def _games_of(
    league: Records, reading: Reading, who: Identities
) -> dict[frozenset[int], list[Game]]:
    """By their players, the file's games as they are in the league, in the file's order."""
    records, undated = reading.rows_read.records, reading.options.day or league.today
    free: dict[object, list[Game]] = defaultdict(list)
    for day in {record.date or undated for record in records}:
        for game in list(league.games.each(Selection(since=day, until=day))):
            if not league.competitions.fixture_of(game.id):
                scores = {player: game.outcome_for(player) for player in game.players}
                free[day, game.result.forfeit, frozenset(scores.items())].append(game)
    games = defaultdict(list)
    for record in records:
        scores = {
            who.id_of(name): record.result.outcome(at) for at, name in enumerate(record.names)
        }
        if alike := free[record.date or undated, record.result.forfeit, frozenset(scores.items())]:
            games[frozenset(scores)].append(alike.pop())
    return games


def _attach(
    league: Records,
    state: CompetitionState,
    fixtures: list[Fixture],
    games: dict[frozenset[int], list[Game]],
) -> None:
    for fixture in (each for each in fixtures if each.state is State.PLAYED):
        if not (theirs := games.get(frozenset(sum(state.sides_of(fixture), ())))):
            raise LeagueError(
                f"Round {fixture.round}'s game {state.in_words(fixture, league.players.names())} "
                "couldn't be imported, or is in another competition already. Has this file been "
                "imported as a competition before?"
            )
        league.competitions.set_game(fixture, theirs.pop(0).id)
