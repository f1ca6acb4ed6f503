"""Defining seasons."""

from datetime import date
from pathlib import Path
from typing import Any

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import Day, league_file, reason_option
from leaguemgr.league import Change, League
from leaguemgr.league.changes import seasons
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.seasons import Season, parse_place_points
from leaguemgr.model.wording import quoted


@click.command()
@league_file
@click.argument("name")
@click.option("--from", "first_day", type=Day(), help="Its first day.")
@click.option("--to", "last_day", type=Day(), help="Its last day.")
@click.option("--points", metavar="W-D-L", help="For a win, draw and loss. Default: 1-0.5-0.")
@click.option(
    "--places",
    metavar="P1,P2,...",
    help="Points by place in games of three or more sides, such as 10,6,4,3,2,1, or none. "
    "Those who tie share them. Games of two sides earn --points.",
)
@click.option("--min-games", type=int, help="Games needed for a rank or an award. Default: 1.")
@click.option("--delete", is_flag=True, help="Delete the season. Its games stay.")
@reason_option
def season(
    file: Path,
    name: str,
    points: str | None,
    places: str | None,
    delete: bool,
    reason: str,
    **given: date | int | None,
) -> None:
    """Define a season, or change one."""

    def build(league: League) -> Change:
        if delete:
            return seasons.delete_season(name)
        values: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
        values |= _points(points)
        if places is not None:
            values["place_points"] = parse_place_points(places)
        if existing := league.seasons.find(name):
            return seasons.save_season(existing._replace(**values))
        if not values.keys() >= {"first_day", "last_day"}:
            raise click.UsageError("A new season needs --from and --to.")
        return seasons.save_season(Season(name, **values))

    common.apply(file, build, reason)


def _points(text: str | None) -> dict[str, float]:
    if text is None:
        return {}
    try:
        figures = map(float, text.split("," if "," in text else "-"))
        return dict(zip(("win_points", "draw_points", "loss_points"), figures, strict=True))
    except ValueError:
        raise LeagueError(
            f"{quoted(text)} isn't three numbers. Write the points like 3-1-0."
        ) from None
