"""Setting up a league and its players."""

from pathlib import Path
from typing import Any

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import dry_run_option, format_option, league_file, reason_option
from leaguemgr.cli.confirming import query_name, query_rating, yes_option
from leaguemgr.cli.federation import federation_options, take_details
from leaguemgr.cli.paths import typed_path
from leaguemgr.league import Change, League
from leaguemgr.league.change import together
from leaguemgr.league.changes import federation, players
from leaguemgr.league.changes.settings import change_settings, rename_league
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.players import Start
from leaguemgr.model.sports import SPORTS
from leaguemgr.model.wording import quoted
from leaguemgr.reports.settings import settings_report


@click.command()
@league_file
@click.option("--name", help="The club's name. Default: the file's.")
@click.option(
    "--sport", default="other", metavar="SPORT", help=f"Sets its words: {', '.join(SPORTS)}."
)
def new(file: Path, name: str | None, sport: str) -> None:
    """Create a league. The usual extension is .league."""
    with League.create(file, file.stem if name is None else name, sport=sport) as league:
        click.echo(f"Created {league.club.name} in {file}.")


@click.command()
@click.argument("file", type=typed_path, required=False)
def demo(file: Path | None) -> None:
    """Open a generated sample club, or only write it to FILE."""
    if file is None:
        from leaguemgr.gui.shell.application import run

        run(None, demo=True)
    else:
        from leaguemgr.league.demo.club import create_demo

        create_demo(file)
        click.echo(f"Wrote the demo club to {file}.")


@click.command()
@league_file
@click.argument("changes", nargs=-1, metavar="[KEY=VALUE]...")
@click.option(
    "--list", "list_name", metavar="NAME", help="One list. A change is otherwise for all."
)
@format_option
@dry_run_option
@reason_option
def settings(
    file: Path,
    changes: tuple[str, ...],
    list_name: str | None,
    form: str,
    dry_run: bool,
    reason: str,
) -> None:
    """Show or change the settings."""
    if not changes:
        with common.reading(file) as league:
            table = settings_report(league, league.list_named(list_name).id)
        common.show(table, form)
        return
    values = key_values(changes, "tau=0.5")
    rename = [rename_league(values.pop("name"))] if "name" in values else []
    common.apply(
        file, lambda _: together(*rename, change_settings(values, list_name)), reason, dry_run
    )


@click.command("add-player")
@league_file
@click.argument("name")
@common.start_options
@federation_options
@yes_option
@reason_option
def add_player(
    file: Path, name: str, list_name: str | None, yes: bool, reason: str, **start: Any
) -> None:
    """Add a player."""
    details = take_details(start)

    def set_details(league: Records) -> Events:
        return federation.amend_federation_details(league.player_named(name).id, details)(league)

    def build(league: League) -> Change:
        given = Start(**start)
        if not yes:
            query_name(name)
            query_rating(league, given.rating, list_name)
        return together(players.add_player(name, given, list_name), set_details)

    common.apply(file, build, reason)


def key_values(changes: tuple[str, ...], example: str) -> dict[str, str]:
    values = {}
    for change in changes:
        key, equals, value = change.partition("=")
        if not equals:
            raise LeagueError(f"{quoted(change)} has no value. Write it like {example}.")
        values[key.strip().lower().replace("-", "_")] = value
    return values
