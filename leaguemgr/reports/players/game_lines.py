"""A player's games as a table: a line for each, which opens into its comparisons."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Any, NamedTuple

from leaguemgr.league.ratings.share_lines import GameShare
from leaguemgr.model.games import Game, Side
from leaguemgr.model.placings import only_winner_known, place_text, points_in_brackets
from leaguemgr.model.results import DRAW, LOSS, WIN, Result
from leaguemgr.reports import terms
from leaguemgr.reports.games import side_column
from leaguemgr.reports.phrases import Phrase, Run, side_phrase, sides_phrase
from leaguemgr.reports.table import Column, For, Kind, Table, phrase_column

_MOST_SIDES_IN_A_LINE = 8
_SIDE_WORDS = {"white-black": (" with White", " with Black"), "home-away": (" at home", " away")}

_RATED = Column("opponent_rating", "Their rating", Kind.NUMBER, "The opponents' average then.")
_EXPECTED = Column("expected", "Expected", Kind.PERCENT, terms.EXPECTED)
_FINISHED = Column(
    "finished",
    "Finished",
    help="Finishing ahead of a side scores 100% against it, and level 50%.",
    read=lambda each: {1: "ahead", 0.5: "level", 0: "behind"}[each.score],
    centred=True,
)
_SHARE = Column("share", "Change", Kind.CHANGE, "The rating points gained or lost.", digits=1)
_SHOWN_SHARE = replace(_SHARE, audience=For.PEOPLE, read=attrgetter("shown_share"))


class _ComparisonRow(NamedTuple):
    """The other side's place, and then a ComparisonShare's fields."""

    rank: int
    place: str
    opponents: Side
    opponent_rating: float
    expected: float
    score: float
    share: float
    shown_share: float


def line_columns(lines: Sequence[GameShare], names: Mapping[int, str], sides: str) -> list[Column]:
    """Who played, when and with what result. `sides` is the list's setting."""
    partnered = any(line.partner for line in lines)
    large = any(line.game.is_large for line in lines)
    for_names = For.DATA if large else For.ALL
    result = Column("result", "Result", Kind.RESULT, order=attrgetter("score"))
    everybody = phrase_column("opponents", "Against", lambda line: _others(line, names))
    return [
        Column("date", "Date", Kind.DATE, read=attrgetter("game.date")),
        side_column("partner", "With", names, for_names if partnered else For.DATA),
        side_column("opponents", "Against", names, for_names),
        *([everybody] if large else []),
        _RATED,
        replace(result, audience=For.DATA, read=lambda line: line.game.text_for(line.player)),
        replace(result, audience=For.PEOPLE, read=lambda line: outcome_in_words(line, sides)),
    ]


def with_names_in_one_cell(table: Table) -> Table:
    """For a narrow place: the opponents and then any partner, wrapped."""
    named = {each.key: each for each in table.columns_for(For.PEOPLE) if each.kind is Kind.NAMES}
    if not named:
        return table

    def everybody(line: GameShare) -> Phrase:
        players = line.opponents + line.partner
        found = [
            name
            for key in ("opponents", "partner")
            if key in named
            for name in named[key].value(line)
        ]
        return _others(line, dict(zip(players, found, strict=True)))

    columns = []
    for column in table.columns:
        is_named = column.kind is Kind.NAMES
        columns.append(replace(column, audience=For.DATA) if is_named else column)
        if is_named and column.key == "opponents":
            columns.append(phrase_column("opponents", "Against", everybody))
    return replace(table, columns=columns)


def outcome_in_words(line: GameShare, sides: str) -> str:
    """Such as 'Lost with Black', 'Won 3-1 away' or '2nd of 4'."""
    game, text = line.game, line.game.text_for(line.player)
    if game.result.placings:
        return text
    verb = {1: "Won", 0.5: "Drew", 0: "Lost"}.get(line.score, "Scored")
    score = "" if game.result in (WIN, DRAW, LOSS) else f" {text}"
    where = _SIDE_WORDS[sides][line.side] if sides in _SIDE_WORDS and not game.neutral else ""
    return f"{verb}{score}{where}"


def other_sides(game: Game, own: int, names: Mapping[int, str]) -> list[Run]:
    """In finishing order, or only their number if they are many."""
    sides, places = game.sides, game.result.places
    if len(sides) > _MOST_SIDES_IN_A_LINE:
        return [Run(f"{len(sides) - 1} others", breaks=True)]
    in_order = sorted(range(len(sides)), key=places.__getitem__)
    return sides_phrase((sides[side] for side in in_order if side != own), names)


def _others(line: GameShare, names: Mapping[int, str]) -> Phrase:
    """The other sides, and then the player's partners."""
    runs = other_sides(line.game, line.side, names)
    if partners := line.partner:
        runs += [Run(" (with ", breaks=True), *side_phrase(partners, names), Run(")")]
    return runs


def shares_table(
    title: str, lines: Sequence[GameShare], names: Mapping[int, str], sides: str
) -> Table:
    races = any(line.comparisons for line in lines)
    by_margin = any(line.counted_as != line.score for line in lines)
    columns = [
        *line_columns(lines, names, sides),
        _EXPECTED,
        # Between two sides, the result has already said it.
        Column(
            "score", "Scored", Kind.PERCENT, terms.SCORED, audience=For.ALL if races else For.DATA
        ),
        Column(
            "counted_as",
            "Counted as",
            Kind.PERCENT,
            terms.COUNTED_AS,
            audience=For.ALL if by_margin else For.JSON,
        ),
        replace(_SHARE, audience=For.DATA),
        _SHOWN_SHARE,
        Column("comparisons", "", audience=For.JSON, read=lambda line: _as_data(line, names)),
    ]
    if not races:
        return Table(title, columns, lines)
    opened = [
        Column("place", "Place", Kind.RESULT, order=lambda row: -row.rank),
        phrase_column("opponents", "Against", lambda row: side_phrase(row.opponents, names)),
        *(_RATED, _EXPECTED, _FINISHED, _SHOWN_SHARE),
    ]
    return Table(title, columns, lines, details=lambda line: _comparisons(line, opened))


def _comparisons(line: GameShare, columns: Sequence[Column]) -> Table | None:
    if not line.comparisons:
        return None
    game, labels = line.game, _place_labels(line.game.result)
    rows = sorted(
        _ComparisonRow(game.result.placings[each.side], labels[each.side], *each[1:])
        for each in line.comparisons
    )
    all_compared = len(rows) == len(game.sides) - 1
    note = "" if all_compared else "Sides that share last place aren't compared with each other."
    if note and only_winner_known(game.result):
        note = "Only the winner is known, so the others aren't compared with each other."
    return Table(f"{game.text_for(line.player)}, against each side", columns, rows, note=note)


def _place_labels(result: Result) -> list[str]:
    if only_winner_known(result):
        return ["1st" if place == 1 else "–" for place in result.placings]
    sides = range(len(result.placings))
    return [place_text(result, side) + points_in_brackets(result, side) for side in sides]


def _as_data(line: GameShare, names: Mapping[int, str]) -> list[dict[str, Any]]:
    return [
        {"opponents": [names[player] for player in each.opponents]}
        | {key: getattr(each, key) for key in ("opponent_rating", "expected", "score", "share")}
        for each in line.meetings
    ]
