"""A list's games through the engine, into rating rows. Nothing here writes."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np

from leaguemgr.league.ratings.margins import under_margin
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.periods import Days
from leaguemgr.model.players import Start
from leaguemgr.model.settings import Settings
from leaguemgr.rating import Ratings
from leaguemgr.rating.values import Ints
from leaguemgr.storage.rated_games import RatedGames
from leaguemgr.storage.ratings import ROW, RatingRows

VALUES = ("rating", "rd", "volatility")
COUNTS = ("wins", "draws", "losses")


class Replayed(NamedTuple):
    rows: RatingRows
    periods: Days  # those with rated games
    games: Ints  # how many in each


def values_of(rows: RatingRows) -> Ratings:
    return Ratings(*(rows[field] for field in VALUES))


def carry_in(ratings: Ratings, rows: RatingRows, period: Ints | int, settings: Settings) -> None:
    """Overwrite the rows' players in `ratings` with their values going into a later period."""
    idle = period - 1 - settings.calendar.numbers(rows["period"])
    for values, own in zip(ratings, settings.engine.idle(values_of(rows), idle), strict=True):
        values[rows["player"]] = own


def starting_ratings(league: Records, list_id: int) -> Ratings:
    """Where each player starts in a list, indexed by id."""
    given, settings = league.players.starts(list_id), league.club.settings(list_id)
    return starts_under(settings, given, league.players.id_limit())


def starts_under(settings: Settings, given: Mapping[int, Start], id_limit: int) -> Ratings:
    newcomer = Ratings.of([settings.engine.initial])
    start = Ratings(*(values.repeat(id_limit) for values in newcomer))
    theirs = Ratings.of(rating.under(settings) for rating in given.values())
    for values, own in zip(start, theirs, strict=True):
        values[list(given)] = own
    return start


def replay(league: Records, list_id: int, since: date | None, until: date) -> Replayed:
    """Rate the periods from the one starting on `since`, on top of the stored ones before it."""
    settings = league.club.settings(list_id)
    calendar = settings.calendar
    rated = league.games.rated(list_id, since, until, points=bool(settings.margin))
    if not len(rated.games):
        return Replayed(np.empty(0, ROW), np.empty(0, "M8[D]"), np.empty(0, np.intp))
    earlier = league.ratings.latest(list_id, since - timedelta(1)) if since else np.empty(0, ROW)

    start = starting_ratings(league, list_id)
    last_played = np.full(len(start.rating), np.nan)
    last_played[earlier["player"]] = calendar.numbers(earlier["period"])
    for values, field in zip(start, VALUES, strict=True):
        values[earlier["player"]] = earlier[field]

    period = calendar.numbers(rated.date)
    try:
        steps = settings.engine.replay_games(
            period,
            under_margin(rated.games, rated.points, settings.margin),
            neutral=rated.neutral,
            start=start,
            last_played=last_played,
        ).steps
    except ValueError as error:
        raise LeagueError(
            f"Nothing was changed, because {error}. Turn the limits on, or lower tau."
        ) from error

    rows = np.zeros(len(steps.player), ROW)
    rows["player"], rows["period"] = steps.player, calendar.starts(steps.period)
    for field in VALUES:
        rows[field] = getattr(steps, field)
    _count_games(rows, steps.period, rated, period, len(last_played))
    rows = rows[np.argsort(steps.player, kind="stable")]
    _accumulate(rows, earlier, len(last_played))
    numbers, counts = np.unique(period, return_counts=True)
    return Replayed(rows, calendar.starts(numbers), counts)


def _count_games(
    rows: RatingRows, row_period: Ints, rated: RatedGames, game_period: Ints, id_limit: int
) -> None:
    """Fill in each row's own games. The rows are by period and then player."""
    games, keys = rated.games, row_period * id_limit + rows["player"]
    game, outcome = games.game_of_seat, games.outcomes()[games.side_of_seat]
    row = np.searchsorted(keys, game_period[game] * id_limit + games.player)
    kinds = len(COUNTS)
    counts = np.bincount(row * kinds + (outcome <= 0.5) + (outcome < 0.5), None, kinds * len(rows))
    rows["wins"], rows["draws"], rows["losses"] = counts.reshape(-1, kinds).T
    last_played = np.full(len(rows), np.iinfo(np.int64).min)
    np.maximum.at(last_played, row, rated.date.view(np.int64)[game])
    rows["last_played"] = last_played.view("M8[D]")


def _accumulate(rows: RatingRows, earlier: RatingRows, id_limit: int) -> None:
    """Turn each period's counts into the player's totals so far."""
    player = rows["player"].copy()
    first_row = np.searchsorted(player, np.arange(id_limit))
    for field in COUNTS:
        running = np.concatenate(([0], rows[field].cumsum()))
        offset = -running[first_row]
        offset[earlier["player"]] += earlier[field]
        rows[field] = running[1:] + offset[player]
