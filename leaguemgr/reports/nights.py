"""A club night's pairings, crosstables and sheets to print."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from leaguemgr.league.pairings import expected_scores
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game
from leaguemgr.model.names import search_key
from leaguemgr.model.nights import Board, Night, group_name
from leaguemgr.model.notation import flipped
from leaguemgr.model.results import Result
from leaguemgr.model.settings import SIDE_LABELS
from leaguemgr.model.wording import long_date
from leaguemgr.reports import terms
from leaguemgr.reports.crosstable import crosstable
from leaguemgr.reports.document import Block, Document, NewPage
from leaguemgr.reports.games import side_column
from leaguemgr.reports.table import Column, For, Kind, Table


class BoardRow(NamedTuple):
    board: Board
    expected_score: float | None
    game: Game | None

    @property
    def result(self) -> Result | None:
        """From the side of the board's first player, however the game was since corrected."""
        if not self.game:
            return None
        turned = not set(self.board.sides[0]).isdisjoint(self.game.sides[1])
        return flipped(self.game.result) if turned else self.game.result


def boards_table(
    league: Records, list_id: int, boards: Sequence[Board], title: str = "Pairings"
) -> Table:
    names = league.players.names()
    first, second = SIDE_LABELS[league.club.settings(list_id).sides]
    rows = [
        BoardRow(b, expected, league.games.get(b.game) if b.game else None)
        for b, expected in zip(boards, expected_scores(league, list_id, boards), strict=True)
    ]
    grouped = any(board.group for board in boards)
    rounds = For.ALL if grouped or len({board.round for board in boards}) > 1 else For.DATA

    def outcome(row: BoardRow) -> str:
        return "bye" if row.board.is_bye else row.result.text if row.result else ""

    columns = [
        Column("round", "Round", Kind.NUMBER, audience=rounds, read=lambda row: row.board.round),
        *([Column("group", "Group", read=_group_letter, centred=True)] if grouped else []),
        Column(
            "board",
            "Board",
            Kind.NUMBER,
            read=lambda row: None if row.board.is_bye else row.board.number,
        ),
        replace(
            side_column("first", first, names, For.ALL, lambda row: row.board.sides[0]),
            mark=lambda row: "fixed" if row.board.fixed and not row.game else "",
        ),
        Column("result", "Result", Kind.RESULT, audience=For.PEOPLE, read=outcome, strong=True),
        side_column("second", second, names, For.ALL, lambda row: sum(row.board.sides[1:], ())),
        Column(
            "expected_score", "Expected", Kind.PERCENT, f"For the first named. {terms.EXPECTED}"
        ),
    ]
    return Table(title, columns, rows, empty="Nobody is paired yet.")


def current_boards(league: Records, night: Night) -> Table:
    """What those in the room need to see: the latest round, and any board still in play."""
    boards = league.nights.boards(night.id)
    if night.format == "groups":
        return boards_table(league, night.list_id, boards, "Order of play")
    latest = max((board.round for board in boards), default=1)
    shown = [board for board in boards if board.round == latest or board.in_play]
    return boards_table(league, night.list_id, shown, f"Round {latest}")


def group_tables(league: Records, night: Night, *, blank: bool = False) -> dict[int, Table]:
    names, boards, tables = league.players.names(), league.nights.boards(night.id), {}
    for group in sorted({board.group for board in boards} - {0}):
        own = [board for board in boards if board.group == group]
        members = {player for board in own for player in board.players}
        players = sorted(members, key=lambda player: search_key(names[player]))
        games = [] if blank else [league.game(board.game) for board in own if board.game]
        tables[group] = replace(crosstable(group_name(group), players, games, names), note="")
    return tables


def night_sheets(league: Records, night: Night) -> Document:
    """The pairings to pin up, or for each group a blank crosstable and its order of play."""
    blocks: list[Block] = [] if night.format == "groups" else [current_boards(league, night)]
    boards = league.nights.boards(night.id)
    for group, grid in group_tables(league, night, blank=True).items():
        own = [board._replace(game=None) for board in boards if board.group == group]
        order = boards_table(league, night.list_id, own, "Order of play").without("group")
        blocks += [*([NewPage()] if blocks else []), grid, order]
    return Document(league.club.name, f"Club night · {long_date(night.date)}", blocks, roomy=True)


def _group_letter(row: BoardRow) -> str:
    return group_name(row.board.group).removeprefix("Group ")
