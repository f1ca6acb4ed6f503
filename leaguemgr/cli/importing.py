"""The import command."""

from pathlib import Path
from typing import Any

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import Day, league_file, reason_option
from leaguemgr.importing.options import COPIES, DATE_ORDERS, Options


def _columns(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> Any:
    if any("=" not in each for each in given):
        raise click.BadParameter("Write it as ROLE=COLUMN, such as first=2 or date=Day.")
    return tuple(
        (role.strip().lower(), column) for role, _, column in (g.partition("=") for g in given)
    )


@click.command("import")
@league_file
@click.argument("sources", nargs=-1, required=True, type=Path, metavar="SOURCE...")
@click.option("--dry-run", is_flag=True, help="Say what would be imported; change nothing.")
@click.option("--strict", is_flag=True, help="Refuse the whole file if a row can't be read.")
@click.option("--players", "roster", is_flag=True, help="It is a roster, not games.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="ROLE=COLUMN",
    callback=_columns,
    help="A column's role, by header or number.",
)
@click.option(
    "--dates", "date_order", type=click.Choice(list(DATE_ORDERS)), help="The dates' order."
)
@click.option("--date", "day", type=Day(), help="For games with no full date.")
@click.option("--sheet", help="Only this sheet, by name or number.")
@click.option("--encoding", help="Such as cp1250.")
@click.option("--copies", type=click.Choice(list(COPIES)), help="For a file with each game twice.")
@click.option("--keep-duplicates", is_flag=True, help="Add games that are already in the league.")
@click.option("--list", "list_name", metavar="NAME", help="Put all the games in this list.")
@reason_option
def import_(
    file: Path, sources: tuple[Path, ...], dry_run: bool, reason: str, **options: Any
) -> None:
    """Import games, or with --players a roster.

    The roles for --column are date, first, second, winner, loser, result, first_score,
    second_score and list, and others that the manual gives. Give a side twice for a pair, and
    result once for each set.
    """
    from leaguemgr.importing import adding, plan, reading, summary
    from leaguemgr.importing.sources import Source

    plans: list[plan.Plan] = []
    with common.opened(file) as league:
        readings = [
            reading.read(Source.at(path), Options(**options), league.today, league.progress)
            for path in sources
        ]
        outcome = league.apply(
            adding.import_files(readings, plans), reason, dry_run=dry_run, backup="import"
        )
        with league.file.reading():
            waiting = league.games.span(league.waiting())
    common.tell(outcome, dry_run)
    for each in plans:
        name = each.reading.source.name
        click.echo("\n".join([f"{name}:"] * (len(plans) > 1) + summary.for_the_terminal(each)))
        for place, why in each.left_out:
            click.echo(f"{name}, {place}: {why}", err=True)
    if waiting and outcome.changed and not dry_run:
        click.echo("Run `leaguemgr close` to rate the games that are waiting.")
