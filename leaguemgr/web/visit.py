"""One request: who is asking, what they may be shown, and how a page is made for them."""

import asyncio
import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar

import jinja2
from starlette.datastructures import QueryParams
from starlette.responses import HTMLResponse, RedirectResponse, Response

from leaguemgr.bundled import RESOURCES
from leaguemgr.model.games import Sides
from leaguemgr.model.results import Result
from leaguemgr.reports.phones.inbox import in_words
from leaguemgr.service.jobs import Job
from leaguemgr.service.phones.desk import Desk
from leaguemgr.web import forms
from leaguemgr.web.directory import Directory
from leaguemgr.web.forms import Draft, Fields

T = TypeVar("T")

FILES = RESOURCES / "phone"
_SCORE = re.compile(r"([0-9½.]+-[0-9½.]*[0-9½])")


@cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FILES),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["split_at_scores"] = _SCORE.split
    return environment


async def answer_to(job: Job[T]) -> T:
    """Other requests may share the job, so it goes on even if this one is dropped."""
    return job.result() if job.done() else await asyncio.shield(asyncio.wrap_future(job))


def go_to(page: str, fields: Fields | None = None) -> Response:
    return RedirectResponse(forms.link(page, fields or []), 303)


class Visit(NamedTuple):
    desk: Desk
    directory: Directory
    templates: jinja2.Environment
    fields: QueryParams  # of the address, or of the form that was posted
    headers: Mapping[str, str]
    me: int  # 0 until they have picked their name

    def page(self, template: str, status: int = 200, **values: Any) -> Response:
        shared = {"visit": self, "board": self.directory.board, "name": self.directory.name}
        text = self.templates.get_template(f"{template}.html").render(shared | values)
        return HTMLResponse(text, status)

    def notice(self, heading: str, *paragraphs: str, status: int = 200) -> Response:
        return self.page("notice", status, heading=heading, paragraphs=paragraphs)

    def link(self, page: str, draft: Draft, more: Fields | None = None) -> str:
        return forms.link(page, [*draft.fields(self.directory), *(more or [])])

    def said(self, sides: Sides, result: Result) -> str:
        return in_words(sides, result, self.directory.board.names)
