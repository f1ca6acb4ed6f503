"""Finding the columns that say how a game went."""

import re
from collections.abc import Sequence

from leaguemgr.importing.columns import Column
from leaguemgr.importing.sides import Sides, names_the_winner, split_by_marker
from leaguemgr.importing.words import SIDES, cell_is, read_header

Roles = dict[str, list[Column]]

# Where a sheet has several, sets decide a match rather than the points within them.
_DECIDING_ORDER = ("sets", "score", "games", "points")
_WHOSE = SIDES | {"winner", "loser", "player", "team"}
_HIGHEST_SCORE = 400
_CLOCK_TIME = re.compile(r"([01]?\d|2[0-3]):[0-5]\d")


def find_outcome(free: Sequence[Column], sides: Sides, *, winner_known: bool) -> Roles:
    free = [column for column in free if not column.header.is_decoy]
    roles: Roles = {}
    if not winner_known and (winner := _winner(free, sides)):
        roles["winner"] = winner
        free = [column for column in free if column not in winner]
    scores = _written_result(free) or _score_columns(free)
    if not (scores or roles or winner_known):
        scores = _share(free) or _unheaded(free, sides) or _not_yet_filled(free)
    return roles | scores


def _winner(free: Sequence[Column], sides: Sides) -> list[Column]:
    for column in free:
        header, values = column.header, column.values
        headed = header.means("winner") and header.meanings <= {"winner", "player", "team", "set"}
        if headed or (header.means("score") and not header.side and not header.markers):
            # With 0 and 1 there is no telling whether they count the sides or the wins.
            by_number = values <= {"1", "2", "x"} or (headed and values == {"0", "1", "2"})
            if by_number and (headed or values - {"1"}):
                return [column]
            if column.holds("text") and (headed or _mostly_verdicts(column)):
                return [column]
    players = [*sides[0], *sides[1]]
    return [c for c in free if c.holds("text") and names_the_winner(c, players)][:1]


def _mostly_verdicts(column: Column) -> bool:
    def is_verdict(cell: str) -> bool:
        words = any(cell_is(meaning, cell) for meaning in ("win", "loss", "draw"))
        return words or (read_header(cell).understood and bool(cell))

    return 2 * sum(map(is_verdict, column.cells)) > column.filled


def _written_result(free: Sequence[Column]) -> Roles:
    """One column such as "3-1", or one for each set."""
    sets = [
        column
        for column in free
        if column.header.means("set")
        and column.header.markers
        and not column.holds("number", "text")
    ]
    whole = [
        c for c in free if c.header.means(*_DECIDING_ORDER) and c.kinds["result"] and c not in sets
    ]
    most = max((column.kinds["result"] for column in whole + sets), default=0)
    whole = [column for column in whole if 2 * column.kinds["result"] > most]
    scores = _score_columns(free).get("first_score", [])
    if not most or any(2 * most < column.filled for column in scores):
        return {}
    if whole:
        return {"result": [min(whole, key=lambda c: (_precedence(c), -c.kinds["result"]))]}
    return {"result": sorted(sets, key=lambda column: column.header.markers)}


def _score_columns(free: Sequence[Column]) -> Roles:
    """A column of numbers for each side, or for each side in each set."""
    families: dict[frozenset[str], list[Column]] = {}
    for column in free:
        header = column.header
        scoring = header.means(*_DECIDING_ORDER, "set") or (
            header.means(*_WHOSE) and header.meanings <= _WHOSE
        )
        if scoring and (column.holds("number") or not column.filled):
            families.setdefault(header.meanings - _WHOSE, []).append(column)
    found = [sides for family in families.values() if (sides := _whose_scores(family))]
    if not (found := [sides for sides in found if any(column.filled for column in sides[0])]):
        return {}
    first, second = min(found, key=lambda sides: (_precedence(sides[0][0]), len(sides[0])))
    return {"first_score": first, "second_score": second}


def _whose_scores(family: list[Column]) -> Sides | None:
    def letter(column: Column) -> str:
        return next(filter(str.isalpha, column.header.markers), "")

    def owner(column: Column) -> str:
        header = column.header
        if header.means("set") and len(header.markers) < 2:
            return ""  # "Game 1" and "Game 2" are two games, not two sides
        return (
            header.markers[
                0 if header.means("player", "team") and _owner_leads(header.text) else -1
            ]
            if header.markers
            else ""
        )

    sided = [column for column in family if column.header.side]
    marked = [column for column in family if column.header.markers]
    found = (
        split_by_marker(sided, lambda column: str(column.header.side))
        or split_by_marker(marked, letter)
        or split_by_marker(marked, owner)
    )
    if not found and len(family) == 2 and family[0].header.text == family[1].header.text:
        found = family[:1], family[1:]
    if found and len(found[0]) != len(found[1]):
        # As in score1, score2 and result1: keep those that have a counterpart.
        stems = [{_stem(column) for column in side} for side in found]
        found = (
            [c for c in found[0] if _stem(c) in stems[1]],
            [c for c in found[1] if _stem(c) in stems[0]],
        )
    if not found or not 0 < len(found[0]) == len(found[1]):
        return None
    first, second = (sorted(side, key=lambda column: column.header.markers) for side in found)
    return first, second


def _stem(column: Column) -> str:
    return re.sub(r"\d", "", column.header.text.lower())


def _owner_leads(text: str) -> bool:
    """As in "P1 Set 2", and not "Set 2 P1"."""
    return read_header(re.split(r"\d", text)[0]).means("player", "team")


def _share(free: Sequence[Column]) -> Roles:
    """One column of 1, ½ and 0."""
    shares = {"0", "1", "0.0", "1.0", "1⁄2", "1/2"}
    for column in free:
        scoring = column.header.means("score", "points") and column.header.side != 2
        if scoring and column.header.markers in ((), ("1",), ("a",)) and column.holds("number"):
            odd = [
                v
                for v in column.values
                if v not in shares and not re.fullmatch(r"0?[.,]\d+|\D+", v)
            ]
            if not odd:
                return {"result": [column]}
    return {}


def _unheaded(free: Sequence[Column], sides: Sides) -> Roles:
    """With no header to go by: the one column of results, or two of numbers beside the names."""
    unknown = [c for c in free if not c.header.understood and 2 * c.filled > len(c.cells)]
    results = [
        column
        for column in unknown
        if column.holds("result") and not all(map(_CLOCK_TIME.fullmatch, column.values))
    ]
    if results:
        return {"result": results} if len(results) == 1 else {}
    numbers = [c for c in unknown if c.holds("number") and c.position > sides[0][0].position]
    numbers = [column for column in numbers if _could_be_scores(column)]
    beside = len(numbers) == 2 and numbers[1].position <= sides[1][-1].position + 2
    return {"first_score": numbers[:1], "second_score": numbers[1:]} if beside else {}


def _not_yet_filled(free: Sequence[Column]) -> Roles:
    """A list of fixtures, or a column that a spreadsheet has turned into dates."""
    headed = [
        c for c in free if c.header.means("score") and not (c.header.side or c.header.markers)
    ]
    return {"result": headed} if len(headed) == 1 and not headed[0].holds("number") else {}


def _could_be_scores(column: Column) -> bool:
    whole = [int(value) for value in column.values if value.isdecimal() and len(value) < 10]
    return 2 * sum(number < _HIGHEST_SCORE for number in whole) > len(whole)


def _precedence(column: Column) -> int:
    if column.header.means("set") and column.header.markers:
        return len(_DECIDING_ORDER) + 1
    meant = (rank for rank, word in enumerate(_DECIDING_ORDER) if column.header.means(word))
    return next(meant, len(_DECIDING_ORDER))
