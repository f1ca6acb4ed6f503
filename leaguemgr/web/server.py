"""The members' pages, served from a thread of their own until they or the league are closed."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from leaguemgr.league import Outcome
from leaguemgr.league.phones.deciding import Automatic
from leaguemgr.model.errors import LeagueError
from leaguemgr.service.league_service import LeagueService
from leaguemgr.service.phones.addresses import check_own
from leaguemgr.service.phones.desk import Desk
from leaguemgr.web import gate
from leaguemgr.web.connections import Connection
from leaguemgr.web.pages import Pages

USUAL_PORT = 8642  # the same every week, so that a poster goes on working
_SECONDS_TO_FINISH = 3
_LARGEST_HEAD = 16 * 1024


class PhoneServer:
    def __init__(
        self,
        service: LeagueService,
        key: str,
        ip: str,
        port: int | None = None,
        automatic: Automatic = "none",
        arrived: Callable[[], object] = lambda: None,
        acted: Callable[[Outcome], object] = lambda _: None,
    ) -> None:
        """It is listening when this returns. Without a `port`, any serves if the usual is taken."""
        check_own(ip)
        listener = _listen(ip, port)
        self.ip = ip
        self._host = f"{ip}:{listener.getsockname()[1]}".removesuffix(":80")
        self.desk = Desk(service, automatic, arrived, acted)
        self._pages = Pages(self.desk, key)
        self._gate = gate.Gate(self._pages.application, self._host, key)
        self._server = uvicorn.Server(_config(self._gate))
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._stopping = threading.Lock()
        self._thread.start()
        service.before_closing(self.stop)

    @property
    def link(self) -> str:
        return f"http://{self._host}/{self._gate.key}/"

    @property
    def visitors(self) -> int:
        """How many devices have come with the key."""
        return len(self._gate.visitors)

    def use_key(self, key: str) -> None:
        """The old link stops working at once."""
        self._gate.key, self._gate.visitors = key, set()
        self._pages.use_key(key)

    def stop(self) -> None:
        """Requests that are in hand are answered first."""
        with self._stopping:
            if not self._server.should_exit:
                self._server.should_exit = True
                self._thread.join()
                self.desk.close()


def _listen(ip: str, port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((ip, USUAL_PORT))
    try:
        return socket.create_server((ip, port or 0))
    except OSError as error:
        # Its own words, since os.strerror doesn't know Windows's socket errors.
        cause = (error.strerror or str(error)).partition(" (while")[0].rstrip(".").lower()
        where = f"port {port} of {ip}" if port else ip
        raise LeagueError(f"Phones can't be served on {where}: {cause}. Choose another.") from None


def _config(application: gate.Gate) -> uvicorn.Config:
    return uvicorn.Config(
        application,
        # Windows's usual loop stops listening for good if a phone hangs up as it is accepted.
        loop="asyncio:SelectorEventLoop",
        http=Connection,
        ws="none",
        lifespan="off",
        interface="asgi3",
        log_config=None,  # its own needs a console
        log_level="error",
        access_log=False,  # every line would hold the key
        proxy_headers=False,
        server_header=False,
        headers=gate.HEADERS,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        h11_max_incomplete_event_size=_LARGEST_HEAD,
    )
