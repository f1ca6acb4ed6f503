"""Looking after the file."""

from datetime import datetime
from pathlib import Path

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import format_option, league_file
from leaguemgr.cli.paths import typed_path
from leaguemgr.league import backups
from leaguemgr.model.errors import LeagueError
from leaguemgr.reports.backups import backups_report


@click.command()
@league_file
@click.option("--repair", is_flag=True, help="Mend what needs no guess, and rebuild the ratings.")
def check(file: Path, repair: bool) -> None:
    """Verify the file, its values and its ratings."""
    with common.opened(file) as league:
        with league.snapshot() as copy:
            checked = backups.check(copy)
        if not (checked.sound or repair):
            raise LeagueError(f"{checked.message} Run it again with --repair.")
        message = checked.message if checked.sound else league.repair().summary
    click.echo(message)


@click.command()
@league_file
@click.argument("out", type=typed_path, required=False)
def backup(file: Path, out: Path | None) -> None:
    """Copy the league to OUT, or among its dated backups."""
    with common.opened(file) as league:
        click.echo(f"Backed up to {backups.back_up(league, out)}")


@click.command("backups")
@league_file
@format_option
def list_backups(file: Path, form: str) -> None:
    """List the dated backups, newest first."""
    table = backups_report(file)
    if not (table.rows or file.is_file()):
        raise LeagueError(f"There is no file {file}, and no backup of one.")
    common.show(table, form)


@click.command()
@league_file
@click.argument("backup", type=typed_path)
def restore(file: Path, backup: Path) -> None:
    """Put a backup in the league's place, keeping what was there."""
    click.echo(backups.restore(file, backup, datetime.now()))
    with common.opened(file, catch_up=True):
        pass  # the backup may hide a name that has been published
