"""What a row says about its game beside the result."""

from collections.abc import Sequence
from typing import NamedTuple

from leaguemgr.importing.columns.layout import Layout
from leaguemgr.importing.columns.vocabulary import cell_is
from leaguemgr.importing.options import FLAG_ROLES
from leaguemgr.model.games import competition_name
from leaguemgr.model.names import checked_name


class Flags(NamedTuple):
    list_name: str = ""
    neutral: bool = False
    unrated: bool = False
    drawn: bool = False
    forfeit: bool = False
    called_off: bool = False
    retired: bool = False
    competition: str = ""


def read_flags(cells: Sequence[str], layout: Layout) -> Flags:
    """From the cells of those FLAG_ROLES that the layout has."""
    by_role = dict(zip((role for role in FLAG_ROLES if role in layout.roles), cells, strict=True))
    ticked = {role for role, cell in by_role.items() if cell_is("yes", cell)}
    list_name, remark = by_role.get("list", ""), by_role.get("forfeit", "")
    forfeit_ticked = "forfeit" in ticked and not layout.roles["forfeit"][0].header.means("remark")
    return Flags(
        list_name=list_name and checked_name(list_name, of="list"),
        neutral="neutral" in ticked or layout.winner_first,
        unrated="unrated" in ticked or cell_is("no", by_role.get("rated", "")),
        drawn="draw" in ticked,
        forfeit=forfeit_ticked or cell_is("walkover", remark),
        called_off=cell_is("called_off", remark),
        retired=cell_is("retired", remark),
        competition=_competition(by_role.get("competition", ""), layout),
    )


def _competition(cell: str, layout: Layout) -> str:
    is_none = not any(map(str.isalnum, cell)) or cell_is("nobody", cell)
    return "" if is_none and not layout.own_export else competition_name(cell)
