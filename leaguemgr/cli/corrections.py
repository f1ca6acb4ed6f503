"""Corrections."""

from pathlib import Path

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import dry_run_option, format_option, league_file, reason_option
from leaguemgr.cli.confirming import query_merge
from leaguemgr.league import Change, League
from leaguemgr.league.changes import duplicates, periods, players


@click.command()
@league_file
@click.argument("old")
@click.argument("new")
@reason_option
def rename(file: Path, old: str, new: str, reason: str) -> None:
    """Rename a player. The old name is still recognised."""
    common.apply(
        file, lambda league: players.rename_player(league.player_named(old).id, new), reason
    )


@click.command("duplicates")
@league_file
@format_option
def list_duplicates(file: Path, form: str) -> None:
    """List players who may be the same person."""
    from leaguemgr.reports.players.roster import duplicates_report

    with common.reading(file) as league:
        table = duplicates_report(league)
    common.show(table, form)


@click.command()
@league_file
@click.argument("duplicate")
@click.argument("keep")
@click.option("--yes", is_flag=True, help="Even if their federation ids or birth years differ.")
@dry_run_option
@reason_option
def merge(file: Path, duplicate: str, keep: str, yes: bool, dry_run: bool, reason: str) -> None:
    """Give DUPLICATE's games to KEEP."""

    def build(league: League) -> Change:
        both = league.player_named(duplicate).id, league.player_named(keep).id
        if not (yes or dry_run):
            query_merge(league, *both)
        return duplicates.merge_players(*both)

    common.apply(file, build, reason, dry_run)


@click.command("delete-player")
@league_file
@click.argument("name")
@reason_option
def delete_player(file: Path, name: str, reason: str) -> None:
    """Delete a player who has no games."""
    common.apply(file, lambda league: players.delete_player(league.player_named(name).id), reason)


@click.command()
@league_file
@dry_run_option
@reason_option
def reopen(file: Path, dry_run: bool, reason: str) -> None:
    """Reopen the last closed period."""
    common.apply(file, lambda _: periods.reopen_period(), reason, dry_run)


@click.command()
@league_file
def undo(file: Path) -> None:
    """Undo the last change, wherever it was made."""
    with common.opened(file) as league:
        outcome = league.undo()
    common.tell(outcome)


@click.command()
@league_file
def redo(file: Path) -> None:
    """Redo the change last undone."""
    with common.opened(file) as league:
        outcome = league.redo()
    common.tell(outcome)
