"""Tonight's table, and who won the evening."""

from collections import defaultdict
from dataclasses import replace

from leaguemgr.competition.nights.rotating import RotatingDoubles
from leaguemgr.league.records import Records
from leaguemgr.model.games import side_name
from leaguemgr.model.nights import Night
from leaguemgr.model.wording import listing
from leaguemgr.reports.competitions import table_report
from leaguemgr.reports.table import Table

_MOST_NAMED = 6
_NEED_SCORES = ("point_difference", "point_ratio", "set_ratio")


def night_table(league: Records, night: Night) -> Table:
    """Of its own games, since a visiting fixture counts in its own competition."""
    unused = () if night.state.has_scores else _NEED_SCORES
    table = table_report(league, night.state, unused=unused).without("wins", *unused)  # W has wins
    if night.state.has_scores and all(row.scored == row.points for row in table.rows):
        table = table.without("scored")
    table = replace(table, note=f"{sitting_out_note(night)} {table.note}".strip())
    return replace(table, title="Tonight's table", subtitle="", empty="Nobody has checked in yet.")


def sitting_out_note(night: Night) -> str:
    if not (isinstance(night.rules, RotatingDoubles) and night.rules.pays_sitting_out):
        return ""
    return "A round without a game earns the player's average, unless they rested or came late."


def winners(league: Records, night: Night) -> list[str]:
    """A sentence for the night, or for each of its groups. Nobody wins before it is finished."""
    names, state = league.players.names(), night.state
    if not state.competition.finished:
        return []
    rows, first = state.table, defaultdict(list)
    for row in (each for each in rows if each.rank == 1 and each.played):
        first[row.group].append(side_name(state.players[row.entrant], names))
    several = any(row.group > 1 for row in rows)
    return [
        _sentence(sides, f"group {group}" if several else "the night")
        for group, sides in first.items()
    ]


def _sentence(sides: list[str], what: str) -> str:
    who = listing(sides, most=_MOST_NAMED)
    if len(sides) > 1:
        return f"{who} were joint winners of {what}."
    return f"{who} won {what}."
