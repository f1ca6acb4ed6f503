"""Serving members' phones without the window, and deciding what they have sent."""

import gc
import signal
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import format_option, league_file
from leaguemgr.league.change import change
from leaguemgr.league.phones import deciding
from leaguemgr.league.phones.deciding import Automatic
from leaguemgr.league.records import Records
from leaguemgr.model.errors import FileMoved, LeagueError
from leaguemgr.model.events import Events
from leaguemgr.reports.phones.inbox import inbox_table

if TYPE_CHECKING:
    from leaguemgr.service.league_service import Notice

_WHERE_RESULTS_GO = {
    "none": "Results wait until you accept them, with `leaguemgr inbox` or in the window.",
    "agreed": "Results that both sides agree are accepted. `leaguemgr inbox` lists the rest.",
    "all": "Results are accepted as they come. `leaguemgr inbox` lists any with a warning.",
}


@click.command()
@league_file
@click.option(
    "--host",
    metavar="ADDRESS",
    help="This computer's address on the Wi-Fi or hotspot. Default: this computer only.",
)
@click.option("--port", type=click.IntRange(0, 65535), help="Default: 8642, if it is free.")
@click.option(
    "--accept",
    "automatic",
    type=click.Choice(list(_WHERE_RESULTS_GO)),
    default="none",
    help="Which results to accept automatically. Default: none.",
)
@click.option("--new-key", is_flag=True, help="Replace the link's key, so that old links stop.")
def serve(
    file: Path, host: str | None, port: int | None, automatic: Automatic, new_key: bool
) -> None:
    """Serve the members' phone pages until Ctrl+C.

    The first line of output is the link. Anybody who has it is trusted to send a score.
    """
    from leaguemgr.service.league_service import LeagueService
    from leaguemgr.service.phones import addresses
    from leaguemgr.service.phones.choices import PhoneChoices
    from leaguemgr.service.preferences import Preferences
    from leaguemgr.web.server import PhoneServer

    ip = addresses.LOOPBACK if host in (None, "localhost") else host
    addresses.check_own(ip)
    with common.opened(file) as league:
        league.file.check_writable()
        key = PhoneChoices(Preferences(), league.club.uid).key(replace=new_key)
    gc.enable()  # unlike the other commands, this one runs for hours
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    notices: SimpleQueue[Notice] = SimpleQueue()
    with suppress(KeyboardInterrupt), LeagueService(file) as service:
        service.open().result()
        service.subscribe(notices.put)
        click.echo(PhoneServer(service, key, ip, port, automatic).link)
        click.echo(f"{_how_to_connect(ip)}\n{_WHERE_RESULTS_GO[automatic]}\nPress Ctrl+C to stop.")
        while True:
            with suppress(Empty):  # on Windows, Ctrl+C can't end a wait
                _tell(notices.get(timeout=0.2))


def _tell(notice: "Notice") -> None:
    """Not from the league's thread, where output that nobody reads would hold up the phones."""
    if isinstance(notice.trouble, FileMoved):
        raise notice.trouble
    if notice.outcome and notice.outcome.changed:
        click.echo(notice.outcome.summary)


def _how_to_connect(ip: str) -> str:
    from leaguemgr.service.phones.addresses import ADVICE, Address, own_addresses

    if not Address(ip, "").is_loopback:
        return "\n- ".join(("If no phone can connect:", *ADVICE))
    alone = "Only this computer can open that link."
    if others := [f"--host {each.in_words()}" for each in own_addresses() if not each.is_loopback]:
        return "\n  ".join((f"{alone} For phones, run it again with the Wi-Fi's address:", *others))
    return f"{alone} For phones, join a Wi-Fi network or hotspot, and run it again with --host."


@click.command()
@league_file
@click.option("--accept", type=int, metavar="NO", help="Accept this result.")
@click.option("--accept-all", is_flag=True, help="Accept every result that has no warning.")
@click.option("--apart", type=int, metavar="NO", help="Record this one as a game of its own.")
@click.option("--reject", type=int, metavar="NO", help="Turn this result down.")
@click.option("--yes", is_flag=True, help="With --apart: they did play again.")
@format_option
def inbox(
    file: Path,
    accept: int | None,
    accept_all: bool,
    apart: int | None,
    reject: int | None,
    yes: bool,
    form: str,
) -> None:
    """List the results sent from phones, or decide them."""
    changes = [
        *([] if accept is None else [deciding.accept(accept)]),
        *([] if apart is None else [_accept_apart(apart, yes)]),
        *([] if reject is None else [deciding.reject([reject])]),
    ]
    if len(changes) + accept_all > 1:
        raise LeagueError("Give only one of --accept, --accept-all, --apart and --reject.")
    if changes:
        common.apply(file, lambda _: changes[0], "")
    elif accept_all:
        _accept_all(file)
    else:
        with common.reading(file) as league:
            common.show(inbox_table(league), form)


@change
def _accept_apart(league: Records, report: int, played_again: bool) -> Events:
    rows = () if played_again else inbox_table(league).rows
    for row in rows:
        if row.repeats and report in row.reports:
            raise LeagueError(
                f"{row.repeats} This one might count it twice. If they played again, add --yes."
            )
    return deciding.accept_apart(report)(league)


def _accept_all(file: Path) -> None:
    with common.opened(file) as league:
        with league.file.reading():
            waiting = [row.id for row in inbox_table(league).rows]
        common.tell(outcome := deciding.accept_each(league, waiting))
        if outcome.caution:
            raise LeagueError(outcome.caution)
        with league.file.reading():
            if (left := inbox_table(league)).rows:
                common.show(left)
