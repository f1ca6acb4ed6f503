"""A club whose pages are being served on loopback, in this process or by the command."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

from leaguemgr.league.changes.nights import attendance, playing, starting
from leaguemgr.league.phones import deciding
from leaguemgr.league.phones.inbox import Inbox
from tests.phones import Sender

KEY = "0123456789abcdef" * 2


class Served(Sender):
    """The club's own changes go through the service, as the window's would."""

    def __init__(self, club, service, server):
        super().__init__(club)
        self.service, self.server, self.link = service, server, server.link
        club.apply = lambda change: service.apply(change).result()

    def accept_all(self):
        waiting = [claim.versions[0].id for claim in Inbox(self.league).claims()]
        self.service.write(lambda league: deciding.accept_each(league, waiting)).result()


def start_night(club, *here, kind="social", **settings):
    club.apply(starting.start_night(kind, settings))
    club.apply(attendance.check_in([club.id(name) for name in here]))


def pair(club):
    club.apply(playing.pair_waiting())


def wait_until(holds, seconds=60):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@contextmanager
def serve_command(path, home, *options):
    """Gives the process and its link."""
    command = [sys.executable, "-m", "leaguemgr", "serve", path, *map(str, options)]
    environment = os.environ | dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "APPDATA"), str(home))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        try:
            link = process.stdout.readline().strip()
            assert link.startswith("http://127.0.0.1:"), process.stderr.read()
            yield process, link
        finally:
            process.kill()
