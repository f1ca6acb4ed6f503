"""Taking a name out of the file."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import league_file
from leaguemgr.model.errors import LeagueError

if TYPE_CHECKING:
    from leaguemgr.league.anonymising.anonymise import Backups

_BACKUPS = {
    "scrub": "The name is taken out of the league's backups too.",
    "delete": "The league's backups are all deleted, and a new one is made.",
    "keep": "The league's backups keep the name.",
}


@click.command("anonymise")
@league_file
@click.argument("name")
@click.option(
    "--backups",
    type=click.Choice(list(_BACKUPS)),
    default="scrub",
    show_default=True,
    help="Take the name out of the earlier backups, delete them, or leave them as they are.",
)
@click.option("--yes", is_flag=True, help="Don't ask first.")
def anonymise_player(file: Path, name: str, backups: "Backups", yes: bool) -> None:
    """Take a player's name out of the file for good.

    NAME may be that of a player who has been deleted or merged.
    """
    from leaguemgr.league.anonymising.anonymise import WARNING, anonymise
    from leaguemgr.league.anonymising.people import anyone_named

    with common.opened(file) as league:
        with league.file.reading():
            player = anyone_named(league, name)
        if not (yes or click.confirm(f"Anonymise {player.name}? {WARNING} {_BACKUPS[backups]}")):
            raise LeagueError("Nothing was changed.")
        outcome = anonymise(league, player.id, backups)
    common.tell(outcome)
    if outcome.caution:
        click.echo(outcome.caution, err=True)
