"""Importing, exporting and publishing."""

from datetime import date
from pathlib import Path
from typing import Any

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import Day, as_of_option, league_file, reason_option, tag_option
from leaguemgr.cli.reports import standings_options
from leaguemgr.exporting import on_close as outputs
from leaguemgr.importing.options import COPIES, DATE_ORDERS, Options

REPORTS = [
    "standings",
    "games",
    "history",
    "players",
    "log",
    "awards",
    "crosstable",
    "season",
    "bulletin",
    "card",
]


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


@click.command()
@league_file
@click.argument("out", type=Path)
@click.option("--report", "name", type=click.Choice(REPORTS), default="standings")
@standings_options
@click.option("--player", metavar="NAME", help="For history, games or a card.")
def export(file: Path, out: Path, name: str, **request: Any) -> None:
    """Write a report as .csv, .xlsx or .pdf.

    A bulletin, a card and a season's report are PDF only.
    """
    from leaguemgr.exporting import files
    from leaguemgr.reports.catalogue import Request, report

    with common.opened(file) as league:
        with league.file.reading():
            made, club = report(league, name, Request(**request)), league.club.name
        caution = files.export(made, out, club, progress=league.progress)
    click.echo(f"Wrote {out}.")
    if caution:
        click.echo(caution, err=True)


@click.command()
@league_file
@click.argument("folder", type=Path)
def publish(file: Path, folder: Path) -> None:
    """Write the club's website."""
    from leaguemgr.exporting import website

    with common.opened(file) as league, league.snapshot() as copy:
        message = website.publish(copy, folder)
    click.echo(message)
    if file.resolve().is_relative_to(folder.resolve()):
        click.echo(
            "The league itself is in that folder. Don't upload it, or its backups.", err=True
        )


@click.command()
@league_file
@as_of_option
@tag_option
def summary(file: Path, as_of: date | None, tag: str | None) -> None:
    """The last closed period in a few lines, for a chat."""
    from leaguemgr.reports import bulletin

    with common.reading(file) as league:
        click.echo(bulletin.summary(league, as_of, tag))


@click.command("on-close")
@league_file
@click.argument("folder", type=Path, required=False)
@click.option(
    "--write",
    multiple=True,
    type=click.Choice(list(outputs.OUTPUTS)),
    help="Repeat for several. Default: bulletin, website and summary.",
)
@click.option("--off", is_flag=True, help="Write nothing on closing.")
def on_close(file: Path, folder: Path | None, write: tuple[str, ...], off: bool) -> None:
    """Show or choose what closing writes, and where."""
    if write and not folder:
        raise click.UsageError("--write needs the FOLDER to write to.")
    with common.reading(file) as league:
        if folder or off:
            outputs.choose(
                league,
                outputs.Choice(folder, write or outputs.USUAL) if folder and not off else None,
            )
        click.echo(outputs.in_words(league))
