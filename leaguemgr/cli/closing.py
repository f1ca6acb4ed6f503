"""The close command."""

import sys
from datetime import date
from pathlib import Path

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import Day, dry_run_option, league_file, reason_option
from leaguemgr.league import closing

OUTPUTS_FAILED = 3


@click.command()
@league_file
@click.option("--through", type=Day(), help="Up to the period with this date.")
@dry_run_option
@reason_option
def close(file: Path, through: date | None, dry_run: bool, reason: str) -> None:
    """Close the open periods, up to the latest game.

    It then writes what `on-close` has chosen, and exits 3 if some of that fails.
    """
    from leaguemgr.exporting.on_close import Written, write_outputs

    with common.opened(file) as league:
        outcome = league.apply(closing.close_periods(through), reason, dry_run=dry_run)
        written = write_outputs(league) if outcome.changed and not dry_run else Written()
    common.tell(outcome, dry_run)
    if written.message:
        click.echo(written.message, err=written.failed)
    if written.failed:
        sys.exit(OUTPUTS_FAILED)
