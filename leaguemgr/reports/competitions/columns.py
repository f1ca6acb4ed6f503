"""The columns that a competition's table and crosstable share, and printing them by group."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from leaguemgr.competition.keizer import Keizer
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.games import side_name
from leaguemgr.reports.competitions.words import Words
from leaguemgr.reports.table import Column, For, Kind, Table


def shown_if(useful: object, otherwise: For = For.DATA) -> For:
    """Programs always get the same keys, while people are spared a column that says nothing."""
    return otherwise | For.PEOPLE if useful else otherwise


def group_column(words: Words, several: bool) -> Column:
    return Column("group", words.group, Kind.NUMBER, audience=shown_if(several))


def entrant_columns(
    state: CompetitionState, words: Words, names: Mapping[int, str]
) -> list[Column]:
    """Programs get one text, and people a name for each player, so that each can be a link."""
    gone, players = state.facts.withdrawn, state.players
    return [
        Column(
            "player",
            words.player,
            Kind.NAMES,
            audience=For.PEOPLE,
            read=lambda row: [names[player] for player in players[row.entrant]],
            mark=lambda row: (
                ("left" if state.competition.is_night else "withdrawn")
                if row.entrant in gone
                else ""
            ),
            players=lambda row: players[row.entrant],
        ),
        Column(
            "player", "", audience=For.DATA, read=lambda r: side_name(players[r.entrant], names)
        ),
    ]


def points_column(state: CompetitionState) -> Column:
    """A knockout and a ladder aren't decided by points, so only programs get those."""
    keizer = isinstance(state.rules, Keizer)
    audience = shown_if(keizer or "points" not in state.rules.unused)
    digits = 1 if keizer else None
    return Column("points", "Points", Kind.NUMBER, digits=digits, audience=audience, strong=True)


def divided(table: Table, heading: Callable[[Any], str], *without: str) -> list[Table]:
    """A table for each heading, without the columns that it replaces. The first has the note."""
    rows = defaultdict(list)
    for row in table.rows:
        rows[heading(row)].append(row)
    if len(rows) < 2:
        return [table]
    plain = table.without(*without)
    return [
        replace(plain, title=title, rows=own, note="" if index else table.note)
        for index, (title, own) in enumerate(rows.items())
    ]


def by_group(words: Words, table: Table) -> list[Table]:
    return divided(table, lambda row: f"{words.group} {row.group}", "group")
