"""Lists of games."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Any

from leaguemgr.league.ratings.game_changes import game_changes
from leaguemgr.league.ratings.game_shares import GameChanges
from leaguemgr.league.records import Records
from leaguemgr.model.games import DOUBLES, Game, Side
from leaguemgr.model.names import search_key
from leaguemgr.model.progress import watched
from leaguemgr.model.results import DRAW
from leaguemgr.model.settings import SIDE_LABELS
from leaguemgr.reports.phrases import Phrase, game_phrase, side_phrase, with_changes
from leaguemgr.reports.table import Column, For, Kind, Table, phrase_column
from leaguemgr.storage.selection import Selection

MOST_WITH_CHANGES = 2000
"""A longer list is an archive, and would wait on working out every game's rating points."""

KEY = "The winner is in bold. ▲ and ▼ show the rating points that each player gained or lost."
NARROW_WIN = "Margins count, so a narrow win can cost points when a bigger one was expected."


def games_report(league: Records, selection: Selection) -> Table:
    name = "" if selection.list_id is None else league.list_with_id(selection.list_id).name
    title = f"{name} games" if name else "Games"
    games = watched(
        league.games.each(selection),
        league.games.count(selection),
        "Reading the games",
        league.progress,
    )
    return with_competitions(league, games_table(league, games, title, selection.list_id))


def with_competitions(league: Records, table: Table) -> Table:
    """Not for publishing, since a name that came with an import may name a private player."""
    ids = [game.id for game in table.rows]
    names = league.game_competitions.between(min(ids, default=0), max(ids, default=0))
    audience = For.JSON if names.keys().isdisjoint(ids) else For.ALL
    named = Column("competition", "Competition", audience=audience, read=lambda g: names.get(g.id))
    *columns, remarks = table.columns
    return replace(table, columns=[*columns, named, remarks])


def games_table(
    league: Records,
    games: Iterable[Game],
    title: str,
    list_id: int | None = None,
    changes: GameChanges | None = None,
) -> Table:
    """Its rows are the Games themselves. A caller that gives `changes` may fill them in later."""
    rows = list(games)
    if changes is None:
        changes = game_changes(league, rows) if len(rows) <= MOST_WITH_CHANGES else {}
    large = bool(league.games.count_large(list_id)) and any(game.is_large for game in rows)
    columns = game_columns(league, list_id, large=large, changes=changes)
    note = _key(league, [list_id] if list_id else league.games.lists_in_use()) if changes else ""
    return Table(title, columns, rows, note=note, empty="There are no games yet.")


def game_columns(
    league: Records, list_id: int | None, *, large: bool, changes: GameChanges | None = None
) -> list[Column]:
    """With `large`, people get each game in one cell, and sheets get three more columns.

    `changes`, such as those of `GameShares.changes`, are shown after the names.
    """
    changes_in = ({} if changes is None else changes).get
    names, lists = league.players.names(), league.club.list_names()
    in_use = [list_id] if list_id else league.games.lists_in_use()
    sides = {league.club.settings(each).sides for each in in_use}
    meaning = sides.pop() if len(sides) == 1 else "none"
    first, second = _unlabelled_sides(in_use) if meaning == "none" else SIDE_LABELS[meaning]
    explained = _key(league, in_use)
    two_sides = For.JSON if large else For.JSON | For.PEOPLE

    def named_sides(game: Game) -> list[list[str]]:
        return [[names[player] for player in side] for side in game.sides]

    def side(index: int, key: str, title: str) -> list[Column]:
        def phrase(game: Game) -> Phrase:
            won = game.result.outcome(index) > 0.5
            runs = side_phrase(game.sides[index], names, strong=won)
            return with_changes(runs, changes_in(game.id))

        return [
            side_column(key, title, names, For.JSON, lambda game: game.sides[index]),
            *_seat_columns(key, index, names),
            *([] if large else [phrase_column(key, title, phrase, help=explained)]),
        ]

    whole_game = phrase_column(
        "game",
        "Players and result",
        lambda game: with_changes(game_phrase(game, names), changes_in(game.id)),
        help=f"{explained} = marks a shared place.",
        order=lambda game: search_key(names[game.sides[game.result.places.index(1)][0]]),
    )
    for_large_games = [
        _json_cell("sides", named_sides),
        _json_cell("places", _places),
        _json_cell("points", _points),
        whole_game,
    ]
    return [
        Column("id", "Game", Kind.NUMBER, "The game's number."),
        Column("date", "Date", Kind.DATE),
        Column(
            "list",
            "List",
            audience=For.ALL if len(in_use) > 1 else For.DATA,
            read=lambda game: lists[game.list_id],
        ),
        *side(0, "first", first),
        Column("result", "Result", Kind.RESULT, audience=two_sides | For.SHEETS, read=_text),
        *side(1, "second", second),
        Column("score", "Score", Kind.NUMBER, digits=None, audience=For.DATA, read=_score),
        Column("rated", "Rated", Kind.FLAG, audience=For.DATA),
        Column("neutral", "Neutral", Kind.FLAG, audience=For.DATA),
        Column("sides", "", audience=For.JSON, read=named_sides),
        Column("places", "", audience=For.JSON, read=_places),
        *(for_large_games if large else []),
        Column("remarks", "", audience=For.PEOPLE, read=lambda g: ", ".join(remarks_on(g))),
    ]


def remarks_on(game: Game) -> list[str]:
    flags = {"forfeit": game.result.forfeit, "unrated": game.unrated, "neutral": game.neutral}
    return [word for word, applies in flags.items() if applies]


def _key(league: Records, lists: Iterable[int]) -> str:
    margins = any(league.club.settings(each).margin for each in lists)
    return f"{KEY} {NARROW_WIN}" if margins else KEY


def _unlabelled_sides(lists: Collection[int]) -> tuple[str, str]:
    return ("Players", "Opponents") if DOUBLES.id in lists else ("Player", "Opponent")


def side_column(
    key: str,
    title: str,
    names: Mapping[int, str],
    audience: For = For.JSON | For.PEOPLE,
    side: Callable[[Any], Side] | None = None,
) -> Column:
    """`side` gives a row's players. By default they are its attribute `key`."""
    side = side or attrgetter(key)
    return Column(
        key,
        title,
        Kind.NAMES,
        audience=audience,
        read=lambda row: [names[player] for player in side(row)],
        players=side,
    )


def _seat_columns(key: str, side: int, names: Mapping[int, str]) -> list[Column]:
    """A cell for each player, since a name may itself hold any joining word."""

    def seat(index: int) -> Callable[[Game], str | None]:
        return lambda game: names[own[index]] if index < len(own := game.sides[side]) else None

    return [
        Column(key, "", audience=For.SHEETS, read=seat(0)),
        Column(f"{key}_partner", "", audience=For.SHEETS, read=seat(1)),
    ]


def _json_cell(key: str, values: Callable[[Game], Sequence[object]]) -> Column:
    encode = json.JSONEncoder(ensure_ascii=False).encode

    def read(game: Game) -> str | None:
        return encode(found) if game.is_large and (found := values(game)) else None

    return Column(key, "", audience=For.SHEETS, read=read)


def _points(game: Game) -> Sequence[float]:
    """Not those of a match in sets, whose totals needn't say who won, or of a plain draw."""
    result = game.result
    return result.figures[0] if len(result.figures) == 1 and result != DRAW else ()


_score, _text, _places = (attrgetter(f"result.{name}") for name in ("score", "text", "places"))
