"""How the waiting reports stand against the league as it is now.

Nothing is stored about that, so it is right after any change, and after Undo.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from functools import cache

from leaguemgr.league.phones.claims import Claim, Doubt, Version, claim_of
from leaguemgr.league.phones.drawn import Draws
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game, Sides, either_way, usual_list
from leaguemgr.model.phone_reports import PhoneReport
from leaguemgr.model.unusual_scores import score_doubt
from leaguemgr.storage.phone_reports import PhoneReports
from leaguemgr.storage.selection import Selection

ONE_EVENING = timedelta(hours=6)


class Inbox:
    """It keeps what it reads, so it is for one look at the league."""

    def __init__(self, league: Records, player: int | None = None) -> None:
        """With a `player`, it holds only the games that they were in."""
        self._league, self._player = league, player
        self.reports = PhoneReports(league.file.db)
        self.draws = Draws(league)
        self._games: dict[date, dict[frozenset[frozenset[int]], list[Game]]] = {}
        self._settings = cache(league.club.settings)

    def to_decide(self) -> list[Claim]:
        return [claim for claim in self.claims() if not claim.is_overtaken]

    def claims(self) -> list[Claim]:
        """Oldest first."""
        matched: set[int] = set()
        claims = []
        for reports in _by_game(self.draws.followed(self.reports.waiting(self._player))):
            order_matters = self._settings(usual_list(reports[0].sides)).sides != "none"
            claim = self._judged(claim_of(reports, order_matters), matched)
            if not (version := claim.versions[0]).from_both_sides:
                claim = claim._replace(oddity=self.oddity(version.reports[0]))
            matched.update([claim.game.id] if claim.game else [])
            claims.append(claim)
        return claims

    def games_between(self, sides: Sides, day: date) -> list[Game]:
        if day not in self._games:
            players = [self._player] if self._player else None
            self._games[day] = defaultdict(list)
            for game in self._league.games.each(Selection(since=day, until=day, players=players)):
                self._games[day][either_way(game.sides)].append(game)
        return self._games[day][either_way(sides)]

    def games_that_evening(self, sides: Sides, moment: datetime) -> list[Game]:
        """An evening can run past midnight."""
        days = sorted({(moment - ONE_EVENING).date(), moment.date()})
        return [game for day in days for game in self.games_between(sides, day)]

    def game_like(self, claim: Claim, version: Version) -> Game | None:
        """The recorded game that it is likeliest to repeat, if it is recorded on its own."""
        games = self.games_that_evening(claim.sides, claim.reports[0].at)
        return max(filter(None, (claim.game, *games)), key=version.agrees_with, default=None)

    def are_players(self, sides: Sides) -> bool:
        players = sum(sides, ())
        return len(set(players)) == len(players) and all(map(self._league.players.get, players))

    def oddity(self, report: PhoneReport) -> str:
        """Why it is more likely a slip than meant, if it is. The winner's score comes first."""
        drawn = self.draws.find(report.fixture, report.sides) if report.fixture else None
        if drawn and (earlier := drawn.waits_for):
            return (
                f"This is the game of round {drawn.fixture.round}, "
                f"and round {earlier.round} has no accepted result yet."
            )
        settings = self._settings(drawn.state.list_id if drawn else usual_list(report.sides))
        ending = report.ending.turned if report.ending.outcome < 0.5 else report.ending
        return score_doubt(ending.result, settings, drawn.state if drawn else None)

    def _judged(self, claim: Claim, matched: set[int]) -> Claim:
        if not self.are_players(claim.sides):
            return claim._replace(doubt=Doubt.PLAYER_GONE)
        if claim.fixture:
            if not (drawn := self.draws.find(claim.fixture, claim.sides)):
                return claim._replace(doubt=Doubt.FIXTURE_GONE)
            claim = claim._replace(competition=drawn.title)
            if drawn.game:
                recorded = self._league.game(drawn.game)
                return claim._replace(doubt=Doubt.FIXTURE_RECORDED, game=recorded)
            if not drawn.can_be_played:
                return claim._replace(doubt=Doubt.FIXTURE_GONE)
        similar = [game for game in self._similar_games(claim) if game.id not in matched]
        game = max(similar, key=claim.versions[0].agrees_with, default=None)
        return claim._replace(doubt=Doubt.SIMILAR_GAME, game=game) if game else claim

    def _similar_games(self, claim: Claim) -> Iterator[Game]:
        """Those that may be this one. The sender of a friendly was asked about earlier games."""
        for game in self.games_between(claim.sides, claim.day):
            is_new = game.id > claim.reports[0].seen.game
            if not claim.fixture:
                if is_new and not self._is_another_claims(game, claim):
                    yield game
            elif (
                (is_new or claim.versions[0].agrees_with(game))
                and not self._league.competitions.fixture_of(game.id)
                and claim.senders.isdisjoint(each.sender for each in self.reports.of_game(game.id))
            ):
                yield game

    def _is_another_claims(self, game: Game, claim: Claim) -> bool:
        """Or another version's. Redo can record a claim's game after a new report has joined it."""
        reports = self.reports.of_game(game.id)
        is_its_own = any(each.claim == claim.id for each in reports)
        return bool(reports) and not (is_its_own and claim.versions[0].agrees_with(game))


def _by_game(reports: list[PhoneReport]) -> Iterable[list[PhoneReport]]:
    """Undo can bring back a fixture's earlier claim beside a later one, and those are one."""
    fixtures = {
        each.claim: (each.fixture, either_way(each.sides)) for each in reports if each.fixture
    }
    games = defaultdict(list)
    for report in reports:
        games[fixtures.get(report.claim, report.claim)].append(report)
    return games.values()
