"""What a layout leaves open, and so must be asked."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, starmap
from operator import eq

from leaguemgr.importing.columns.cells import kind_of
from leaguemgr.importing.columns.layout import Layout, Shape
from leaguemgr.importing.columns.many_sides import questions as many_sides
from leaguemgr.importing.columns.sides import repeats_a_side, share_names, untitled_neighbours
from leaguemgr.importing.columns.survey import SheetColumn, labels
from leaguemgr.importing.columns.vocabulary import SIDE_WORDS, Header
from leaguemgr.importing.options import Options, Question
from leaguemgr.importing.roster.columns import is_personal
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import search_key
from leaguemgr.model.notation import read_result
from leaguemgr.model.results import DRAW, LOSS, WIN
from leaguemgr.model.wording import quoted

_EXPECTED = "What is expected is a row for each game, with a date, the two sides and the result."
_NAME_THEM = ("first", "second", "result")


def check(layout: Layout, options: Options) -> None:
    """Raise unless the roles describe a game beyond doubt."""
    if layout.shape == Shape.TWO_SIDES:
        _check_two_sides(layout, options)
    else:
        many_sides.check(layout, options)
    dated = [column for column in layout.free if column.holds("date")]
    if len(dated) > 1 and not ("date" in layout.roles or options.day):
        doubt = f"The date could be {labels(dated, 'or')}."
        raise Question("columns", doubt, ("date",))


def _check_two_sides(layout: Layout, options: Options) -> None:
    if not layout.has_sides:
        raise _without_sides(layout.grid.columns)
    doubts = [_no_result, _uneven_scores, _winner_as_0_and_1]
    if not options.has_roles:
        many_sides.check_not_four_sides(layout)
        doubts += [_side_by_side, _more_names, _names_in_halves]
        doubts += [_whose_score, _whose_colour, _unnamed_winner]
    for find in doubts:
        if doubt := find(layout):
            raise Question("columns", doubt, _NAME_THEM)


def _no_result(layout: Layout) -> str:
    return "" if layout.is_whole_game else "It isn't clear which columns give the result."


def _uneven_scores(layout: Layout) -> str:
    even = len(layout.positions("first_score")) == len(layout.positions("second_score"))
    return "" if even else "Each side needs as many score columns as the other."


def _winner_as_0_and_1(layout: Layout) -> str:
    winner = [] if layout.winner_first else layout.roles.get("winner", [])
    if winner and winner[0].values == {"0", "1"}:
        return f"In {labels(winner)}, 0 could be a side, a loss or a draw."
    return ""


def _side_by_side(layout: Layout) -> str:
    first, second = layout.sides
    if len(first) < 2 or len({column.header.text for column in first + second}) != 2:
        return ""
    titles = Counter(c.header.text for c in layout.grid.columns if c.holds("date", "result"))
    interleaved = first[0].position < second[0].position < first[1].position
    if interleaved or 2 in titles.values():
        return "It seems to have two tables side by side, which must be imported one at a time."
    return ""


def _more_names(layout: Layout) -> str:
    players = [*layout.sides[0], *layout.sides[1]]
    others = [
        column
        for column in layout.free
        if column.holds("text")
        and not column.header.is_decoy
        and any(share_names(column, player) for player in players)
        and not any(
            repeats_a_side(column, player, other) for player in players for other in players
        )
    ]
    if len(others) < 2:
        others = untitled_neighbours(layout.sides, layout.free)
    return f"It isn't clear whether {labels(others)} name partners." if others else ""


def _names_in_halves(layout: Layout) -> str:
    def adds_to_the_names(half: SheetColumn) -> bool:
        names = " ".join(name for side in layout.sides for c in side for name in c.values)
        return any(value not in names for value in half.values)

    halves = [c for c in layout.free if c.header.mentions("given_name", "surname")]
    if len(halves) > 1 and any(map(adds_to_the_names, halves)):
        return f"{labels(halves)} hold parts of names, and each name must be in one column."
    return ""


def _whose_score(layout: Layout) -> str:
    """In "Away, Home, 3-1" the 3 could be either's. In chess, 1-0 is always White's win."""
    (first, *_), (second, *_) = layout.sides
    scores = layout.roles.get("result") or layout.roles.get("first_score")
    if layout.says_who_won or not scores or first.position < second.position:
        return ""
    score = scores[0]
    if score.header.owner or score.holds("text") or not second.header.owner:
        return ""
    if "first_score" in layout.roles and not score.header.markers:
        return ""
    if first.header.means("white") and _holds_chess_results(score):
        return ""
    return f"{quoted(second.label)} stands first, so it isn't clear whose score does."


def _whose_colour(layout: Layout) -> str:
    """In a player's own log, 1-0 may be that player's win or White's."""
    colours = [column for column in layout.free if column.header.means("colour")]
    results = [column for column in layout.roles.get("result", ()) if column.holds("result")]
    if colours and results and _holds_chess_results(results[0]) and not layout.says_who_won:
        return f"With {labels(colours)}, 1-0 could be a win for White or for the first side."
    return ""


def _unnamed_winner(layout: Layout) -> str:
    """Scores that the first side never loses may be written from the winner's side."""
    if layout.says_who_won or len(layout.positions("result")) != 1:
        return ""
    results = filter(None, map(read_result, layout.roles["result"][0].values))
    if any(result.score == 0 for result in results):
        return ""
    (first, *_), (second, *_) = layout.sides
    naming = [
        column
        for column in layout.free
        if repeats_a_side(column, first, second) and any(map(eq, column.cells, second.cells))
    ]
    if naming := [column for column in naming if not column.header.is_decoy]:
        return f"It isn't clear whether {labels(naming, 'or')} names the winner."
    return ""


def _holds_chess_results(column: SheetColumn) -> bool:
    results = filter(None, map(read_result, column.values))
    return all(result.forfeit or result in (WIN, DRAW, LOSS) for result in results)


def _without_sides(columns: Sequence[SheetColumn]) -> LeagueError:
    if _is_crosstable(columns):
        return LeagueError(
            f"It looks like a crosstable, which doesn't say when each game was played. {_EXPECTED}"
        )
    if sum(map(_is_headed_by_a_date, columns)) > 1:
        return LeagueError(
            "It has a column for each date, and each game must be in a row. In a spreadsheet, "
            "copy the table and paste it transposed."
        )
    if _is_one_players_log(columns):
        doubt = (
            "It names the opponents, but it isn't clear whom they played. "
            "If no column says so, add one."
        )
        return Question("columns", doubt, _NAME_THEM)
    if _is_roster(columns):
        doubt = "It looks like a list of players, not of games."
        return Question("players", doubt)
    doubt = f"It isn't clear which columns name the two sides. {_EXPECTED}"
    return Question("columns", doubt, _NAME_THEM)


def _is_headed_by_a_date(column: SheetColumn) -> bool:
    top = column.header.text or "".join(column.cells[:1])
    return kind_of(top) == "date" and column.kinds["date"] <= 1 < column.filled


def _is_crosstable(columns: Sequence[SheetColumn]) -> bool:
    """Its players, their numbers or its rounds run across the top, above results and not names."""
    named = [column for column in columns if _holds_names(column)]
    if not named or any(column.holds("date") for column in columns):
        return False
    others = [column for column in columns if column.cells and column not in named]
    across = {search_key(column.header.text or column.cells[0]) for column in others}
    rounds = {search_key(column.header.text).strip("rnd. ") for column in others}
    if any(len(column.values & across) > 2 for column in named):
        return True
    return rounds >= {"1", "2", "3"} and not any(starmap(share_names, combinations(named, 2)))


def _holds_names(column: SheetColumn) -> bool:
    """Unlike a crosstable's "W", "3w1" or "+12"."""
    names = sum(sum(map(str.isalpha, cell)) > 1 for cell in column.cells)
    return column.holds("text") and 2 * names > column.filled


def _is_one_players_log(columns: Sequence[SheetColumn]) -> bool:
    owners = {c.header.owner for c in columns if c.holds("text") and _names_people(c.header)}
    return owners == {"other"}


def _names_people(header: Header) -> bool:
    return header.means("player", "team", *SIDE_WORDS) and not header.mentions("score")


def _is_roster(columns: Sequence[SheetColumn]) -> bool:
    named = [column for column in columns if column.holds("text") and not column.holds_flags]
    others = [column for column in columns if not is_personal(column)]
    if not named or any(column.holds("date", "result") for column in others):
        return False
    personal = any(c.header.mentions("given_name", "surname", "rating") for c in columns)
    return len(named) == 1 or personal or others != list(columns)
