"""What each type of competition calls its rounds, groups and sides, and how scores are written."""

from leaguemgr.competition.bracket import bracket
from leaguemgr.competition.facts import NO_GROUP, Fixture, State
from leaguemgr.competition.ladder import Ladder
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.notation import flipped
from leaguemgr.model.results import DRAW, LOSS, WIN, Result, written
from leaguemgr.model.settings import SIDE_LABELS
from leaguemgr.reports.bracket import THIRD_PLACE

FORFEITS = (State.FIRST_FORFEITED, State.SECOND_FORFEITED, State.BOTH_FORFEITED)
_LAST_ROUNDS = {1: "Final", 2: "Semi-finals", 4: "Quarter-finals"}


class Words:
    def __init__(self, league: Records, state: CompetitionState) -> None:
        rules, settings = state.rules, league.club.settings(state.competition.list_id)
        sides = settings.sides
        self.is_ladder = isinstance(rules, Ladder)
        self.has_colours = sides == "white-black"
        self.round = "Challenge" if self.is_ladder else rules.round_word.title()
        self.group = rules.group_word.title()
        self.court, self.courts = settings.court_word.title(), settings.courts_word.title()
        # Elsewhere a round's games may outnumber the courts, so theirs are only numbers.
        self.board = self.court if self.has_colours or state.competition.is_night else "No."
        self.date = "Play by" if rules.in_cycles or self.is_ladder else "Date"
        self.player = "Players" if any(len(s) > 1 for s in state.players.values()) else "Player"
        side = "Players" if rules.in_pairs else self.player
        self.opponent = side.replace("Player", "Opponent")
        self.roles: tuple[str, str] | None = None  # where it matters which side is the first
        if self.is_ladder:
            self.roles = "Challenger", "Defender"
        elif sides != "none":
            self.roles = SIDE_LABELS[sides]
        self.sides = self.roles or (side, self.opponent)
        knockout = bracket(state.facts) if state.in_knockout else []
        self._knockout_rounds = {
            matches[0].round: _knockout_round(sum(not match.for_third for match in matches))
            for matches in knockout
        }
        self._final = max(self._knockout_rounds, default=None)

    def round_name(self, round: int) -> str:
        return self._knockout_rounds.get(round, f"{self.round} {round}")

    def in_knockout(self, fixture: Fixture) -> bool:
        return fixture.group == NO_GROUP and fixture.round in self._knockout_rounds

    def stage(self, fixture: Fixture) -> str:
        for_third = self.in_knockout(fixture) and fixture.round == self._final and fixture.order > 1
        return THIRD_PLACE if for_third else self.round_name(fixture.round)


def _knockout_round(ties: int) -> str:
    return _LAST_ROUNDS.get(ties, f"Round of {2 * ties}")


def latest_round(state: CompetitionState) -> int:
    """Before the draw, the first."""
    return max(1, state.facts.next_round - 1)


def with_halves(points: float) -> str:
    return f"{int(points) or ''}½" if points % 1 == 0.5 else f"{round(points, 3):g}"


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
