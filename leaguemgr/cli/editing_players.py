"""Changing one player, or several at once."""

from pathlib import Path
from typing import Any

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import dry_run_option, league_file, reason_option
from leaguemgr.cli.confirming import query_rating, yes_option
from leaguemgr.cli.federation import federation_options, take_details
from leaguemgr.league import Change, League
from leaguemgr.league.change import together
from leaguemgr.league.changes import federation, many_players, players
from leaguemgr.model.names import name_key
from leaguemgr.model.players import Start

_retired_option = click.option(
    "--retired/--active", default=None, help="A retired player has no rank."
)
_private_option = click.option(
    "--private/--public", default=None, help="A private player is published unnamed."
)


@click.command("edit-player")
@league_file
@click.argument("name")
@common.start_options
@click.option("--newcomer", is_flag=True, help="Take the starting rating away.")
@_retired_option
@_private_option
@click.option("--tags", metavar="A,B", help="All the player's tags; '' for none.")
@click.option("--forget-name", metavar="OLD", help="Stop recognising a former name.")
@federation_options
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
    **start: Any,
) -> None:
    """Change a starting rating, tags, privacy, retirement or federation details."""
    details = take_details(start)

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
        return together(*edits, federation.amend_federation_details(player, details))

    common.apply(file, build, reason, dry_run)


@click.command("edit-players")
@league_file
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--tag", metavar="TAG", help="Everybody with this tag, as well as those named.")
@click.option("--add-tags", metavar="A,B", multiple=True, help="Tags to give them.")
@click.option("--remove-tags", metavar="A,B", multiple=True, help="Tags to take off them.")
@_retired_option
@_private_option
@dry_run_option
@reason_option
def edit_players(
    file: Path,
    names: tuple[str, ...],
    tag: str | None,
    add_tags: tuple[str, ...],
    remove_tags: tuple[str, ...],
    retired: bool | None,
    private: bool | None,
    dry_run: bool,
    reason: str,
) -> None:
    """Tag, retire or make private several players in one step."""
    if not names and tag is None:
        raise click.UsageError("Name the players, or choose them with --tag.")
    add, remove = (",".join(tags).split(",") for tags in (add_tags, remove_tags))
    edits = many_players.PlayerEdits(add, remove, retired, private)

    def build(league: League) -> Change:
        tagged = [] if tag is None else sorted(league.tagged(tag))
        return many_players.edit_players([league.player_named(n).id for n in names] + tagged, edits)

    common.apply(file, build, reason, dry_run)
