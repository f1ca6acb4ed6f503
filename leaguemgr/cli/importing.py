"""The import command."""

from pathlib import Path
from typing import Any

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import Day, league_file, reason_option
from leaguemgr.cli.paths import typed_path, with_wildcards_expanded
from leaguemgr.importing.options import (
    CHANGED_ROWS,
    COPIES,
    DATE_ORDERS,
    EARLY_DATES,
    FIXTURES,
    LEVEL,
    LINE_UPS,
    MATCHES,
    OFF_SCALE,
    SUGGESTIONS,
    Options,
    Unanswered,
)
from leaguemgr.model.errors import LeagueError


def _columns(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> Any:
    if any("=" not in each for each in given):
        raise click.BadParameter("Write it as ROLE=COLUMN, such as first=2 or date=Day.")
    return tuple(
        (role.strip().lower(), column) for role, _, column in (g.partition("=") for g in given)
    )


def _same_as(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> Any:
    pairs = [[part.strip() for part in each.split("=", 1)] for each in given]
    if any(len(pair) < 2 or not all(pair) for pair in pairs):
        raise click.BadParameter('Write it as NAME=PLAYER, such as "Wen Teasele=Wen Teasel".')
    return dict(pairs)


@click.command("import")
@league_file
@click.argument("sources", nargs=-1, required=True, type=typed_path, metavar="SOURCE...")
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
@click.option(
    "--copies", type=click.Choice(list(COPIES)), help="For a file that holds games more than once."
)
@click.option("--keep-duplicates", is_flag=True, help="Add games that are already in the league.")
@click.option("--list", "list_name", metavar="NAME", help="Put all the games in this list.")
@click.option(
    "--same",
    "same_as",
    multiple=True,
    metavar="NAME=PLAYER",
    callback=_same_as,
    help="A name in the file is this player's.",
)
@click.option("--different", multiple=True, metavar="NAME", help="It isn't who it looks like.")
@click.option(
    "--suggestions", type=click.Choice(list(SUGGESTIONS)), help="For all other similar names."
)
@click.option(
    "--changed-rows",
    type=click.Choice(list(CHANGED_ROWS)),
    help="For rows that replace ones imported before.",
)
@click.option(
    "--matches", type=click.Choice(list(MATCHES)), help="For rows just like another file's."
)
@click.option(
    "--early-dates",
    type=click.Choice(list(EARLY_DATES)),
    help="For games over five years before the rest.",
)
@click.option(
    "--lowest-wins/--highest-wins", default=None, help="Which score wins. Usually the highest."
)
@click.option(
    "--line-ups", type=click.Choice(list(LINE_UPS)), help="For cells that may hold several players."
)
@click.option(
    "--level", type=click.Choice(list(LEVEL)), help="For players who always finish in groups."
)
@click.option(
    "--off-scale",
    type=click.Choice(list(OFF_SCALE)),
    help="For starting ratings far off the league's scale.",
)
@click.option(
    "--fixtures",
    type=click.Choice(list(FIXTURES)),
    help="Which games that match open fixtures count for them.",
)
@click.option("--competition", metavar="NAME", help="Make a new Swiss of a TRF file.")
@reason_option
def import_(
    file: Path,
    sources: tuple[Path, ...],
    competition: str | None,
    dry_run: bool,
    reason: str,
    **options: Any,
) -> None:
    """Import games, or with --players a roster.

    The roles for --column are date, first, second, winner, loser, result, first_score,
    second_score, list and competition, and others that the manual gives. Give first and second
    once for each of a team's columns, and result once for each set.

    For games of several sides, give side once for each. If there is a row for each player, give
    name, with game, team, place and points.
    """
    from leaguemgr.cli.import_wording import for_the_terminal, with_options
    from leaguemgr.importing import apply, plan, reading
    from leaguemgr.importing.formats.sources import Source

    paths = with_wildcards_expanded(sources)
    if competition and (len(paths) > 1 or options["roster"] or options["columns"]):
        raise click.UsageError("--competition takes one TRF file, and no --players or --column.")
    plans: list[plan.Plan] = []
    with common.opened(file) as league:
        readings = [
            reading.read(Source.at(path), Options(**options), league.today, league.progress)
            for path in paths
        ]
        if competition is None:
            change = apply.import_files(readings, plans, offer=True)
        else:
            from leaguemgr.importing.tournament import import_tournament

            change = import_tournament(competition, readings[0])
        try:
            outcome = league.apply(change, reason, dry_run=dry_run, backup="import")
        except Unanswered as refusal:
            asked = (
                f"{refusal.source_name}: {with_options(q, import_)}" for q in refusal.questions
            )
            raise LeagueError("\n".join(asked)) from None
        if not dry_run:
            common.back_up_after(league, outcome)
        with league.file.reading():
            waiting = league.games.span(league.waiting())
    common.tell(outcome, dry_run)
    for each in plans:
        name = each.reading.source.name
        click.echo("\n".join([f"{name}:"] * (len(plans) > 1) + for_the_terminal(each)))
        for fault in each.left_out:
            click.echo(f"{name}, {fault.place}: {fault.reason}", err=True)
    if waiting and outcome.changed and not dry_run:
        click.echo("Run `leaguemgr close` to rate the games that are waiting.")
