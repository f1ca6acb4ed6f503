"""Finding the columns that say how a game went."""

import re
from collections.abc import Sequence

from leaguemgr.importing.columns.cells import is_flag
from leaguemgr.importing.columns.layout import Layout
from leaguemgr.importing.columns.scores import (
    DECIDING_ORDER,
    headed_scores,
    precedence,
    unheaded_scores,
)
from leaguemgr.importing.columns.sides import names_a_side
from leaguemgr.importing.columns.survey import Roles, SheetColumn, Sides
from leaguemgr.importing.columns.vocabulary import cell_is, read_header

_CLOCK_TIME = re.compile(r"([01]?\d|2[0-3]):[0-5]\d")
_SHARE_OR_WORD = re.compile(r"[01]([.,]0+)?|0?[.,]\d+|1[/⁄]2|\D+")


def find_outcome(layout: Layout) -> Roles:
    scores = _scores(_candidates(layout), layout.sides)
    found = layout.with_roles(scores)
    if not found.says_who_won:
        found = found.with_roles(_who_won(_candidates(found), found))
    if not found.says_who_won and _only_ranks_the_scores(found):
        found = layout
    if not found.is_whole_game:
        free = _candidates(found)
        found = found.with_roles(_share(free) or _unheaded(free, found.sides) or _unfilled(free))
    return found.roles


def _candidates(layout: Layout) -> list[SheetColumn]:
    return [column for column in layout.free if not column.header.is_decoy]


def _scores(free: Sequence[SheetColumn], sides: Sides) -> Roles:
    """Results such as "3-1", unless columns of numbers are filled in far more often."""
    written, numbers = _written_results(free), headed_scores(free, sides)
    filled = max((column.kinds["result"] for column in written), default=0)
    if numbers and any(column.filled > 2 * filled for column in numbers[0]):
        return _as_roles(numbers)
    return {"result": written}


def _written_results(free: Sequence[SheetColumn]) -> list[SheetColumn]:
    """One column for the match, or one for each set."""
    sets = _set_columns(free)
    whole = [c for c in free if c.header.means(*DECIDING_ORDER) and c not in sets]
    most = max((column.kinds["result"] for column in whole + sets), default=0)
    if not most:
        return []
    if whole := [column for column in whole if 2 * column.kinds["result"] > most]:
        return [min(whole, key=lambda column: (precedence(column), -column.kinds["result"]))]
    return sets


def _set_columns(free: Sequence[SheetColumn]) -> list[SheetColumn]:
    written = [column for column in free if not column.holds("number", "text")]
    sets = [c for c in written if c.header.means("set") and c.header.markers]
    sets = [column for column in sets if not column.header.means("tiebreak")]
    sets.sort(key=lambda column: column.header.markers)
    if len(sets) != 2:
        return sets
    after = [column for column in written if column.position > sets[-1].position]
    return sets + [c for c in after if c.header.means("tiebreak") and not c.header.markers][:1]


def _who_won(free: Sequence[SheetColumn], layout: Layout) -> Roles:
    """A column that says who won, or who lost."""
    players = [*layout.sides[0], *layout.sides[1]]
    naming = [column for column in free if column.holds("text") and names_a_side(column, players)]
    winners = [column for column in free if _is_headed_as_winner(column)]
    winners += [c for c in naming if c.header.owner == "winner" or c.header.means("score")]
    if winners:
        return {"winner": winners[:1]}
    if layout.is_whole_game:
        return {}
    if losers := [column for column in naming if column.header.owner == "loser"]:
        return {"loser": losers[:1]}
    # Under a language that we know, another title is likelier to say who served or who reported.
    untitled = [c for c in naming if not (c.header.text and players[0].header.understood)]
    return {"winner": (untitled or [c for c in free if _says_if_first_won(c)])[:1]}


def _is_headed_as_winner(column: SheetColumn) -> bool:
    header, values = column.header, column.values
    if header.means("winner") and header.meanings <= {"winner", "player", "team", "set"}:
        # With 0 and 1 there is no telling whether they count the sides or the wins.
        by_number = values <= {"1", "2", "x"} or values == {"0", "1", "2"}
        named = column.holds("text") and not all(map(is_flag, values))
        return not header.markers and (by_number or named)
    won_or_lost = header.meanings == {"winner", "loser"}
    if won_or_lost or (header.means("score") and not header.owner and not header.markers):
        return ("x" in values and values <= {"1", "2", "x"}) or _holds_winners_named(column)
    return False


def _holds_winners_named(column: SheetColumn) -> bool:
    def is_who_won(cell: str) -> bool:
        in_words = any(cell_is(meaning, cell) for meaning in ("win", "loss", "draw"))
        return in_words or (read_header(cell).understood and "+" not in cell)  # unlike go's W+3

    return column.holds("text") and 2 * sum(map(is_who_won, column.cells)) > column.filled


def _says_if_first_won(column: SheetColumn) -> bool:
    header = column.header
    about_first = header.owner in ("winner", "one") and header.markers in ((), ("1",), ("a",))
    in_words = all(is_flag(value) and value.isalpha() for value in column.values)
    return header.means("winner") and about_first and in_words


def _only_ranks_the_scores(layout: Layout) -> bool:
    """A winner's and a loser's score don't say who won, unlike a player's sets won and lost."""
    first, second = (layout.roles.get(role) for role in ("first_score", "second_score"))
    if not (first and second) or (first[0].header.owner, second[0].header.side) != ("winner", 2):
        return False
    rows = zip(first[0].cells, second[0].cells, strict=True)
    return not any(won.zfill(4) < lost.zfill(4) for won, lost in rows)


def _share(free: Sequence[SheetColumn]) -> Roles:
    """One column of 1, ½ and 0."""
    titles = [column.header.text for column in free]
    for column in (c for c in free if titles.count(c.header.text) == 1):
        header = column.header
        about_first = header.side != 2 and header.markers in ((), ("1",), ("a",))
        scoring = header.means("score", "points") and about_first and column.holds("number")
        if scoring and all(map(_SHARE_OR_WORD.fullmatch, column.values)):
            return {"result": [column]}
    return {}


def _unheaded(free: Sequence[SheetColumn], sides: Sides) -> Roles:
    """With no header to go by: the one column of results, or two of numbers."""
    unknown = [c for c in free if not c.header.understood and 2 * c.filled > len(c.cells)]
    results = [
        column
        for column in unknown
        if column.holds("result") and not all(map(_CLOCK_TIME.fullmatch, column.values))
    ]
    if results:
        return {"result": results} if len(results) == 1 else {}
    numbers = unheaded_scores(unknown, sides)
    return _as_roles(numbers) if numbers else {}


def _unfilled(free: Sequence[SheetColumn]) -> Roles:
    """A list of fixtures, results in words, or ones that a spreadsheet has turned into dates."""
    headed = [c for c in free if c.header.means("score") and not c.header.owner]
    headed = [column for column in headed if not column.header.markers]
    return {"result": headed} if len(headed) == 1 and not headed[0].holds("number") else {}


def _as_roles(scores: Sides) -> Roles:
    return {"first_score": scores[0], "second_score": scores[1]}
