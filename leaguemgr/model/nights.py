"""A club night: its own games, and the other competitions' fixtures that share its courts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, cast

from leaguemgr.competition.facts import Background, Facts, Fixture, State
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.games import Side, Sides
from leaguemgr.model.wording import long_date

if TYPE_CHECKING:
    from leaguemgr.competition.nights.rules import NightRules


class NightGame(NamedTuple):
    state: CompetitionState  # the night itself, or the competition that the fixture is from
    fixture: Fixture

    @property
    def id(self) -> int:
        return self.fixture.id or 0

    @property
    def sides(self) -> Sides:
        return self.state.sides_of(self.fixture)

    @property
    def players(self) -> Side:
        return sum(self.sides, ())

    @property
    def is_visiting(self) -> bool:
        return not self.state.competition.is_night

    @property
    def is_on_court(self) -> bool:
        return self.fixture.is_open and self.fixture.court > 0

    def placed(self, night: int | None, court: int) -> tuple[int, int | None, int]:
        """As it is stored. A night's own fixtures needn't say where they are."""
        return self.id, night if self.is_visiting else None, court


@dataclass(frozen=True)
class Night:
    state: CompetitionState
    visiting: Sequence[NightGame] = ()
    left_out: frozenset[int] = frozenset()  # entrants whom a draw mustn't give a game

    @property
    def id(self) -> int:
        return self.state.id

    @property
    def date(self) -> date:
        return self.state.competition.first_day

    @property
    def rules(self) -> "NightRules":
        return cast("NightRules", self.state.rules)

    @cached_property
    def games(self) -> list[NightGame]:
        """In the order that they have a claim to a court."""
        own = (each for each in self.state.facts.fixtures if each.state is not State.BYE)
        in_order = sorted(own, key=lambda each: (each.round, each.order))
        return [*self.visiting, *(NightGame(self.state, each) for each in in_order)]

    @cached_property
    def on_court(self) -> list[NightGame]:
        return sorted((g for g in self.games if g.is_on_court), key=lambda g: g.fixture.court)

    @cached_property
    def to_come(self) -> list[NightGame]:
        return [each for each in self.games if each.fixture.is_open and not each.fixture.court]

    @cached_property
    def here(self) -> list[int]:
        """Players, in the order that they first came."""
        gone = self.state.facts.withdrawn
        return [
            p for number, side in self.state.players.items() if number not in gone for p in side
        ]

    @cached_property
    def resting(self) -> set[int]:
        """Players who have asked to miss the next round, or the one that is on."""
        away = [each.entrant for each in self.rules.rests(self.state.facts)]
        return set(sum(self.state.sides(away), ())).intersection(self.here)

    @cached_property
    def waiting(self) -> list[int]:
        """Players who have no game on or to come, with the next to go on first."""
        from leaguemgr.competition.nights.turns import turns

        busy = self.resting | players_in([*self.on_court, *self.to_come])
        turn, entrant_of = turns(self.facts), self.state.entrant_of
        free = (player for player in self.here if player not in busy)
        return sorted(free, key=lambda player: turn[entrant_of[player]])

    @cached_property
    def free_courts(self) -> list[int]:
        return self.rules.courts.free({each.fixture.court for each in self.on_court})

    @cached_property
    def facts(self) -> Facts:
        """The night's own, and what its visitors take up."""
        entrant_of, taken = self.state.entrant_of, self.on_court + self.calls()
        visitors = players_in([each for each in self.visiting if each.fixture.is_open])
        engaged = {entrant_of[player] for player in visitors if player in entrant_of}
        if self.rules.pairs_only:
            engaged |= {number for number, side in self.state.players.items() if len(side) == 1}
        courts = frozenset(each.fixture.court for each in taken)
        ended = sorted((each.game, fixture) for fixture, each in self.state.played.items())
        by_id = {each.id: each for each in self.state.facts.fixtures}
        came_off = {number: game for game, at in ended for number in by_id[at].entrants}
        known = Background(engaged=self.left_out | engaged, came_off=came_off, courts_in_use=courts)
        return self.state.facts._replace(background=known)

    def without_a_game(self, round: int) -> list[int]:
        """Players who are here and free, and have no game in that round."""
        own = [each for each in self.games if not each.is_visiting and each.fixture.round == round]
        others = [each for each in self.visiting if each.fixture.is_open]
        busy = self.resting | players_in([*own, *others, *self.on_court])
        return [
            player for player in dict.fromkeys([*self.waiting, *self.here]) if player not in busy
        ]

    def calls(self, *, own: bool = True) -> list[NightGame]:
        """The games to come that can start now, each with the court for it."""
        free, called = list(self.free_courts), []
        available = set(self.here) - players_in(self.on_court)
        for game in self.to_come:
            if not free or not available.issuperset(game.players):
                continue
            if game.is_visiting:
                court: int | None = free[0]
            else:
                court = self.rules.court_for(self.state.facts, game.fixture, free) if own else None
            if court:
                free.remove(court)
                available.difference_update(game.players)
                called.append(game._replace(fixture=game.fixture._replace(court=court)))
        return called


def players_in(games: Collection[NightGame]) -> set[int]:
    return {player for each in games for player in each.players}


def night_name(day: date, number: int) -> str:
    """`number` counts the nights of that day, from 1."""
    return f"Club night {long_date(day)}{f' ({number})' if number > 1 else ''}"
