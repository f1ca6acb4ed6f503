"""Short ways for tests to send reports, without a server."""

import secrets

from leaguemgr.league.changes import competitions, draws, entrants
from leaguemgr.league.phones import receiving
from leaguemgr.league.phones.inbox import Inbox
from leaguemgr.model.notation import parse_result
from leaguemgr.model.phone_reports import Ending, PhoneReport, Seen


class Sender:
    def __init__(self, club):
        self.club, self.league = club, club.league

    def report(self, ours, theirs, result="W", *, fixture=None, another=False):
        """From the first named. With `another`, they say that it is none of the earlier games."""
        sides = self.club.side(ours), self.club.side(theirs)
        seen = Inbox(self.league).reports.latest() if another else Seen()
        ending, now = Ending.of(parse_result(result)), self.league.clock()
        return PhoneReport(secrets.token_hex(), now, sides[0][0], sides, ending, fixture, seen)

    def send(self, *game, **details):
        """Returns the report's id."""
        receiving.receive(self.league, report := self.report(*game, **details))
        return Inbox(self.league).reports.with_token(report.token).id

    @property
    def waiting(self):
        return Inbox(self.league).to_decide()

    @property
    def games(self):
        names = self.league.players.names()
        return [game.in_words(names) for game in self.league.games.each()]


def draw_cup(club, kind="knockout", names=("Ann", "Bo", "Cy", "Di"), **settings):
    """As a knockout, fixture 1 is Ann v Di and fixture 2 is Bo v Cy."""
    club.apply(competitions.create_competition("Cup", kind, settings))
    cup = club.league.competition_named("Cup").id
    club.apply(entrants.enter(cup, [club.side(name) for name in names], in_order=True))
    club.apply(draws.planned_draw(club.league, cup))
