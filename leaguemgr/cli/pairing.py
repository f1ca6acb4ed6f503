"""Pairings and teams for those present."""

from collections import Counter
from pathlib import Path

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import format_option, league_file, list_option
from leaguemgr.league import League
from leaguemgr.league.nights import pairings
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import count, quoted


@click.command()
@league_file
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@click.option("--doubles", is_flag=True, help="Even teams, with new partners.")
@click.option("--groups", type=int, metavar="SIZE", help="Round-robin groups by rating.")
@list_option
@format_option
def pair(
    file: Path,
    names: tuple[str, ...],
    doubles: bool,
    groups: int | None,
    list_name: str | None,
    form: str,
) -> None:
    """Suggest a round for those present. It changes nothing."""
    from leaguemgr.reports.nights.suggestions import suggestions_table

    if doubles and groups is not None:
        raise click.UsageError("Groups are for singles. Give --doubles or --groups, not both.")
    with common.reading(file) as league:
        present = _present(league, names)
        list_id = pairings.list_to_play_in(league, list_name, doubles=doubles)
        kind, settings = "social", {"doubles": "yes" if doubles else "no"}
        if groups is not None:
            kind, settings = "groups", {"size": str(groups)}
        night = pairings.suggested(league, list_id, present, kind, settings)
        table = suggestions_table(league, night)
    common.show(table, form)


@click.command()
@league_file
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@click.option("--teams", "number", type=int, default=2, show_default=True, help="How many.")
@click.option("--split", type=int, default=1, help="2 for the next fairest, and so on.")
@click.option("--list", "list_name", metavar="NAME", help="Default: where teams' games go.")
@format_option
def teams(
    file: Path, names: tuple[str, ...], number: int, split: int, list_name: str | None, form: str
) -> None:
    """Pick fair teams from those present. It changes nothing."""
    from leaguemgr.league.teams import fair_splits, list_to_pick_by
    from leaguemgr.reports.teams import teams_table

    with common.reading(file) as league:
        usual = league.list_with_id(list_to_pick_by(league))
        rating_list = league.list_named(list_name) if list_name else usual
        splits = fair_splits(league, rating_list.id, _present(league, names), number)
    if not 1 <= split <= len(splits):
        raise LeagueError(
            f"There is no split {split}. These players have {count(len(splits), 'split')}."
        )
    common.show(teams_table(splits[split - 1], rating_list.name), form)


def _present(league: League, names: tuple[str, ...]) -> list[int]:
    present = [league.player_named(name).id for name in names]
    times = Counter(present)
    for name, player in zip(names, present, strict=True):
        if times[player] > 1:
            raise LeagueError(f"{quoted(name)} is named twice. Name each player once.")
    return present
