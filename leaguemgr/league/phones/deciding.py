"""Accepting and rejecting what phones have sent. Each decision is a step that can be undone."""

from collections.abc import Iterable, Sequence
from typing import Literal

from leaguemgr.league.change import Outcome, change
from leaguemgr.league.changes import fixtures, games
from leaguemgr.league.league import League
from leaguemgr.league.phones.claims import Claim, Doubt, Version
from leaguemgr.league.phones.inbox import Inbox
from leaguemgr.league.phones.receiving import points_problem, result_for
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.games import GameRecorded
from leaguemgr.model.events.phones import ReportMatched, ReportRejected, SentByPhone
from leaguemgr.model.games import Game, usual_list
from leaguemgr.model.phone_reports import PhoneReport, State
from leaguemgr.model.wording import count
from leaguemgr.storage.phone_reports import PhoneReports

Automatic = Literal["none", "agreed", "all"]

_ONLY_APART = "Reject it, or record it as a game of its own."
_REFUSALS = {
    Doubt.PLAYER_GONE: "One of its players is no longer in the league, so it can only be rejected.",
    Doubt.FIXTURE_GONE: f"Its fixture has been redrawn or called off. {_ONLY_APART}",
    Doubt.FIXTURE_RECORDED: f"Its fixture has a result, which a phone can't change. {_ONLY_APART}",
    Doubt.SIMILAR_GAME: f"A game between these players has another result. {_ONLY_APART}",
}


@change
def accept(league: Records, report: int, automatically: bool = False) -> Events:
    """That report's version of the game, which settles any others."""
    claim, version = _waiting(league, report)
    if claim.game and version.agrees_with(claim.game):
        events, game = _match(league, claim, claim.game), claim.game.id
    elif claim.doubt:
        raise LeagueError(_REFUSALS[claim.doubt])
    else:
        events = _record(league, claim, version, claim.fixture)
        game = _game_recorded(events)
    _decide(league, claim.reports, "accepted", game)
    return [*events, SentByPhone(version.senders, automatically)]


@change
def accept_apart(league: Records, report: int) -> Events:
    """As a game of its own, whatever fixture, game or other version it was taken for."""
    claim, version = _waiting(league, report)
    if claim.doubt is Doubt.PLAYER_GONE:
        raise LeagueError(_REFUSALS[claim.doubt])
    events = _record(league, claim, version, None)
    _decide(league, _behind(claim, version), "accepted", _game_recorded(events))
    return [*events, SentByPhone(version.senders)]


@change
def reject(league: Records, reports: Sequence[int]) -> Events:
    events: Events = []
    for report in reports:
        claim, version = _waiting(league, report)
        _decide(league, _behind(claim, version), "rejected", None)
        game = Game(claim.day, usual_list(version.sides), version.sides, version.ending.result)
        events.append(ReportRejected(None if claim.doubt is Doubt.PLAYER_GONE else game))
    return events


def accept_each(
    league: League, reports: Iterable[int], automatically: bool = False, most: int | None = None
) -> Outcome:
    """Those that are still plain, each as a step of its own. A failure is told as a caution."""
    done, caution = [], ""
    for report in reports:
        try:
            outcome = league.apply(_accept_if_plain(report, automatically))
        except LeagueError as error:
            caution = f"Some results are still waiting. {error}"
            if type(error) is not LeagueError:
                break  # it was cancelled or the file is at fault, so the rest would fail too
        else:
            done += [outcome] if outcome.changed else []
            if len(done) == most:
                break
    if len(done) == 1:
        return done[0]._replace(caution=caution)
    verb = "Automatically accepted" if automatically else "Accepted"
    summary = f"{verb} {count(len(done), 'result')} sent by phone." if done else ""
    return Outcome(summary, bool(done), caution=caution)


def due_automatically(league: Records, which: Automatic) -> list[int]:
    """Never one that would change the official standings, since its period has been closed."""
    closed = league.club.closed_through
    return [
        claim.versions[0].id
        for claim in (Inbox(league).claims() if which != "none" else ())
        if claim.is_plain
        and (which == "all" or claim.versions[0].from_both_sides)
        and not (closed and claim.day <= closed)
    ]


def file_overtaken(league: League) -> None:
    """Put away earlier days' reports that the organiser typed in, so that they never return."""
    with league.file.writing():
        inbox = Inbox(league)
        for claim in inbox.claims():
            if claim.is_overtaken and claim.day < league.today:
                inbox.reports.decide(claim.reports, "accepted", None)


@change
def _accept_if_plain(league: Records, report: int, automatically: bool) -> Events:
    found = _find(league, report)
    return accept(report, automatically)(league) if found and found[0].is_plain else []


def _find(league: Records, report_id: int) -> tuple[Claim, Version] | None:
    report = PhoneReports(league.file.db).get(report_id)
    claims = Inbox(league, report.sender).claims() if report else []
    found = ((c, v) for c in claims for v in c.versions for r in v.reports if r.id == report_id)
    return next(found, None)


def _waiting(league: Records, report: int) -> tuple[Claim, Version]:
    if found := _find(league, report):
        return found
    raise LeagueError(f"Result {report} isn't in the inbox. Its sender may have corrected it.")


def _record(league: Records, claim: Claim, version: Version, fixture: int | None) -> Events:
    if not fixture:
        return games.record_game(version.sides, version.ending.result, claim.day)(league)
    state = league.competition_of(fixture)
    ending = version.reports[0].ending_for(state.sides_of(state.fixture(fixture)))
    if problem := points_problem(state, fixture, ending):
        raise LeagueError(problem)
    return fixtures.record_result(fixture, result_for(state, ending), claim.day)(league)


def _match(league: Records, claim: Claim, game: Game) -> Events:
    if claim.fixture and claim.doubt is Doubt.SIMILAR_GAME:
        return [ReportMatched(game), *fixtures.attach_game(claim.fixture, game.id)(league)]
    return [ReportMatched(game)]


def _game_recorded(events: Events) -> int:
    return next(event.now.game.id for event in events if isinstance(event, GameRecorded))


def _behind(claim: Claim, version: Version) -> list[PhoneReport]:
    """With those that its senders corrected, which would otherwise come back."""
    return [report for report in claim.reports if report.sender in version.senders]


def _decide(
    league: Records, reports: Sequence[PhoneReport], state: State, game: int | None
) -> None:
    store = PhoneReports(league.file.db)
    with league.journal.paused():  # or what Undo brings back would be accepted again at once
        store.hold(reports)
    store.decide(reports, state, game)
