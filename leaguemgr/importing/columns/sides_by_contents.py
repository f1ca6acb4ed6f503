"""Finding the two sides by what the columns hold, where their headers don't say."""

import re
from collections.abc import Sequence

from leaguemgr.importing.columns import line_ups
from leaguemgr.importing.columns.many_sides.titles import families, number_in
from leaguemgr.importing.columns.sides import FEW_ROWS, names_a_side, share_names
from leaguemgr.importing.columns.survey import Roles, SheetColumn, Sides
from leaguemgr.model.names import search_key

_MOST_CANDIDATES = 20


def by_contents(columns: Sequence[SheetColumn]) -> Roles:
    """Columns of names in which the same people turn up."""
    pool = [column for column in columns if _may_hold_names(column)][:_MOST_CANDIDATES]
    if teams := _two_teams([column for column in columns if _may_hold_names(column)]):
        return {"first": teams[0], "second": teams[1]}
    pool = [column for column in pool if not names_a_side(column, pool)]
    pool = _named_in_score_titles(pool, columns) or _of_the_same_people(pool)
    if len(pool) == 4 and not any(column.header.text for column in pool):
        return {"first": pool[:2], "second": pool[2:]}
    if len(pool) != 2:
        return {}
    by_owner = {column.header.owner: [column] for column in pool}
    if by_owner.keys() == {"winner", "loser"}:
        return {role: by_owner[role] for role in ("winner", "loser")}
    return {"first": pool[:1], "second": pool[1:]}


def _two_teams(pool: list[SheetColumn]) -> Sides | None:
    """Two columns of line-ups, or columns such as "Bibs 1" to "Bibs 5" and as many "Shirts"."""
    listing = [column for column in pool if line_ups.holds_several(column, 3)]
    if len(listing) == 2:
        return listing[:1], listing[1:]
    teams = [each for each in families(pool) if len(each) > 2 and all(map(number_in, each))]
    mixed = len(teams) == 2 and any(share_names(a, b) for a in teams[0] for b in teams[1])
    return (teams[0], teams[1]) if mixed else None


def _named_in_score_titles(
    pool: list[SheetColumn], columns: Sequence[SheetColumn]
) -> list[SheetColumn]:
    """As "Us" and "Them" are by "Goals us" and "Goals them", in that order."""
    scores = [_title_words(column) for column in columns if column.holds("number")]
    named = [c for c in pool if c.header.text and any(_title_words(c) < title for title in scores)]
    owners = [column for title in scores for column in named if _title_words(column) < title]
    return named if len(named) == 2 and owners == named else []


def _title_words(column: SheetColumn) -> set[str]:
    return set(re.findall(r"[^\W_]+", search_key(column.header.text)))


def _of_the_same_people(pool: list[SheetColumn]) -> list[SheetColumn]:
    rows = max((len(column.cells) for column in pool), default=0)
    varied = [c for c in pool if len(c.values) > 1 or rows == 1 or len(pool) == 2]
    if len(varied) == 2 and rows <= FEW_ROWS and _may_be_sides(varied[0], varied[1], pool):
        return varied
    return [a for a in varied if any(share_names(a, b) for b in varied if b is not a)]


def _may_be_sides(a: SheetColumn, b: SheetColumn, pool: list[SheetColumn]) -> bool:
    """With no name in common, they might as well be a ground and an opponent."""
    if not (a.header.text or b.header.text):
        return not any(a.position < other.position < b.position for other in pool)
    alike = a.header.understood == b.header.understood
    return alike and len(pool) == 2 and not (a.has_repeats or b.has_repeats)


def _may_hold_names(column: SheetColumn) -> bool:
    header = column.header
    return column.holds("text") and not (
        header.is_decoy or header.means("winner") or header.mentions("score", "remark", "colour")
    )
