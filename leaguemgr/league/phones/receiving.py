"""Taking a report in. It is no change to the league, so Undo, Redo and the log don't see it."""

from leaguemgr.league.league import League
from leaguemgr.league.phones.claims import Claim
from leaguemgr.league.phones.inbox import ONE_EVENING, Inbox
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Game, check_result, either_way, usual_list
from leaguemgr.model.phone_reports import Ending, PhoneReport, ReportRefused, Seen
from leaguemgr.model.results import LOSS, NIL_ONE, ONE_NIL, WIN, Result
from leaguemgr.storage.reported_fixtures import ReportedFixtures

MOST_WAITING = 2000

REDRAWN = "That game has been redrawn or called off, so it can't take a result. Tell the organiser."


class AlreadyRecorded(ReportRefused):
    def __init__(self, game: Game) -> None:
        super().__init__("That game already has a result.")
        self.game = game


def receive(league: League, report: PhoneReport) -> None:
    """When this returns, the report is in the file, and is there only once."""
    with league.file.writing():
        inbox = Inbox(league, report.sender)
        if inbox.reports.with_token(report.token):
            return
        earlier = check(league, report)
        if isinstance(earlier, Game):
            raise AlreadyRecorded(earlier)
        if inbox.reports.count_waiting() >= MOST_WAITING:
            raise ReportRefused("The organiser's inbox is full. Give them your result in person.")
        inbox.reports.add(report._replace(claim=earlier.id if earlier else 0))
        if report.fixture:
            ReportedFixtures(league.file.db).add(report.fixture)


def check(league: Records, report: PhoneReport) -> Claim | Game | None:
    """Refuse what couldn't be recorded. Returns what seems to be the same game, if anything."""
    inbox = Inbox(league, report.sender)
    if not inbox.are_players(report.sides) or report.sender not in report.players:
        raise ReportRefused("The players have changed since you began. Start again.")
    list_id = _check_fixture(league, inbox, report) if report.fixture else usual_list(report.sides)
    try:
        check_result(report.ending.result, league.club.settings(list_id))
    except LeagueError:
        raise ReportRefused("0-0 isn't a result here. For a draw, choose “We drew”.") from None
    claims = [claim for claim in inbox.claims() if _may_be(claim, report)]
    if claims or report.fixture:
        return max(claims, key=lambda claim: _likeness(claim, report), default=None)
    games = inbox.games_that_evening(report.sides, report.at)
    return max(
        (game for game in games if _is_unseen(inbox, game, report.seen)),
        key=lambda game: (report.agrees_with(game.sides, Ending.of(game.result)), game.id),
        default=None,
    )


def points_problem(state: CompetitionState, fixture_id: int, ending: Ending) -> str:
    """Why the competition can't give points for it, if it can't. A bare win isn't 1-0."""
    result = result_for(state, ending) if ending.sets else Result(ending.outcome, "")
    return state.points_problem(state.fixture(fixture_id), result)


def result_for(state: CompetitionState, ending: Ending) -> Result:
    """A phone asks for the score apart from the winner, so its 1-0 is meant as a score."""
    result = ending.result
    if ending.sets and state.counts_scores:
        return {WIN: ONE_NIL, LOSS: NIL_ONE}.get(result, result)
    return result


def _check_fixture(league: Records, inbox: Inbox, report: PhoneReport) -> int:
    """Returns its list."""
    drawn = inbox.draws.find(fixture := report.fixture or 0, report.sides)
    if drawn and drawn.game:
        raise AlreadyRecorded(league.game(drawn.game))
    if not (drawn and drawn.can_be_played):
        raise ReportRefused(REDRAWN)
    ending = report.ending_for(drawn.state.sides_of(drawn.fixture))
    if problem := points_problem(drawn.state, fixture, ending):
        raise ReportRefused(problem)
    return drawn.state.list_id


def _is_unseen(inbox: Inbox, game: Game, seen: Seen) -> bool:
    """The sender may have seen it while it was still a claim."""
    reports = inbox.reports.of_game(game.id)
    return game.id > seen.game and all(each.claim > seen.report for each in reports)


def _may_be(claim: Claim, report: PhoneReport) -> bool:
    if either_way(claim.sides) != either_way(report.sides) or claim.is_overtaken:
        return False
    if claim.fixture and report.fixture:
        return claim.fixture == report.fixture
    if report.at - claim.reports[0].at > ONE_EVENING:
        return False
    if report.fixture:  # the other side may have sent it as a friendly
        return report.sender not in claim.senders
    return claim.id > report.seen.report


def _likeness(claim: Claim, report: PhoneReport) -> tuple[bool, bool, bool, int]:
    agrees = any(report.agrees_with(each.sides, each.ending) for each in claim.versions)
    return claim.fixture == report.fixture, report.sender not in claim.senders, agrees, claim.id
