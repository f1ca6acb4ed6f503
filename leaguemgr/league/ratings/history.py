"""A player's rating over time."""

from datetime import date
from typing import NamedTuple

import numpy as np

from leaguemgr.league.ratings import replay
from leaguemgr.league.records import Records
from leaguemgr.model.periods import Days
from leaguemgr.model.players import KNOWN_RATING_RD, Start
from leaguemgr.rating import Rating, Ratings
from leaguemgr.rating.values import Floats, Ints
from leaguemgr.storage.ratings import RatingRows


class Curve(NamedTuple):
    """Points to draw: each period played in, the idle time before it, and the time since."""

    period: Days
    rating: Floats
    rd: Floats
    volatility: Floats
    games: Ints


class Career(NamedTuple):
    start: Rating
    rows: RatingRows  # one for each period played in

    @property
    def changes(self) -> Floats:
        return np.diff(self.rows["rating"], prepend=self.start.rating)

    @property
    def games(self) -> Ints:
        return np.diff(sum(self.rows[field] for field in replay.COUNTS), prepend=0)


def start_of(league: Records, list_id: int, player: int) -> Start:
    starts = league.players.starts_of(player)
    return starts.get(list_id) or starts.get(None, Start())


def is_known(start: Start) -> bool:
    """Whether it is a rating earned elsewhere, from which a change is real, and not a guess."""
    return start.rating is not None and (start.rd or KNOWN_RATING_RD) <= KNOWN_RATING_RD


def career(league: Records, list_id: int, player: int, until: date = date.max) -> Career:
    start, rows = start_of(league, list_id, player), league.ratings.of_player(list_id, player)
    return Career(start.under(league.club.settings(list_id)), rows[rows["period"] <= until])


def live_careers(league: Records, list_id: int, players: list[int]) -> list[Career]:
    """Careers that run on through the open periods."""
    unstored = replay.replay(league, list_id, league.waiting().since, date.max).rows
    careers = [career(league, list_id, player) for player in players]
    return [
        Career(start, np.concatenate((rows, unstored[unstored["player"] == player])))
        for player, (start, rows) in zip(players, careers, strict=True)
    ]


def curve(league: Records, list_id: int, career: Career, through: int) -> Curve:
    """The career up to the end of period `through`, with RD growing while the player is away."""
    settings = league.club.settings(list_id)
    played = settings.calendar.numbers(career.rows["period"])
    # Quarters of a long absence, since RD doesn't grow in a straight line.
    away = np.diff(played, append=through + 1) - 1
    idle = np.ceil(away[:, np.newaxis] * np.linspace(0, 1, 5)).astype(np.intp)
    row, step = (np.diff(idle, prepend=-1) > 0).nonzero()
    rows, idle = career.rows[row], idle[row, step]
    values = settings.engine.idle(replay.values_of(rows), idle)
    games = np.where(idle == 0, career.games[row], 0)
    return Curve(settings.calendar.starts(played[row] + idle), *values, games)


def current_ratings(league: Records, list_id: int) -> Ratings:
    """Everybody's official values, indexed by id. The unrated have their starting values."""
    everybody, closed = replay.starting_ratings(league, list_id), league.last_closed
    if closed is not None:
        rows = league.ratings.latest(list_id, date.max)
        replay.carry_in(everybody, rows, closed + 1, league.club.settings(list_id))
    return everybody
