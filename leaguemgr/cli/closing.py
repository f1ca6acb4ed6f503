"""The close command."""

from datetime import date
from pathlib import Path

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import Day, dry_run_option, league_file, reason_option
from leaguemgr.league.changes import periods
from leaguemgr.service.outputs.on_close import after_closing
from leaguemgr.service.outputs.writing import Written


@click.command()
@league_file
@click.option("--through", type=Day(), help="Up to the period with this date.")
@dry_run_option
@reason_option
def close(file: Path, through: date | None, dry_run: bool, reason: str) -> None:
    """Close the open periods, up to the latest game.

    It then makes a backup and brings what `on-close` has chosen up to date, even with nothing to
    close, and exits 3 if some of that fails.
    """
    with common.opened(file, catch_up=not dry_run) as league:
        outcome = league.apply(periods.close_periods(through), reason, dry_run=dry_run)
        written = Written() if dry_run else after_closing(league)
    common.tell(outcome, dry_run)
    common.tell_written(written)
