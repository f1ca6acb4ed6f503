"""Correcting games."""

from datetime import date
from pathlib import Path

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import Day, dry_run_option, league_file, reason_option
from leaguemgr.cli.confirming import query_date, query_score, yes_option
from leaguemgr.cli.sides import places_option, points_option, side_of, sides_of
from leaguemgr.league import Change, League
from leaguemgr.league.change import together
from leaguemgr.league.changes import games
from leaguemgr.league.changes.competition_names import name_competition
from leaguemgr.model.games import Game, Side, Sides
from leaguemgr.model.notation import parse_result
from leaguemgr.model.placings import replaced

game_ids = click.argument("ids", type=int, nargs=-1, required=True, metavar="ID...")


@click.command("edit-game")
@league_file
@game_ids
@click.option("--result", help="From the first side, of two.")
@places_option
@points_option
@click.option("--lowest-wins/--highest-wins", default=None, help="Which points win.")
@click.option("--date", "day", type=Day())
@click.option("--first", metavar="NAME", help="The first side's first player, or a whole team.")
@click.option("--second", metavar="NAME", help="Likewise for the second side.")
@click.option("--partners", nargs=2, metavar="P1 P2", help="Of each side; '' for none.")
@click.option("--side", "sides", multiple=True, metavar="SIDE", help="Repeat it for every side.")
@click.option("--list", "list_name", metavar="NAME", help="Move it to this rating list.")
@click.option("--unrated/--rated", default=None)
@click.option("--neutral/--not-neutral", default=None)
@click.option("--competition-name", metavar="NAME", help="To keep with it; '' for none.")
@yes_option
@dry_run_option
@reason_option
def edit_game(
    file: Path,
    ids: tuple[int, ...],
    result: str | None,
    places: tuple[int, ...] | None,
    points: tuple[float, ...] | None,
    lowest_wins: bool | None,
    day: date | None,
    first: str | None,
    second: str | None,
    partners: tuple[str, str] | None,
    sides: tuple[str, ...],
    list_name: str | None,
    unrated: bool | None,
    neutral: bool | None,
    competition_name: str | None,
    yes: bool,
    dry_run: bool,
    reason: str,
) -> None:
    """Change one game, or several alike.

    Places and points go in the order of the game's sides. New points decide the places afresh, and
    --points '' takes the points away.
    """
    placed = (places, points, lowest_wins) != (None, None, None)
    renamed = (first, second, partners) != (None, None, None)
    if placed and result is not None:
        raise click.UsageError("Give --result, or the places and points, but not both.")
    if sides and renamed:
        raise click.UsageError("Give --side, or --first, --second and --partners, but not both.")

    def build(league: League) -> Change:
        def own_edit(game: Game) -> Change:
            now = _renamed(league, game, first, second, partners) if renamed else alike.sides
            ending = alike.result
            if placed:
                ending = replaced(game.result, len(now or game.sides), places, points, lowest_wins)
            return games.edit_games([game.id], alike._replace(sides=now, result=ending))

        parsed = None if result is None else parse_result(result)
        if not yes:
            query_date(league, day)
            query_score(league, parsed, league.game(ids[0]).list_id)
        players = sides_of(league, sides) if sides else None
        alike = games.Amendment(day, players, parsed, list_name, unrated, neutral)
        edits = [] if competition_name is None else [name_competition(ids, competition_name)]
        if placed or renamed:
            edits += map(own_edit, map(league.game, ids))
        elif alike != games.Amendment() or not edits:
            edits.append(games.edit_games(ids, alike))
        return together(*edits)

    common.apply(file, build, reason, dry_run)


@click.command("delete-game")
@league_file
@game_ids
@dry_run_option
@reason_option
def delete_game(file: Path, ids: tuple[int, ...], dry_run: bool, reason: str) -> None:
    """Delete one game, or several."""
    common.apply(file, lambda _: games.delete_games(ids), reason, dry_run)


def _renamed(
    league: League,
    game: Game,
    first: str | None,
    second: str | None,
    partners: tuple[str, str] | None,
) -> Sides:
    def side(old: Side, name: str | None, partner: str | None) -> Side:
        named = old[:1] if name is None else side_of(league, name)
        if partner is not None:
            return named and named + side_of(league, partner)
        return named + old[1:] if len(named) == 1 else named

    return (*map(side, game.sides, (first, second), partners or (None, None)), *game.sides[2:])
