"""Keeping a knockout's later fixtures true to the results that they rest on.

Tables and ladders need no such care, since they are derived whenever they are read.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from leaguemgr.competition.facts import Fixture, State
from leaguemgr.model.competitions import CompetitionState, with_result, without_result
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Event, Events
from leaguemgr.model.events.fixtures import (
    DrawnFromOldResult,
    FixtureReopened,
    FixtureSet,
    FixturesTakenBack,
)
from leaguemgr.model.events.nights import GameDropped
from leaguemgr.model.games import Game
from leaguemgr.model.later_games import LaterGamesAffected, NamedFixture
from leaguemgr.model.results import Result
from leaguemgr.storage.competitions import Competitions
from leaguemgr.storage.file import LeagueFile
from leaguemgr.storage.games import StoredGames
from leaguemgr.storage.players import Players

_AGREE = "If that is right, give the command again with --yes."


class Progression:
    def __init__(
        self, store: Competitions, players: Players, clock: Callable[[], datetime]
    ) -> None:
        self._store, self._players, self._clock = store, players, clock
        self._agreed = False

    @contextmanager
    def agreeing(self) -> Iterator[None]:
        """Meanwhile, any change may take back later fixtures that have been played."""
        self._agreed = True
        try:
            yield
        finally:
            self._agreed = False

    def make_way(
        self, state: CompetitionState, changed: Fixture, agreed: bool, remedy: str = _AGREE
    ) -> Events:
        """Before a fixture changes, take back those that can't stand. Their games are kept."""
        lost = state.rules.affected(state.facts, changed)
        played = [each for each in lost if each.id in state.played]
        if played and not (agreed or self._agreed):
            names = self._players.names()
            source, *later = (
                NamedFixture(each.id or 0, state.in_words(each, names))
                for each in (changed, *played)
            )
            raise LaterGamesAffected(state.name, source, later, remedy, state.rules.rated)
        return self.take_back(state, lost) + _draws_upset(state, changed)

    def take_back(self, state: CompetitionState, fixtures: Sequence[Fixture]) -> Events:
        if not fixtures:
            return []
        self._store.delete_fixtures(state.id, fixtures)
        games = sum(each.id in state.played for each in fixtures)
        first = state.sides_of(fixtures[0])
        return [FixturesTakenBack(state.name, len(fixtures), first, games, state.rules.rated)]

    def drop(
        self, state: CompetitionState, fixtures: Sequence[Fixture], leaving: Collection[int] = ()
    ) -> None:
        """They won't be played. Where sitting out can earn points, those who stay sit out."""
        self._store.delete_fixtures(state.id, fixtures)
        byes = state.rules.in_place_of(state.facts, fixtures)
        self._store.add_fixtures(state, [f for f in byes if f.entrants[0] not in leaving])

    def reopen(self, state: CompetitionState, fixture: Fixture) -> Event:
        """Take its result off. At a club night, nobody is left waiting for someone who has gone."""
        entries = {state.entrant_of[player] for side in state.sides_of(fixture) for player in side}
        if state.competition.is_night and entries & state.facts.withdrawn:
            self.drop(state, [fixture])
            return GameDropped(state.sides_of(fixture))
        self._store.set_game(fixture, None)
        return FixtureReopened(state.name, state.sides_of(fixture))

    def move_on(self, earlier: CompetitionState) -> Events:
        """After a change, add the fixtures whose sides are now known."""
        if not earlier.in_knockout:
            return []
        state = self._store.state(earlier.id)
        taken = {(each.round, each.order) for each in state.facts.fixtures}
        due = state.rules.advance(state.facts, self._clock().date())
        return [
            fixture_set(state, each, decider=(each.round, each.order) in taken)
            for each in self._store.add_fixtures(state, due)
        ]

    def follow(self, game_id: int, game: Game | None, write: Callable[[], None]) -> Events:
        """Change or delete a game. If it is no longer between its fixture's sides, it leaves it."""
        competition, fixture_id = self._store.fixture_of(game_id) or (None, 0)
        if competition is None:
            write()
            return []
        state = self._store.state(competition.id)
        fixture = state.fixture(fixture_id)
        if game and (result := state.result_in(game, fixture)):
            self._check_correction(state, fixture, result)
            remedy = f"To do so, run `leaguemgr result FILE {fixture_id} RESULT --yes`."
            events = self.make_way(state, with_result(fixture, result, game.date), False, remedy)
        else:
            remedy = f"To do so, first run `leaguemgr detach FILE {fixture_id} --yes`."
            events = self.make_way(state, without_result(fixture), False, remedy)
            events.insert(0, self.reopen(state, fixture))
        write()
        return events + self.move_on(state)

    def _check_correction(self, state: CompetitionState, fixture: Fixture, result: Result) -> None:
        """The game is named, since it may be one of many that are edited or imported."""
        game, before = state.played[fixture.id]
        if result != before and (problem := state.points_problem(fixture, result)):
            pairing = state.in_words(fixture, self._players.names())
            raise LeagueError(f"Game {game}, {pairing}, counts in {state.name}. {problem}")


def fixture_set(state: CompetitionState, fixture: Fixture, decider: bool = False) -> FixtureSet:
    sides = state.sides_of(fixture)
    return FixtureSet(
        state.name, fixture.id or 0, fixture.round, sides, decider, state.rules.round_word
    )


def _draws_upset(state: CompetitionState, changed: Fixture) -> Events:
    """Rounds that have been drawn stay as they are, so the organiser is told."""
    old, last, rules = state.fixture(changed.id or 0), state.latest_round, state.rules
    if old.is_open or old.state is State.BYE or old.round == last or state.competition.is_night:
        return []
    if not rules.upsets_later_draws(state.facts, old, changed):
        return []
    begun = any(each.id in state.played for each in state.facts.fixtures if each.round == last)
    can_redraw = not (begun or changed.is_open or state.competition.finished)
    return [DrawnFromOldResult(state.name, old.round + 1, last, can_redraw, rules.round_word)]


class FollowedGames(StoredGames):
    """The games, which nothing can change without their competitions following."""

    def __init__(self, file: LeagueFile, progression: Progression) -> None:
        super().__init__(file.db)
        self._progression = progression

    def correct(self, game: Game) -> Events:
        """Save it, and say what followed."""
        return self._progression.follow(game.id, game, lambda: StoredGames.save(self, game))

    def remove(self, game: int) -> Events:
        """Delete it, and say what followed."""
        return self._progression.follow(game, None, lambda: StoredGames.delete(self, game))

    def save(self, game: Game) -> None:
        self.correct(game)

    def delete(self, game: int) -> None:
        self.remove(game)
