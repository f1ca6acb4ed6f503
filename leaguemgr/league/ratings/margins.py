"""What each game's score counts as under a list's `margin` setting."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from leaguemgr.model.results import Result
from leaguemgr.rating import rated_score
from leaguemgr.rating.games import Games
from leaguemgr.rating.values import Floats


def under_margin(games: Games, points: Floats | None, margin: float) -> Games:
    """`points` has a row for each game, and is needed only if there is a margin."""
    if not margin:
        return games
    assert points is not None
    return replace(games, score=rated_score(games.score, points[:, 0], points[:, 1], margin))


def points_of(results: Sequence[Result]) -> Floats:
    distinct = {result: result.margin_points for result in set(results)}
    return np.array([distinct[result] for result in results], np.float64).reshape(-1, 2)


def counts_as(result: Result, margin: float) -> float:
    """For the first side of a two-sided game."""
    return float(rated_score(result.score, *result.margin_points, margin))
