"""What the commands share: their usual options, opening a league, and printing."""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from leaguemgr.cli.paths import typed_path
from leaguemgr.exporting import text
from leaguemgr.league import Change, League, Outcome, backups
from leaguemgr.model.errors import FileDamaged, LeagueError
from leaguemgr.model.periods import check_year
from leaguemgr.model.wording import quoted
from leaguemgr.reports.moves import moves_table
from leaguemgr.reports.table import Table

if TYPE_CHECKING:
    from leaguemgr.service.outputs.writing import Written

OUTPUTS_FAILED = 3

_QUIET_SECONDS = 0.5


class Day(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    name = "date"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> date:
        try:
            day = date.fromisoformat(str(value).strip())
        except ValueError:
            raise LeagueError(f"{quoted(value)} isn't a date. Write it like 2025-03-04.") from None
        check_year(day)
        return day


league_file = click.argument("file", type=typed_path)
list_option = click.option(
    "--list", "list_name", metavar="NAME", help="The rating list. Default: the one with most games."
)
tag_option = click.option("--tag", metavar="TAG", help="Only the players with this tag.")
as_of_option = click.option("--as-of", type=Day(), help="As of the closed period with this date.")
reason_option = click.option("--reason", default="", help="Why, for the log.")
dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Show who would move; change nothing."
)
format_option = click.option(
    "--format", "form", type=click.Choice(["table", "csv", "json"]), default="table"
)


def start_options(command: Callable[..., None]) -> Callable[..., None]:
    for name, meaning in (
        ("--volatility", "A starting volatility."),
        ("--rd", "Its uncertainty. Default with a rating: 150."),
        ("--rating", "A starting rating."),
    ):
        command = click.option(name, type=float, help=meaning)(command)
    return click.option("--list", "list_name", metavar="NAME", help="Start so in this list only.")(
        command
    )


class TerminalProgress:
    """A line that appears on a terminal once work has gone on for a moment."""

    def __init__(self) -> None:
        self._next = time.monotonic() + _QUIET_SECONDS
        self._shown = False

    def __call__(self, task: str, done: float) -> None:
        if time.monotonic() > self._next and sys.stderr.isatty():
            self._next, self._shown = time.monotonic() + 0.1, True
            click.echo(f"\r{task}… {done:.0%}".ljust(50), nl=False, err=True)

    def clear(self) -> None:
        if self._shown:
            click.echo(f"\r{'':50}\r", nl=False, err=True)


@contextmanager
def opened(file: Path, *, catch_up: bool = False) -> Iterator[League]:
    """If the command changes the league, what was published loses any name that is now hidden.
    With `catch_up` it does so anyway, for names that were hidden elsewhere."""
    progress = TerminalProgress()
    try:
        with League.open(file) as league:
            if upgrade := league.upgrade:
                click.echo(" ".join((upgrade.heading, *upgrade.details)), err=True)
            league.progress = progress
            before = _changes_made(league)
            yield league
            if catch_up or _changes_made(league) != before:
                from leaguemgr.service.outputs.hidden_names import withdraw_hidden_names

                withdrawn = withdraw_hidden_names(league)
                # After the command has said what it did.
                click.get_current_context().call_on_close(lambda: tell_written(withdrawn))
    except FileDamaged as error:
        if backup := backups.newest_good_backup(file):
            quote = subprocess.list2cmdline if os.name == "nt" else shlex.join
            command = quote(["leaguemgr", "restore", str(file), str(backup.path)])
            offer = f"The newest good backup is from {backups.when_made(backup)}. To go back to it:"
            raise FileDamaged(f"{error}\n{offer}\n  {command}") from error
        raise
    finally:
        progress.clear()


def _changes_made(league: League) -> int:
    with league.file.reading():
        return league.log.next_id()


@contextmanager
def reading(file: Path) -> Iterator[League]:
    with opened(file) as league, league.file.reading():
        yield league


def apply(
    file: Path, build: Callable[[League], Change], reason: str, dry_run: bool = False
) -> None:
    """Names are looked up inside the transaction, so that no other writer comes between."""
    with opened(file) as league:
        outcome = league.apply(lambda _: build(league)(league), reason, dry_run=dry_run)
        if not dry_run:
            back_up_after(league, outcome)
    tell(outcome, dry_run)


def back_up_after(league: League, outcome: Outcome) -> None:
    if backups.ends_a_sitting(outcome) and (trouble := backups.back_up_new_work(league)):
        click.echo(trouble, err=True)


def tell(outcome: Outcome, dry_run: bool = False) -> None:
    summary = outcome.summary or "Nothing to change."
    if dry_run:
        click.echo(f"Dry run, so nothing is changed. The log would say: {summary}\n")
        show(moves_table(outcome.moves))
    else:
        click.echo("\n".join(filter(None, (summary, outcome.effect))))


def tell_written(written: "Written") -> None:
    if words := written.in_words():
        click.echo(words, err=written.failed)
    if written.failed:
        sys.exit(OUTPUTS_FAILED)


def show(table: Table, form: str = "table") -> None:
    if form == "json":
        text.write_json(table, sys.stdout)
    elif form == "csv":
        text.write_csv(table, sys.stdout, line_end="\n")
    else:
        click.echo(text.as_text(table))
