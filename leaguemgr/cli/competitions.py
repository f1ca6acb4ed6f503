"""Setting up a competition, and drawing it."""

from datetime import date
from pathlib import Path

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import Day, format_option, league_file, reason_option
from leaguemgr.cli.entering import key_values
from leaguemgr.cli.sides import side_of
from leaguemgr.competition.facts import Away
from leaguemgr.competition.kinds import NIGHTS, TYPES
from leaguemgr.league import Change, League
from leaguemgr.league.change import together
from leaguemgr.league.changes import by_hand, draws, entrants
from leaguemgr.league.changes import competitions as changes
from leaguemgr.model.games import Side
from leaguemgr.reports import competitions as reports

name_argument = click.argument("name")
sides_argument = click.argument("sides", nargs=-1, required=True, metavar="SIDE...")
_TYPES = "\n".join(f"{each.name}: {each.description}" for each in TYPES + NIGHTS)


@click.command(epilog=f"\b\n{_TYPES}")
@league_file
@name_argument
@click.argument("settings", nargs=-1, metavar="[KEY=VALUE]...")
@click.option("--type", "kind", metavar="TYPE", help="One of those below. A new one needs it.")
@click.option("--list", "list_name", metavar="NAME", help="Default: the usual one. May be new.")
@click.option("--finish/--reopen", "finished", default=None, help="End it, or let it go on.")
@click.option("--delete", is_flag=True, help="Delete it, and keep its games.")
@reason_option
def competition(
    file: Path,
    name: str,
    settings: tuple[str, ...],
    kind: str | None,
    list_name: str | None,
    finished: bool | None,
    delete: bool,
    reason: str,
) -> None:
    """Create or change a competition.

    The settings, such as rounds=5 or points=3-1-0, depend on the type. One without a value goes
    back to its default, and name=NEW renames the competition.
    """
    if delete and (settings or kind or list_name or finished is not None):
        raise click.UsageError("Give --delete on its own.")
    values = key_values(settings, "rounds=5")

    def build(league: League) -> Change:
        if not (league.competitions.find(name) or delete or finished is not None):
            return changes.create_competition(name, kind, values, list_name)
        found = league.competition_named(name).id
        if delete:
            return changes.delete_competition(found)
        amend = changes.amend_competition(found, kind, values, list_name)
        return amend if finished is None else together(amend, changes.set_finished(found, finished))

    common.apply(file, build, reason)


@click.command()
@league_file
@format_option
def competitions(file: Path, form: str) -> None:
    """List the competitions and club nights."""
    with common.reading(file) as league:
        listed = reports.competitions_report(league)
    common.show(listed, form)


@click.command()
@league_file
@name_argument
@sides_argument
@click.option("--in-order", is_flag=True, help="Seed them as given, and not by rating.")
@reason_option
def enter(file: Path, name: str, sides: tuple[str, ...], in_order: bool, reason: str) -> None:
    """Enter players, pairs or teams in a competition.

    A SIDE is a name, or a fixed pair or team such as "Ann + Bo".
    """
    common.apply(file, lambda league: entrants.enter(*named(league, name, sides), in_order), reason)


@click.command()
@league_file
@name_argument
@sides_argument
@reason_option
def withdraw(file: Path, name: str, sides: tuple[str, ...], reason: str) -> None:
    """Take entrants out of a competition.

    Their results stand, and they forfeit the fixtures that they still had to play.
    """
    common.apply(file, lambda league: entrants.withdraw(*named(league, name, sides)), reason)


@click.command()
@league_file
@name_argument
@sides_argument
@click.option("--as", "kind", type=click.Choice([each.value for each in Away]), default="absent")
@click.option("--cancel", is_flag=True, help="They can play after all.")
@reason_option
def absent(
    file: Path, name: str, sides: tuple[str, ...], kind: str, cancel: bool, reason: str
) -> None:
    """Leave entrants out of the next round only."""
    away = None if cancel else Away(kind)
    common.apply(
        file, lambda league: entrants.set_absent(*named(league, name, sides), away), reason
    )


@click.command()
@league_file
@name_argument
@click.option("--date", "day", type=Day(), help="When play starts. Default: today.")
@click.option("--take-back", is_flag=True, help="Remove the last draw, if none of it is played.")
@reason_option
def draw(file: Path, name: str, day: date | None, take_back: bool, reason: str) -> None:
    """Draw the next round, cycle or stage, or the whole schedule."""
    with common.opened(file) as league:
        with league.file.reading():
            found = league.competition_named(name).id
        change = (
            draws.take_back_draw(found) if take_back else draws.planned_draw(league, found, day)
        )
        outcome = league.apply(change, reason)
    common.tell(outcome)


@click.command()
@league_file
@name_argument
@click.argument("challenger")
@click.argument("defender")
@click.option("--date", "day", type=Day(), help="When it was made. Default: today.")
@reason_option
def challenge(
    file: Path, name: str, challenger: str, defender: str, day: date | None, reason: str
) -> None:
    """Make a fixture on a ladder."""

    def build(league: League) -> Change:
        found, (one, other) = named(league, name, (challenger, defender))
        return by_hand.challenge(found, one, other, day)

    common.apply(file, build, reason)


def named(league: League, name: str, sides: tuple[str, ...]) -> tuple[int, list[Side]]:
    return league.competition_named(name).id, [side_of(league, side) for side in sides]
