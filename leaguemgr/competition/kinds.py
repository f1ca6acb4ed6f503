"""The types of competition, as an organiser chooses among them."""

from collections.abc import Mapping

from leaguemgr.competition.boxes import Boxes
from leaguemgr.competition.facts import CompetitionError
from leaguemgr.competition.keizer import Keizer
from leaguemgr.competition.knockout import Knockout
from leaguemgr.competition.ladder import Ladder
from leaguemgr.competition.nights.americano import Americano
from leaguemgr.competition.nights.mexicano import Mexicano
from leaguemgr.competition.nights.rated_groups import RatedGroups
from leaguemgr.competition.nights.rules import NightRules
from leaguemgr.competition.nights.social import Social
from leaguemgr.competition.round_robin import RoundRobin
from leaguemgr.competition.rules import Rules
from leaguemgr.competition.swiss import Swiss

TYPES: tuple[type[Rules], ...] = (Swiss, RoundRobin, Knockout, Boxes, Keizer, Ladder)
NIGHTS: tuple[type[NightRules], ...] = (Social, RatedGroups, Americano, Mexicano)


def rules_for(name: str, settings: Mapping[str, str]) -> Rules:
    for each in TYPES + NIGHTS:
        if each.name == name:
            return each.read(settings)
    names = ", ".join(each.name for each in TYPES + NIGHTS)
    raise CompetitionError(f"There is no type of competition called “{name}”. Choose from {names}.")
