"""Why one entrant stands above another, in words."""

import math

from leaguemgr.competition.keizer import Keizer
from leaguemgr.competition.knockout import Knockout
from leaguemgr.competition.ladder import Ladder
from leaguemgr.competition.table import Separation, TableRow, why
from leaguemgr.competition.tiebreaks import POINTS
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.games import side_name
from leaguemgr.model.wording import with_halves
from leaguemgr.reports.competitions.words import Words


def why_above(league: Records, state: CompetitionState, one: TableRow, other: TableRow) -> str:
    """For any two rows of the competition's table, in either order."""
    above, below = sorted((one, other), key=lambda row: (row.group, row.rank))
    names = league.players.names()
    upper, lower = (side_name(state.players[row.entrant], names) for row in (above, below))
    if above.group != below.group:
        group = Words(league, state).group.lower()
        return f"{upper} is in {group} {above.group}, and {lower} is in {group} {below.group}."
    if above.rank == below.rank:
        return f"{upper} and {lower} share a place, because nothing separates them."
    return f"{upper} is above {lower} {_reason(state, above, below)}."


def _reason(state: CompetitionState, above: TableRow, below: TableRow) -> str:
    if isinstance(state.rules, Ladder):
        return "because places on a ladder change only when a challenger wins"
    if isinstance(state.rules, Knockout):
        return "for having gone further in the knockout"
    if isinstance(state.rules, Keizer) and above.points == below.points:
        return "because they are level on points, and so keep the order that they had"
    step = why(above, below) or Separation(POINTS, above.points, below.points, ())
    figures = f"{_figure(step.above)} against {_figure(step.below)}"
    if step.tiebreak is POINTS:
        return f"on points, with {figures}"
    level = "both" if len(step.among) == 2 else f"{len(step.among)} entrants"
    return (
        f"on a tie-break. With {level} level on points ({_figure(above.points)}), "
        f"it goes to {step.tiebreak.words}: {figures}"
    )


def _figure(value: float) -> str:
    return "∞" if value == math.inf else with_halves(value) if value >= 0 else f"−{-value:g}"
