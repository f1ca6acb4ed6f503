"""What was done, since the close before last, to results and ratings that had been official."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from leaguemgr.league.records import Records
from leaguemgr.model.events import Event, Events
from leaguemgr.model.events.games import GameChange, games_changed_by
from leaguemgr.model.events.periods import PeriodReopened
from leaguemgr.model.events.players import PlayersMerged
from leaguemgr.model.games import Game
from leaguemgr.storage.log import ReplacedRatings


class CorrectedGame(NamedTuple):
    was: Game | None
    now: Game | None
    by: Event  # the first to change it


@dataclass
class Corrections:
    games: list[CorrectedGame] = field(default_factory=list)  # by id
    in_bulk: Events = field(default_factory=list)  # those that changed more games than they kept
    rerating: Events = field(default_factory=list)  # of the changes that may have moved a rating
    replaced: list[ReplacedRatings] = field(default_factory=list)  # oldest first
    untold: bool = False  # whether one was made under format 1, which kept no events

    def ratings_that_were(self, list_id: int, player: int) -> dict[date, float]:
        """By the last day of its period: each official rating, as it was before any moved it."""
        found: dict[date, float] = {}
        for through, rows in self.replaced:
            theirs = rows["rating"][(rows["list"] == list_id) & (rows["player"] == player)]
            if through and len(theirs):
                found.setdefault(through, float(theirs[0]))
        return found


def recent_corrections(league: Records) -> Corrections:
    found = Corrections()
    if not (closed := league.club.closed_through):
        return found
    first: dict[int, tuple[GameChange, Event]] = {}
    reopened = date.min
    for entry in league.log.since_close_before(closed):
        events = entry.events or []
        found.untold |= entry.events is None and entry.kind == "correction"
        if len(entry.replaced.rows):
            found.replaced.append(entry.replaced)
        is_reopened = reopened > (entry.closed_before or date.min)
        if entry.kind == "correction" or len(entry.replaced.rows) or is_reopened:
            found.rerating += events
        # What was reopened had been official too.
        official = min(closed, max(reopened, entry.closed_before or date.min))
        for event in events:
            if isinstance(event, PeriodReopened):
                reopened = max(reopened, event.last_day)
            kept, total = games_changed_by(event)
            late = [change for change in kept if change.earliest <= official]
            if len(late) == len(kept) < total:
                found.in_bulk.append(event)
            for change in late:
                if change.id not in first or isinstance(first[change.id][1], PlayersMerged):
                    first[change.id] = first.get(change.id, (change,))[0], event
    for game, (change, event) in sorted(first.items()):
        if change.was != (now := league.games.get(game)):
            found.games.append(CorrectedGame(change.was, now, event))
    return found
