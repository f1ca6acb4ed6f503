"""The caution that goes with what is printed or exported by hand, which names everybody."""

from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.wording import listing

_MOST_NAMED = 3


def private_caution(league: Records, state: CompetitionState) -> str:
    names = [p.name for p in league.players.all() if p.private and p.id in state.entrant_of]
    if not names:
        return ""
    who = f"{listing(sorted(names), _MOST_NAMED)} {'is' if len(names) == 1 else 'are'}"
    return f"Take care where it goes. {who} private, but printouts and exports name everybody."
