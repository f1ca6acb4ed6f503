"""Taking a name out of the file."""

from pathlib import Path

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import league_file
from leaguemgr.league.anonymising import forgetting
from leaguemgr.model.errors import LeagueError


@click.command()
@league_file
@click.argument("name")
@click.option("--yes", is_flag=True, help="Don't ask first.")
def anonymise(file: Path, name: str, yes: bool) -> None:
    """Take a player's name out of the file for good."""
    with common.opened(file) as league:
        with league.file.reading():
            player = league.player_named(name)
        if not (yes or click.confirm(f"Anonymise {player.name}? {forgetting.ANONYMISING}")):
            raise LeagueError("Nothing was changed.")
        common.tell(forgetting.anonymise(league, player.id))
