"""Sending a result: which game, who won, a look at it in words, and then the one POST."""

import secrets

from starlette.responses import Response

from leaguemgr.league.phones.claims import Claim
from leaguemgr.league.phones.receiving import REDRAWN, AlreadyRecorded
from leaguemgr.model.games import Game, Sides
from leaguemgr.model.phone_reports import Ending, PhoneReport, ReportRefused, Seen
from leaguemgr.model.results import Result
from leaguemgr.service.phones.desk import Checked
from leaguemgr.web import forms, names
from leaguemgr.web.forms import Draft
from leaguemgr.web.visit import Visit, answer_to, go_to

_TELL = "A phone can't change it. If it is wrong, tell the organiser."


async def game(visit: Visit) -> Response:
    draft = Draft.read(visit.fields, visit.me, visit.directory)
    if not draft.is_complete:
        return visit.page("players", draft=draft, **names.roster(visit, (draft.me, *draft.others)))
    if matches := draft.could_be(visit.directory):
        drafts = [Draft.of_match(visit.me, match) for match in matches]
        return visit.page("which", drafts=drafts, friendly=draft._replace(is_friendly=True))
    if draft.match and draft.match.result:
        return _already_recorded(visit, draft.match.sides, draft.match.result)
    if draft.match and not draft.match.is_open:
        raise ReportRefused(REDRAWN)
    return _ask_who_won(visit, draft)


async def check(visit: Visit) -> Response:
    draft = _complete_draft(visit)
    try:
        report = _report(visit, draft, secrets.token_urlsafe(), Seen())
        checked = await answer_to(visit.desk.check(report))
    except AlreadyRecorded:
        raise
    except ReportRefused as refusal:
        return _ask_who_won(visit, draft, str(refusal))
    return _ask_to_send(visit, draft, report, checked)


async def send(visit: Visit) -> Response:
    token = forms.read_token(visit.fields)
    try:
        draft = _complete_draft(visit)
        report = _report(visit, draft, token, forms.read_seen(visit.fields))
        await answer_to(visit.desk.send(report))
    except AlreadyRecorded as refusal:
        if draft.match or report.agrees_with(refusal.game.sides, Ending.of(refusal.game.result)):
            raise
        # A game between them was recorded while this page was open, so ask about that.
        return go_to(
            visit.link("check", draft, forms.ending_fields(forms.read_ending(visit.fields)))
        )
    except ReportRefused:
        if not await answer_to(visit.desk.has(token)):  # a retry can outlast its fixture
            raise
    return go_to("./", [("sent", token)])


def refused(visit: Visit, refusal: ReportRefused) -> Response:
    if isinstance(refusal, AlreadyRecorded):
        return _already_recorded(visit, refusal.game.sides, refusal.game.result)
    return visit.notice("Not sent", str(refusal), status=409)


def _already_recorded(visit: Visit, sides: Sides, result: Result) -> Response:
    return visit.notice("Already recorded", f"{visit.said(sides, result)}.", _TELL, status=409)


def _complete_draft(visit: Visit) -> Draft:
    draft = Draft.read(visit.fields, visit.me, visit.directory)
    if not draft.is_complete:
        raise ReportRefused("Pick the players first.")
    return draft


def _report(visit: Visit, draft: Draft, token: str, seen: Seen) -> PhoneReport:
    ending = draft.seen_from_the_other_end(forms.read_ending(visit.fields))
    fixture, now = draft.match.id if draft.match else None, visit.desk.service.clock()
    return PhoneReport(token, now, visit.me, draft.sides, ending, fixture, seen)


def _ask_who_won(visit: Visit, draft: Draft, problem: str = "") -> Response:
    typed = forms.typed_sets(visit.fields)
    return visit.page(
        "result",
        422 if problem else 200,
        draft=draft,
        fields=draft.fields(visit.directory) + [("same", "yes")] * ("same" in visit.fields),
        sets=typed + [("", "")] * (forms.MOST_SETS - len(typed)),
        problem=problem,
    )


def _ask_to_send(visit: Visit, draft: Draft, report: PhoneReport, checked: Checked) -> Response:
    """Two members may play twice, so a friendly like an earlier one needs asking about."""
    ending = forms.ending_fields(draft.seen_from_the_other_end(report.ending))
    earlier, seen, oddity = checked
    claim = earlier if isinstance(earlier, Claim) else None
    is_the_same = bool(claim and "same" in visit.fields)
    return visit.page(
        "check",
        draft=draft,
        report=report,
        oddity=oddity,
        fields=[*draft.fields(visit.directory), *ending, ("token", report.token)],
        back=visit.link("game", draft, [*ending, *[("same", "yes")] * is_the_same]),
        waiting=claim.reports[-1] if claim and not (draft.match or is_the_same) else None,
        recorded=earlier if isinstance(earlier, Game) else None,
        seen="" if is_the_same and not draft.match else forms.seen_field(seen),
    )
