"""Who stands where in a list at the end of a period."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from leaguemgr.league.ratings.replay import values_of
from leaguemgr.league.records import Records
from leaguemgr.model.periods import Days
from leaguemgr.rating.values import INTERVAL_RDS, Floats, Ints
from leaguemgr.storage.ratings import RatingRows

NO_RANK = 0
NO_PERIODS: Days = np.empty(0, "M8[D]")

# Ties are exact but for the last bits, which depend on the order that games were added up in.
_TIE_DECIMALS = 8


class Ranking(NamedTuple):
    """One entry for each rated player, by id."""

    rows: RatingRows  # from the last period they played in
    rd: Floats  # grown since then
    merit: Floats  # what the order goes by
    rank: Ints
    unranked_because: dict[int, str]

    def by_player(self) -> dict[int, tuple[float, int | None]]:
        """Rating and rank."""
        columns = self.rows["player"].tolist(), self.rows["rating"].tolist(), self.rank.tolist()
        return {who: (rating, rank or None) for who, rating, rank in zip(*columns, strict=True)}


def official_rankings(league: Records) -> dict[int, Ranking]:
    period = league.last_closed
    if period is None:
        return {}
    return {each.id: stored_ranking(league, each.id, period) for each in league.club.lists()}


def stored_ranking(league: Records, list_id: int, period: int) -> Ranking:
    rows = league.ratings.latest(list_id, league.calendar.start(period))
    return rank(league, list_id, period, rows)


def rank(
    league: Records, list_id: int, period: int, rows: RatingRows, open_periods: Days = NO_PERIODS
) -> Ranking:
    """Rank each player's last row. `open_periods` are those rated beyond the stored ones."""
    settings = league.club.settings(list_id)
    calendar = settings.calendar
    idle = period - calendar.numbers(rows["period"])
    rd = settings.engine.idle(values_of(rows), idle).rd
    doubt = INTERVAL_RDS * rd if settings.ranks_by_low_end else 0
    merit = np.round(rows["rating"] - doubt, _TIE_DECIMALS)

    start = calendar.start(period)
    stored = league.ratings.periods(list_id, start, settings.inactive_after)
    played = np.concatenate((stored, open_periods[open_periods <= np.datetime64(start)]))
    missed = len(played) - np.searchsorted(played, rows["period"], side="right")
    # Retiring takes a player out of today's table, and leaves earlier ones as they were.
    is_current = calendar.end(period) >= (league.club.closed_through or start)
    retirements = league.players.retirements().items()
    retired = np.array([who for who, day in retirements if is_current or day <= start], np.intp)
    reasons = {
        "too few games": rows["wins"] + rows["draws"] + rows["losses"] < settings.min_games,
        "inactive": missed >= settings.inactive_after,
        "retired": np.isin(rows["player"], retired, kind="table"),
    }
    ranked = ~np.any(list(reasons.values()), axis=0)
    because = {who: why for why, out in reasons.items() for who in rows["player"][out].tolist()}
    return Ranking(rows, rd, merit, places(merit, ranked), because)


def places(merit: Floats, ranked: NDArray[np.bool_]) -> Ints:
    """1 for the highest merit among the ranked. Ties share a place."""
    ahead = np.searchsorted(np.sort(-merit[ranked]), -merit)
    return np.where(ranked, ahead + 1, NO_RANK)
