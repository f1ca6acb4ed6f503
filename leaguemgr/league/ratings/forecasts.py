"""What the official ratings expect of games that are still to be played."""

from collections.abc import Sequence
from itertools import compress

from leaguemgr.league.ratings.history import current_ratings
from leaguemgr.league.records import Records
from leaguemgr.model.games import Sides
from leaguemgr.rating.expectation import forecast
from leaguemgr.rating.period import variance_of


def expected_scores(league: Records, list_id: int, games: Sequence[Sides]) -> list[float | None]:
    """The first side's in each game, and None for a bye."""
    ratings = current_ratings(league, list_id)
    real = [len(sides) == 2 for sides in games]
    contested = [(sides[0], sides[1], 0.5) for sides in compress(games, real)]
    compared = league.club.settings(list_id).engine.compare(contested)
    scores = iter(forecast(compared, ratings.rating, variance_of(ratings.rd)).tolist())
    return [next(scores) if is_real else None for is_real in real]
