"""The import command's --competition, which makes a Swiss of a TRF file."""

from pathlib import Path
from typing import Any

import click

from leaguemgr.cli import common
from leaguemgr.cli.importing import import_
from leaguemgr.importing.options import Options, Unanswered
from leaguemgr.model.errors import LeagueError


def _add_competition_option(command: click.Command) -> None:
    games_only = command.callback
    assert games_only

    def run(competition: str | None, **values: Any) -> None:
        if competition is None:
            games_only(**values)
        else:
            _import_swiss(command, competition, **values)

    command.callback = run
    click.option("--competition", metavar="NAME", help="Make a new Swiss of a TRF file.")(command)


def _import_swiss(
    command: click.Command,
    name: str,
    *,
    file: Path,
    sources: tuple[Path, ...],
    dry_run: bool,
    reason: str,
    **options: Any,
) -> None:
    from leaguemgr.cli.import_wording import with_options
    from leaguemgr.importing import reading
    from leaguemgr.importing.formats.sources import Source
    from leaguemgr.importing.tournament import import_tournament

    if len(sources) > 1 or options["roster"] or options["columns"]:
        raise click.UsageError("--competition takes one TRF file, and no --players or --column.")
    with common.opened(file) as league:
        read = reading.read(Source.at(sources[0]), Options(**options), league.today)
        change = import_tournament(name, read)
        try:
            outcome = league.apply(change, reason, dry_run=dry_run, backup="import")
        except Unanswered as refusal:
            raise LeagueError(
                "\n".join(with_options(q, command) for q in refusal.questions)
            ) from None
    common.tell(outcome, dry_run)


_add_competition_option(import_)
