"""What each type of competition calls its rounds, groups and sides."""

from leaguemgr.competition.bracket import BracketMatch, bracket
from leaguemgr.competition.facts import NO_GROUP, Fixture
from leaguemgr.competition.ladder import Ladder
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.settings import SIDE_LABELS
from leaguemgr.reports.bracket import THIRD_PLACE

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

    def how_far(self, match: BracketMatch, entrant: int, *, over: bool) -> str:
        """If this match is their last. Once it is `over`, an unplayed match stays unplayed."""
        stage = self.round_name(match.round).lower()
        if not match.settled and over:
            return f"Reached the {'match for third place' if match.for_third else stage}"
        if not match.settled:
            return "Playing for third place" if match.for_third else f"In the {stage}"
        if match.for_third:
            return "Third" if match.winner == entrant else "Fourth"
        if match.winner == entrant:
            return "Winner" if stage == "final" else f"Won in the {stage}"
        return "Runner-up" if stage == "final" and match.winner else f"Out in the {stage}"


def _knockout_round(ties: int) -> str:
    return _LAST_ROUNDS.get(ties, f"Round of {2 * ties}")


def current_cycle(state: CompetitionState) -> int:
    """Of a box league. Before the draw, it is the first."""
    return max(1, state.latest_round)
