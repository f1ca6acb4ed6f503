"""A competition's reports, in the terminal."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import format_option, league_file
from leaguemgr.cli.competitions import name_argument
from leaguemgr.league import League
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.reports import competitions as reports
from leaguemgr.reports.catalogue import competition_state
from leaguemgr.reports.table import Table


@click.command()
@league_file
@name_argument
@click.option("--round", type=click.IntRange(1), metavar="N", help="Only this round.")
@format_option
def fixtures(file: Path, name: str, round: int | None, form: str) -> None:
    """A competition's fixtures, with their numbers and results."""
    _show(file, name, form, partial(reports.fixtures_report, round=round, ids=True))


@click.command()
@league_file
@name_argument
@click.option("--round", type=click.IntRange(1), metavar="N", help="As it stood after this round.")
@format_option
def table(file: Path, name: str, round: int | None, form: str) -> None:
    """A competition's table, with its tie-breaks."""
    _show(file, name, form, partial(reports.table_report, round=round))


@click.command()
@league_file
@name_argument
@format_option
def bracket(file: Path, name: str, form: str) -> None:
    """A knockout's ties, round by round, with their seeds and winners."""
    _show(file, name, form, reports.bracket_table)


def _show(
    file: Path, name: str, form: str, build: Callable[[League, CompetitionState], Table]
) -> None:
    with common.reading(file) as league:
        made = build(league, competition_state(league, name))
    common.show(made, form)
