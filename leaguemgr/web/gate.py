"""What every request passes first. The pages behind it never see the key, so can't leak it."""

import hmac
import time

from starlette.datastructures import Headers
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from leaguemgr.web.rate_limit import Rate, RateLimit
from leaguemgr.web.refusals import STYLE_SOURCE, refusal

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
        f"default-src 'none'; style-src 'self' {STYLE_SOURCE}; script-src 'self'; img-src data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Robots-Tag", "noindex"),
    ("Connection", "close"),
]
TOO_OFTEN = "That is too many at once. Wait a moment, and try again."
_WRONG_KEY = (
    "This link isn't in use, and may have been replaced. Scan the organiser's code, and try again. "
    "Any results that you sent before are kept."
)


class Gate:
    def __init__(self, pages: ASGIApp, host: str, key: str) -> None:
        """`host` is the address and port, as in the link."""
        self._pages, self._host, self.key = pages, host, key
        self._limit = RateLimit(REQUESTS_AN_ADDRESS, time.monotonic)
        self.visitors: set[str] = set()  # the addresses that have come with the key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        given, slash, rest = scope["path"].removeprefix("/").partition("/")
        if fault := self._fault(scope, given):
            await refusal(scope, *fault)(scope, receive, send)
        elif not slash:
            await RedirectResponse(f"/{given}/")(scope, receive, send)
        else:
            self.visitors.add(scope["client"][0])
            inside = {**scope, "path": f"/{rest}", "raw_path": f"/{rest}".encode()}
            await self._pages(inside, receive, send)

    def _fault(self, scope: Scope, key: str) -> tuple[int, str] | None:
        """The status and the reason, if it is to be refused."""
        headers = Headers(scope=scope)
        if not self._limit.allows(scope["client"][0]):
            return 429, TOO_OFTEN
        own_origin = set(headers.getlist("origin")) <= {f"http://{self._host}"}
        if headers.getlist("host") != [self._host] or not own_origin:
            return 403, "That request came by way of another site."
        if not hmac.compare_digest(key.encode(), self.key.encode()):
            return 404, _WRONG_KEY
        if len(scope["query_string"]) > LONGEST_QUERY:
            return 414, "That address is too long."
        if "transfer-encoding" in headers:  # which could go on for ever
            return 411, "A form must say how long it is."
        if int(headers.get("content-length", 0)) > LARGEST_FORM:
            return 413, "That form is too large."
        return None
