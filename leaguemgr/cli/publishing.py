"""Exporting and publishing."""

from datetime import date
from pathlib import Path
from typing import Any

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import as_of_option, league_file, tag_option
from leaguemgr.cli.paths import typed_path
from leaguemgr.cli.reports import standings_options
from leaguemgr.exporting.files import PICTURE
from leaguemgr.league.records import Records
from leaguemgr.service.outputs import by_hand
from leaguemgr.service.outputs import on_close as outputs
from leaguemgr.service.outputs.register import ChosenOutputs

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
    "table",
    "fixtures",
    "bracket",
    "pairings",
    "slips",
    "wall",
]


@click.command()
@league_file
@click.argument("out", type=typed_path)
@click.option("--report", "name", type=click.Choice(REPORTS))
@standings_options
@click.option("--player", metavar="NAME", help="For history, games or a card.")
@click.option("--competition", metavar="NAME", help="For its table or another of its reports.")
@click.option("--round", type=click.IntRange(1), metavar="N", help="Of the competition.")
def export(file: Path, out: Path, name: str | None, **request: Any) -> None:
    """Write a report as .csv, .xlsx, .pdf or .png.

    The report is the standings, or with --competition its table, unless --report names another.
    A competition also has fixtures, a crosstable, a bracket, pairings, slips and a wall chart, and
    can be a .trf file. The last three, a bulletin, a card and a season's report are PDF only.

    A .png file is a picture for a group chat, of the standings, a table or a bracket. Private
    players go by their labels in it.
    """
    from leaguemgr.reports.catalogue import Request, report
    from leaguemgr.service.outputs.tournament_report import export_trf

    asked = Request(**request)
    as_trf = asked.competition is not None and out.suffix.lower() == ".trf"
    if as_trf and (name or asked != Request(competition=asked.competition)):
        raise click.UsageError("A TRF file holds the whole competition. Give only --competition.")
    name = name or ("standings" if asked.competition is None else "table")
    bulletin = by_hand.WhichBulletin(asked.as_of, asked.tag) if name == "bulletin" else None
    with common.opened(file) as league:
        if as_trf:
            caution = export_trf(league, asked.competition or "", out)
        else:
            caution = by_hand.export(
                league, lambda records: report(records, name, asked), out, bulletin=bulletin
            )
            if asked.competition is not None and out.suffix.lower() != PICTURE:
                caution = f"{caution} {_private_caution(league, asked.competition)}".strip()
    click.echo(f"Wrote {out}.")
    if caution:
        click.echo(caution, err=True)


def _private_caution(league: Records, competition: str) -> str:
    from leaguemgr.reports.catalogue import competition_state
    from leaguemgr.reports.competitions.private_names import private_caution  # slow to import

    with league.file.reading():
        return private_caution(league, competition_state(league, competition))


@click.command()
@league_file
@click.argument("folder", type=typed_path)
def publish(file: Path, folder: Path) -> None:
    """Write the club's website.

    If FOLDER holds a league or its backups, the pages go into FOLDER/website.
    """
    with common.opened(file) as league:
        site, caution = by_hand.publish(league, folder)
    click.echo(site.in_words())
    if caution:
        click.echo(caution, err=True)


@click.command()
@league_file
@as_of_option
@tag_option
def summary(file: Path, as_of: date | None, tag: str | None) -> None:
    """The last close in a few lines, for a chat."""
    from leaguemgr.reports.news import bulletin

    with common.reading(file) as league:
        click.echo(bulletin.summary(league, as_of, tag))


@click.command("on-close")
@league_file
@click.argument("folder", type=typed_path, required=False)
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
    with common.opened(file) as league:
        if folder or off:
            outputs.choose(
                league,
                ChosenOutputs(folder, write or outputs.USUAL) if folder and not off else None,
            )
        click.echo(outputs.in_words(league))
        if due := outputs.due(league):
            click.echo(f"{due} Run `leaguemgr close` to write what is due.")
