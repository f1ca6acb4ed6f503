"""Reports."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import as_of_option, format_option, league_file, list_option, tag_option
from leaguemgr.reports.table import Table

season_option = click.option("--season", metavar="NAME", help="For this season.")


def standings_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        tag_option,
        list_option,
        season_option,
        click.option("--all", "everyone", is_flag=True, help="Add rated players without a rank."),
        click.option("--live", is_flag=True, help="What closing now would give."),
        as_of_option,
    ):
        command = option(command)
    return command


@click.command()
@league_file
@standings_options
@format_option
def standings(file: Path, form: str, **request: Any) -> None:
    """The leaderboard, or a season's table."""
    _show(file, "standings", form, request)


@click.command()
@league_file
@tag_option
@format_option
def players(file: Path, form: str, **request: Any) -> None:
    """The roster."""
    _show(file, "players", form, request)


@click.command()
@league_file
@click.option("--list", "list_name", metavar="NAME", help="One rating list. Default: all.")
@click.option("--player", metavar="NAME", help="Only this player's.")
@season_option
@format_option
def games(file: Path, form: str, **request: Any) -> None:
    """The games, oldest first."""
    _show(file, "games", form, request)


@click.command()
@league_file
@click.argument("player")
@list_option
@format_option
def history(file: Path, form: str, **request: Any) -> None:
    """A player's rating after each period they played in."""
    _show(file, "history", form, request)


@click.command()
@league_file
@click.argument("season")
@list_option
@tag_option
@format_option
def awards(file: Path, form: str, **request: Any) -> None:
    """A season's awards, with the working."""
    _show(file, "awards", form, request)


@click.command()
@league_file
@format_option
def seasons(file: Path, form: str) -> None:
    """The seasons."""
    _show(file, "seasons", form, {})


@click.command()
@league_file
@format_option
def log(file: Path, form: str) -> None:
    """What was changed and when, newest first."""
    _show(file, "log", form, {})


def _show(file: Path, name: str, form: str, request: dict[str, Any]) -> None:
    from leaguemgr.reports.catalogue import Request, report

    with common.reading(file) as league:
        table = report(league, name, Request(**request))
    assert isinstance(table, Table)
    common.show(table, form)
