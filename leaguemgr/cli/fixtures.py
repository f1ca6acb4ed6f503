"""A fixture's result, and changing a fixture by hand."""

from datetime import date
from pathlib import Path

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import Day, dry_run_option, league_file, reason_option
from leaguemgr.cli.competitions import name_argument, named
from leaguemgr.cli.confirming import query_date, query_score
from leaguemgr.cli.sides import ResultCommand, side_of
from leaguemgr.league import Change, League
from leaguemgr.league.changes import by_hand, fixtures
from leaguemgr.league.changes.nights import playing
from leaguemgr.league.competitions.loose_games import likely_game, loose_games
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import tidy
from leaguemgr.model.notation import parse_result
from leaguemgr.model.results import Result

fixture_argument = click.argument("fixture", type=int)
agree_option = click.option(
    "--yes", is_flag=True, help="Go ahead, even if that takes back later games of a knockout."
)


@click.command(cls=ResultCommand)
@league_file
@fixture_argument
@click.argument("text", metavar="RESULT")
@click.option("--date", "day", type=Day(), help="Default: its date, or today if that is to come.")
@agree_option
@dry_run_option
@reason_option
def result(
    file: Path, fixture: int, text: str, day: date | None, yes: bool, dry_run: bool, reason: str
) -> None:
    """Record or correct a fixture's result.

    FIXTURE is its number in the list of fixtures. RESULT is from its first side, as for add-game,
    or -/- if both sides forfeited.
    """

    def build(league: League) -> Change:
        if tidy(text) == "-/-":
            return fixtures.forfeit_both(fixture, yes)
        parsed, state = parse_result(text), league.competition_of(fixture)
        if not yes:
            query_date(league, day)
            query_score(league, parsed, state.list_id, state)
            _query_repeat(league, state, fixture, parsed, day or league.today)
        return fixtures.record_result(fixture, parsed, day, yes)

    common.apply(file, build, reason, dry_run)


@click.command()
@league_file
@fixture_argument
@click.option("--date", "day", type=Day(), help="The new date, if it is known.")
@reason_option
def postpone(file: Path, fixture: int, day: date | None, reason: str) -> None:
    """Put off a fixture, so that the next round needn't wait."""
    common.apply(file, lambda _: fixtures.postpone(fixture, day), reason)


@click.command()
@league_file
@fixture_argument
@click.argument("game", type=int)
@agree_option
@reason_option
def attach(file: Path, fixture: int, game: int, yes: bool, reason: str) -> None:
    """Make a game that is already recorded a fixture's result."""
    common.apply(file, lambda _: fixtures.attach_game(fixture, game, yes), reason)


@click.command()
@league_file
@fixture_argument
@agree_option
@reason_option
def detach(file: Path, fixture: int, yes: bool, reason: str) -> None:
    """Take the result off a fixture, and keep the game."""
    common.apply(file, lambda _: fixtures.detach_result(fixture, yes), reason)


@click.command("change-pairing")
@league_file
@fixture_argument
@click.argument("first")
@click.argument("second", required=False)
@agree_option
@dry_run_option
@reason_option
def change_pairing(
    file: Path, fixture: int, first: str, second: str | None, yes: bool, dry_run: bool, reason: str
) -> None:
    """Change who plays a fixture, and say what rule that breaks.

    Whoever is brought from another fixture of the round changes places with whoever is put out.
    Without SECOND, it becomes a bye.
    """

    def build(league: League) -> Change:
        sides = [side_of(league, side) for side in _given(first, second)]
        return by_hand.change_pairing(fixture, sides, yes)

    common.apply(file, build, reason, dry_run)


@click.command()
@league_file
@name_argument
@click.argument("one")
@click.argument("other")
@reason_option
def swap(file: Path, name: str, one: str, other: str, reason: str) -> None:
    """Make two entrants change places at a club night."""

    def build(league: League) -> Change:
        night, sides = named(league, name, (one, other))
        return playing.swap(night, *sides)

    common.apply(file, build, reason)


@click.command("add-fixture")
@league_file
@name_argument
@click.argument("first")
@click.argument("second", required=False)
@click.option("--round", type=click.IntRange(1), metavar="N", help="Default: the latest.")
@click.option("--date", "day", type=Day(), help="Default: today.")
@reason_option
def add_fixture(
    file: Path,
    name: str,
    first: str,
    second: str | None,
    round: int | None,
    day: date | None,
    reason: str,
) -> None:
    """Pair two entrants by hand in a Swiss or a Keizer.

    Without SECOND, it is a bye.
    """

    def build(league: League) -> Change:
        return by_hand.add_fixture(*named(league, name, _given(first, second)), round, day)

    common.apply(file, build, reason)


def _query_repeat(
    league: League, state: CompetitionState, number: int, result: Result, day: date
) -> None:
    fixture = state.fixture(number)
    games = loose_games(league, state, [fixture]).get(number, ())
    if game := likely_game(games, fixture, day, result):
        raise LeagueError(
            f"Game {game.id} is already recorded, in no competition: {game.words}. If it is this "
            f"one, run `leaguemgr attach FILE {number} {game.id}`. If this is another game, give "
            "the command again with --yes."
        )


def _given(first: str, second: str | None) -> tuple[str, ...]:
    return (first,) if second is None else (first, second)
