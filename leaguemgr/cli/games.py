"""Entering games."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Any

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import Day, dry_run_option, league_file, reason_option
from leaguemgr.cli.confirming import query_date, query_score, yes_option
from leaguemgr.cli.sides import ResultCommand, places_option, points_option, sides_of
from leaguemgr.league import Change, League
from leaguemgr.league.changes.offered_games import NewGame, record_and_offer, record_for_competition
from leaguemgr.model.games import usual_list
from leaguemgr.model.notation import parse_result
from leaguemgr.model.placings import placings
from leaguemgr.model.results import Result


def _game_options(command: Callable[..., None]) -> Callable[..., None]:
    options = (
        click.option("--date", "day", type=Day(), help="When it was played. Default: today."),
        click.option(
            "--list", "list_name", metavar="NAME", help="Default: the usual one. May be new."
        ),
        click.option("--unrated", is_flag=True, help="Record it without rating it."),
        click.option("--neutral", is_flag=True, help="Neither side had the advantage."),
        yes_option,
        dry_run_option,
        reason_option,
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.command("add-game", cls=ResultCommand)
@league_file
@click.argument("first")
@click.argument("second")
@click.argument("result")
@click.option("--partners", nargs=2, metavar="P1 P2", help="Of FIRST and SECOND; '' for none.")
@click.option("--competition", metavar="NAME", help="Count it for their open fixture there.")
@_game_options
def add_game(first: str, second: str, result: str, **options: Any) -> None:
    """Record a game between two players or teams.

    A team is its players' names joined by a plus with a space on each side: "Ann + Bo + Cy".

    RESULT is from FIRST's side: 1-0, ½-½, 3-1, "11-7 9-11 11-5", "-3 : 5", a share such as 0.75,
    or a forfeit, +/- or -/+.
    """
    _record((first, second), parse_result(result), **options)


@click.command("add-placings")
@league_file
@click.argument("sides", nargs=-1, required=True, metavar="SIDE...")
@places_option
@points_option
@click.option("--lowest-wins", is_flag=True, help="The fewest points win.")
@_game_options
def add_placings(
    sides: tuple[str, ...],
    places: tuple[int, ...] | None,
    points: tuple[float, ...] | None,
    lowest_wins: bool,
    **options: Any,
) -> None:
    """Record a race, or any game of several sides.

    A SIDE is a name, or a team such as "Ann + Bo". Without --places or --points, the sides finished
    in the order given. With both, the places settle a tie on points. If only the winner is known,
    the others share second place: --places 1,2,2,2.
    """
    _record(sides, placings(len(sides), places, points, lowest_wins=lowest_wins), **options)


def _record(
    sides: Sequence[str],
    result: Result,
    *,
    file: Path,
    day: date | None,
    yes: bool,
    dry_run: bool,
    reason: str,
    partners: tuple[str, str] | None = None,
    competition: str | None = None,
    **details: Any,
) -> None:
    def build(league: League) -> Change:
        players = sides_of(league, sides, partners)
        if not yes:
            query_date(league, day)
            named = league.club.find_list(details["list_name"] or "")
            query_score(league, result, named.id if named else usual_list(players))
        game = NewGame(players, result, day, **details)
        if competition is None:
            return record_and_offer(game)
        return record_for_competition(game, competition)

    common.apply(file, build, reason, dry_run)
