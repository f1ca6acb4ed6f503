"""Keeping anonymised names out of the free text that an import stores."""

from operator import attrgetter

from leaguemgr.importing.plan import Plan
from leaguemgr.league.records import Records
from leaguemgr.model.games import competition_name
from leaguemgr.model.name_hiding import REMOVED, NameHider


def competition_names(league: Records, plan: Plan) -> dict[str, str]:
    """What to keep for each that the file gives."""
    hider = name_hider(league, plan)
    written = set(map(attrgetter("competition"), plan.mended.rows_read.records))
    return {name: competition_name(hider.in_typed_text(name)) for name in written}


def name_hider(league: Records, plan: Plan) -> NameHider:
    """For the name of anybody in the file who has been anonymised."""
    reading, forgotten = plan.mended, league.players.forgotten()
    names = [*reading.rows_read.spellings.values(), *(each.name for each in reading.members)]
    hidden = [name for name in names if name in forgotten and not league.players.find(name)]
    return NameHider(hidden, REMOVED)
