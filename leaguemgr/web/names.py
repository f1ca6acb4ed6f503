"""Picking a name: one's own, once, or an opponent's."""

from collections.abc import Collection
from typing import Any

from starlette.responses import Response

from leaguemgr.web.visit import Visit, go_to

COOKIE = "member"
_A_YEAR = 365 * 24 * 60 * 60
_MOST_LISTED, _MOST_WITHOUT_A_SEARCH = 150, 20


async def who(visit: Visit) -> Response:
    return visit.page("who", **roster(visit))


async def pick(visit: Visit) -> Response:
    if not visit.directory.member(handle := visit.fields.get("member", "")):
        return go_to("who")
    response = go_to("./", [("picked", "yes")])
    # With no path, a browser keeps it for this link alone.
    response.set_cookie(COOKIE, handle, _A_YEAR, path=None, httponly=True, samesite="lax")
    return response


def ask_first(visit: Visit, posted: bool) -> Response:
    """For a phone that hasn't picked a name, or whose name can no longer be shown."""
    if posted:
        return visit.notice("Not sent", "Pick your name, and then try again.", status=403)
    if "picked" in visit.fields and "cookie" not in visit.headers:
        advice = "This page remembers your name in a cookie. Allow cookies, and try again."
        return visit.notice("Your browser forgot your name", advice)
    return go_to("who")


def roster(visit: Visit, but: Collection[int] = ()) -> dict[str, Any]:
    """The values for a list of names to tap."""
    wanted = visit.fields.get("find", "")
    found = [player for player in visit.directory.find(wanted) if player not in but]
    return {
        "players": found[:_MOST_LISTED],
        "more": max(0, len(found) - _MOST_LISTED),
        "wanted": wanted,
        "searchable": bool(wanted) or len(found) > _MOST_WITHOUT_A_SEARCH,
    }
