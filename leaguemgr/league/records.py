"""What an open league holds, and the look-ups that every part of the program needs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date, datetime, timedelta

from leaguemgr.competition.facts import Fixture
from leaguemgr.league.competitions.progression import FollowedGames, Progression
from leaguemgr.model.byes import check_is_someone
from leaguemgr.model.competitions import Competition, CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import SINGLES, Game, RatingList
from leaguemgr.model.names import checked_name
from leaguemgr.model.periods import Calendar
from leaguemgr.model.players import Player
from leaguemgr.model.progress import Progress, unwatched
from leaguemgr.model.wording import listing, quoted
from leaguemgr.storage.club import Club
from leaguemgr.storage.competitions import Competitions
from leaguemgr.storage.file import LeagueFile
from leaguemgr.storage.game_competitions import GameCompetitions
from leaguemgr.storage.imports import Imports
from leaguemgr.storage.journal import Journal
from leaguemgr.storage.log import Log
from leaguemgr.storage.nights import Nights
from leaguemgr.storage.open_fixtures import OpenFixtures
from leaguemgr.storage.players import Players
from leaguemgr.storage.ratings import StoredRatings
from leaguemgr.storage.seasons import Seasons
from leaguemgr.storage.selection import Selection

Clock = Callable[[], datetime]


class Records:
    def __init__(self, file: LeagueFile, clock: Clock) -> None:
        self.file = file
        self.clock = clock
        self.progress: Progress = unwatched
        self.club = Club(file.db)
        self.players = Players(file.db)
        self.competitions = Competitions(file.db, self._with_head_starts)
        self.open_fixtures = OpenFixtures(file.db)
        self.progression = Progression(self.competitions, self.players, clock)
        self.games = FollowedGames(file, self.progression)
        self.game_competitions = GameCompetitions(file.db)
        self.ratings = StoredRatings(file.db)
        self.seasons = Seasons(file.db)
        self.nights = Nights(file.db)
        self.imports = Imports(file.db)
        self.log = Log(file.db)
        self.journal = Journal(file.db)

    @contextmanager
    def snapshot(self) -> Iterator["Records"]:
        """A private copy for long work to read, which leaves the file free for others."""
        with closing(self.file.snapshot(self.progress)) as copy:
            records = Records(copy, self.clock)
            records.progress = self.progress
            yield records

    @property
    def today(self) -> date:
        return self.clock().date()

    @property
    def calendar(self) -> Calendar:
        return self.club.settings().calendar

    @property
    def last_closed(self) -> int | None:
        """The number of the last closed period."""
        day = self.club.closed_through
        return self.calendar.number(day) if day else None

    def closed_as_of(self, day: date | None) -> int | None:
        """The closed period that holds this day, or else the last closed."""
        closed = self.last_closed
        return closed if day is None or closed is None else min(closed, self.calendar.number(day))

    def waiting(self, list_id: int | None = None, *, rated_only: bool = False) -> Selection:
        """The games in open periods."""
        closed = self.club.closed_through
        return Selection(list_id, closed and closed + timedelta(days=1), rated_only=rated_only)

    def shown_lists(self) -> list[RatingList]:
        """The lists that have games, the one with the most rated games first."""

        def rated_games(rating_list: RatingList) -> int:
            waiting = self.games.count(self.waiting(rating_list.id, rated_only=True))
            return self.ratings.games_rated(rating_list.id) + waiting

        in_use = self.games.lists_in_use()
        lists = [rating_list for rating_list in self.club.lists() if rating_list.id in in_use]
        return sorted(lists, key=rated_games, reverse=True)

    def list_named(self, name: str | None) -> RatingList:
        """That list, or without a name the one with the most games."""
        if name is None:
            return next(iter(self.shown_lists()), self.list_with_id(SINGLES.id))
        if found := self.club.find_list(name):
            return found
        names = listing([rating_list.name for rating_list in self.club.lists()])
        raise LeagueError(f"There is no rating list {quoted(name)}. The lists are {names}.")

    def list_with_id(self, list_id: int | None) -> RatingList:
        """For showing: that list, or the one with the most games if it is None or gone."""
        names = self.club.list_names()
        return RatingList(list_id, names[list_id]) if list_id in names else self.list_named(None)

    def rating_list(self, list_id: int) -> RatingList:
        """For changing: that list and no other."""
        if name := self.club.list_names().get(list_id):
            return RatingList(list_id, name)
        raise LeagueError("That rating list is no longer in the league.")

    def player_named(self, name: str) -> Player:
        name = checked_name(name)
        if found := self.players.find(name):
            return found
        check_is_someone(name)
        from leaguemgr.model.similar_names.matching import (
            near_matches,  # slow to import, and seldom needed
        )

        near = near_matches(name, list(self.players.names().values()))
        hint = f"Did you mean {listing(near, last='or')}?" if near else "Add the player first."
        raise LeagueError(f"There is no player {quoted(name)}. {hint}")

    def player(self, player_id: int) -> Player:
        if found := self.players.get(player_id):
            return found
        raise LeagueError("That player is no longer in the league.")

    def game(self, game_id: int) -> Game:
        if found := self.games.get(game_id):
            return found
        raise LeagueError(f"There is no game {game_id}. The list of games shows their numbers.")

    def competition_named(self, name: str) -> Competition:
        if found := self.competitions.find(name):
            return found
        names = [each.name for each in self.competitions.without_nights()]
        hint = f"Did you mean {listing(names[::-1], 8, 'or')}?" if names else "Create it first."
        raise LeagueError(f"There is no competition {quoted(name)}. {hint}")

    def competition(self, competition_id: int) -> CompetitionState:
        return self.competitions.state(competition_id)

    def competition_of(self, fixture_id: int) -> CompetitionState:
        if found := self.competitions.holding(fixture_id):
            return self.competition(found)
        raise LeagueError(
            f"There is no fixture {fixture_id}. The list of fixtures shows their numbers."
        )

    def tagged(self, tag: str) -> set[int]:
        if found := self.players.tagged(tag):
            return found
        tags = self.players.tag_names()
        hint = f"The tags are {listing(tags)}." if tags else "No player has a tag yet."
        raise LeagueError(f"Nobody has the tag {quoted(tag)}. {hint}")

    def _with_head_starts(
        self, state: CompetitionState, fixtures: Sequence[Fixture]
    ) -> list[Fixture]:
        from leaguemgr.league.competitions.handicaps import (
            with_head_starts,  # which reads these records
        )

        return with_head_starts(self, state, fixtures)
