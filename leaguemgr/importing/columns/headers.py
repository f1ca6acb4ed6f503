"""Finding a sheet's header, and each column's title."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from leaguemgr.importing.columns.cells import has_figures, is_wide, kind_of
from leaguemgr.importing.columns.vocabulary import COLOURS, read_header
from leaguemgr.importing.options import Options
from leaguemgr.model.names import search_key

WIDEST = 300

_SEARCHED_ROWS = 50
_ROSTER_WORDS = ("player", "team", "given_name", "surname", "rating")
_Rows = dict[int, list[str]]


def find_header(rows: Sequence[list[str]], options: Options) -> tuple[int | None, list[str]]:
    """The header's row, or the lower of its two, and the titles."""
    top = {at: row[:WIDEST] for at, row in enumerate(rows[:_SEARCHED_ROWS]) if any(row)}
    candidates = (
        _with_the_given_titles(top, options)
        or (_with_a_roster_word(top) if options.roster else _with_most_known_words(top))
        or _above_the_figures(top)
    )
    if not candidates:
        return None, []
    at = candidates[0]
    for lower in (at, at + 1):
        if joined := _joined(top.get(lower - 1, []), top.get(lower, [])):
            return lower, joined
    return at, rows[at]


def _with_the_given_titles(top: _Rows, options: Options) -> list[int]:
    given = {search_key(column) for _, column in options.columns if not column.isdecimal()}
    return [at for at, row in top.items() if given and given <= set(map(search_key, row))]


def _with_most_known_words(top: _Rows) -> list[int]:
    weights: dict[int, float] = {}
    for at, row in top.items():
        kinds = Counter(map(kind_of, row))
        is_a_game = kinds["date"] or kinds["result"] > row.count("+/-")  # a change in rating
        if is_a_game and weights and is_wide(row):
            break
        weight = sum(map(_weight, row))
        if not is_a_game and weight >= 2:
            weights[at] = weight
    return sorted(weights, key=lambda at: -weights[at])


def _with_a_roster_word(top: _Rows) -> list[int]:
    def titles(at: int) -> int:
        headers = map(read_header, top[at])
        return sum(header.understood and header.mentions(*_ROSTER_WORDS) for header in headers)

    def may_head(at: int) -> bool:
        """Not a name in mid-list that happens to be one of our words, such as Team A or Elo."""
        row, above = top[at], [top[each] for each in top if each < at]
        if has_figures(row) or (not is_wide(row) and read_header("".join(row)).markers):
            return False
        set_apart = at - 1 not in top or (is_wide(row) and not any(map(is_wide, above)))
        return set_apart or any(read_header(cell).means("player") for cell in row)

    return sorted(filter(may_head, filter(titles, top)), key=titles, reverse=True)


def _weight(cell: str) -> float:
    """How surely a cell is a title. "A" or "Red" could as well be a team."""
    header = read_header(cell)
    if not header.understood or kind_of(cell) != "text":
        return 0
    return 0.5 if header.meanings <= set(COLOURS) else 1


def _above_the_figures(top: _Rows) -> list[int]:
    """With no word that we know, a header is a row of words above the first that has figures."""
    for (at, row), (_, below) in pairwise(top.items()):
        if is_wide(row) and has_figures(row):
            break
        if is_wide(row) and has_figures(below) and len(row) >= len(below) - 1:
            return [at] if sum(map(bool, row)) >= sum(map(bool, below)) - 1 else []
    return []


def _joined(upper: list[str], lower: list[str]) -> list[str]:
    """Titles such as "Home score", from "Home" merged over "Name" and "Score". Else nothing."""
    repeated = {title for title, times in Counter(lower).items() if times > 1 and _weight(title)}
    if not repeated or has_figures(lower):
        return []
    titles, group = [], ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        group = above.strip() or group
        if below in repeated:
            titles.append(f"{group} {below}" if _weight(group) else below)
        else:
            titles.append(below.strip() or above)
    told_apart = len(set(titles)) > len(set(lower)) and sum(map(bool, map(_weight, upper))) > 1
    return titles if told_apart and not all(upper) else []
