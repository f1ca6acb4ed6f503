"""The types of competition as the window offers them."""

from typing import NamedTuple

from leaguemgr.competition.boxes import Boxes
from leaguemgr.competition.keizer import Keizer
from leaguemgr.competition.knockout import Knockout
from leaguemgr.competition.ladder import Ladder
from leaguemgr.competition.round_robin import RoundRobin
from leaguemgr.competition.rules import Rules
from leaguemgr.competition.swiss import Swiss
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.wording import count

_SMALLEST_USUAL_GROUP = 3


class Format(NamedTuple):
    title: str
    rules: type[Rules]
    description: str


GROUPS_THEN_KNOCKOUT = Format(
    "Groups into a knockout",
    RoundRobin,
    "Small groups play all, and the best of each go on to a knockout.",
)
FORMATS = (
    Format("Swiss", Swiss, Swiss.description),
    Format("Round robin", RoundRobin, "Everybody plays everybody, to a schedule with dates."),
    Format("Knockout", Knockout, Knockout.description),
    GROUPS_THEN_KNOCKOUT,
    Format("Box league", Boxes, Boxes.description),
    Format("Keizer", Keizer, Keizer.description),
    Format("Ladder", Ladder, Ladder.description),
)


def format_of(state: CompetitionState) -> Format:
    if isinstance(state.rules, RoundRobin) and state.rules.qualify:
        return GROUPS_THEN_KNOCKOUT
    return next(each for each in FORMATS if each.rules.name == state.competition.type)


def suggested_settings(chosen: Format, entrants: int) -> dict[str, str]:
    """Groups of three to six, in a number that fills a bracket without byes."""
    if chosen is not GROUPS_THEN_KNOCKOUT:
        return {}
    most = max(1, entrants // _SMALLEST_USUAL_GROUP)
    return {"groups": str(2 ** (most.bit_length() - 1)), "qualify": "2"}


def summary(state: CompetitionState) -> str:
    """Such as “Swiss · 16 players · 5 rounds”."""
    rules, facts = state.rules, state.facts
    size = max(map(len, state.players.values()), default=1)
    parts = [
        format_of(state).title,
        count(len(facts.remaining()), {1: "player", 2: "pair"}.get(size, "team")),
        count(rules.last_round(facts), "round") if isinstance(rules, Swiss) else "",
        "handicap" if rules.handicap else "",
        "" if rules.rated else "unrated",
    ]
    return " · ".join(filter(None, parts))
