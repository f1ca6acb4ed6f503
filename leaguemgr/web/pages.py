"""Which page answers which address, and what a member sees when something goes wrong."""

import time
from collections.abc import Awaitable, Callable
from functools import partial

from starlette.applications import Starlette
from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.phone_reports import ReportRefused
from leaguemgr.service.phones.desk import Desk
from leaguemgr.web import home, names, refusals, sending
from leaguemgr.web.directory import Directory
from leaguemgr.web.gate import TOO_OFTEN
from leaguemgr.web.rate_limit import Rate, RateLimit
from leaguemgr.web.visit import FILES, Visit, answer_to, templates

Page = Callable[[Visit], Awaitable[Response]]

# These two reach the league every time, while the other pages are served from what the desk keeps.
SENDS_A_MEMBER = Rate(at_once=300, a_second=2)
_COSTLY = (sending.check, sending.send)
_OPEN_TO_ALL = (names.who, names.pick)
# The league's own message may name a file or a private player.
_OUT_OF_ORDER = "The organiser's laptop couldn't do that. Try again, or tell the organiser."


class Pages:
    def __init__(self, desk: Desk, key: str) -> None:
        self._desk, self._templates = desk, templates()
        self._limit = RateLimit(SENDS_A_MEMBER, time.monotonic)
        self.use_key(key)
        routes = [
            self._route("GET", "/", home.home),
            self._route("POST", "/check-in", home.check_in),
            self._route("POST", "/check-out", home.check_out),
            self._route("GET", "/who", names.who),
            self._route("POST", "/who", names.pick),
            self._route("GET", "/game", sending.game),
            self._route("GET", "/check", sending.check),
            self._route("POST", "/send", sending.send),
            _file("style.css", "text/css"),
            _file("live.js", "text/javascript"),
        ]
        self.application = Starlette(routes=routes)
        self.application.router.redirect_slashes = False

    def use_key(self, key: str) -> None:
        self._key = key
        self._directory: Directory | None = None

    def _route(self, method: str, path: str, page: Page) -> Route:
        return Route(path, partial(self._answer, page), methods=[method])

    async def _answer(self, page: Page, request: Request) -> Response:
        try:
            visit = await self._visit(request)
        except (LeagueError, ClientDisconnect):
            return refusals.refusal(request.scope, 503, _OUT_OF_ORDER)
        if not (visit.me or page in _OPEN_TO_ALL):
            return names.ask_first(visit, request.method == "POST")
        if page in _COSTLY and not self._limit.allows(visit.me):
            return visit.notice("Not sent", TOO_OFTEN, status=429)
        try:
            return await page(visit)
        except ReportRefused as refusal:
            return sending.refused(visit, refusal)
        except LeagueError:
            return visit.notice("Not saved", _OUT_OF_ORDER, status=503)

    async def _visit(self, request: Request) -> Visit:
        posted = request.method == "POST"
        fields = QueryParams(await request.body()) if posted else request.query_params
        board = await answer_to(self._desk.noticeboard())
        directory = self._directory
        if not directory or directory.board is not board:
            directory = self._directory = Directory(board, self._key)
        me = directory.member(request.cookies.get(names.COOKIE, "")) or 0
        return Visit(self._desk, directory, self._templates, fields, request.headers, me)


def _file(name: str, kind: str) -> Route:
    content = (FILES / name).read_bytes()

    async def serve(_: Request) -> Response:
        return Response(content, media_type=kind)

    return Route(f"/{name}", serve)
