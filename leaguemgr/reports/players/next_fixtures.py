"""Whom a player plays next in a competition, with all that they need to turn up."""

from datetime import date
from typing import NamedTuple

from leaguemgr.competition.facts import Fixture, State
from leaguemgr.league.tables.competitions.due_dates import due_date
from leaguemgr.model.settings import SIDE_LABELS
from leaguemgr.reports.competitions.sentence_parts import SentenceParts
from leaguemgr.reports.phrases import Phrase, Run, side_phrase

ROLES = {"white-black": ("as White", "as Black"), "home-away": ("at home", "away")}
_ROLES_BY_LABELS = {SIDE_LABELS[sides]: roles for sides, roles in ROLES.items()}


class NextFixture(NamedTuple):
    competition_id: int
    competition: str
    against: Phrase  # 'v Ann', or their bye
    detail: str  # 'as White, board 3, round 5, 9 Jan 2027'
    due: date  # the last of all days, if it has no date

    @property
    def phrase(self) -> Phrase:
        return [*self.against, *([Run(f" ({self.detail})", breaks=True)] if self.detail else [])]


def still_to_play(wording: SentenceParts, entrant: int) -> list[Fixture]:
    """The soonest first, with any bye in the round that is on."""
    state, to_play = wording.state, wording.places.to_play
    own = [each for each in to_play if entrant in each.entrants]
    if state.rules.by_round and any(each.round == state.latest_round for each in to_play):
        latest = (each for each in state.fixtures_of(entrant) if each.round == state.latest_round)
        own += [each for each in latest if each.state is State.BYE]
    return sorted(own, key=lambda each: each.date or date.max)


def next_fixture(wording: SentenceParts, entrant: int, fixture: Fixture) -> NextFixture:
    state, due = wording.state, fixture.date or date.max
    if fixture.state is State.BYE:
        bye = [Run(f"A bye in round {fixture.round}", breaks=True)]
        return NextFixture(state.id, state.name, bye, "", due)
    side = int(entrant not in fixture.sides[0])
    against = [Run("v "), *side_phrase(state.sides_of(fixture)[1 - side], wording.names)]
    return NextFixture(state.id, state.name, against, _detail(wording, fixture, side), due)


def _detail(wording: SentenceParts, fixture: Fixture, side: int) -> str:
    state, words = wording.state, wording.words
    in_rounds = not (state.rules.in_cycles or words.is_ladder)
    late = (due_date(state, fixture) or date.max) <= wording.closed_through
    # A game that isn't played with its round has lost its board, and each group numbers its own.
    with_its_round = in_rounds and not late and fixture.state is State.TO_PLAY
    one_row = words.in_knockout(fixture) or len(wording.places.group_sizes) == 1
    has_board = words.has_colours and with_its_round and one_row
    roles = _ROLES_BY_LABELS.get(words.sides, ("", ""))
    parts = (
        roles[side],
        f"{words.board.lower()} {fixture.order}" if has_board else "",
        wording.stage(fixture) if in_rounds else "",
        "overdue" if late else wording.due(fixture),
    )
    return ", ".join(filter(None, parts))
