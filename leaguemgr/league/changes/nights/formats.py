"""What follows when a club night's format is changed before its first draw."""

from leaguemgr.competition.rules import Rules
from leaguemgr.league.changes import entrants
from leaguemgr.league.nights.pairings import list_to_pair_in
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.events import Events
from leaguemgr.model.events.nights import PairSplit
from leaguemgr.model.nights import Night


def list_under(league: Records, state: CompetitionState, rules: Rules) -> int | None:
    """A night in its usual list follows its format between singles and doubles."""
    own, was_doubles = state.competition.list_id, state.rules.in_pairs
    if rules.in_pairs == was_doubles or own != list_to_pair_in(league, doubles=was_doubles):
        return own
    return list_to_pair_in(league, doubles=rules.in_pairs)


def split_needless_pairs(league: Records, before: CompetitionState) -> Events:
    """Their players stay, each on their own."""
    state = league.competition(before.id)
    if not (before.competition.is_night and state.competition.is_night):
        return []
    was, now = Night(before).rules, Night(state).rules
    if not (now.rotates_partners or (was.pairs_only and not now.pairs_only)):
        return []
    pairs = {n: state.players[n] for n in state.facts.remaining() if len(state.players[n]) > 1}
    if not pairs:
        return []
    entrants.leave(league, state, list(pairs))
    entrants.enter(state.id, [(player,) for pair in pairs.values() for player in pair])(league)
    return [PairSplit(pair, 0) for pair in pairs.values()]
