"""The page for a request that is turned away. It needs no key, so it says nothing of the league."""

import base64
import hashlib
from functools import cache

from starlette.responses import HTMLResponse, Response
from starlette.types import Scope

from leaguemgr.web.visit import FILES, templates

# The page holds its own style, since the style sheet is behind the key too.
_STYLE = (FILES / "style.css").read_text(encoding="utf-8")
STYLE_SOURCE = f"'sha256-{base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()}'"

_WHAT_FAILED = {
    "check": "Your score wasn't sent",
    "send": "Your score wasn't sent",
    "check-in": "You weren't checked in",
    "check-out": "You weren't checked out",
}


def refusal(scope: Scope, status: int, reason: str) -> Response:
    heading = _WHAT_FAILED.get(scope["path"].rpartition("/")[2], "This page can't be shown")
    headers = {"Retry-After": "1"} if status == 429 else None
    return HTMLResponse(_page(heading, reason), status, headers)


@cache
def _page(heading: str, reason: str) -> str:
    template = templates().get_template("refused.html")
    return template.render(heading=heading, reason=reason, style=_STYLE)
