"""The order in which entrants are seeded."""

from collections.abc import Mapping
from datetime import date
from statistics import fmean
from typing import NamedTuple

from leaguemgr.league.ratings.history import current_ratings
from leaguemgr.league.records import Records
from leaguemgr.model.games import Side, side_name
from leaguemgr.model.names import search_key
from leaguemgr.model.players import off_scale_doubt


class SeedingKey(NamedTuple):
    """The strongest sorts first."""

    minus_rating: float
    minus_grade: float  # a federation rating on another scale, such as 4.5
    name: str


def seeding_keys(league: Records, list_id: int, sides: Mapping[int, Side]) -> dict[int, SeedingKey]:
    """By rating, then name. A pair or team has the mean of its players' ratings.

    Someone who has yet to be rated has their starting rating, or else their federation rating.
    One on another scale can't be set against the league's, so it only orders the newcomers.
    """
    rating, settings = (
        current_ratings(league, list_id).rating.tolist(),
        league.club.settings(list_id),
    )
    rated = set(league.ratings.latest(list_id, date.max)["player"].tolist())
    rated |= {
        who for who, start in league.players.starts(list_id).items() if start.rating is not None
    }
    grades = {}
    for player, details in league.players.federation_details().items():
        if (theirs := details.federation_rating) and player not in rated:
            if off_scale_doubt(theirs, settings):
                grades[player] = theirs
            else:
                rating[player] = theirs
    names = league.players.names()
    return {
        number: SeedingKey(
            -fmean(rating[player] for player in side),
            -fmean(grades.get(player, 0) for player in side),
            search_key(side_name(side, names)),
        )
        for number, side in sides.items()
    }
