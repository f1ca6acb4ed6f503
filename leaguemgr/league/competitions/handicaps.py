"""Head starts for a handicap competition's fixtures, from the official ratings."""

from collections.abc import Sequence

from leaguemgr.competition.facts import Fixture
from leaguemgr.competition.handicap import head_start
from leaguemgr.league.ratings.forecasts import expected_scores
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState


def with_head_starts(
    league: Records, state: CompetitionState, fixtures: Sequence[Fixture]
) -> list[Fixture]:
    length, best_of = state.rules.handicap, state.rules.best_of
    if not length:
        return [each._replace(start=()) for each in fixtures]
    scores = expected_scores(league, state.list_id, list(map(state.sides_of, fixtures)))
    # To the nearest per cent, so that a whole schedule takes at most a hundred searches.
    rounded = [None if score is None else min(max(round(score, 2), 0.01), 0.99) for score in scores]
    starts = {each: head_start(each, length, best_of) for each in set(rounded) if each is not None}
    return [
        fixture._replace(start=() if score is None else starts[score])
        for fixture, score in zip(fixtures, rounded, strict=True)
    ]
