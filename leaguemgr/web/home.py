"""A member's own page: their next game, their results, their fixtures and tonight's table."""

import hashlib
from typing import NamedTuple

from starlette.responses import HTMLResponse, Response

from leaguemgr.model.phone_reports import PhoneReport, ReportRefused
from leaguemgr.reports.phones.matches import Match
from leaguemgr.reports.phones.receipts import Receipt
from leaguemgr.web import forms
from leaguemgr.web.forms import Draft
from leaguemgr.web.visit import Visit, answer_to, go_to

_MOST_RECEIPTS = 12


class ShownReceipt(NamedTuple):
    """A receipt, with what the member can still do about it."""

    receipt: Receipt
    agree: str = ""  # links
    change: str = ""


async def home(visit: Visit) -> Response:
    """Phones ask for it every few seconds, so it is made only when what it shows has changed."""
    receipts = await answer_to(visit.desk.receipts(visit.me))
    shows, made = (receipts, visit.fields.get("sent")), visit.directory.home_pages
    if visit.me not in made or made[visit.me][0] != shows:
        made[visit.me] = shows, bytes(_page(visit, receipts).body)
    body = made[visit.me][1]
    tag = {"ETag": f'"{hashlib.sha256(body).hexdigest()[:16]}"'}
    if visit.headers.get("if-none-match") == tag["ETag"]:
        return Response(status_code=304, headers=tag)
    return HTMLResponse(body, headers=tag)


async def check_in(visit: Visit) -> Response:
    if not (tonight := visit.directory.board.tonight):
        return visit.notice("Not checked in", "No club night is going on.", status=409)
    if visit.me not in tonight.here:
        await answer_to(visit.desk.check_in(visit.me))
    return go_to("./")


async def check_out(visit: Visit) -> Response:
    """The form says whose it is, since the phone may have picked another name meanwhile."""
    tonight = visit.directory.board.tonight
    if visit.directory.member(visit.fields.get("member", "")) != visit.me:
        return visit.notice("Not checked out", "That page was for another name.", status=409)
    if tonight and visit.me in tonight.here:
        try:
            await answer_to(visit.desk.check_out(visit.me))
        except ReportRefused as refusal:
            return visit.notice("Not checked out", str(refusal), status=409)
    return go_to("who" if "mistake" in visit.fields else "./")


def _page(visit: Visit, receipts: list[Receipt]) -> Response:
    sent = [each for each in receipts if visit.fields.get("sent") in each.tokens][:1]
    reported = {each.fixture for each in receipts if each.verdict.is_waiting}
    to_play = [m for m in visit.directory.matches(visit.me) if m.is_open and m.id not in reported]
    tonights = _tonights(visit, to_play)
    shown = [*sent, *(each for each in receipts[:_MOST_RECEIPTS] if each not in sent)]
    results = [_result(visit, each) for each in shown]
    on_top = [each for each in results if each.receipt in sent or each.change]
    return visit.page(
        "home",
        on_top=on_top,
        results=[each for each in results if each not in on_top],
        next_game=next(iter(tonights), None),
        fixtures=[*tonights[1:], *(each for each in to_play if each not in tonights)],
        Draft=Draft,
    )


def _tonights(visit: Visit, to_play: list[Match]) -> list[Match]:
    tonight, by_id = visit.directory.board.tonight, {match.id: match for match in to_play}
    order = (*tonight.courts, *tonight.to_come) if tonight else ()
    return [by_id[fixture] for fixture in order if fixture in by_id]


def _result(visit: Visit, receipt: Receipt) -> ShownReceipt:
    theirs = receipt.rival if receipt.report.sender == visit.me else receipt.report
    if not (receipt.verdict.is_waiting and (draft := _draft(visit, receipt, receipt.report))):
        return ShownReceipt(receipt)
    agree = ""
    if theirs and (same := _draft(visit, receipt, theirs)):
        agree = _filled_in(visit, "check", same, theirs)
    return ShownReceipt(receipt, agree, _filled_in(visit, "game", draft, receipt.report))


def _filled_in(visit: Visit, page: str, draft: Draft, report: PhoneReport) -> str:
    ending = draft.seen_from_the_other_end(report.ending_for(draft.sides))
    return visit.link(page, draft, [*forms.ending_fields(ending), ("same", "yes")])


def _draft(visit: Visit, receipt: Receipt, report: PhoneReport) -> Draft | None:
    if not receipt.fixture:
        return Draft.of_friendly(visit.me, report.sides)
    match = next((m for m in visit.directory.matches(visit.me) if m.id == receipt.fixture), None)
    return Draft.of_match(visit.me, match) if match else None
