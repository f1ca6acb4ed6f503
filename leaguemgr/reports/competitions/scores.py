"""How a fixture's result and head start are written."""

from leaguemgr.competition.facts import Fixture, State
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.notation import flipped
from leaguemgr.model.results import DRAW, LOSS, WIN, Result, written
from leaguemgr.model.wording import with_halves

FORFEITS = (State.FIRST_FORFEITED, State.SECOND_FORFEITED, State.BOTH_FORFEITED)


def result_for(state: CompetitionState, fixture: Fixture, side: int) -> Result:
    result = state.played[fixture.id].result
    return flipped(result) if side else result


def forfeit_sign(fixture: Fixture, side: int) -> str:
    return "+" if fixture.winning_side == side else "−"


def own_score(state: CompetitionState, fixture: Fixture, side: int) -> str:
    """One side's figure: its sets, its points, or else 1, ½ or 0."""
    if fixture.state is not State.PLAYED:
        return forfeit_sign(fixture, side)
    own = result_for(state, fixture, side)
    if len(own.figures) > 1:
        return written(fixture.sets_won(side))
    is_score = own.figures and own not in (WIN, DRAW, LOSS)
    return written(own.figures[0][0]) if is_score else with_halves(own.score)


def short_result(state: CompetitionState, fixture: Fixture, side: int) -> str:
    """From one side, and short enough for a grid."""
    if fixture.state is not State.PLAYED:
        return forfeit_sign(fixture, side)
    own = result_for(state, fixture, side)
    if len(own.figures) > 1 and own.score != 0.5:
        return f"{own_score(state, fixture, side)}-{own_score(state, fixture, 1 - side)}"
    return with_halves(own.score) if own in (WIN, DRAW, LOSS) else own.text


def head_start(fixture: Fixture, side: int = 0) -> str:
    """The score at which a handicap game starts, from one side. Empty for any other game."""
    return "-".join(map(str, fixture.start[:: -1 if side else 1]))
