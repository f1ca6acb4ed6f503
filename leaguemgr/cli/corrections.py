"""Corrections."""

from pathlib import Path

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import dry_run_option, format_option, league_file, reason_option
from leaguemgr.cli.confirming import query_rating, yes_option
from leaguemgr.league import Change, League
from leaguemgr.league.change import together
from leaguemgr.league.changes import duplicates, periods, players
from leaguemgr.model.names import name_key
from leaguemgr.model.players import Start


@click.command("edit-player")
@league_file
@click.argument("name")
@common.start_options
@click.option("--newcomer", is_flag=True, help="Take the starting rating away.")
@click.option("--retired/--active", default=None, help="A retired player has no rank.")
@click.option("--private/--public", default=None, help="A private player is published unnamed.")
@click.option("--tags", metavar="A,B", help="All the player's tags; '' for none.")
@click.option("--forget-name", metavar="OLD", help="Stop recognising a former name.")
@yes_option
@dry_run_option
@reason_option
def edit_player(
    file: Path,
    name: str,
    list_name: str | None,
    newcomer: bool,
    retired: bool | None,
    private: bool | None,
    tags: str | None,
    forget_name: str | None,
    yes: bool,
    dry_run: bool,
    reason: str,
    **start: float | None,
) -> None:
    """Change a starting rating, tags, privacy or retirement."""

    def build(league: League) -> Change:
        player, edits = league.player_named(name).id, []
        if newcomer:
            edits.append(players.set_start(player, Start(), list_name))
        if Start(**start):
            if not yes:
                query_rating(league, start["rating"], list_name)
            edits.append(players.amend_start(player, Start(**start), list_name))
        if retired is not None:
            edits.append(players.set_retired(player, retired))
        if private is not None:
            edits.append(players.set_private(player, private))
        if tags is not None:
            edits.append(players.set_tags(player, tags.split(",")))
        if forget_name is not None:
            aliases = league.players.aliases().get(player, [])
            edits.append(
                players.set_aliases(
                    player, [a for a in aliases if name_key(a) != name_key(forget_name)]
                )
            )
        return together(*edits)

    common.apply(file, build, reason, dry_run)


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
@dry_run_option
@reason_option
def merge(file: Path, duplicate: str, keep: str, dry_run: bool, reason: str) -> None:
    """Give DUPLICATE's games to KEEP."""

    def build(league: League) -> Change:
        return duplicates.merge_players(
            league.player_named(duplicate).id, league.player_named(keep).id
        )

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
