"""What has become of the results that were sent for a member's games."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from enum import Enum
from typing import NamedTuple

from leaguemgr.league.phones.claims import Claim, Doubt, Version
from leaguemgr.league.phones.inbox import Inbox
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game
from leaguemgr.model.phone_reports import PhoneReport, latest_from_each

_SHOWN_FOR = timedelta(hours=18)


class Verdict(Enum):
    """Each with its heading and what it means for the member."""

    WAITING = "Waiting", "The organiser has it, and has yet to accept it."
    AGREED = "Waiting", "Both sides agree. The organiser has yet to accept it."
    DISPUTED = "Waiting", "Somebody sent a different result, so the organiser will decide."
    ACCEPTED = "Accepted", ""
    CHANGED = "Not accepted", "The organiser recorded a different result."
    REJECTED = "Not accepted", "The organiser turned it down. Ask them why."
    REMOVED = "Not accepted", "The organiser has since taken that game out."
    REDRAWN = "Not accepted", "That game has been redrawn or called off. Tell the organiser."
    PLAYER_GONE = "Not accepted", "One of its players is no longer in the league."

    @property
    def is_waiting(self) -> bool:
        return self in (Verdict.WAITING, Verdict.AGREED, Verdict.DISPUTED)


class Receipt(NamedTuple):
    report: PhoneReport  # the member's own if they sent one
    verdict: Verdict
    tokens: frozenset[str]  # of every report of the game
    fixture: int | None
    recorded: Game | None = None
    rival: PhoneReport | None = None  # somebody else's, which differs

    @property
    def at(self) -> datetime:
        return self.report.at


def receipts(league: Records, player: int) -> list[Receipt]:
    """Newest first."""
    inbox, since = Inbox(league, player), league.clock() - _SHOWN_FOR
    claims = [c for c in inbox.claims() if not c.is_overtaken or c.reports[-1].at >= since]
    decided = inbox.reports.decided_since(since, player)
    found = [*(_of_claim(claim, player) for claim in claims), *_decided(league, decided, player)]
    return sorted(found, key=lambda receipt: -receipt.report.id)


def _of_claim(claim: Claim, player: int) -> Receipt:
    version = next((each for each in claim.versions if player in each.senders), claim.versions[0])
    report = next((each for each in version.reports if each.sender == player), version.reports[0])
    rival = next((each.reports[0] for each in claim.versions if each != version), None)
    recorded = claim.game if claim.doubt is Doubt.FIXTURE_RECORDED else None
    verdict = _against(version, recorded) if recorded else _undecided(claim, version)
    tokens = frozenset(each.token for each in claim.reports)
    return Receipt(report, verdict, tokens, claim.fixture, recorded, rival)


def _undecided(claim: Claim, version: Version) -> Verdict:
    if claim.doubt is Doubt.PLAYER_GONE:
        return Verdict.PLAYER_GONE
    if claim.doubt is Doubt.FIXTURE_GONE:
        return Verdict.REDRAWN
    if len(claim.versions) > 1:
        return Verdict.DISPUTED
    return Verdict.AGREED if version.from_both_sides else Verdict.WAITING


def _decided(league: Records, reports: Sequence[PhoneReport], player: int) -> Iterator[Receipt]:
    games = defaultdict(list)
    for each in reports:
        games[each.claim, each.state, each.game].append(each)
    for together in games.values():
        report = max(latest_from_each(together), key=lambda each: each.sender == player)
        recorded = league.games.get(report.game) if report.game else None
        if recorded:
            verdict = _against(Version((report,)), recorded)
        else:
            verdict = Verdict.REJECTED if report.state == "rejected" else Verdict.REMOVED
        tokens = frozenset(each.token for each in together)
        yield Receipt(report, verdict, tokens, report.fixture, recorded)


def _against(version: Version, recorded: Game) -> Verdict:
    return Verdict.ACCEPTED if version.agrees_with(recorded) else Verdict.CHANGED
