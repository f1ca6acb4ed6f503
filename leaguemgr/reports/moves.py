"""Who moves in the standings because of a change."""

from collections.abc import Sequence

from leaguemgr.league.tables.moves import Move
from leaguemgr.reports.table import Column, For, Kind, Table, player_column


def moves_table(moves: Sequence[Move]) -> Table:
    def places(move: Move) -> int | None:
        return move.rank_before - move.rank_after if move.rank_before and move.rank_after else None

    several_lists = len({move.list for move in moves}) > 1
    columns = [
        player_column(),
        Column("list", "List", audience=For.ALL if several_lists else For.DATA),
        Column("rating_before", "Rating now", Kind.NUMBER, digits=1),
        Column("rating_after", "After", Kind.NUMBER, digits=1),
        Column("change", "Change", Kind.CHANGE, digits=1),
        Column("rank_before", "Rank now", Kind.NUMBER),
        Column("rank_after", "After", Kind.NUMBER),
        Column("places", "Places", Kind.CHANGE, audience=For.PEOPLE, read=places),
    ]
    return Table("Who moves", columns, moves, empty="No official rating or rank moves.")
