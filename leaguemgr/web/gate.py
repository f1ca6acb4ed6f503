"""What every request passes first. The pages behind it never see the key, so can't leak it."""

import hmac
import time

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from leaguemgr.web.rate_limit import Rate, RateLimit

LARGEST_FORM = 4096
LONGEST_QUERY = 2048
# A hotspot can put a whole club behind one address.
REQUESTS_AN_ADDRESS = Rate(at_once=10_000, a_second=200)

HEADERS = [
    ("Cache-Control", "no-store"),
    # With no-referrer, a browser would hide the Origin of our own forms too.
    ("Referrer-Policy", "same-origin"),
    (
        "Content-Security-Policy",
        "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; "
        "img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Robots-Tag", "noindex"),
    ("Connection", "close"),
]
TOO_OFTEN = "That is too many at once. Wait a moment, and try again."


class Gate:
    def __init__(self, pages: ASGIApp, host: str, key: str) -> None:
        """`host` is the address and port, as in the link."""
        self._pages, self._host, self.key = pages, host, key
        self._limit = RateLimit(REQUESTS_AN_ADDRESS, time.monotonic)
        self.visitors: set[str] = set()  # the addresses that have come with the key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        given, slash, rest = scope["path"].removeprefix("/").partition("/")
        if refusal := self._refusal(scope, given):
            await refusal(scope, receive, send)
        elif not slash:
            await RedirectResponse(f"/{given}/")(scope, receive, send)
        else:
            self.visitors.add(scope["client"][0])
            inside = {**scope, "path": f"/{rest}", "raw_path": f"/{rest}".encode()}
            await self._pages(inside, receive, send)

    def _refusal(self, scope: Scope, key: str) -> Response | None:
        headers = Headers(scope=scope)
        if not self._limit.allows(scope["client"][0]):
            return PlainTextResponse(TOO_OFTEN, 429, {"Retry-After": "1"})
        own_origin = set(headers.getlist("origin")) <= {f"http://{self._host}"}
        if headers.getlist("host") != [self._host] or not own_origin:
            return PlainTextResponse("That request came by way of another site.", 403)
        if not hmac.compare_digest(key.encode(), self.key.encode()):
            return PlainTextResponse("This link isn't in use. Scan the organiser's code.", 404)
        if len(scope["query_string"]) > LONGEST_QUERY:
            return PlainTextResponse("That address is too long.", 414)
        if "transfer-encoding" in headers:  # which could go on for ever
            return PlainTextResponse("A form must say how long it is.", 411)
        if int(headers.get("content-length", 0)) > LARGEST_FORM:
            return PlainTextResponse("That form is too large.", 413)
        return None
