"""The name of a competition that is kept with a game, where no fixture gives one."""

from collections.abc import Sequence

from leaguemgr.league.change import change
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.game_competitions import CompetitionNamed
from leaguemgr.model.events.games import NothingToEdit
from leaguemgr.model.names import checked_name, tidy


@change
def name_competition(league: Records, ids: Sequence[int], name: str) -> Events:
    """An empty name takes it away."""
    name = tidy(name) and checked_name(name, of="competition")
    counted = league.game_competitions.of_fixtures()
    for game in map(league.game, ids):
        if game.id in counted:
            raise LeagueError(
                f"Game {game.id} is the result of a fixture in {counted[game.id]}, and takes its "
                "name from there. Detach it first, or rename the competition."
            )
    changed = league.game_competitions.keep_name(ids, name)
    return [CompetitionNamed(len(changed), changed[0], not name) if changed else NothingToEdit()]
