"""The words that the news, the players' pages and the website share for a competition."""

from collections.abc import Iterable, Mapping

from leaguemgr.competition.bracket import Match
from leaguemgr.competition.facts import NO_GROUP, Fixture, State
from leaguemgr.competition.keizer import Keizer
from leaguemgr.competition.ladder import Ladder
from leaguemgr.competition.table import TableRow
from leaguemgr.league.tables.competition_places import Honour, Places
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.games import result_in_words, side_name
from leaguemgr.model.results import by_forfeit, written
from leaguemgr.model.wording import long_date

_LAST_ROUNDS = ("final", "semi-final", "quarter-final")
_HONOURS = ("winner", "runner-up", "third")


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def group_word(state: CompetitionState) -> str:
    return "box" if state.rules.in_cycles else "group"


def stage_of(places: Places, at: Fixture | Match) -> str:
    """'semi-final', 'round of 16', 'round 3' or 'box 2'. A ladder has no stages."""
    rules, rounds = places.state.rules, places.rounds
    if rounds and at.round >= rounds[0][0].round and getattr(at, "group", NO_GROUP) == NO_GROUP:
        to_go = rounds[-1][0].round - at.round
        if not to_go and at.order > 1:
            return "match for third place"
        return _LAST_ROUNDS[to_go] if to_go < len(_LAST_ROUNDS) else f"round of {2 << to_go}"
    if isinstance(at, Fixture) and rules.in_cycles:
        return f"box {at.group}"
    return "" if isinstance(rules, Ladder) else f"round {at.round}"


def whole_stage(places: Places, at: Fixture | Match) -> str:
    """'semi-finals' for a semi-final."""
    stage = stage_of(places, at)
    return f"{stage}s" if stage in _LAST_ROUNDS[1:] else stage


def when_due(places: Places, fixture: Fixture) -> str:
    """A knockout's later fixtures are dated by the result that made them, which is no deadline."""
    rules, day = places.state.rules, fixture.date
    if fixture.state is State.POSTPONED:
        return f"postponed to {long_date(day)}" if day else "postponed"
    if not day or (places.rounds and fixture.round > places.rounds[0][0].round):
        return ""
    is_deadline = rules.in_cycles or isinstance(rules, Ladder)
    return f"{'by ' * is_deadline}{long_date(day)}"


def points_of(state: CompetitionState, row: TableRow) -> str:
    """Empty for the types that aren't decided by points."""
    if isinstance(state.rules, Keizer):
        return f"{row.points:.1f}"
    return "" if "points" in state.rules.unused else written(row.points)


def honour_in_words(state: CompetitionState, honour: Honour) -> str:
    title = f"{'joint ' * honour.shared}{_HONOURS[honour.place - 1]}"
    return capitalised(f"{title} of {group_word(state)} {honour.group}" if honour.group else title)


def names_of(
    state: CompetitionState, entrants: Iterable[int], names: Mapping[int, str]
) -> list[str]:
    return [side_name(state.players[number], names) for number in entrants]


def result_of(state: CompetitionState, fixture: Fixture, names: Mapping[int, str]) -> str:
    """'Ann beat Bo 3-1'."""
    sides = [side_name(side, names) for side in state.sides_of(fixture)]
    if fixture.state is State.BOTH_FORFEITED:
        return f"{sides[0]} and {sides[1]} both forfeited"
    played = state.played.get(fixture.id)
    return result_in_words(sides, played.result if played else by_forfeit(not fixture.winning_side))
