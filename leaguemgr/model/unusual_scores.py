"""A result that the club's sport makes more likely a slip than meant."""

from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.results import Result, written
from leaguemgr.model.settings import Settings

_LONGEST_RALLY_GAME = 40  # where each point counts, as in an Americano, games run longer


def score_doubt(result: Result, settings: Settings, state: CompetitionState | None = None) -> str:
    """Empty unless it is unusual. A game that goes past the usual score ends two points clear.

    `state` is the competition that it is in, whose games may be longer.
    """
    if result.placings:
        return ""
    usual = settings.usual_score
    points_count = state is not None and state.counts_scores
    if usual and state:
        usual = max(usual, state.rules.handicap, _LONGEST_RALLY_GAME * points_count)
    for one, other in result.figures if usual else ():
        if max(one, other) > usual and abs(one - other) > 2:
            return f"{written(one)}-{written(other)} is an unusually high score."
    if result.score == 0.5 and settings.draws == "no" and not points_count:
        return "That is a draw, which this sport doesn't usually have."
    return ""


def usual_total(state: CompetitionState) -> float:
    """An Americano is often played to a fixed number of points. It is 0 unless the games say so."""
    if not state.counts_scores:
        return 0
    totals = [_total(each.result) for each in state.played.values() if each.result.figures]
    return totals[0] if len(set(totals)) == 1 < len(totals) else 0


def total_doubt(result: Result, state: CompetitionState) -> str:
    own, usual = _total(result), usual_total(state)
    if not (usual and result.figures) or own == usual:
        return ""
    return f"That makes {written(own)} points, and every other game had {written(usual)}."


def _total(result: Result) -> float:
    return sum(map(sum, result.figures))
